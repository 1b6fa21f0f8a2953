// Generated from core/chips.hpp.jinja. Do not edit; instead run
//   gfxgen generate --arch gfx942,gfx1201 --dtype f32,f16,bf16,i32 -o OUT
// What host code may need to know of a chip before it prepares data for it.
#pragma once

namespace gfxgen {

// ocp: f8e4m3fn and f8e5m2. fnuz: f8e4m3fnuz and f8e5m2fnuz. Every chip has all four in software.
enum class fp8_encoding { none, ocp, fnuz };

namespace detail {

// A target id is the chip's name, and then perhaps features, as in "gfx942:sramecc+:xnack-".
GFXGEN_INLINE constexpr bool is_chip(const char* target, const char* chip) {
    while (*chip != '\0' && *target == *chip) ++target, ++chip;
    return *chip == '\0' && (*target == '\0' || *target == ':');
}

}  // namespace detail

// The encoding that a chip converts in hardware. `target` is hipDeviceProp_t's gcnArchName.
GFXGEN_INLINE constexpr fp8_encoding hardware_fp8(const char* target) {
    if (detail::is_chip(target, "gfx942")) return fp8_encoding::fnuz;
    if (detail::is_chip(target, "gfx950")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "gfx1200")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "gfx1201")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "gfx12-generic")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "gfx1250")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "gfx1251")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "gfx12-5-generic")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "sm_90")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "sm_100")) return fp8_encoding::ocp;
    if (detail::is_chip(target, "sm_120")) return fp8_encoding::ocp;
    return fp8_encoding::none;
}

}  // namespace gfxgen
