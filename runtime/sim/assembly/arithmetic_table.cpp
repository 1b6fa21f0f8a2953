#include "sim/assembly/arithmetic_table.hpp"

#include <array>

#include "sim/assembly/statement.hpp"

namespace gfxgen::runtime::sim::isa {
namespace {

/// An instruction is any of the stems, an underscore, and any of the types. The assembler has
/// already refused those that the chip lacks.
struct Entry {
  std::string_view stems;
  std::string_view types;
  std::string_view result;
  std::string_view flag = {};
};

constexpr std::string_view kFloats = "f16 f32 f64";
constexpr std::string_view kBits = "b16 b32 b64";
constexpr std::string_view kIntegers = "i16 u16 i32 u32 i64 u64";
constexpr std::string_view kSigned = "i16 i32";
constexpr std::string_view kUnsigned = "u16 u32";
constexpr std::string_view kNonzero = "icmp.ne(r, 0)";

constexpr auto kEntries = std::to_array<Entry>({
    // Moves
    {"v_mov v_accvgpr_read v_accvgpr_write v_accvgpr_mov s_mov", kBits, "a"},
    {"v_cndmask", "b32", "select(c:i1, b, a)"},
    {"s_cselect", kBits, "select(scc:i1, a, b)"},
    {"v_readfirstlane", "b32", "amdgcn.readfirstlane(a)"},
    {"v_readlane", "b32", "amdgcn.readlane(a, b)"},
    {"v_writelane", "b32", "amdgcn.writelane(a, b, d)"},
    {"v_permlane16", "b32", "amdgcn.permlane16(d, a, b, c, #op_sel:i1(0, 1), #op_sel:i1(1, 1))"},
    {"v_permlanex16", "b32", "amdgcn.permlanex16(d, a, b, c, #op_sel:i1(0, 1), #op_sel:i1(1, 1))"},
    {"v_mbcnt_lo_u32", "b32", "amdgcn.mbcnt.lo(a, b)"},
    {"v_mbcnt_hi_u32", "b32", "amdgcn.mbcnt.hi(a, b)"},

    // Floats
    {"v_add", kFloats, "fadd(a, b)"},
    {"v_sub", kFloats, "fsub(a, b)"},
    {"v_subrev", kFloats, "fsub(b, a)"},
    {"v_mul", kFloats, "fmul(a, b)"},
    {"v_fma", kFloats, "llvm.fma(a, b, c)"},
    {"v_fmac", kFloats, "llvm.fma(a, b, d)"},
    {"v_min v_min_num", kFloats, "llvm.minnum(a, b)"},
    {"v_max v_max_num", kFloats, "llvm.maxnum(a, b)"},
    {"v_min3 v_min3_num", kFloats, "llvm.minnum(llvm.minnum(a, b), c)"},
    {"v_max3 v_max3_num", kFloats, "llvm.maxnum(llvm.maxnum(a, b), c)"},
    {"v_med3 v_med3_num", kFloats, "amdgcn.fmed3(a, b, c)"},
    {"v_floor", kFloats, "llvm.floor(a)"},
    {"v_ceil", kFloats, "llvm.ceil(a)"},
    {"v_trunc", kFloats, "llvm.trunc(a)"},
    {"v_rndne", kFloats, "llvm.roundeven(a)"},
    {"v_ldexp", "f32 f64", "llvm.ldexp(a, b:i32)"},
    {"v_rcp v_rsq v_sqrt v_log v_sin v_cos v_fract", kFloats, "own(a)"},
    {"v_exp", kFloats, "amdgcn.exp2(a)"},
    {"v_cmp_class", "f32 f64", "amdgcn.class:i1(a, b:i32)"},

    // Integers
    {"v_add v_add_nc", kIntegers, "add(a, b)"},
    {"v_sub v_sub_nc", kIntegers, "sub(a, b)"},
    {"v_subrev v_subrev_nc", kIntegers, "sub(b, a)"},
    {"v_add_co s_add s_add_co", "u32", "add(a, b)", "icmp.ult(r, a)"},
    {"v_sub_co s_sub s_sub_co", "u32", "sub(a, b)", "icmp.ult(a, b)"},
    {"v_addc_co v_add_co_ci", "u32", "add(add(a, b), zext:i32(c:i1))",
     "select(c:i1, icmp.ule(r, a), icmp.ult(r, a))"},
    {"s_addc s_add_co_ci", "u32", "add(add(a, b), zext:i32(scc:i1))",
     "select(scc:i1, icmp.ule(r, a), icmp.ult(r, a))"},
    {"s_add s_add_co", "i32", "add(a, b)", "icmp.slt(and(xor(r, a), xor(r, b)), 0)"},
    {"s_sub s_sub_co", "i32", "sub(a, b)", "icmp.slt(and(xor(a, b), xor(r, a)), 0)"},
    {"v_add3", "u32", "add(add(a, b), c)"},
    {"v_lshl_add", "u32", "add(shl(a, b), c)"},
    {"v_add_lshl", "u32", "shl(add(a, b), c)"},
    {"v_mul_lo s_mul", "u16 i32 u32", "mul(a, b)"},
    {"v_mul_hi s_mul_hi", "u32", "trunc:i32(lshr(mul(zext:i64(a), zext:i64(b)), 32))"},
    {"v_mul_hi s_mul_hi", "i32", "trunc:i32(lshr(mul(sext:i64(a), sext:i64(b)), 32))"},
    {"v_mad", "i16 u16", "add(mul(a, b), c)"},
    {"v_mul_u32", "u24", "amdgcn.mul.u24(a:i32, b:i32)"},
    {"v_mul_i32", "i24", "amdgcn.mul.i24(a:i32, b:i32)"},
    {"v_mad_u32", "u24", "add(amdgcn.mul.u24(a:i32, b:i32), c:i32)"},
    {"v_mad_i32", "i24", "add(amdgcn.mul.i24(a:i32, b:i32), c:i32)"},
    {"v_min", kSigned, "llvm.smin(a, b)"},
    {"v_max", kSigned, "llvm.smax(a, b)"},
    {"v_min", kUnsigned, "llvm.umin(a, b)"},
    {"v_max", kUnsigned, "llvm.umax(a, b)"},
    {"s_min", "i32", "llvm.smin(a, b)", "icmp.slt(a, b)"},
    {"s_min", "u32", "llvm.umin(a, b)", "icmp.ult(a, b)"},
    {"s_max", "i32", "llvm.smax(a, b)", kUnknownFlag},
    {"s_max", "u32", "llvm.umax(a, b)", kUnknownFlag},
    {"v_med3", kSigned, "llvm.smax(llvm.smin(a, b), llvm.smin(llvm.smax(a, b), c))"},
    {"v_med3", kUnsigned, "llvm.umax(llvm.umin(a, b), llvm.umin(llvm.umax(a, b), c))"},

    // Bits
    {"v_and", kBits, "and(a, b)"},
    {"v_or", kBits, "or(a, b)"},
    {"v_xor", kBits, "xor(a, b)"},
    {"v_not", kBits, "xor(a, sub(0, 1))"},
    {"s_and", kBits, "and(a, b)", kNonzero},
    {"s_or", kBits, "or(a, b)", kNonzero},
    {"s_xor", kBits, "xor(a, b)", kNonzero},
    {"s_not", kBits, "xor(a, sub(0, 1))", kNonzero},
    {"s_andn2 s_and_not1", kBits, "xor(a, and(a, b))", kNonzero},
    {"v_lshlrev", "b16 b32", "shl(b, a)"},
    {"v_lshrrev", "b16 b32", "lshr(b, a)"},
    {"v_ashrrev", kSigned, "ashr(b, a)"},
    {"v_lshlrev", "b64", "shl(b, a:i32)"},
    {"v_lshrrev", "b64", "lshr(b, a:i32)"},
    {"v_ashrrev", "i64", "ashr(b, a:i32)"},
    {"s_lshl", kBits, "shl(a, b:i32)", kNonzero},
    {"s_lshr", kBits, "lshr(a, b:i32)", kNonzero},
    {"s_ashr", kIntegers, "ashr(a, b:i32)", kNonzero},
    {"v_and_or", "b32", "or(and(a, b), c)"},
    {"v_lshl_or", "b32", "or(shl(a, b), c)"},
    {"v_or3", "b32", "or(or(a, b), c)"},
    {"v_bfi", "b32", "xor(and(xor(b, c), a), c)"},
    {"v_bfe", "u32", "amdgcn.ubfe(a, b, c)"},
    {"v_bfe", "i32", "amdgcn.sbfe(a, b, c)"},
    {"v_alignbit", "b32", "llvm.fshr(a, b, c)"},
    {"v_alignbyte", "b32", "amdgcn.alignbyte(a, b, c)"},
    {"v_perm", "b32", "amdgcn.perm(a, b, c)"},
    {"v_bfrev s_brev", kBits, "llvm.bitreverse(a)"},
    {"v_bcnt_u32", "b32", "add(llvm.ctpop(a), b)"},
    {"s_bcnt1_i32", kBits, "llvm.ctpop(a)", kNonzero},
    {"v_ffbl s_ff1_i32 v_ctz_i32 s_ctz_i32", kBits,
     "select(icmp.eq(a, 0), sub(0, 1), llvm.cttz(a, 0:i1))"},
    {"v_ffbh v_clz_i32", "u32", "select(icmp.eq(a, 0), sub(0, 1), llvm.ctlz(a, 0:i1))"},

    // Conversions
    {"v_cvt_f16", "f32", "fptrunc:f16(a)"},
    {"v_cvt_f32", "f64", "fptrunc:f32(a)"},
    {"v_cvt_f32", "f16", "fpext:f32(a)"},
    {"v_cvt_f64", "f32", "fpext:f64(a)"},
    {"v_cvt_f16", "i16", "sitofp:f16(a)"},
    {"v_cvt_f16", "u16", "uitofp:f16(a)"},
    {"v_cvt_f32", "i32", "sitofp:f32(a)"},
    {"v_cvt_f32", "u32", "uitofp:f32(a)"},
    {"v_cvt_i32", "f32 f64", "llvm.fptosi.sat:i32(a)"},
    {"v_cvt_u32", "f32 f64", "llvm.fptoui.sat:i32(a)"},
    {"v_cvt_f32", "ubyte0", "uitofp:f32(and(a:i32, 255:i32))"},
    {"v_cvt_f32", "ubyte1", "uitofp:f32(and(lshr(a:i32, 8:i32), 255:i32))"},
    {"v_cvt_f32", "ubyte2", "uitofp:f32(and(lshr(a:i32, 16:i32), 255:i32))"},
    {"v_cvt_f32", "ubyte3", "uitofp:f32(lshr(a:i32, 24:i32))"},
    {"v_cvt_off_f32", "i4", "own:f32(a:i32)"},
    {"v_pack_b32", "f16", "pack(a, b)"},
    {"v_cvt_pk_f16", "f32", "pack(fptrunc:f16(a), fptrunc:f16(b))"},
    {"v_cvt_pk_bf16", "f32", "pack(fptrunc:bf16(a), fptrunc:bf16(b))"},
    {"v_cvt_pkrtz_f16 v_cvt_pk_rtz_f16", "f32", "amdgcn.cvt.pkrtz:v2f16(a, b)"},
    {"v_cvt_f32", "fp8 bf8", "own:f32(a, #byte_sel(0, 2))"},
    {"v_cvt_pk_f32", "fp8 bf8", "own:v2f32(a, #op_sel:i1(0, 1))"},
    {"v_cvt_pk_fp8 v_cvt_pk_bf8", "f32", "own:i32(a, b, d:i32, #op_sel:i1(2, 1))"},
    {"v_cvt_scalef32_pk_f32", "fp8 bf8", "own:v2f32(a, b:f32, #op_sel:i1(0, 1))"},
    {"v_cvt_scalef32_pk_f32", "fp4", "own:v2f32(a, b:f32, #op_sel(0, 2))"},
    {"v_cvt_scalef32_pk_f16 v_cvt_scalef32_pk_bf16", "fp8 bf8", "own(a, b:f32, #op_sel:i1(0, 1))"},
    {"v_cvt_scalef32_pk_f16 v_cvt_scalef32_pk_bf16", "fp4", "own(a, b:f32, #op_sel(0, 2))"},
    {"v_cvt_scalef32_pk_fp8 v_cvt_scalef32_pk_bf8", "f32", "own(d:pk, a, b, c, #op_sel:i1(3, 1))"},
    {"v_cvt_scalef32_pk_fp8 v_cvt_scalef32_pk_bf8", "f16 bf16",
     "own(d:pk, a:pk, b:f32, #op_sel:i1(2, 1))"},
    {"v_cvt_scalef32_pk_fp4", "f32", "own(d:i32, a, b, c, #op_sel(2, 2))"},
    {"v_cvt_scalef32_pk_fp4", "f16 bf16", "own(d:i32, a:pk, b:f32, #op_sel(2, 2))"},

    // Dot products
    {"v_dot2_f32", "f16", "amdgcn.fdot2:f32(a:pk, b:pk, c:f32, #clamp:i1(0, 1))"},
    {"v_dot2c_f32 v_dot2acc_f32", "f16", "amdgcn.fdot2:f32(a:pk, b:pk, d:f32, 0:i1)"},
    {"v_dot2_f32", "bf16", "amdgcn.fdot2.f32.bf16:f32(a:pk, b:pk, c:f32, #clamp:i1(0, 1))"},
    {"v_dot2c_f32", "bf16", "amdgcn.fdot2c.f32.bf16:f32(a:pk, b:pk, d:f32, 0:i1)"},
    {"v_dot4_i32", "i8", "amdgcn.sdot4:i32(a, b, c:i32, #clamp:i1(0, 1))"},
    {"v_dot4c_i32", "i8", "amdgcn.sdot4:i32(a, b, d:i32, 0:i1)"},
    {"v_dot4_u32", "u8", "amdgcn.udot4:i32(a, b, c:i32, #clamp:i1(0, 1))"},
    {"v_dot4_i32", "iu8",
     "amdgcn.sudot4:i32(#neg_lo:i1(0, 1), a, #neg_lo:i1(1, 1), b, c:i32, #clamp:i1(0, 1))"},
    {"v_dot8_i32", "i4", "amdgcn.sdot8:i32(a, b, c:i32, #clamp:i1(0, 1))"},
    {"v_dot8_u32", "u4", "amdgcn.udot8:i32(a, b, c:i32, #clamp:i1(0, 1))"},
    {"v_dot8_i32", "iu4",
     "amdgcn.sudot8:i32(#neg_lo:i1(0, 1), a, #neg_lo:i1(1, 1), b, c:i32, #clamp:i1(0, 1))"},
});

/// LLVM's predicates for a relation in a name such as `v_cmp_lt_f32`.
struct Relation {
  std::string_view name;
  std::string_view of_floats;
  std::string_view of_signed = {};
  std::string_view of_unsigned = {};
};

constexpr auto kRelations = std::to_array<Relation>({
    {"lt", "olt", "slt", "ult"},
    {"le", "ole", "sle", "ule"},
    {"gt", "ogt", "sgt", "ugt"},
    {"ge", "oge", "sge", "uge"},
    {"eq", "oeq", "eq", "eq"},
    {"lg", "one", "ne", "ne"},
    {"ne", "", "ne", "ne"},
    {"o", "ord"},
    {"u", "uno"},
    {"nlt", "uge"},
    {"nle", "ugt"},
    {"ngt", "ule"},
    {"nge", "ult"},
    {"neq", "une"},
    {"nlg", "ueq"},
});

std::optional<Arithmetic> comparison_named(std::string_view stem, std::string_view type) {
  if (!remove_prefix(stem, "v_cmp_") && !remove_prefix(stem, "s_cmp_")) return std::nullopt;
  const bool is_float = is_among(type, kFloats);
  if (!is_float && !is_among(type, kIntegers)) return std::nullopt;
  for (const Relation& relation : kRelations) {
    const std::string_view predicate = is_float         ? relation.of_floats
                                       : type[0] == 'i' ? relation.of_signed
                                                        : relation.of_unsigned;
    if (relation.name == stem && !predicate.empty())
      return Arithmetic{concat(is_float ? "fcmp." : "icmp.", predicate, "(a, b)"), {}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Arithmetic> arithmetic_named(std::string_view mnemonic) {
  const std::size_t last = mnemonic.rfind('_');
  const std::string_view stem = mnemonic.substr(0, last);
  const std::string_view type = mnemonic.substr(last + 1);
  for (const Entry& entry : kEntries) {
    if (is_among(stem, entry.stems) && is_among(type, entry.types))
      return Arithmetic{std::string(entry.result), entry.flag};
  }
  return comparison_named(stem, type);
}

}  // namespace gfxgen::runtime::sim::isa
