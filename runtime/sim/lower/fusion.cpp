// The rules are those of LLVM's DAGCombiner for AMDGPU. It sees one basic block at a time, takes a
// product however many uses that has, and of two takes the first, unless the second has fewer uses.
#include "sim/lower/fusion.hpp"

#include <unordered_map>
#include <utility>

namespace gfxgen::runtime::sim {
namespace {

using ir::Instruction;
using ir::Opcode;

struct Use {
  std::size_t count = 0;
  bool is_extracted = false;
};
using Uses = std::unordered_map<std::string, Use>;

struct Product {
  std::vector<ir::Value> factors;
  bool is_negated = false;
};

class BlockFusion {
 public:
  BlockFusion(ir::Block& block, Uses& uses) : block_(block), uses_(uses) {}

  void run() {
    for (Instruction& instruction : std::exchange(block_.instructions, {})) {
      const Opcode opcode = instruction.opcode;
      if (opcode == Opcode::fmul && instruction.may_fuse) {
        products_[instruction.name] = {instruction.operands};
      } else if (opcode == Opcode::fneg && product_in(instruction.operands[0]) != nullptr) {
        const Product product = *product_in(instruction.operands[0]);
        products_[instruction.name] = {product.factors, !product.is_negated};
      } else if ((opcode == Opcode::fadd || opcode == Opcode::fsub) && instruction.may_fuse) {
        fuse(instruction);
      }
      block_.instructions.push_back(std::move(instruction));
    }
  }

 private:
  [[nodiscard]] const Product* product_in(const ir::Value& value) const {
    const auto found = products_.find(value.text);
    return value.kind == ir::Value::Kind::local && found != products_.end() ? &found->second
                                                                            : nullptr;
  }

  void fuse(Instruction& sum) {
    const Product* left = product_in(sum.operands[0]);
    const Product* right = product_in(sum.operands[1]);
    if (left == nullptr && right == nullptr) return;
    const bool takes_right =
        left == nullptr ||
        (right != nullptr && uses_[sum.operands[0].text].count > uses_[sum.operands[1].text].count);
    // A vector's sum of which one element is wanted becomes a scalar first. A shared product stays.
    const Use use = uses_[sum.name];
    if (use.is_extracted && use.count == 1 &&
        uses_[sum.operands[takes_right ? 1 : 0].text].count > 1)
      return;
    const bool subtracts = sum.opcode == Opcode::fsub;
    const Product& product = takes_right ? *right : *left;
    ir::Value factor = product.factors[0];
    ir::Value addend = sum.operands[takes_right ? 0 : 1];
    if (product.is_negated != (subtracts && takes_right))
      factor = negated(factor, sum.name + " factor");
    if (subtracts && !takes_right) addend = negated(addend, sum.name + " addend");
    sum.opcode = Opcode::call;
    sum.type = addend.type;
    sum.operands = {factor,
                    product.factors[1],
                    addend,
                    {ir::Value::Kind::global, Type::pointer(Space::generic), "llvm.fmuladd"}};
  }

  ir::Value negated(const ir::Value& value, const std::string& name) {
    Instruction& negation = block_.instructions.emplace_back();
    negation.opcode = Opcode::fneg;
    negation.name = name;
    negation.operands = {value};
    return {ir::Value::Kind::local, value.type, name};
  }

  ir::Block& block_;
  Uses& uses_;
  std::unordered_map<std::string, Product> products_;
};

}  // namespace

void fuse_multiply_adds(ir::Function& function) {
  Uses uses;
  for (const ir::Block& block : function.blocks) {
    for (const Instruction& instruction : block.instructions) {
      for (const ir::Value& operand : instruction.operands) {
        if (operand.kind != ir::Value::Kind::local || !operand.type.is_float()) continue;
        Use& use = uses[operand.text];
        use = {use.count + 1, instruction.opcode == Opcode::extractelement};
      }
    }
  }
  for (ir::Block& block : function.blocks) BlockFusion(block, uses).run();
}

}  // namespace gfxgen::runtime::sim
