// What the twins share. They do what the examples of the same names do, with the same checks, in
// clang 22's builtins alone.
#pragma once

#define KERNEL extern "C" __attribute__((global))
#define DEVICE __attribute__((device, always_inline)) inline

template <class T, int N>
using Vector = T __attribute__((ext_vector_type(N)));

#ifdef __GFX9__
constexpr int kWord3 = 0x00020000;
#else
constexpr int kWord3 = 0x30020000;
#endif

// `count` elements from `start`, cut off at `size`, and empty if `start` is outside.
template <class T>
struct Window {
  T* base;
  int bytes;

  DEVICE Window(T* data, long size, long start, int count) : base(data + start) {
    const long left = start >= 0 && start < size ? size - start : 0;
    bytes = __builtin_amdgcn_readfirstlane(int((left < count ? left : count) * sizeof(T)));
  }

  DEVICE auto descriptor() const {
    return __builtin_amdgcn_make_buffer_rsrc((void*)base, 0, bytes, kWord3);
  }

  DEVICE void advance(int count) {
    const int left = bytes - count * int(sizeof(T));
    base += count;
    bytes = left > 0 ? left : 0;
  }
};
