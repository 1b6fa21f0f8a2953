#include "support/digest.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace gfxgen::runtime {

Digest& Digest::add(std::string_view field) {
  fields_.append(std::to_string(field.size())).append(":").append(field);
  return *this;
}

std::string Digest::hex() const {
  XXH128_canonical_t hash;
  XXH128_canonicalFromHash(&hash, XXH3_128bits(fields_.data(), fields_.size()));
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : hash.digest) text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

}  // namespace gfxgen::runtime
