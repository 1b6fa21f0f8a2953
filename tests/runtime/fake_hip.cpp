// A libamdhip64 with five devices that runs nothing. It is written against HIP's own headers.
#include "fake_hip.hpp"

#include <elf.h>
#include <hip/hip_runtime_api.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <string_view>
#include <type_traits>

#include "devices/gpu.hpp"
#include "devices/hip_abi.hpp"

namespace {

namespace ours = gfxgen::runtime;
namespace abi = ours::hip_abi;

static_assert(HIP_VERSION_MAJOR == EXPECTED_HIP);
static_assert(sizeof(abi::DeviceProperties) == sizeof(hipDeviceProp_t));
static_assert(offsetof(abi::DeviceProperties, gcn_arch_name) ==
              offsetof(hipDeviceProp_t, gcnArchName));
static_assert(sizeof(abi::PointerAttributes) == sizeof(hipPointerAttribute_t));
static_assert(offsetof(abi::PointerAttributes, device) == offsetof(hipPointerAttribute_t, device));
static_assert(offsetof(abi::PointerAttributes, is_managed) ==
              offsetof(hipPointerAttribute_t, isManaged));
static_assert(offsetof(abi::PointerAttributes, allocation_flags) ==
              offsetof(hipPointerAttribute_t, allocationFlags));
static_assert(abi::kMemoryTypeUnregistered == hipMemoryTypeUnregistered);
static_assert(abi::kMemoryTypeDevice == hipMemoryTypeDevice);
static_assert(abi::kDeviceMallocFinegrained == hipDeviceMallocFinegrained);
static_assert((hipDeviceMallocUncached & abi::kDeviceMallocFinegrained) != 0);
static_assert(sizeof(ours::PoolProperties) == sizeof(hipMemPoolProps));
static_assert(offsetof(ours::PoolProperties, location_type) == offsetof(hipMemPoolProps, location));
static_assert(ours::PoolProperties{}.allocation_type == hipMemAllocationTypePinned);
static_assert(ours::PoolProperties{}.location_type == hipMemLocationTypeDevice);
static_assert(ours::kPoolReleaseThreshold == hipMemPoolAttrReleaseThreshold);
static_assert(hipSuccess == 0 && hipStreamCaptureStatusNone == 0);

/// Whether a call through the first type passes what the second takes.
template <class... Ours, class... Theirs>
constexpr bool same_shape(int (* /*ours*/)(Ours...), hipError_t (* /*theirs*/)(Theirs...)) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the size of a pointer is what is meant
  return (
      (sizeof(Ours) == sizeof(Theirs) && std::is_pointer_v<Ours> == std::is_pointer_v<Theirs>) &&
      ...);
}

constexpr ours::DriverCalls kCalls{};
static_assert(same_shape(kCalls.load_module, hipModuleLoadData) &&
              same_shape(kCalls.unload_module, hipModuleUnload) &&
              same_shape(kCalls.get_function, hipModuleGetFunction) &&
              same_shape(kCalls.launch, hipModuleLaunchKernel) &&
              same_shape(kCalls.is_capturing, hipStreamIsCapturing) &&
              same_shape(kCalls.synchronize, hipStreamSynchronize) &&
              same_shape(kCalls.create_pool, hipMemPoolCreate) &&
              same_shape(kCalls.set_pool_attribute, hipMemPoolSetAttribute) &&
              same_shape(kCalls.allocate,
                         static_cast<hipError_t (*)(void**, size_t, hipMemPool_t, hipStream_t)>(
                             hipMallocFromPoolAsync)) &&
              same_shape(kCalls.release, hipFreeAsync) &&
              same_shape(kCalls.upload, hipMemcpyHtoDAsync) &&
              same_shape(kCalls.download, hipMemcpyDtoHAsync));

constexpr std::array<std::string_view, 5> kDevices = {"gfx942:sramecc+:xnack-",
                                                      "gfx942:sramecc+:xnack-", "gfx1100",
                                                      "gfx1152", "gfx90a:xnack+:sramecc+"};

std::deque<FakeHip::Module> modules;

}  // namespace

extern "C" {

FakeHip fake_hip;

static hipError_t failure(hipError_t error) {
  fake_hip.has_last_error = true;
  return error;
}

const char* hipGetErrorString(hipError_t error) {
  return error == hipErrorNoBinaryForGpu ? "no kernel image is available" : "another error";
}

hipError_t hipGetLastError() {
  fake_hip.has_last_error = false;
  return hipSuccess;
}

hipError_t hipGetDeviceCount(int* count) {
  *count = kDevices.size();
  return hipSuccess;
}

hipError_t hipGetDevice(int* device) {
  *device = fake_hip.current_device;
  return hipSuccess;
}

hipError_t hipSetDevice(int device) {
  fake_hip.current_device = device;
  return hipSuccess;
}

// The header turns this name into the one with its version.
hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  *properties = {};
  kDevices.at(static_cast<std::size_t>(device)).copy(properties->gcnArchName, 255);
  return hipSuccess;
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* /*pointer*/) {
  constexpr std::array types = {hipMemoryTypeDevice, hipMemoryTypeDevice, hipMemoryTypeManaged,
                                hipMemoryTypeHost, hipMemoryTypeUnregistered};
  *attributes = {};
  attributes->type = types.at(static_cast<std::size_t>(fake_hip.memory));
  attributes->device = fake_hip.memory_device;
  attributes->isManaged = fake_hip.memory == FakeHip::Memory::managed ? 1 : 0;
  if (fake_hip.memory == FakeHip::Memory::fine_grained)
    attributes->allocationFlags = hipDeviceMallocFinegrained;
  return hipSuccess;
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  Elf64_Ehdr header;
  std::memcpy(&header, image, sizeof(header));
  if (header.e_machine != EM_AMDGPU || fake_hip.refuses_modules)
    return failure(hipErrorNoBinaryForGpu);
  modules.push_back({fake_hip.current_device, header.e_flags & 0xFF, ""});
  fake_hip.modules.push_back(&modules.back());
  *module = reinterpret_cast<hipModule_t>(&modules.back());
  return hipSuccess;
}

hipError_t hipModuleUnload(hipModule_t /*module*/) { return hipSuccess; }

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
  reinterpret_cast<FakeHip::Module*>(module)->entry = name;
  *function = reinterpret_cast<hipFunction_t>(module);
  return hipSuccess;
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned x, unsigned y, unsigned z,
                                 unsigned threads, unsigned /*y*/, unsigned /*z*/, unsigned /*lds*/,
                                 hipStream_t stream, void** arguments, void** /*extra*/) {
  const auto* module = reinterpret_cast<const FakeHip::Module*>(function);
  if (module->device != fake_hip.current_device) return failure(hipErrorInvalidResourceHandle);
  fake_hip.last_launch = {module, stream, std::uint64_t{x} * y * z * threads,
                          *static_cast<void**>(arguments[0])};
  ++fake_hip.launches;
  return hipSuccess;
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  *status = stream != nullptr && stream == fake_hip.capturing_stream ? hipStreamCaptureStatusActive
                                                                     : hipStreamCaptureStatusNone;
  return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t /*stream*/) { return hipSuccess; }

hipError_t hipMemPoolCreate(hipMemPool_t* /*pool*/, const hipMemPoolProps* properties) {
  return properties->location.id == fake_hip.current_device ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t /*pool*/, hipMemPoolAttr /*attribute*/,
                                  void* /*value*/) {
  return hipSuccess;
}

hipError_t hipMallocFromPoolAsync(void** pointer, size_t bytes, hipMemPool_t /*pool*/,
                                  hipStream_t /*stream*/) {
  ++fake_hip.live_allocations;
  *pointer = std::malloc(bytes);
  return hipSuccess;
}

hipError_t hipFreeAsync(void* pointer, hipStream_t /*stream*/) {
  --fake_hip.live_allocations;
  std::free(pointer);
  return hipSuccess;
}

#if HIP_VERSION_MAJOR >= 7
using HostSource = const void*;
#else
using HostSource = void*;
#endif

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, HostSource from, size_t bytes,
                              hipStream_t /*stream*/) {
  std::memcpy(to, from, bytes);
  return hipSuccess;
}

hipError_t hipMemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t bytes, hipStream_t /*stream*/) {
  std::memcpy(to, from, bytes);
  return hipSuccess;
}

}  // extern "C"
