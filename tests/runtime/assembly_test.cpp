// The assembler stops most bad text before the simulator sees it, so this goes round the assembler.
#include "sim/assembly/assembly.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "sim/models/model.hpp"

namespace gfxgen::runtime::sim {
namespace {

constexpr std::array kLines = {
    "v_add_f32 $0, -|$1|, 0.5 row_shr:1 row_mask:0xa bound_ctrl:1 ; a comment",
    "v_pk_fma_f16 $0, $1, $1, $1 op_sel:[1,0,0] neg_hi:[0,1,0] clamp",
    "v_mul_i32_i24 $0, sext($1), $1 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0",
    "v_add_co_u32 $0, vcc, $1, (${3:c} << 2) / -1\n v_cndmask_b32 $0, 0, v[7], vcc",
    "s_mov_b32 m0, $3\n buffer_load_dword $1, $2, 0 offen offset:$3 sc0 lds",
    "global_atomic_add $0, v[0:1], $1, off glc\n s_waitcnt vmcnt($3) & lgkmcnt(0)",
    "ds_read2_b64 a[0:3], $1 offset1:3 /* two */\n v_permlane32_swap_b32 $0, $1",
    "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], $2, $2, 0, $1, $1 op_sel:[1,0,0] cbsz:4",
    "s_cmp_lt_i32 $3, 4\n s_cselect_b64 s[0:1], exec, -1",
};

ir::Instruction statement(const std::string& text) {
  const Type word = Type::integer(32);
  ir::Instruction call;
  call.opcode = ir::Opcode::assembly;
  call.name = "result";
  call.type = word;
  call.detail = text;
  call.constraints = "=&v,v,s,n,0,~{memory}";
  call.operands = {{ir::Value::Kind::local, word, "x"},
                   {ir::Value::Kind::local, Type::vector(word, 4), "y"},
                   {.type = word},
                   {ir::Value::Kind::local, word, "x"}};
  return call;
}

void damage(std::string& text, std::mt19937& random) {
  const std::string other = kLines[random() % kLines.size()];
  const std::string piece =
      random() % 2 == 0 ? other.substr(random() % other.size(), random() % 12)
                        : std::string(1 + random() % 3, "$(){}[]|-:,=*019\n\xff"[random() % 18]);
  text.replace(random() % (text.size() + 1), random() % 6, piece);
}

void expect_well_formed(const ir::Instruction& call) {
  std::set<std::string> names = {"x", "y"};
  for (const ir::Instruction& part : translate_assembly(call, Chip::named("gfx950"), "t")) {
    for (const ir::Value& operand : part.operands) {
      EXPECT_TRUE(operand.kind != ir::Value::Kind::local || names.contains(operand.text))
          << call.detail;
    }
    EXPECT_TRUE(part.name.empty() || names.insert(part.name).second) << call.detail;
  }
  EXPECT_TRUE(names.contains("result")) << call.detail;
}

TEST(Assembly, DamagedTextIsTranslatedOrRefused) {
  for (const char* line : kLines) expect_well_formed(statement(line));
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int turn = 0; turn < 10000; ++turn) {
    ir::Instruction call = statement(kLines[random() % kLines.size()]);
    for (auto count = 1 + random() % 3; count > 0; --count)
      damage(random() % 8 == 0 ? call.constraints : call.detail, random);
    try {
      expect_well_formed(call);
    } catch (const NotModelled& refusal) {
      ASSERT_TRUE(std::string_view(refusal.what()).starts_with("inline assembly '"))
          << refusal.what();
    }
  }
}

TEST(Assembly, DeepNestingIsRefused) {
  const ir::Instruction call = statement("v_mov_b32 $0, " + std::string(1 << 18, '('));
  EXPECT_THROW(translate_assembly(call, Chip::named("gfx950"), "t"), NotModelled);
}

}  // namespace
}  // namespace gfxgen::runtime::sim
