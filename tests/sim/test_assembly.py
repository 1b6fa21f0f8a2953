"""Inline assembly computes what NumPy does. test_assembly_memory.py has its accesses."""

import itertools
import re
import subprocess

import numpy as np
import pytest

import gfxgen
from devtools.compilers import TESTED, clang
from support import sampled
from support.assembly_arithmetic import PACKED, SCALAR, VECTOR
from support.lane_cases import Case, check_cases, compile_kernel, lanes_of, random_values
from support.lane_patterns import dpp_patterns, dpp_writes
from support.number_builtins import decode, encode

THREADS = 128
STALE = 0x7FFB7FFB
# Assembly reaches the simulator as text, so by default each release of clang takes one chip.
KEPT = {"gfx942": 19, "gfx950": 22, "gfx1201": 23}
SOME_COMPILERS = pytest.mark.parametrize(
    ("chip", "release"),
    [
        sampled(chip, release, kept=KEPT.get(chip) == release)
        for chip, release in itertools.product([*KEPT, "gfx1030", "gfx1100"], TESTED)
        if (chip, release) != ("gfx950", 19)
    ],
)
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def asm(text, expected, *inputs, old=None, given="v", clobbers='"vcc", "scc"', ulps=0):
    """The result is %0, and the inputs follow. It starts as `old`, if that is given."""
    listed = ", ".join(f'"{given}"({name})' for name in "abcd"[: len(inputs)])
    start, result = ("", "=&v") if old is None else (f"r = {'abcd'[len(inputs)]}; ", "+&v")
    code = f'{start}asm(R"({text})" : "{result}"(r) : {listed} : {clobbers});'
    return Case(code, expected, inputs if old is None else (*inputs, old), ulps)


def operands(count):
    return ", ".join(f"%{k}" for k in range(count + 1))


def known_to(chip, release, shapes):
    """The mnemonics that the assembler takes, given an array of each operand's type."""

    def line(mnemonic):
        words = (-(-values[0].nbytes // 4) for values in shapes[mnemonic])
        return f"{mnemonic} " + ", ".join(
            f"{mnemonic[0]}[{8 * k}:{8 * k + n - 1}]" for k, n in enumerate(words)
        )

    command = [
        clang(release),
        "-cc1as",
        "-triple",
        "amdgcn-amd-amdhsa",
        "-target-cpu",
        chip,
        "-filetype",
        "null",
        "-",
    ]
    errors = subprocess.run(
        command, input="\n".join(map(line, shapes)), capture_output=True, text=True
    ).stderr
    bad = {int(number) for number in re.findall(r":(\d+):\d+: error", errors)}
    return [mnemonic for k, mnemonic in enumerate(shapes, 1) if k not in bad]


def table_cases(rng):
    """For each mnemonic, its case and its operands."""
    for mnemonic, (dtypes, accumulates, function) in (VECTOR | PACKED).items():
        inputs = [
            random_values(rng, dtype, THREADS * (1 + (mnemonic in PACKED))) for dtype in dtypes
        ]
        if "med3" in mnemonic or "bf16" in mnemonic:  # NumPy has other rules for -0 and for NaN
            inputs = [np.where(x == 0 if "med3" in mnemonic else np.isnan(x), 3, x) for x in inputs]
        expected = function(*inputs)
        if mnemonic in PACKED:
            expected, *inputs = (x.reshape(THREADS, 2) for x in (expected, *inputs))
        old = inputs.pop() if accumulates else None
        yield (
            mnemonic,
            asm(f"{mnemonic} {operands(len(inputs))}", expected, *inputs, old=old),
            [expected, *inputs],
        )


def scalar_cases(rng, size):
    """Each wave has values of its own. The result's last element is scc."""
    for mnemonic, (dtypes, _, function, flag) in SCALAR.items():
        inputs = [random_values(rng, dtype, 1024 // size).repeat(size) for dtype in dtypes]
        result = function(*inputs)
        scc = flag(*inputs, result) if flag else np.ones(1024)
        listed = ", ".join(f'"s"(uniform({name}))' for name in "ab"[: len(inputs)])
        sources = ", ".join(f"%{2 + k}" for k in range(len(inputs)))
        code = f"""auto x = r[0]; int scc;
            asm("s_cmp_eq_u32 0, 0\\n {mnemonic} %0, {sources}\\n s_cselect_b32 %1, 1, 0"
                : "=&s"(x), "=s"(scc) : {listed} : "scc");
            r[0] = x, r[1] = scc;"""
        expected = np.stack([result, scc.astype(result.dtype)], 1)
        yield mnemonic, Case(code, expected, inputs, declarations=UNIFORM), [result, *inputs]


UNIFORM = """
template <class T> DEVICE T uniform(T x) {
    const unsigned long low = unsigned(AMDGCN(readfirstlane)(x));
    const unsigned long high = unsigned(AMDGCN(readfirstlane)((unsigned long)x >> 32));
    return high << 32 | low;
}"""


@SOME_COMPILERS
def test_each_arithmetic_instruction_that_the_chip_has(chip, release):
    rng = np.random.default_rng(release)
    for found in (list(table_cases(rng)), list(scalar_cases(rng, lanes_of(chip)))):
        known = known_to(chip, release, {mnemonic: shape for mnemonic, _, shape in found})
        check_cases(chip, [case for mnemonic, case, _ in found if mnemonic in known], release)


def test_each_instruction_of_the_reference_is_one_that_a_tested_chip_has():
    rng = np.random.default_rng(0)
    shapes = {mnemonic: shape for mnemonic, _, shape in (*table_cases(rng), *scalar_cases(rng, 64))}
    assert {*known_to("gfx950", 22, shapes), *known_to("gfx1201", 22, shapes)} == set(shapes)


def comparison_cases(rng, chip):
    mask = "vcc_lo" if lanes_of(chip) == 32 else "vcc"
    plain = {
        "lt": np.less,
        "le": np.less_equal,
        "gt": np.greater,
        "ge": np.greater_equal,
        "eq": np.equal,
    }
    of_floats = plain | {"lg": lambda a, b: (a < b) | (a > b), "u": lambda a, b: np.isnan(a + b)}
    of_floats |= {
        f"n{name}".replace("nu", "o"): lambda a, b, f=f: ~f(a, b) for name, f in of_floats.items()
    }
    of_integers = plain | {"ne": np.not_equal}
    for kind, relations in (
        ("f32", of_floats),
        ("f64", plain),
        ("i32", of_integers),
        ("u64", of_integers),
    ):
        values = [-1, 0, 1, np.nan] if kind[0] == "f" else [-1, 0, 1]
        a, b = rng.choice(values, (2, THREADS)).astype(f"{kind[0]}{int(kind[1:]) // 8}")
        for name, holds in relations.items():
            text = f"v_cmp_{name}_{kind} {mask}, %1, %2\n v_cndmask_b32 %0, 3, 7, {mask}"
            yield asm(text, np.where(holds(a, b), 7, 3).astype(np.int32), a, b)
    x = random_values(rng, np.float32, THREADS)
    yield asm(
        f"v_cmp_class_f32 {mask}, %1, %2\n v_cndmask_b32 %0, 0, 1, {mask}",
        np.int32(np.isinf(x)),
        x,
        np.full(THREADS, 0x204, np.int32),
    )
    a, b = (random_values(rng, np.uint64, THREADS) for _ in range(2))
    halves = [*a.view(np.uint32).reshape(-1, 2).T, *b.view(np.uint32).reshape(-1, 2).T]
    carry = "v_add_co_ci_u32" if chip.startswith("gfx1") else "v_addc_co_u32"
    text = f"v_add_co_u32 %0, {mask}, %1, %3\n {carry} %0, {mask}, %2, %4, {mask}"
    yield asm(text, np.uint32(a + b >> 32), *halves)
    yield asm(f"{text}\n v_cndmask_b32 %0, 0, 1, {mask}", np.uint32(a + b < a), *halves)
    yield asm(
        f"v_sub_co_u32 %0, {mask}, %1, %2\n v_cndmask_b32 %0, 0, 1, {mask}",
        np.uint32(halves[0] < halves[2]),
        halves[0],
        halves[2],
    )


def modifier_cases(rng, chip):
    a, b, c = (random_values(rng, np.float32, THREADS) for _ in range(3))
    x, y = (random_values(rng, np.uint32, THREADS) for _ in range(2))
    yield asm("v_add_f32_e64 %0, -%1, |%2|", -a + abs(b), a, b)
    yield asm("v_mul_f32 %0, neg(abs(%1)), -|%2|", abs(a * b), a, b)
    yield asm("v_add_f32 %0, %1, %2 clamp", np.nan_to_num(a + b).clip(0, 1) + np.float32(0), a, b)
    yield asm("V_MUL_F32 %0 -0.5 %1 ; a comment\n // another\n /* and */ s_nop 0", -0.5 * a, a)
    yield asm("v_mul_f32 %0, 0x40490fdb, %1", np.float32(np.pi) * a, a)
    yield asm("v_mul_f32 %0, 1e-3, %1", np.float32(1e-3) * a, a)
    yield asm("v_mul_f64 %0, 4.0, %1", 4 * np.float64(c), np.float64(c))
    yield asm("v_mul_f16 %0, 0.1, %1", np.float16(0.1) * np.float16(c), np.float16(c))
    yield asm("v_xor_b32 %0, 1.0, %1", x ^ 0x3F800000, x)
    yield asm("v_xor_b32 %0, 1 + 2 | 4 << 1 - (010 * -3) / 2, %1", x ^ 23, x)
    yield Case(
        'asm("v_xor_b32 %0, %2 + %c3, %1" : "=v"(r) : "v"(a), "n"(-70000), "i"(5));',
        x ^ (2**32 - 69995),
        [x],
    )
    p, q = (random_values(rng, np.float16, 2 * THREADS).reshape(-1, 2) for _ in range(2))
    yield asm(
        "v_pk_mul_f16 %0, %1, %2 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]",
        p[:, ::-1] * np.stack([q[:, 0], -q[:, 0]], 1),
        p,
        q,
    )
    yield asm(
        "v_pk_add_f16 %0, %1, 2.0 op_sel_hi:[1,0] neg_lo:[1,0]",
        p * np.float16([-1, 1]) + np.float16(2),
        p,
    )
    half = np.uint32(np.float16(a).view(np.uint16))
    if chip.startswith("gfx9"):
        yield asm("v_cvt_f16_f32 %0, %1", half, a, old=x)
        yield asm("v_mad_u16 %0, %1, %1, %1", y & 0xFFFF0000 | x * x + x & 0xFFFF, x, old=y)
        pairs = np.stack([x, y], 1)
        yield asm("v_pk_mov_b32 %0, %1, %2 op_sel:[1,0]", np.stack([y, ~x], 1), pairs, ~pairs)
        yield asm(
            "v_accvgpr_write_b32 a3, %1\n v_accvgpr_mov_b32 a4, a3\n v_accvgpr_read_b32 %0, a4",
            x,
            x,
            clobbers='"a3", "a4"',
        )
    if chip.startswith("gfx10"):
        yield asm("v_cvt_f16_f32 %0, %1", x & 0xFFFF0000 | half, a, old=x)
    if chip.startswith(("gfx9", "gfx10")):
        yield asm(
            "v_cvt_f32_f16_sdwa %0, %1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1",
            np.float32(p[:, 1]),
            p,
        )
        yield asm(
            "v_or_b32_sdwa %0, sext(%1), %2 src0_sel:BYTE_2 src1_sel:WORD_1",
            x.view(np.int8)[2::4].astype(np.uint32) | y >> 16,
            x,
            y,
        )
        byte = x.view(np.int8)[::4].astype(np.uint32) << 8
        for rest, expected in {
            "PAD": byte & 0xFF00,
            "SEXT": byte,
            "PRESERVE": y & 0xFFFF00FF | byte & 0xFF00,
        }.items():
            yield asm(
                f"v_mov_b32_sdwa %0, %1 dst_sel:BYTE_1 dst_unused:UNUSED_{rest}", expected, x, old=y
            )


def dot_cases(rng, chip, release):
    p, q = np.float16(rng.integers(-99, 99, (2, THREADS, 2)))
    c = np.float32(rng.integers(-99, 99, THREADS))
    total = (np.float32(p) * q).sum(1) + c
    yield asm("v_dot2_f32_f16 %0, %1, %2, %0", total, p, q, old=c)
    if not chip.startswith("gfx12"):
        yield asm("v_dot2c_f32_f16 %0, %1, %2", total, p, q, old=c)
    if chip == "gfx950":
        p, q = (np.uint16(encode(each, "bf16")) for each in (p, q))
        yield asm("v_dot2_f32_bf16 %0, %1, %2, %3", total, p, q, c)
        yield asm("v_dot2c_f32_bf16 %0, %1, %2", total, p, q, old=c)
    x, y = rng.integers(0, 2**32, (2, THREADS), np.uint32)
    for count, bits in ((4, 8), (8, 4)):

        def dot(a, b, count=count, bits=bits):
            fields = [each[:, None] >> bits * np.arange(count) & (1 << bits) - 1 for each in (x, y)]
            return np.int32(
                (decode(fields[0], f"{a}{bits}") * decode(fields[1], f"{b}{bits}")).sum(1) + 5
            )

        is_mixed = chip.startswith(("gfx11", "gfx12"))
        if release > 19 or not is_mixed:
            expected = dot("u", "u") if is_mixed else dot("i", "i")
            yield asm(f"v_dot{count}_i32_i{bits} %0, %1, %2, 5", expected, x, y)
        if is_mixed:
            yield asm(
                f"v_dot{count}_i32_iu{bits} %0, %1, %2, 5 neg_lo:[0,1,0]", dot("u", "i"), x, y
            )


def operand_cases(rng):
    x, y = rng.integers(0, 2**32, (2, THREADS), np.uint32)
    wide = rng.normal(size=(THREADS, 8))
    yield Case('r = a; asm volatile("" : "+v"(r) : : "memory");', wide, [wide])
    yield Case('asm("" : "=v"(r[0]), "=v"(r[1]) : "1"(a), "0"(b));', np.stack([y, x], 1), [x, y])
    yield asm("v_perm_b32 %0, %1, %2, %3", x << 16 | y >> 16, x, y, np.full_like(x, 0x05040302))
    turns = np.float32(np.arange(THREADS) % 2 / 2)
    yield asm("v_cos_f32 %0, %1", 1 - 4 * turns, turns)
    yield asm("v_sin_f32 %0, %1", 2 * turns, turns / 2)
    sums = "s_add_u32 s8, -1, 1\n s_addc_u32 s8, -3, 2\n s_addc_u32 s8, s8, 40\n v_mov_b32 %0, s8"
    yield asm(sums, np.full_like(x, 41), clobbers='"s8", "scc"')
    yield Case(
        'asm("v_swap_b32 %0, %1" : "+v"(a), "+v"(b)); r[0] = a, r[1] = b;',
        np.stack([y, x], 1),
        [x, y],
    )
    yield Case('asm("v_xor_b32 %0, %2, %1" : "=v"(r) : "0"(a), "v"(b));', x ^ y, [x, y])
    yield Case('asm volatile("" : "=v"(r));', np.full_like(x, STALE))
    hints = r"s_setprio 1\n s_nop 7\n v_nop\n s_sleep 1\n s_waitcnt vmcnt(0) & lgkmcnt(0)"
    yield Case(f'asm volatile("{hints}"); r = a;', x, [x])
    # The registers outlast each statement.
    code = """asm volatile("v_mov_b32 v[%1], %0" : : "v"(a), "n"(200) : "v200");
        asm volatile("v_mov_b32 v201, %0" : : "v"(b) : "v201");
        if (t % 3 == 0) asm volatile("v_not_b32 v201, v201" : : : "v201");
        asm volatile("v_lshlrev_b64 %0, 0, v[200:200+1]" : "=v"(r));"""
    yield Case(code, np.stack([x, np.where(np.arange(THREADS) % 3 == 0, ~y, y)], 1), [x, y])
    code = (
        """asm volatile("s_max_i32 %0, %1, 2" : "=s"(r) : "s"(AMDGCN(readfirstlane)(a)) : "scc");"""
    )
    numbers = np.int32([-5, 9]).repeat(THREADS // 2)
    yield Case(code, numbers.clip(2), [numbers])


@SOME_COMPILERS
def test_operands_modifiers_and_masks(chip, release):
    rng = np.random.default_rng(0)
    cases = [*comparison_cases(rng, chip), *modifier_cases(rng, chip), *operand_cases(rng)]
    check_cases(chip, [*cases, *dot_cases(rng, chip, release)], release)


def lane_cases(chip, active):
    size, rng = len(active), np.random.default_rng(0)
    lane, last = np.arange(size), np.flatnonzero(active)[-1]
    a, b, old = np.float32(rng.integers(1, 999, (3, size)))
    forms = itertools.cycle([
        ("", 15, 15, False), ("bound_ctrl:0", 15, 15, True), ("", 15, 15, False),
        ("row_mask:0xa bound_ctrl:1", 10, 15, True), ("row_mask:0xf bank_mask:0x5", 15, 5, False),
    ])  # fmt: skip
    for (pattern, _, source), _ in itertools.product(dpp_patterns(chip, size), range(2)):
        modifiers, *masks = next(forms)
        moved, is_written = dpp_writes(a, source, active, *masks)
        yield asm(
            f"v_sub_f32 %0, -%1, %2 {pattern} {modifiers}",
            np.where(is_written, -moved - b, old),
            a,
            b,
            old=old,
        )

    def read(source):
        return np.where(active[source], a[source], 0)

    addresses = np.uint32(4 * lane)
    yield asm("ds_bpermute_b32 %0, %1, %2 offset:12", read((lane + 3) % size), addresses, a)
    yield asm("ds_permute_b32 %0, %1, %2 offset:12", read((lane - 3) % size), addresses, a)
    yield asm("ds_swizzle_b32 %0, %1 offset:0x081f", read(lane ^ 2), a)
    high = "\n v_mbcnt_hi_u32_b32 %0, exec_hi, %0" if size == 64 else ""
    yield asm(f"v_mbcnt_lo_u32_b32 %0, exec_lo, 0{high}", np.int32(active.cumsum() - 1))
    yield asm(
        f"v_readlane_b32 s8, %1, {last}\n v_mov_b32 %0, s8",
        np.full_like(a, a[last]),
        a,
        clobbers='"s8"',
    )
    yield asm(
        f"v_readfirstlane_b32 s8, %1\n v_writelane_b32 %0, s8, {last}",
        np.where(lane == last, 2, old),
        np.full_like(a, 2),
        old=old,
        clobbers='"s8"',
    )
    if size == 32:
        yield asm("v_mov_b32 %0, %1 dpp8:[7,6,5,4,3,2,1,0]", read(lane ^ 7), a)
        yield asm("v_permlane16_b32 %0, %1, 0, 0 op_sel:[0,1]", read(lane // 16 * 16), a, old=old)
        yield asm(
            "v_permlanex16_b32 %0, %1, -1, -1",
            np.where(active[lane ^ 16 | 15], a[lane ^ 16 | 15], old),
            a,
            old=old,
        )
    if chip == "gfx950" and active.all():
        for width in (16, 32):
            swapped = (
                np.stack([a, b], 1).reshape(-1, 2, width, 2).transpose(0, 3, 2, 1).reshape(-1, 2)
            )
            code = (
                f'asm("v_permlane{width}_swap_b32 %0, %1" : "+v"(a), "+v"(b)); r[0] = a, r[1] = b;'
            )
            yield Case(code, swapped, [a, b])


@pytest.mark.parametrize("chip", ["gfx950", "gfx1100"])
def test_what_moves_between_lanes(chip):
    lane = np.arange(lanes_of(chip))
    for active in (lane >= 0, lane % 3 != 2):
        check_cases(chip, list(lane_cases(chip, active)), active=active)


def test_conversions_of_small_floats():
    rng, cases = np.random.default_rng(0), []
    x = np.float32(rng.integers(-24, 25, (THREADS, 2)) / 4)
    old, scale = rng.integers(0, 2**32, THREADS, np.uint32), np.full(THREADS, 2, np.float32)
    narrow = {name: np.uint16(encode(x, name)) for name in ("f16", "bf16")}
    for small, bits, part, entries in [
        ("fp8", 8, 1, "1"),
        ("bf8", 8, 0, "0"),
        ("fp4", 4, 2, "0,1"),
    ]:

        def inserted(values, small=small, bits=bits, part=part):
            pair = encode(values, small) @ np.uint64([1, 1 << bits])
            return np.uint32(
                old & ~np.uint32(4**bits - 1 << 2 * bits * part) | pair << 2 * bits * part
            )

        packed, values = inserted(x), decode(encode(x, small), small)
        for name, wide in (
            ("f32", np.float32),
            ("f16", np.float16),
            ("bf16", lambda v: np.uint16(encode(v, "bf16"))),
        ):
            sources = [*x.T] if name == "f32" else [narrow[name]]
            # A byte's two entries come third and fourth, and a half's one comes after the sources.
            before = "0,0,0" if name == "f32" and bits == 8 else "0,0"
            cases += [
                asm(
                    f"v_cvt_scalef32_pk_{small}_{name} {operands(len(sources) + 1)} "
                    f"op_sel:[{before},{entries}]",
                    inserted(x / 2),
                    *sources,
                    scale,
                    old=old,
                ),
                asm(
                    f"v_cvt_scalef32_pk_{name}_{small} %0, %1, %2 op_sel:[{entries}]",
                    wide(2 * values),
                    packed,
                    scale,
                ),
            ]
        if bits == 8:
            cases += [
                asm(f"v_cvt_pk_{small}_f32 %0, %1, %2 op_sel:[0,0,{part}]", packed, *x.T, old=old),
                asm(
                    f"v_cvt_pk_f32_{small} %0, %1 src0_sel:WORD_{part}", np.float32(values), packed
                ),
                asm(
                    f"v_cvt_f32_{small} %0, %1 src0_sel:BYTE_{2 * part + 1}",
                    np.float32(values[:, 1]),
                    packed,
                ),
            ]
    check_cases("gfx950", cases)


def refusal(body, chip="gfx942"):
    with pytest.raises(gfxgen.Error) as error:
        compile_kernel(chip, "int* x", body).launch(1, 64, np.zeros(64, np.int32))
    return str(error.value)


REFUSED = {
    "s_sethalt 1": "the instruction has no model",
    "v_mad_u32_u16 %0, %0, %0, %0": "the instruction has no model",
    "s_mov_b64 exec, -1": "it changes exec",
    "again%=: s_nop 0": "it refers to an operand in a way that has no model",
    ".p2align 4": "labels and directives have no model",
    "v_mul_f32 %0, %0, %0 mul:2": "its modifier mul has no model",
    "v_fma_f16 %0, %0, %0, %0 op_sel:[1,0,0,0]": "its modifier op_sel has no model",
    "v_add_u32 %0, %0, %0 clamp": "the clamp of an integer has no model",
    "v_pk_add_f16 %0, %0, 1.0": "the high half of a constant has no model",
    "v_mov_b32 %0, s5": "it reads s5, whose value",
    "v_cndmask_b32 %0, 0, 1, vcc": "it reads vcc, whose value",
    "v_not_b32 %0, %1": "it reads the output $1 before it has a value",
    "v_mov_b32 %0, src_shared_base": "too few operands",
    r"s_cmp_eq_u32 0, 0\n s_max_i32 s4, 1, 1\n s_cselect_b32 s4, 1, 0": "it reads scc, whose value",
    "buffer_load_dword %0, %0, %2, 0 idxen": "its modifier idxen has no model",
}


def test_all_that_has_no_model_is_refused_at_once_and_with_its_reason():
    statements = (f'asm volatile("{text}" : "+v"(y), "=v"(z) : "s"(d));' for text in REFUSED)
    message = refusal(f"int y = t, z; vec<int, 4> d = 0; {chr(10).join(statements)} x[t] = y;")
    for text, reason in REFUSED.items():
        mnemonic = re.match(r"[\w.]+", text.split(r"\n ")[-1])[0]
        assert re.search(
            rf"inline assembly '{mnemonic}[^']*' \([^)]*{re.escape(reason)}", message
        ), message


def test_a_register_that_no_statement_has_written_is_a_fault():
    message = refusal('asm volatile("v_mov_b32 %0, v9" : "=v"(x[t]));')
    assert "unwritten register: v9 is read" in message


def test_a_trap():
    assert "lane 3: trap" in refusal('if (t == 3) asm volatile("s_trap 2");')


def test_a_loop_that_counts_in_a_named_register_is_no_deadlock():
    code = """asm volatile("v_mov_b32 v100, 0" : : : "v100");
        for (int more = 1; more;) {
            asm volatile("v_add_u32 v100, 1, v100\\n"
                         "v_lshrrev_b32 %0, 15, v100\\n v_xor_b32 %0, 1, %0"
                         : "=v"(more) : : "v100");
        }
        asm volatile("v_mov_b32 %0, v100" : "=v"(r));"""
    check_cases("gfx942", [Case(code, np.full(64, 2**15, np.int32))])
