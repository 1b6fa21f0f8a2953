// Conversions between floats of 4 to 32 bits: packed, scaled and stochastic. They differ only in
// their formats and in the order of their operands, so one table describes them.
#include "sim/models/float_conversion.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <initializer_list>

#include "sim/models/element.hpp"

namespace gfxgen::runtime::sim {
namespace {

using enum Element;

/// What an operand is for.
enum class Role : std::uint8_t {
  none,
  source,
  second,  ///< A source whose elements alternate with the first's.
  old,     ///< Gives the bits of the result that are not written.
  scale,
  seed,
  split_seed,  ///< Has 16 bits for each of two elements.
  read_part,   ///< Which part of the source register is read.
  write_part,  ///< Which part of the result is written.
};
using enum Role;

/// A bit for each Element.
using Elements = std::uint32_t;

constexpr Elements any_of(std::initializer_list<Element> elements) {
  Elements set = 0;
  for (const Element element : elements) set |= 1U << static_cast<unsigned>(element);
  return set;
}

constexpr Elements k32 = any_of({f32});
constexpr Elements k16 = any_of({f16, bf16});
constexpr Elements k8 = any_of({fp8, bf8});
constexpr Elements k6 = any_of({fp6, bf6});
constexpr Elements k4 = any_of({fp4});

struct Form {
  std::string_view prefix;
  Elements to;
  Elements from;
  std::uint32_t count;
  std::array<Role, 5> operands;
};

constexpr auto kForms = std::to_array<Form>({
    {"cvt", k32 | k16, k8, 1, {source, read_part}},
    {"cvt.pk", k32, k8, 2, {source, read_part}},
    {"cvt.pk", k16, k8, 2, {source}},
    {"cvt.pk", k8, k32, 2, {source, second, old, write_part}},
    {"cvt.pk", k8, k16, 2, {source}},
    {"cvt.sr", k8, k32 | k16, 1, {source, seed, old, write_part}},
    {"cvt.sr", k16, k32, 1, {old, source, seed, write_part}},
    {"cvt.sr.pk", any_of({bf16}), k32, 2, {source, second, split_seed}},
    {"cvt.scalef32", k32, k8, 1, {source, scale, read_part}},
    {"cvt.scalef32", k16, k8, 1, {old, source, scale, read_part, write_part}},
    {"cvt.scalef32.pk", k32 | k16, k8 | k4, 2, {source, scale, read_part}},
    {"cvt.scalef32.pk", k8 | k4, k32, 2, {old, source, second, scale, write_part}},
    {"cvt.scalef32.pk", k8 | k4, k16, 2, {old, source, scale, write_part}},
    {"cvt.scalef32.pk8", k8 | k4, k32 | k16, 8, {source, scale}},
    {"cvt.scalef32.pk16", k6, k32 | k16, 16, {source, scale}},
    {"cvt.scalef32.pk32", k32 | k16, k6, 32, {source, scale}},
    {"cvt.scalef32.pk32", k6, k16, 32, {source, scale}},
    {"cvt.scalef32.2xpk16", k6, k32, 32, {source, second, scale}},
    {"cvt.scalef32.sr", k8, k32 | k16, 1, {old, source, seed, scale, write_part}},
    {"cvt.scalef32.sr.pk", k4, k32 | k16, 2, {old, source, seed, scale, write_part}},
    {"cvt.scalef32.sr.pk32", k6, k32 | k16, 32, {source, seed, scale}},
});

class Conversion {
 public:
  Conversion(const Site& site, const Form& form, Element to, Element from)
      : form_(&form),
        decode_(from, site.chip),
        narrow_result_(small_float_of(to, site.chip)),
        result_bits_(bits_of(to)),
        first_read_(first_bit(site, read_part, decode_.bits())),
        first_written_(first_bit(site, write_part, result_bits_)) {}

  void operator()(const Call& call) const {
    const Operand firsts = call.argument(position(source));
    const Operand seconds = takes(second) ? call.argument(position(second)) : firsts;
    const std::uint32_t sources = takes(second) ? 2 : 1;
    const Operand result = call.result();
    const Row* const scales = row_of(call, scale);
    const Row* const seeds = row_of(call, seed);
    const Row* const split_seeds = row_of(call, split_seed);
    if (const Row* const kept = row_of(call, old)) result.row(0) = *kept;
    for (const std::uint32_t lane : each(call.active())) {
      const double factor = scales != nullptr ? factor_of((*scales)[lane]) : 1;
      std::uint32_t random = seeds != nullptr ? (*seeds)[lane] : 0;
      for (std::uint32_t k = 0; k < form_->count; ++k, random = next_random(random)) {
        const std::uint32_t first = first_read_ + k / sources * decode_.bits();
        const double read =
            decode_((k % 2 == 0 ? firsts : seconds).field(lane, first, decode_.bits()));
        // The host's choice of NaN must not decide the sign.
        const double value = std::copysign(read * factor, read);
        if (split_seeds != nullptr) random = (*split_seeds)[lane] >> 16 * k << 16;
        const std::uint32_t code = narrow_result_ == nullptr
                                       ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                   : seeds != nullptr || split_seeds != nullptr
                                       ? narrow_result_->encode_stochastically(value, random)
                                       : narrow_result_->encode(value);
        result.set_field(lane, first_written_ + k * result_bits_, result_bits_, code);
      }
    }
  }

 private:
  [[nodiscard]] std::size_t position(Role role) const {
    return static_cast<std::size_t>(std::ranges::find(form_->operands, role) -
                                    form_->operands.begin());
  }

  [[nodiscard]] bool takes(Role role) const { return position(role) < form_->operands.size(); }

  [[nodiscard]] const Row* row_of(const Call& call, Role role) const {
    return takes(role) ? &call.argument(position(role)).row(0) : nullptr;
  }

  [[nodiscard]] std::uint32_t first_bit(const Site& site, Role part, std::uint32_t bits) const {
    if (!takes(part)) return 0;
    return static_cast<std::uint32_t>(site.constant(position(part)) * form_->count * bits % 32);
  }

  /// Only the f32's exponent counts. Widening multiplies by it, and narrowing divides.
  [[nodiscard]] double factor_of(std::uint32_t scale_bits) const {
    const double power = decode_e8m0(scale_bits >> 23 & 0xFF);
    return result_bits_ > decode_.bits() ? power : 1 / power;
  }

  const Form* form_;
  Decoder decode_;
  const SmallFloat* narrow_result_;
  std::uint32_t result_bits_;
  std::uint32_t first_read_;
  std::uint32_t first_written_;
};

/// Removes the last part of a name, and gives the float that it names.
std::optional<Element> take_element(std::string_view& name) {
  constexpr auto kNames = std::to_array<std::pair<std::string_view, Element>>({{".f32", f32},
                                                                               {".f16", f16},
                                                                               {".bf16", bf16},
                                                                               {".fp8", fp8},
                                                                               {".bf8", bf8},
                                                                               {".fp6", fp6},
                                                                               {".bf6", bf6},
                                                                               {".fp4", fp4}});
  for (const auto& [suffix, element] : kNames) {
    if (!name.ends_with(suffix)) continue;
    name.remove_suffix(suffix.size());
    return element;
  }
  return std::nullopt;
}

}  // namespace

Action bind_float_conversion(const Site& site) {
  std::string_view prefix = site.name;
  const std::optional<Element> from = take_element(prefix);
  const std::optional<Element> to = take_element(prefix);
  if (!from || !to) return {};
  for (const Form& form : kForms) {
    if (form.prefix == prefix && (form.to & any_of({*to})) != 0 &&
        (form.from & any_of({*from})) != 0)
      return Conversion(site, form, *to, *from);
  }
  return {};
}

}  // namespace gfxgen::runtime::sim
