#include "sim/rewrite_function.hpp"

#include <algorithm>
#include <utility>

#include "sim/block_order.hpp"
#include "sim/intrinsics.hpp"
#include "support/text.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr auto kNone = std::string_view::npos;

/// `%3 = load i32, ptr %2` has the result `%3 = `, the opcode `load` and the rest.
struct Instruction {
  std::string_view line;
  std::string_view result;
  std::string_view opcode;
  std::string_view rest;

  explicit Instruction(std::string_view text) : line(text), rest(trim(text)) {
    if (rest.starts_with('%')) {
      result = rest.substr(0, rest.find(" = ") + 3);
      rest.remove_prefix(result.size());
    }
    do {
      opcode = rest.substr(0, rest.find(' '));
      rest = trim(rest.substr(opcode.size()));
    } while (opcode == "tail" || opcode == "notail");
  }

  [[nodiscard]] bool is_assembly() const {
    return opcode == "call" && Typed::parse(rest).value.starts_with("asm ");
  }

  /// Without the `@`. Empty unless this is a direct call.
  [[nodiscard]] std::string callee() const {
    const auto at = rest.find('@');
    return opcode != "call" || at == kNone || is_assembly()
               ? ""
               : std::string(global_name(rest, at).substr(1));
  }

  [[nodiscard]] std::vector<Typed> arguments() const {
    std::vector<Typed> typed;
    const std::size_t open = rest.find('(', is_assembly() ? rest.rfind("\"(") : rest.find('@'));
    for (const std::string_view operand : split_operands(bracketed(rest, open)))
      typed.push_back(Typed::parse(operand));
    return typed;
  }
};

struct Block {
  std::string_view label_line;
  std::vector<Instruction> instructions;
};

std::vector<Block> read_blocks(std::span<const std::string_view> lines) {
  std::vector<Block> blocks;
  for (const std::string_view line : lines) {
    if (trim(line).empty()) continue;
    if (!line.starts_with(' ')) {
      blocks.push_back({line, {}});
      continue;
    }
    if (blocks.empty()) blocks.emplace_back();
    blocks.back().instructions.emplace_back(line);
  }
  return blocks;
}

std::vector<std::vector<std::size_t>> successors_of(const std::vector<Block>& blocks) {
  std::map<std::string_view, std::size_t> numbers;
  for (const Block& block : blocks)
    numbers.emplace(block.label_line.substr(0, block.label_line.find(':')), numbers.size());
  constexpr std::string_view marker = "label %";
  std::vector<std::vector<std::size_t>> successors(blocks.size());
  for (std::size_t k = 0; k < blocks.size(); ++k) {
    for (const Instruction& instruction : blocks[k].instructions) {
      const std::string_view line = instruction.line;
      for (auto at = line.find(marker); at != kNone; at = line.find(marker, at + 1)) {
        const std::string_view label = line.substr(at + marker.size());
        const auto found = numbers.find(label.substr(0, label.find_first_of(", ")));
        if (found != numbers.end()) successors[k].push_back(found->second);
      }
    }
  }
  return successors;
}

bool joins_lanes(const Block& block) {
  return std::ranges::any_of(block.instructions, [](const Instruction& instruction) {
    const Model* model = find_model(instruction.callee());
    return model != nullptr && model->across_wave != nullptr;
  });
}

// Sites are spaced out, so that an outer loop that ends in the same block as an inner one can
// still come after it.
constexpr std::size_t kSiteStep = 64;

std::size_t inner_loops(const BlockOrder& order, std::size_t header) {
  const auto count = std::ranges::count_if(order.loops[header],
                                           [&](std::size_t k) { return !order.loops[k].empty(); });
  return std::min(static_cast<std::size_t>(count), kSiteStep - 1);
}

class Rewriter {
 public:
  Rewriter(const std::set<std::string_view>& defined, HostCalls& host)
      : defined_(defined), host_(host) {}

  std::string rewrite(const Instruction& instruction, std::size_t site) {
    const std::string_view opcode = instruction.opcode;
    if (opcode == "atomicrmw" && instruction.rest.starts_with("fadd ") &&
        contains(instruction.rest, ", <2 x "))
      return packed_add(instruction, site);
    if (opcode == "load" || opcode == "store" || opcode == "atomicrmw" || opcode == "cmpxchg")
      return access(instruction);
    if (opcode == "udiv" || opcode == "sdiv" || opcode == "urem" || opcode == "srem")
      return division(instruction);
    if (opcode == "unreachable")
      return concat("  ", host_.call(kUnreachable, "void", {}, site), "\n", instruction.line);
    if (instruction.is_assembly()) return assembly(instruction, site);
    return opcode == "call" ? call(instruction, site) : std::string(instruction.line);
  }

 private:
  /// Drops what follows a value in an atomic: its scope and ordering.
  static Typed atomic_operand(std::string_view text) {
    Typed operand = Typed::parse(text);
    for (const char* word : {" syncscope(", " unordered", " monotonic", " acquire", " release",
                             " acq_rel", " seq_cst"}) {
      operand.value = operand.value.substr(0, operand.value.find(word));
    }
    return operand;
  }

  static std::string access(const Instruction& instruction) {
    std::string_view rest = skip_attributes(instruction.rest);
    if (instruction.opcode == "atomicrmw") rest.remove_prefix(rest.find(' '));  // the operation
    const auto operands = split_operands(rest);
    const bool plain = instruction.opcode == "load" || instruction.opcode == "store";
    const Typed pointer = atomic_operand(operands.at(plain ? 1 : 0));
    const std::string bytes = size_expression(Typed::parse(operands.at(plain ? 0 : 1)).type);
    const auto align = std::ranges::find_if(
        operands, [](std::string_view text) { return text.starts_with("align "); });
    const std::uint64_t alignment =
        align == operands.end() ? 1 : parse_number(align->substr(6)).value_or(1);

    std::string line(instruction.line);
    Access kind = instruction.opcode == "load" ? Access::atomic_load : Access::atomic;
    if (plain && !instruction.rest.starts_with("atomic ")) {
      kind = instruction.opcode == "load" ? Access::load : Access::store;
      // The GPU allows a misaligned access where the host's vector instructions would crash.
      if (align != operands.end()) {
        line.replace(static_cast<std::size_t>(align->data() - instruction.line.data()),
                     align->size(), "align 1");
      }
    }
    return HostCalls::check(pointer, bytes, kind, alignment) + line;
  }

  /// The host's own loop for this quiets a signalling NaN before it compares, and so never ends.
  std::string packed_add(const Instruction& instruction, std::size_t site) {
    const auto operands = split_operands(instruction.rest.substr(instruction.rest.find(' ')));
    const Typed value = atomic_operand(operands.at(1));
    return concat("  ", instruction.result,
                  host_.call("llvm.amdgcn.flat.atomic.fadd", value.type,
                             {Typed::parse(operands.at(0)), value}, site));
  }

  /// The host would stop the whole process on these.
  std::string division(const Instruction& instruction) {
    const auto operands = split_operands(instruction.rest);
    const Typed dividend = Typed::parse(operands.at(0));
    const std::string name = concat("%gfxsim.", ++values_);
    std::string text = concat("  ", name, ".zero = icmp eq ", dividend.type, " ", operands.at(1),
                              ", zeroinitializer\n");
    std::string bad = name + ".zero";
    if (dividend.type.starts_with('<')) {
      const std::string_view lanes = dividend.type.substr(1, dividend.type.find(' ') - 1);
      bad = name + ".any";
      text += concat("  ", name, ".bits = bitcast <", lanes, " x i1> ", name, ".zero to i", lanes,
                     "\n  ", bad, " = icmp ne i", lanes, " ", name, ".bits, 0\n");
    } else if (instruction.opcode.starts_with('s')) {
      const auto top_bit = std::min<std::size_t>(8 * scalar_bytes(dividend.type), 64) - 1;
      bad = name + ".bad";
      text += concat("  ", name, ".lowest = icmp eq ", dividend.str(), ", -",
                     std::uint64_t{1} << top_bit, "\n  ", name, ".minus = icmp eq ", dividend.type,
                     " ", operands.at(1), ", -1\n  ", name, ".both = and i1 ", name, ".lowest, ",
                     name, ".minus\n  ", bad, " = or i1 ", name, ".zero, ", name, ".both\n");
    }
    return concat(text, "  ", host_.call(kBadDivision, "void", {{"i1", bad}}, 0), "\n",
                  instruction.line);
  }

  /// Hints do nothing here, nor do waits for LDS. Any other statement is beyond the simulator.
  std::string assembly(const Instruction& instruction, std::size_t site) {
    const std::string_view type = Typed::parse(instruction.rest).type;
    const std::string_view text = trim(split(instruction.rest, '"').at(1));
    const std::vector<Typed> arguments = instruction.arguments();
    const bool does_nothing =
        text.empty() || text == "s_waitcnt lgkmcnt(0)" ||
        ((text.starts_with(';') || text.starts_with("s_nop")) && !contains(text, "\\0A"));
    if (does_nothing && type == "void") return "";
    if (does_nothing && arguments.size() == 1 && arguments[0].type == type) {
      return concat("  ", instruction.result, "freeze ", arguments[0].str());
    }
    return concat("  ", instruction.result,
                  host_.call(concat(kAssembly, " '", text, "'"), type, {}, site));
  }

  std::string call(const Instruction& instruction, std::size_t site) {
    const std::string callee = instruction.callee();
    if (callee.starts_with("llvm.mem")) return block_access(instruction, callee);
    if (!callee.starts_with("llvm.amdgcn.") && find_model(callee) == nullptr)
      return std::string(instruction.line);

    const std::string_view type = Typed::parse(instruction.rest).type;
    const std::vector<Typed> arguments = instruction.arguments();
    std::string own = "@sim_" + callee.substr(callee.find('.') + 1);
    std::ranges::replace(own, '.', '_');
    if (!defined_.contains(own))
      return concat("  ", instruction.result, host_.call(callee, type, arguments, site));
    std::vector<std::string> values;
    std::ranges::transform(arguments, std::back_inserter(values), &Typed::str);
    return concat("  ", instruction.result, "call ", type, " ", own, "(", join(values, ", "), ")");
  }

  std::string block_access(const Instruction& instruction, const std::string& callee) {
    const std::vector<Typed> arguments = instruction.arguments();
    const std::string bytes = concat("%gfxsim.", ++values_);
    std::string text = concat(
        "  ", bytes, " = ", arguments.at(2).type == "i64" ? "bitcast " : "zext ",
        arguments[2].str(), " to i64\n", HostCalls::check(arguments[0], bytes, Access::store, 1));
    if (!callee.starts_with("llvm.memset"))
      text += HostCalls::check(arguments[1], bytes, Access::load, 1);
    return concat(text, "  call void @", callee, "(", arguments[0].str(), ", ", arguments[1].str(),
                  ", ", arguments[2].str(), ", i1 false)");
  }

  const std::set<std::string_view>& defined_;
  HostCalls& host_;
  std::size_t values_ = 0;
};

}  // namespace

std::string rewrite_function(std::span<const std::string_view> lines,
                             const std::set<std::string_view>& defined, HostCalls& host) {
  const std::vector<Block> blocks = read_blocks(lines);
  const BlockOrder order = order_blocks(successors_of(blocks));
  std::vector<std::size_t> first_site(blocks.size());
  std::size_t sites = 0;
  for (const std::size_t k : order.blocks)
    first_site[k] = std::exchange(sites, sites + blocks[k].instructions.size() + 1);

  Rewriter rewriter(defined, host);
  std::string text;
  for (std::size_t k = 0; k < blocks.size(); ++k) {
    // A lane must not start a loop's next round while others of its wave are still in this one.
    // So it waits at the top, at a site that comes after the whole loop.
    std::size_t loop_end = 0;
    if (std::ranges::any_of(order.loops[k],
                            [&](std::size_t member) { return joins_lanes(blocks[member]); })) {
      for (const std::size_t member : order.loops[k]) {
        loop_end = std::max(loop_end, first_site[member] + blocks[member].instructions.size());
      }
    }
    text.append(blocks[k].label_line).append("\n");
    std::size_t site = first_site[k];
    for (const Instruction& instruction : blocks[k].instructions) {
      if (loop_end != 0 && instruction.opcode != "phi") {
        text += concat("  ",
                       host.call(kConverge, "void", {},
                                 kSiteStep * std::exchange(loop_end, 0) + inner_loops(order, k)),
                       "\n");
      }
      text.append(rewriter.rewrite(instruction, kSiteStep * site++)).append("\n");
    }
  }
  return text;
}

}  // namespace gfxgen::runtime::sim
