#include "library/target_id.hpp"

#include <map>

#include "support/text.hpp"

namespace gfxgen::runtime {

TargetId TargetId::parse(std::string_view text) {
  constexpr std::size_t kMaxLength = 64;
  if (text.size() > kMaxLength) fail("a target id has at most ", kMaxLength, " characters");
  const std::string lower = lower_case(trim(text));
  const auto parts = split(lower, ':');
  TargetId id{std::string(parts[0]), ""};
  const bool named = id.chip.size() > 3 && (id.chip.starts_with("gfx") || id.is_nvidia());
  if (!named ||
      id.chip.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
    fail("'", text, "' is not a target id such as gfx942, gfx90a:xnack- or sm_90");
  }

  std::map<std::string_view, std::string_view> features;
  for (std::size_t k = 1; k < parts.size(); ++k) {
    const std::string_view feature = parts[k];
    const std::string_view name = feature.substr(0, feature.size() - 1);
    const bool has_sign = feature.ends_with('+') || feature.ends_with('-');
    if (id.is_nvidia() || !has_sign || (name != "xnack" && name != "sramecc")) {
      fail("bad feature '", feature, "' in '", text, "': gfx takes xnack and sramecc, with + or -");
    }
    if (!features.emplace(name, feature).second) fail("'", text, "' names ", name, " twice");
  }
  for (const auto& [name, feature] : features) id.features += concat(":", feature);
  return id;
}

}  // namespace gfxgen::runtime
