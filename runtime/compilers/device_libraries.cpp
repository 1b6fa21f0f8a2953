#include "compilers/device_libraries.hpp"

#include <ranges>

#include "support/text.hpp"

namespace gfxgen::runtime {
namespace {

/// As clang reads a pair such as -ffast-math and -fno-fast-math: the last wins.
bool is_on(const Job& job, std::string_view flag, bool otherwise = false) {
  const std::string negation = concat(flag.substr(0, 2), "no-", flag.substr(2));
  for (const std::string& given : std::views::reverse(job.flags)) {
    if (given == flag || given == negation) return given == flag;
  }
  return otherwise;
}

/// 9010 for gfx90a. A generic target counts as the chip of its family that has the least.
int isa_version(std::string_view chip) {
  if (chip == "gfx11-generic") return 11003;
  if (chip == "gfx9-4-generic") return 9402;
  chip.remove_prefix(std::string_view("gfx").size());
  const auto number = [](std::string_view digits, int base) {
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return value;
  };
  if (const auto parts = split(chip, '-'); parts.size() > 1)
    return 1000 * number(parts[0], 10) + 100 * number(parts[1], 10);
  if (chip.size() < 3) return 0;
  const std::size_t minor = chip.size() - 2;
  return 1000 * number(chip.substr(0, minor), 10) + 100 * number(chip.substr(minor, 1), 16) +
         number(chip.substr(minor + 1), 16);
}

std::string constant(std::string_view name, std::string_view type, int value) {
  return concat("@__oclc_", name, " = linkonce_odr hidden addrspace(4) constant ", type, " ", value,
                "\n");
}

std::string forwarded_to_simulator(std::string_view name, std::string_view types) {
  std::vector<std::string> parameters;
  for (const std::string_view type : split(types, ' ')) {
    if (!type.empty()) parameters.push_back(concat(type, " %p", parameters.size()));
  }
  const std::string call = concat(name, "(", join(parameters, ", "), ")");
  return concat("declare i64 @gfxsim_", call, " convergent nounwind\n",
                "define linkonce_odr hidden i64 @__ockl_", call, " alwaysinline convergent {\n",
                "  %result = call i64 @gfxsim_", call, "\n  ret i64 %result\n}\n");
}

}  // namespace

int wave_size_of(const Job& job) {
  return isa_version(job.target.chip) < 10000 || is_on(job, "-mwavefrontsize64") ? 64 : 32;
}

// Every ROCm 6 loads version 5; generic targets exist only from 6 on.
int code_object_version_of(const Job& job) { return job.target.chip.ends_with("-generic") ? 6 : 5; }

std::string device_library_settings(const Job& job) {
  const bool is_fast = is_on(job, "-ffast-math");
  const bool is_wave64 = wave_size_of(job) == 64;
  std::string text = concat(
      constant("ISA_version", "i32", isa_version(job.target.chip)),
      constant("ABI_version", "i32", 100 * code_object_version_of(job)),
      constant("wavefrontsize64", "i8", is_wave64),
      constant("wavefrontsize_log2", "i32", is_wave64 ? 6 : 5),
      constant("daz_opt", "i8", is_on(job, "-fgpu-flush-denormals-to-zero")),
      constant("finite_only_opt", "i8", is_fast || is_on(job, "-ffinite-math-only")),
      constant("unsafe_math_opt", "i8", is_fast || is_on(job, "-funsafe-math-optimizations")),
      constant("correctly_rounded_sqrt32", "i8",
               is_on(job, "-fhip-fp32-correctly-rounded-divide-sqrt", true)));
  if (job.product != Product::simulation) return text;

  text += forwarded_to_simulator("printf_begin", "i64");
  text += forwarded_to_simulator("fprintf_stderr_begin", "");
  for (const char* family : {"printf", "fprintf"}) {
    text += forwarded_to_simulator(concat(family, "_append_args"),
                                   "i64 i32 i64 i64 i64 i64 i64 i64 i64 i32");
    text += forwarded_to_simulator(concat(family, "_append_string_n"), "i64 ptr i64 i32");
  }
  return text;
}

}  // namespace gfxgen::runtime
