// A GPU's allocations and copies.
#include "devices/gpu.hpp"
#include "support/fork_guard.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

/// An atomic on the last bytes works on their word.
std::size_t in_whole_words(std::size_t bytes) {
  return bytes > SIZE_MAX - 3 ? bytes : std::max<std::size_t>((bytes + 3) / 4 * 4, 4);
}

}  // namespace

void* Gpu::pool_for(Stream stream) {
  if (void* pool = pool_.load(std::memory_order_acquire)) return pool;
  void* pool = nullptr;
  if (is_capturing(stream)) {
    // A graph owns what is allocated in it. The pool only names the device, so any will do.
    check(calls_.default_pool(&pool, pool_properties_.location_id), "find the default pool");
    return pool;
  }
  const ForkGuard guard;
  const std::scoped_lock lock(pool_mutex_);
  if (void* made = pool_.load(std::memory_order_acquire)) return made;
  const int status = calls_.create_pool(&pool, &pool_properties_);
  if (status == kRefusedDuringCapture) {  // HIP makes no pool while any stream captures
    clear_error();
    return nullptr;
  }
  check(status, "create a memory pool");
  // By default a pool gives its memory back at each synchronisation, and then must map it again.
  if (calls_.set_pool_attribute(pool, kPoolReleaseThreshold, &kept_bytes_) != 0) clear_error();
  pool_.store(pool, std::memory_order_release);
  return pool;
}

void* Gpu::allocate(std::size_t bytes, Stream stream) {
  const BesideCaptures scope(*this);
  void* pool = pool_for(stream);
  if (pool == nullptr) return allocate_plain(bytes);  // the stream-ordered release takes this too
  void* pointer = nullptr;
  if (const int status = calls_.allocate(&pointer, in_whole_words(bytes), pool, stream))
    check(status, concat("allocate ", bytes, " bytes"));
  return pointer;
}

void Gpu::release(void* pointer, Stream stream) noexcept {
  try {
    const BesideCaptures scope(*this);
    const int status = calls_.release(pointer, stream);
    if (status != 0) clear_error();
    // HIP refuses it while another, blocking stream captures. The plain release takes pool memory.
    if (status == kRefusedDuringCapture) release_plain(pointer, stream);
  } catch (const std::exception&) {
    return;  // the driver has shut down, and has freed it
  }
}

void* Gpu::allocate_plain(std::size_t bytes) {
  const BesideCaptures scope(*this);
  void* pointer = nullptr;
  if (const int status = calls_.allocate_plain(&pointer, in_whole_words(bytes)))
    check(status, concat("allocate ", bytes, " bytes"));
  return pointer;
}

void Gpu::release_plain(void* pointer, Stream stream) noexcept {
  try {
    const BesideCaptures scope(*this);
    // A capturing stream cannot be waited for. Freeing plain memory waits for the device anyway.
    int capturing = 0;
    int status = calls_.is_capturing(stream, &capturing);
    if (status == 0 && capturing == 0) status = calls_.synchronize(stream);
    if (calls_.release_plain(pointer) != 0 || status != 0) clear_error();
  } catch (const std::exception&) {
    return;  // the driver has shut down, and has freed it
  }
}

void Gpu::require_no_capture(Stream stream, std::string_view what) {
  // The driver would refuse as well, but would void the capture in doing so.
  if (is_capturing(stream))
    fail(name_, ": ", what, " must wait for the stream, so a graph cannot capture it");
}

void Gpu::upload(void* to, const void* from, std::size_t bytes, Stream stream) {
  const BesideCaptures scope(*this);
  require_no_capture(stream, "upload");
  if (bytes > 0) check(calls_.upload(to, from, bytes, stream), "copy to the device");
  synchronize(stream);
}

void Gpu::download(void* to, const void* from, std::size_t bytes, Stream stream) {
  const BesideCaptures scope(*this);
  require_no_capture(stream, "download");
  if (bytes > 0) check(calls_.download(to, from, bytes, stream), "copy from the device");
  synchronize(stream);
}

void Gpu::synchronize(Stream stream) {
  const BesideCaptures scope(*this);
  require_no_capture(stream, "synchronize");
  check(calls_.synchronize(stream), "finish the stream's work");
}

}  // namespace gfxgen::runtime
