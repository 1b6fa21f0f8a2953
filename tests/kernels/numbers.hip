// Converts and compares whole arrays of the dtype ELEMENT, in vectors of each width in WIDTHS.
#include <gfxgen/gfxgen.hpp>

#if !defined(ELEMENT)
#define ELEMENT bf16
#define WIDTHS 8
#endif

namespace {

using gfxgen::f32;
using gfxgen::overflow;
using gfxgen::thread_buffer;
using T = gfxgen::ELEMENT;

template <class To, class From, int N, class Function>
GFXGEN_DEVICE void apply(void* out, const void* in, int first, int end, Function function) {
  const auto* x = static_cast<const thread_buffer<From, N>*>(in);
  GFXGEN_NO_UNROLL
  for (int i = first / N; i < end / N; ++i) {
    static_cast<thread_buffer<To, N>*>(out)[i] =
        function(x[i], static_cast<const thread_buffer<To, N>*>(out)[i]);
  }
}

template <int N>
GFXGEN_DEVICE void do_job(int job, void* out, const void* in, int first, int end) {
  switch (job) {
#if !defined(STAND_INS)
    case 0:
      return apply<f32, T, N>(out, in, first, end,
                              [](auto x, auto) { return gfxgen::convert<f32>(x); });
#endif
    case 1:
      return apply<T, f32, N>(out, in, first, end,
                              [](auto x, auto) { return gfxgen::convert<T>(x); });
    case 2:
      return apply<T, f32, N>(out, in, first, end, [](auto x, auto) {
        return gfxgen::convert<T, overflow::saturate>(x);
      });
    case 3:
      return apply<T, T, N>(out, in, first, end,
                            [](auto x, auto old) { return elementwise_max(old, x); });
    default:
      return apply<T, T, N>(out, in, first, end,
                            [](auto x, auto old) { return elementwise_min(old, x); });
  }
}

template <int... Widths>
GFXGEN_DEVICE void at_width(int width, int job, void* out, const void* in, int first, int end) {
  ((width == Widths ? do_job<Widths>(job, out, in, first, end) : void()), ...);
}

}  // namespace

#if defined(STAND_INS)

// For the host to run from the device's IR. The small floats' stand-ins use the scalar codecs.
using gfxgen::u32;
using gfxgen::u64;
using Floats = gfxgen::native_vector<f32, 8>;
using Codec = gfxgen::detail::software_codec<T>;

GFXGEN_SIM_DEFINITION void run(int width, int job, void* out, const void* in, int n) {
  at_width<WIDTHS>(width, job, out, in, 0, n);
}

GFXGEN_SIM_DEFINITION u32 sim_amdgcn_ballot_i32(bool test) { return test; }
GFXGEN_SIM_DEFINITION u64 sim_amdgcn_ballot_i64(bool test) { return test; }

GFXGEN_SIM_DEFINITION u32 sim_amdgcn_perm(u32 high, u32 low, u32 selector) {
  u32 word = 0;
  for (int k = 0; k < 32; k += 8) {
    const u32 byte = selector >> k & 7;
    word |= ((byte < 4 ? low : high) >> byte % 4 * 8 & 0xFF) << k;
  }
  return word;
}

// The bounds come last, in either order. NaN gives the lower one.
GFXGEN_SIM_DEFINITION f32 sim_amdgcn_fmed3_f32(f32 x, f32 a, f32 b) {
  const f32 low = a < b ? a : b, high = a < b ? b : a, at_least_low = x > low ? x : low;
  return at_least_low < high ? at_least_low : high;
}

GFXGEN_SIM_DEFINITION u32 sim_amdgcn_cvt_pk_fp8_f32(f32 a, f32 b, u32 word, bool high) {
  const u32 pair = Codec::encode(a).bits | Codec::encode(b).bits << 8;
  return high ? (word & 0xFFFF) | pair << 16 : (word & 0xFFFF0000) | pair;
}

GFXGEN_SIM_DEFINITION u32 sim_amdgcn_cvt_pk_bf8_f32(f32 a, f32 b, u32 word, bool high) {
  return sim_amdgcn_cvt_pk_fp8_f32(a, b, word, high);
}

// What the hardware makes of NaN is not known, so this makes something wrong of it.
GFXGEN_DEVICE u32 fp4(f32 x) { return gfxgen::detail::is_nan(x) ? 7 : Codec::encode(x).bits; }

GFXGEN_SIM_DEFINITION u32 sim_amdgcn_cvt_scalef32_pk_fp4_f32(u32 word, f32 a, f32 b, f32,
                                                             u32 byte) {
  return (word & ~(0xFFU << 8 * byte)) | (fp4(a) | fp4(b) << 4) << 8 * byte;
}

GFXGEN_SIM_DEFINITION u32 sim_amdgcn_cvt_scalef32_pk8_fp4_f32(Floats x, f32) {
  u32 word = 0;
  for (int k = 0; k < 8; ++k) word |= fp4(x[k]) << 4 * k;
  return word;
}

#else

// Each thread takes 96 elements, so the last wave's lanes do not all take part.
GFXGEN_KERNEL void run(int width, int job, void* out, const void* in, int n) {
  const int first = (gfxgen::block_id() * 64 + gfxgen::thread_id()) * 96;
  at_width<WIDTHS>(width, job, out, in, first, first + 96 < n ? first + 96 : n);
}

#endif
