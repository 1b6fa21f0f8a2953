"""What moves between lanes gives what NumPy's indexing gives, whichever lanes are active."""

import itertools

import numpy as np
import pytest

import gfxgen
from support.lane_cases import Case, builtin, check_cases, lanes_of, run_cases
from support.lane_patterns import dpp_patterns, dpp_writes
from support.number_builtins import compilers

STALE = 0x7FFB7FFB
WAVE64 = ["-mwavefrontsize64"]


class Wave:
    """Two values for each lane, none of them zero, and the lanes that run."""

    def __init__(self, chip, active):
        self.chip, self.active, self.size = chip, active, len(active)
        self.lane, self.rng = np.arange(self.size), np.random.default_rng(active.sum())
        self.x, self.old = self.rng.integers(1, 2**32, (2, self.size), np.uint32)
        self.wide = self.rng.integers(1, 2**64, self.size, np.uint64)
        self.mask_type = np.dtype(f"u{self.size // 8}")

    def all(self, value, dtype=np.uint32):
        return np.full(self.size, value, dtype)

    def mask(self, votes):
        bits = np.packbits(votes & self.active, bitorder="little")
        return self.all(bits.view(self.mask_type)[0], self.mask_type)

    def read(self, source, otherwise=0):
        return np.where(self.active[source], self.x[source], otherwise).astype(np.uint32)


def check_waves(chip, release, cases_of, size=None, flags=()):
    size, rng = size or lanes_of(chip), np.random.default_rng(0)
    lane = np.arange(size)
    for active in [
        lane >= 0,
        lane % 2 == 1,
        lane < 21,
        lane == size - 1,
        *(rng.random((2, size)) < 0.7),
    ]:
        wave = Wave(chip, active)
        check_cases(
            chip,
            [case for each in cases_of for case in each(wave, release)],
            release,
            active,
            flags,
        )


def dpp_cases(w, release):
    masks = itertools.cycle([(15, 15), (15, 15), (10, 15), (15, 6), (3, 9)])
    for (_, control, source), zeros in itertools.product(dpp_patterns(w.chip, w.size), (0, 1)):
        rows, banks = next(masks)
        moved, is_written = dpp_writes(w.x, source, w.active, rows, banks, zeros)
        expected = np.where(is_written, moved, w.old)
        yield builtin("update_dpp", expected, w.old, w.x, control, rows, banks, zeros)
    yield builtin("mov_dpp", w.read(w.lane ^ 15), w.x, 0x140, 15, 15, 1)
    if release > 19:
        expected = np.where(w.active[w.lane ^ 7], w.wide[w.lane ^ 7], w.wide[::-1])
        yield builtin("update_dpp", expected, w.wide[::-1], w.wide, 0x141, 15, 15, 0)
    if w.chip.startswith("gfx1"):
        picks = np.array([3, 3, 7, 0, 1, 6, 2, 5])
        yield builtin(
            "mov_dpp8", w.read(w.lane // 8 * 8 + picks[w.lane % 8]), w.x, picks @ 8 ** np.arange(8)
        )


def swizzle_cases(w, _):
    halves = w.lane.reshape(-1, 32)
    bit_reversed = halves.reshape(-1, *[2] * 5).transpose(0, 5, 4, 3, 2, 1)
    patterns = {
        0x041F: w.lane ^ 1,
        0x401F: w.lane ^ 16,
        0x1C1F: w.lane.reshape(-1, 8)[:, ::-1],
        0x00B8: w.lane // 8 * 8 + 5,
        0x8039: w.lane.reshape(-1, 4)[:, [1, 2, 3, 0]],
        0xC060: np.roll(halves, -3, 1),
        0xC4A0: np.roll(halves, 5, 1),
        0xE000: bit_reversed,
        0xE010: w.lane.reshape(-1, 2, 2, 2, 2).transpose(0, 4, 3, 2, 1),
        0xE01F: w.lane,
    }
    for offset, source in patterns.items():
        yield builtin("ds_swizzle", w.read(source.ravel()), w.x, offset)


def permute_cases(w, _):
    reach = 32 if w.chip.startswith(("gfx10", "gfx11")) else w.size
    addresses = w.rng.integers(0, 1024, w.size, np.uint32)
    named = w.lane // reach * reach + addresses // 4 % reach
    yield builtin("ds_bpermute", w.read(named), addresses, w.x)
    pushed = w.all(0)
    for lane in w.lane[w.active]:
        pushed[named[lane]] = w.x[lane]
    yield builtin("ds_permute", pushed, addresses, w.x)
    # clang 23 makes DPP, a swizzle or a permlane of each of these.
    own = "AMDGCN(mbcnt_hi)(~0u, AMDGCN(mbcnt_lo)(~0u, 0))"
    for flipped in (1, 7, 8, 16, 21):
        code = f"r = AMDGCN(ds_bpermute)(4 * ({own} ^ {flipped}), a);"
        yield Case(code, w.read(w.lane ^ flipped), [w.x])


def permlane_cases(w, release):
    if w.chip.startswith("gfx1"):
        picks, own_picks = w.rng.integers(0, 16, 16), w.rng.integers(0, 64, w.size, np.uint32)
        low, high = map(w.all, picks.reshape(2, 8) @ 16 ** np.arange(8))
        for (name, other), zeros in itertools.product(
            (("permlane16", 0), ("permlanex16", 16)), (0, 1)
        ):
            row, otherwise = w.lane // 16 * 16 ^ other, 0 if zeros else w.old
            yield builtin(
                name, w.read(row + picks[w.lane % 16], otherwise), w.old, w.x, low, high, 0, zeros
            )
            if w.chip.startswith("gfx12"):
                yield builtin(
                    f"{name}_var",
                    w.read(row + own_picks % 16, otherwise),
                    w.old,
                    w.x,
                    own_picks,
                    0,
                    zeros,
                )
    for width in {"gfx950": (16, 32), "gfx1250": (16,)}.get(w.chip, ()):
        both = np.stack([w.old, w.x], 1)
        swapped = both.reshape(-1, 2, width, 2).transpose(0, 3, 2, 1).reshape(-1, 2)
        expected = np.where(w.active[w.lane ^ width, None], swapped, both)
        yield builtin(f"permlane{width}_swap", expected, w.old, w.x, 0, 0)
    if w.chip == "gfx1250":
        within = w.lane % 8
        sources = {
            "bcast": w.lane - within + 3,
            "up": np.where(within >= 3, w.lane - 3, w.lane),
            "down": np.where(within < 5, w.lane + 3, w.lane),
            "xor": w.lane ^ 3,
        }
        for name, source in sources.items():
            yield builtin(f"permlane_{name}", w.read(source, STALE), w.x, 3, 8)
        yield builtin("permlane_idx_gen", np.uint32(4 * (w.lane - within + w.x % 8)), w.x, 8)
    if release >= 23:
        picks = w.rng.integers(0, w.size, w.size, np.uint32)
        yield builtin("wave_shuffle", w.read(picks, STALE), w.x, picks)


def mask_cases(w, release):
    lower = np.tri(w.size, 64, -1, dtype=np.uint32)
    for masks in (w.x, w.all(0xDEADBEEF)):
        bits = masks[:, None] >> np.arange(32, dtype=np.uint32) & 1
        for name, counted in (("lo", lower[:, :32]), ("hi", lower[:, 32:])):
            yield builtin(f"mbcnt_{name}", w.old + (bits * counted).sum(1, np.uint32), masks, w.old)
    yield builtin(f"ballot_w{w.size}", w.mask(w.x % 2 == 1), w.x % 2)
    yield Case("r = AMDGCN(read_exec)();", w.mask(w.lane >= 0).astype(np.uint64))
    if release >= 22:
        yield builtin(
            f"inverse_ballot_w{w.size}",
            np.uint32(w.x % 2),
            w.all(np.packbits(w.x % 2, bitorder="little").view(w.mask_type)[0], w.mask_type),
        )
    a, b = w.rng.integers(-2, 2, (2, w.size), np.int32)
    x, y = a.view(np.uint32), b.view(np.uint32)
    relations = [np.equal, np.not_equal, np.greater, np.greater_equal, np.less, np.less_equal]
    for k, relation in enumerate(relations):
        yield builtin("uicmp", w.mask(relation(x, y)), x, y, 32 + k)
        yield builtin(
            "sicmpl", w.mask(relation(a, b)), np.int64(a), np.int64(b), 32 + k + 4 * (k > 1)
        )
    p, q = (np.where(values == -2, np.nan, values).astype(np.float32) for values in (a, b))
    for predicate, holds in {
        1: p == q,
        3: p >= q,
        4: p < q,
        8: np.isnan(p + q),
        10: ~(p <= q),
        14: p != q,
    }.items():
        yield builtin("fcmpf", w.mask(holds), p, q, predicate)


def scalar_cases(w, release):
    last = w.lane[w.active][-1]
    yield builtin("readfirstlane", w.all(77), np.where(w.active, 77, w.x))
    yield builtin("readlane", w.all(w.x[last]), w.x, w.all(last + w.size))
    yield Case(
        "r = writelane(a, b, c);",
        np.where(w.lane == last, 9, w.old),
        [w.all(9), w.all(last), w.old],
        declarations='DEVICE int writelane(int, int, int) __asm("llvm.amdgcn.writelane");',
    )
    if release < 22:
        return
    signed = w.x.view(np.int32)
    for name, values, total in [
        ("add_u32", w.x, np.add),
        ("min_u32", w.x, np.minimum),
        ("max_u32", w.x, np.maximum),
        ("min_i32", signed, np.minimum),
        ("max_i32", signed, np.maximum),
        ("and_b32", w.x | w.old | 9, np.bitwise_and),
        ("or_b32", w.x & 0x10101 & w.old, np.bitwise_or),
        ("xor_b32", w.x, np.bitwise_xor),
        ("add_u64", w.wide, np.add),
        ("max_i64", w.wide.view(np.int64), np.maximum),
    ]:
        expected = w.all(total.reduce(values[w.active], dtype=values.dtype), values.dtype)
        yield builtin(f"wave_reduce_{name}", expected, values, 0)
    yield builtin("wave_reduce_sub_u32", -w.all(w.x[w.active].sum(dtype=np.uint32)), w.x, 0)
    floats = np.float32(w.x % 1000) - 500
    for name, total in (
        ("fadd", np.sum),
        ("fsub", lambda x: 0 - x.sum()),
        ("fmin", np.min),
        ("fmax", np.max),
    ):
        yield builtin(
            f"wave_reduce_{name}_f32", w.all(total(floats[w.active]), np.float32), floats, 0
        )


KINDS = [dpp_cases, swizzle_cases, permute_cases, permlane_cases, mask_cases, scalar_cases]


@compilers(
    "gfx942",
    "gfx1100",
    only_with_22=("gfx950", "gfx1250"),
    only_in_full=("gfx906", "gfx1030", "gfx1201"),
)
def test_each_instruction(chip, release):
    check_waves(chip, release, KINDS)


@pytest.mark.parametrize("chip", ["gfx1100", "gfx1201"])
def test_rdna_with_64_lanes(chip):
    def halves(w, _):
        if w.active.all():
            yield builtin("permlane64", w.x[w.lane ^ 32], w.x)

    def near_permutes(w, release):
        return itertools.islice(permute_cases(w, release), 2)

    check_waves(chip, 22, [near_permutes, permlane_cases, halves], 64, WAVE64)


def test_the_first_lane_of_a_divergent_value_is_a_fault_unless_allowed():
    w = Wave("gfx942", np.arange(64) >= 5)
    case = builtin("readfirstlane", w.all(w.x[5]), w.x)
    check_cases("gfx942,first_lane=any", [case], active=w.active)
    with pytest.raises(gfxgen.Error, match=r"lane 6: divergent value.*first_lane=any"):
        run_cases("gfx942", [case], active=w.active)


LANE = np.arange(32, dtype=np.uint32)


@pytest.mark.parametrize(
    ("chip", "call", "fault"),
    [
        ("gfx1100", ("readlane", LANE, 20), "readlane reads lane 20, which is not active"),
        ("gfx1100", ("readlane", LANE, LANE), "divergent value: readlane's lane"),
        ("gfx1100", ("permlanex16", 0, LANE, 0, 0, 1, 0), "fi set reads lane 16, which is not"),
        ("gfx1201", ("ds_bpermute_fi_b32", 64, LANE), "bpermute_fi reads lane 16, which is not"),
        ("gfx1250", ("permlane_up", LANE, 1, 12), "width is 12, and must be a power of two"),
        ("gfx1100", ("ds_swizzle", LANE, 0xC021), "not modelled.*a rotation that has a mask"),
    ],
)
def test_faults_and_refusals(chip, call, fault):
    with pytest.raises(gfxgen.Error, match=f"(?s){fault}"):
        run_cases(chip, [builtin(call[0], LANE, *call[1:])], active=LANE < 16)
