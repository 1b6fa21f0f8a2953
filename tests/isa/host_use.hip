// Run on the host, and compiled for the device.
#include <gfxgen/gfxgen.hpp>
using namespace gfxgen;

constexpr thread_buffer<f32, 4> counting(1.0f, 2.0f, 3.0f, 4.0f);
static_assert(counting.size() == 4 && counting[1] == 2 && counting.at<3>() == 4);
static_assert(thread_buffer<i32, 3>(7)[2] == 7 && thread_buffer<i32, 3>{}[2] == 0);
static_assert(make_thread_buffer(5, 6)[1] == 6 && counting.get_as<u32>(0) == 0x3F800000);
static_assert((counting * 2.0f - counting / 3.0f + 1.0f)[2] == 6);
static_assert(elementwise_max(counting, thread_buffer<f32, 4>(2.5f))[0] == 2.5f);
static_assert(sizeof(thread_buffer<i4, 32>) == 16 && sizeof(thread_buffer<bf16, 8>) == 16);
static_assert(vector_traits<thread_buffer<thread_buffer<bf16, 2>, 4>>::size == 8);

static_assert(convert<bf16>(1.005859375f).bits == 0x3F81);
static_assert(convert<i8>(300.5f) == 127 && convert<u8>(-3.0f) == 0 && convert<i32>(-2.9f) == -2);
static_assert(convert<u8>(257) == 1 && convert<u8, overflow::saturate>(257) == 255);
static_assert(convert<f8e4m3fn>(1e9f).bits == 0x7F);
static_assert(convert<f8e4m3fn, overflow::saturate>(1e9f).bits == 0x7E);
static_assert(dtype_traits<f8e4m3fn>::max_value == 448 && dtype_traits<i4>::lowest_value == -8);
static_assert(dtype_traits<bf16>::max().bits == 0x7F7F && !dtype_traits<f8e4m3fn>::has_infinity);
static_assert(hardware_fp8("gfx942:sramecc+:xnack-") == fp8_encoding::fnuz);
static_assert(hardware_fp8("gfx1201") == fp8_encoding::ocp);
static_assert(hardware_fp8("gfx90a") == fp8_encoding::none);

constexpr auto adaptor = make_indexing_adaptor(9);
static_assert(adaptor.lower_index(3) == 9 && adaptor.lower_step(2) == 2);
static_assert(!adaptor.is_known_at_compile_time() && indexing_adaptor<int>().lower_index() == 0);
static_assert(make_indexing_adaptor(constant<4>{}).is_known_at_compile_time());
static_assert(buffer_view<address_space::lds, f32>().size() == 0);
static_assert(buffer_view<address_space::lds, f32>::space() == address_space::lds);

// Returns the number of the first check that fails.
GFXGEN_INLINE int check(f32* data) {
  const auto view = make_buffer_view<address_space::global>(data, 5, -1.0f);
  const auto tail = view.get<thread_buffer<f32, 4>>(3);
  if (tail[1] != 5 || tail[2] != -1 || view[-1] != -1 || view.data() != data) return 1;
  view(0) = 10;
  view(0) += 1;
  view(5) = 99;
  view.update<memory_op::atomic_max>(1, 0, true, 7.0f);
  if (data[0] != 11 || data[1] != 7 || data[5] != 6) return 2;
  if (view.window(3, 9).size() != 2 || view.window(-1, 2).size() != 0) return 3;
  if (atomic_fetch_add(data, 1.0f) != 11 || atomic_compare_and_swap(data, 12.0f, 0.0f) != 12)
    return 4;

  auto words = counting;
  words.set_as<u32>(1, 0);
  const auto halves = convert<bf16>(thread_buffer<f32, 2>(256.0f, 1.0f));
  const auto sum = elementwise_add<f32>(halves, thread_buffer<bf16, 2>(convert<bf16>(1.0f)));
  if (words[1] != 0 || convert<f32>(sum[0]) != 256 || convert<f32>(sum[1]) != 2) return 5;
  const auto limited = convert<f8e4m3fn, overflow::saturate>(counting, -100.0f, 240.0f);
  return convert<f32>(limited[0]) == -96 && convert<f32>(limited[3]) == -240 ? 0 : 6;
}

#ifdef __HIP__
GFXGEN_KERNEL void use(f32* data, int* status) { *status = check(data); }
#else
int main() {
  f32 data[] = {1, 2, 3, 4, 5, 6};
  make_buffer_view<address_space::global>(data, 5, -1.0f).print();
  return check(data);
}
#endif
