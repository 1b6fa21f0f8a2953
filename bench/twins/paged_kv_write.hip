#include "builtins.hpp"

#ifdef __gfx942__
constexpr float kMost = 240;
#else
constexpr float kMost = 448;
#endif

using Words = Vector<unsigned, 4>;

// fmed3 alone would lose NaN.
DEVICE float scaled(unsigned bits, float scale) {
  const float x = __builtin_bit_cast(float, bits) * scale;
  return x == x ? __builtin_amdgcn_fmed3f(x, -kMost, kMost) : x;
}

DEVICE unsigned quantise(unsigned first, unsigned second, float scale) {
  const float a = scaled(first << 16, scale), b = scaled(first & 0xFFFF0000, scale);
  const float c = scaled(second << 16, scale), d = scaled(second & 0xFFFF0000, scale);
  const int low = __builtin_amdgcn_cvt_pk_fp8_f32(a, b, __builtin_bit_cast(int, a), false);
  return __builtin_amdgcn_cvt_pk_fp8_f32(c, d, low, true);
}

DEVICE Words quantise(Words low, Words high, float scale) {
  return {quantise(low.x, low.y, scale), quantise(low.z, low.w, scale),
          quantise(high.x, high.y, scale), quantise(high.z, high.w, scale)};
}

KERNEL void paged_kv_write(char* key_cache, char* value_cache, const short* keys,
                           const short* values, const long* slots, long slot_count, int width,
                           float key_scale, float value_scale) {
  const long tokens =
      ((const __attribute__((address_space(4))) int*)__builtin_amdgcn_implicitarg_ptr())[0];
  const long token = __builtin_amdgcn_workgroup_id_x(), slot = slots[token];
  const auto key = Window(keys, tokens * width, token * width, width).descriptor();
  const auto value = Window(values, tokens * width, token * width, width).descriptor();
  const auto key_out = Window(key_cache, slot_count * width, slot * width, width).descriptor();
  const auto value_out = Window(value_cache, slot_count * width, slot * width, width).descriptor();

  const int step = __builtin_amdgcn_workgroup_size_x() * 16;
  for (int i = int(__builtin_amdgcn_workitem_id_x()) * 16; i < width; i += step) {
    const auto load = [i](const auto& from, int part) {
      return __builtin_amdgcn_raw_buffer_load_b128(from, 2 * i + 16 * part, 0, 0);
    };
    const Words k0 = load(key, 0), k1 = load(key, 1), v0 = load(value, 0), v1 = load(value, 1);
    __builtin_amdgcn_raw_buffer_store_b128(quantise(k0, k1, key_scale), key_out, i, 0, 0);
    __builtin_amdgcn_raw_buffer_store_b128(quantise(v0, v1, value_scale), value_out, i, 0, 0);
  }
}
