// printf and assert. The device library hands the host a format, and then its arguments in pieces.
#include <algorithm>
#include <cstdio>

#include "sim/engine/memory.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr int kMostWidth = 4096;
constexpr std::uint64_t kLongestString = 1 << 20;

template <class Value>
std::string printed(const std::string& conversion, Value value) {
  std::string text(
      static_cast<std::size_t>(std::max(std::snprintf(nullptr, 0, conversion.c_str(), value), 0)),
      0);
  std::snprintf(text.data(), text.size() + 1, conversion.c_str(), value);
  return text;
}

/// Builds each conversion anew from its parts, so the host's printf sees only what suits its value.
class Formatter {
 public:
  explicit Formatter(const std::vector<std::string>& parts) : parts_(parts), rest_(next()) {}

  std::string text() {
    std::string all;
    for (auto at = rest_.find('%'); at != std::string_view::npos; at = rest_.find('%')) {
      all += rest_.substr(0, at);
      rest_.remove_prefix(at + 1);
      all += conversion();
    }
    return all += rest_;
  }

 private:
  const std::string& next() {
    if (used_ == parts_.size()) fail("printf has too few arguments");
    return parts_[used_++];
  }

  std::uint64_t next_bits() {
    std::uint64_t bits = 0;
    next().copy(reinterpret_cast<char*>(&bits), sizeof(bits));
    return bits;
  }

  std::string_view take(std::string_view characters, std::size_t most = SIZE_MAX) {
    const std::string_view taken =
        rest_.substr(0, std::min(rest_.find_first_not_of(characters), most));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  int number() {
    const std::int64_t value =
        take("*", 1).empty()
            ? static_cast<std::int64_t>(parse_number(take("0123456789", 9)).value_or(0))
            : static_cast<std::int32_t>(next_bits());
    if (std::abs(value) > kMostWidth) fail("printf has a width above ", kMostWidth);
    return static_cast<int>(value);
  }

  std::string conversion() {
    std::string form = concat("%", take("-+ #0"));
    if (const int width = number(); width != 0) form += concat(width);
    if (!take(".", 1).empty()) {
      if (const int precision = number(); precision >= 0) form += concat(".", precision);
    }
    const std::string_view length = take("hljztL");
    const int spare = length == "hh" ? 56 : length == "h" ? 48 : length.empty() ? 32 : 0;
    const std::string letter(take("%diouxXfFeEgGaAcsp", 1));
    if (letter.empty())
      fail("printf has the conversion %", rest_.substr(0, 1), ", which is unknown");
    if (letter == "%") return "%";
    if (letter == "s") return printed(form + letter, next().c_str());
    const std::uint64_t bits = next_bits();
    if (letter == "c") return printed(form + letter, static_cast<int>(bits));
    if (letter == "p") return printed(form + letter, std::bit_cast<void*>(bits));
    if (contains("di", letter))
      return printed(form + "ll" + letter, static_cast<long long>(bits << spare) >> spare);
    if (contains("ouxX", letter))
      return printed(form + "ll" + letter, static_cast<unsigned long long>(bits << spare >> spare));
    return printed(form + letter, std::bit_cast<double>(bits));
  }

  const std::vector<std::string>& parts_;
  std::size_t used_ = 0;
  std::string_view rest_;
};

std::vector<Message>& messages_of(const Call& call) {
  require_turns(call.wave());  // so that the seed alone decides the order of the lines
  call.wave().messages.resize(kMostLanes);
  return call.wave().messages;
}

template <bool IsError>
void begin(const Call& call) {
  std::vector<Message>& messages = messages_of(call);
  for (const std::uint32_t lane : each(call.active())) messages[lane] = {IsError, {}};
}

/// `flag` numbers the argument that marks a message's last piece.
void end_messages(const Call& call, std::size_t flag) {
  Wave& wave = call.wave();
  const Row& is_last = call.argument(flag).row(0);
  for (const std::uint32_t lane : each(call.active())) {
    if (is_last[lane] == 0) continue;
    const Message message = std::exchange(wave.messages[lane], {});
    const std::string text = Formatter(message.parts).text();
    call.result().set(lane, std::uint64_t{text.size()});
    if (!message.is_error) std::fwrite(text.data(), 1, text.size(), stdout);
    if (message.is_error && wave.error_text.empty()) wave.error_text = text;
  }
  std::fflush(stdout);
}

void append_numbers(const Call& call) {
  std::vector<Message>& messages = messages_of(call);
  for (const std::uint32_t lane : each(call.active())) {
    for (std::size_t k = 0; k < std::min(call.argument(1).row(0)[lane], 7U); ++k) {
      const auto bytes = call.argument(2 + k).get<std::array<char, 8>>(lane);
      messages[lane].parts.emplace_back(bytes.begin(), bytes.end());
    }
  }
  end_messages(call, 9);
}

void append_string(const Call& call) {
  std::vector<Message>& messages = messages_of(call);
  const Addresses strings = addresses_in(call.argument(1));
  for (const std::uint32_t lane : each(call.active())) {
    std::string& text = messages[lane].parts.emplace_back("(null)");
    const auto bytes = static_cast<std::uint32_t>(
        std::min(call.argument(2).get<std::uint64_t>(lane), kLongestString));
    if (strings[lane] == 0 || bytes == 0) continue;
    Places places;
    locate(call.wave(), {.space = Space::generic, .bytes = bytes}, Lanes{1} << lane, strings,
           places);
    const auto* first = reinterpret_cast<const char*>(places[lane]);
    text.assign(first, std::find(first, first + bytes, 0));
  }
  end_messages(call, 3);
}

constexpr auto kPrintingModels = std::to_array<Model>({
    {"gfxsim_printf_begin", always<begin<false>>},
    {"gfxsim_printf_append_args", always<append_numbers>},
    {"gfxsim_printf_append_string_n", always<append_string>},
    {"gfxsim_fprintf_stderr_begin", always<begin<true>>},
    {"gfxsim_fprintf_append_args", always<append_numbers>},
    {"gfxsim_fprintf_append_string_n", always<append_string>},
});

}  // namespace

std::span<const Model> printing_models() { return kPrintingModels; }

}  // namespace gfxgen::runtime::sim
