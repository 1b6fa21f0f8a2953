"""The chip's own arithmetic gives what NumPy and Python's integers give."""

from fractions import Fraction

import numpy as np
import pytest

from support.lane_cases import Case, builtin, check_cases, intrinsic, random_values
from support.number_builtins import compilers

THREADS = 256
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def flushed(x):
    return np.where(np.abs(x) < np.finfo(x.dtype).tiny, np.copysign(0, x), x).astype(x.dtype)


def function_cases(rng, chip):
    functions = {"rcp": np.reciprocal, "sqrt": np.sqrt, "rsq": lambda x: 1 / np.sqrt(x)}
    for dtype, suffix in ((np.float16, "h"), (np.float32, "f"), (np.float64, "")):
        x = random_values(rng, dtype, THREADS)
        keep = flushed if suffix == "f" else np.asarray
        of_f32 = {"exp2": np.exp2, "log": np.log2} if suffix == "f" else {}
        for name, function in (functions | of_f32).items():
            yield builtin(name + suffix, keep(function(np.float64(keep(x))).astype(dtype)), x)
        below_one = np.nextafter(dtype(1), dtype(0))
        yield builtin(f"fract{suffix}", np.minimum(x - np.floor(x), below_one), x)
        mantissa, exponent = np.frexp(x)
        yield builtin(f"frexp_mant{suffix}", mantissa, x)
        yield builtin(f"frexp_exp{suffix}", np.where(np.isfinite(x), exponent, 0), x)
        yield class_case(rng, x, suffix)
    x = random_values(rng, np.float32, THREADS)
    largest, inverse = np.finfo(np.float32).max, np.float32(1 / np.sqrt(np.float64(flushed(x))))
    yield builtin("rsq_clampf", np.fmax(np.fmin(inverse, largest), -largest), x)
    if chip == "gfx1250":
        yield builtin("tanhf", np.float32(np.tanh(np.float64(x))), x)
    turns = np.float32(rng.uniform(-300, 300, THREADS))
    quarters = np.float32(np.arange(THREADS) / 4)
    for name, function, exact in (("sinf", np.sin, [0, 1, 0, -1]), ("cosf", np.cos, [1, 0, -1, 0])):
        yield builtin(
            name, np.float32(function(2 * np.pi * (np.float64(turns) % 1))), turns, ulps=1
        )
        yield Case(
            f"r = AMDGCN({name})(a) + 0.0f;", np.float32(np.resize(exact, THREADS)), [quarters]
        )


def class_case(rng, x, suffix):
    size = np.select([x == 0, np.abs(x) < np.finfo(x.dtype).tiny, np.isfinite(x)], [0, 1, 2], 3)
    classes = np.where(np.isnan(x), 1, np.where(np.signbit(x), 5 - size, 6 + size))
    x = x.copy()
    x.view(f"u{x.itemsize}")[0], classes[0] = (
        np.array(np.inf, x.dtype).view(f"u{x.itemsize}") + 1,
        0,
    )
    masks = rng.integers(0, 1024, THREADS, np.uint32)
    return builtin(f"class{suffix}", np.uint32(masks >> classes & 1), x, masks)


def three_float_cases(rng, chip):
    a, b, c = three = np.stack([random_values(rng, np.float32, THREADS) for _ in range(3)])
    middle = np.where(np.isnan(three).any(0), np.fmin.reduce(three), np.sort(three, 0)[1])
    yield Case("r = AMDGCN(fmed3f)(a, b, c) + 0.0f;", middle + np.float32(0), three)
    has_zero = (a == 0) | (b == 0)
    yield intrinsic("fmul.legacy", np.where(has_zero, 0, a * b), a, b)
    if chip.startswith("gfx1"):
        fused = np.float32(np.where(has_zero, 0, np.longdouble(a) * b) + c)
        yield intrinsic("fma.legacy", fused, a, b, c)
    # The faces of a cube map, in OpenGL's order: each one's major axis, and its s and t axes.
    faces = np.float32([
        [[1, 0, 0], [0, 0, -1], [0, -1, 0]], [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
        [[0, 1, 0], [1, 0, 0], [0, 0, 1]], [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
        [[0, 0, 1], [1, 0, 0], [0, -1, 0]], [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
    ])  # fmt: skip
    point = np.float32(rng.normal(size=(3, THREADS)))
    face = (faces[:, 0] @ point).argmax(0)
    _, s, t = np.einsum("nij,jn->in", faces[face], point)
    major = point[face // 2, np.arange(THREADS)]
    for name, expected in {"id": np.float32(face), "sc": s, "tc": t, "ma": 2 * major}.items():
        yield builtin(f"cube{name}", expected, *point)


def signed(value, bits):
    return (value + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1) if bits else 0


def parts(value, bits=8):
    return [value >> first & (1 << bits) - 1 for first in range(0, 32, bits)]


def joined(values, bits=8):
    return sum(value % (1 << bits) << bits * k for k, value in enumerate(values))


def distance(a, b, bits=8, skips_zero=False):
    pairs = zip(parts(a, bits), parts(b, bits), strict=True)
    return sum(abs(x - y) for x, y in pairs if y or not skips_zero)


def permuted(high, low, selector):
    given = parts(low) + parts(high)
    choices = [*given, *(255 * (byte >> 7) for byte in given[1::2]), 0, *[255] * 243]
    return joined(choices[pick] for pick in parts(selector))


def exactly(function, *inputs, dtype=np.uint32):
    values = [function(*map(int, each)) for each in zip(*inputs, strict=True)]
    return np.array([value % (1 << 8 * np.dtype(dtype).itemsize) for value in values], dtype)


def integer_cases(rng, chip):
    a, b, c = (random_values(rng, np.uint32, THREADS) for _ in range(3))
    wide, sums = (random_values(rng, np.uint64, THREADS) for _ in range(2))
    selectors = rng.integers(0, 15, 4 * THREADS, np.uint8).view(np.uint32)
    yield builtin("perm", exactly(permuted, a, b, selectors), a, b, selectors)
    of_three = {
        "alignbyte": lambda a, b, c: joined((parts(b) + parts(a))[c % 4 :][:4]),
        "ubfe": lambda a, b, c: (a >> b % 32) % 2 ** (c % 32),
        "sbfe": lambda a, b, c: signed(signed(a, 32) >> b % 32, c % 32),
        "sad_u8": lambda a, b, c: distance(a, b) + c,
        "sad_hi_u8": lambda a, b, c: (distance(a, b) << 16) + c,
        "sad_u16": lambda a, b, c: distance(a, b, 16) + c,
        "msad_u8": lambda a, b, c: distance(a, b, skips_zero=True) + c,
        "lerp": lambda *all: joined(
            (x + y + z % 2) // 2 for x, y, z in zip(*map(parts, all), strict=True)
        ),
    }
    if chip == "gfx950":
        yield builtin("bitop3_b32", a & b | ~a & c, a, b, c, 0xCA)
        yield builtin("prng_b32", exactly(lambda x: 2 * x ^ 197 * (x >= 2**31), a), a)
        for name, least in (("i8", -128), ("u8", 0)):
            pair = (np.stack([a, b], 1).view(np.int32) >> (c % 32)[:, None]).clip(
                least, least + 255
            )
            yield builtin(
                f"ashr_pk_{name}_i32", pair.astype(np.uint8).view(np.uint16)[:, 0], a, b, c
            )
    for name, function in of_three.items():
        yield builtin(name, exactly(function, a, b, c), a, b, c)
    for name, skips in (("qsad_pk_u16_u8", False), ("mqsad_pk_u16_u8", True)):

        def windows(x, y, z, skips=skips):
            return joined((distance(x >> 8 * k, y, 8, skips) + (z >> 16 * k) for k in range(4)), 16)

        yield builtin(name, exactly(windows, wide, b, sums, dtype=np.uint64), wide, b, sums)
    four = np.stack([a, c, ~a, ~c], 1)
    shifted = (exactly(lambda x, y: distance(x, y, 8, True), wide >> 8 * k, b) for k in range(4))
    yield builtin("mqsad_u32_u8", four + np.stack(list(shifted), 1), wide, b, four)
    for sign, value in (("u", lambda x: x % 2**24), ("i", lambda x: signed(x, 24))):
        products = exactly(lambda x, y, value=value: value(x) * value(y), a, b, dtype=np.uint64)
        yield intrinsic(f"mul.{sign}24.i32", np.uint32(products), a, b)
        yield intrinsic(f"mulhi.{sign}24", np.uint32(products >> 32), a, b)
    lengths = exactly(lambda x: max(signed(x, 32), ~signed(x, 32)).bit_length(), a)
    yield intrinsic("sffbh.i32", np.where(lengths == 0, 2**32 - 1, 32 - lengths), a)
    mask = np.full(THREADS, 0x80F01006, np.uint32)
    yield intrinsic("s.quadmask.i32", np.full_like(mask, 0b10101001), mask)
    yield intrinsic("s.wqm.i32", np.full_like(mask, 0xF0F0F00F), mask)
    yield intrinsic("s.bitreplicate", np.full(THREADS, 0xC000FF000300003C, np.uint64), mask)


@compilers("gfx942", only_with_22=("gfx950", "gfx1250"), only_in_full=("gfx1100",))
def test_each_instruction(chip, release):
    rng = np.random.default_rng(0)
    cases = [
        *function_cases(rng, chip),
        *three_float_cases(rng, chip),
        *integer_cases(rng, chip),
    ]
    check_cases(chip, cases, release)


# Newton's method, between the steps that keep it in range.
DIVISION = """
    bool unused, is_scaled;
    const auto below = AMDGCN(div_scale{f})(a, b, false, &unused);
    const auto above = AMDGCN(div_scale{f})(a, b, true, &is_scaled);
    auto inverse = AMDGCN(rcp{f})(below);
    for (int k = 0; k < 2; ++k)
        inverse = __builtin_fma{f}(__builtin_fma{f}(-below, inverse, 1), inverse, inverse);
    auto quotient = above * inverse;
    quotient = __builtin_fma{f}(__builtin_fma{f}(-below, quotient, above), inverse, quotient);
    const auto rest = __builtin_fma{f}(-below, quotient, above);
    r = AMDGCN(div_fixup{f})(AMDGCN(div_fmas{f})(rest, inverse, quotient, is_scaled), b, a);
"""


@pytest.mark.parametrize(("dtype", "suffix"), [(np.float32, "f"), (np.float64, "")])
def test_the_steps_of_a_division_give_the_exact_quotient(dtype, suffix):
    info = np.finfo(dtype)
    for seed in range(20):
        rng = np.random.default_rng(seed)
        exponents = rng.integers(info.minexp - info.nmant, info.maxexp, (2, 1024))
        a, b = np.ldexp(rng.uniform(-2, 2, (2, 1024)), exponents).astype(dtype)
        a[:200], b[100:300] = (random_values(rng, dtype, 200) for _ in range(2))
        check_cases("gfx942", [Case(DIVISION.format(f=suffix), a / b, [a, b])])


def test_the_bits_of_two_over_pi():
    def arctangent_of_inverse(n):
        return sum((-1) ** k * 2**1400 // ((2 * k + 1) * n ** (2 * k + 1)) for k in range(320))

    pi = Fraction(16 * arctangent_of_inverse(5) - 4 * arctangent_of_inverse(239), 2**1400)
    rng = np.random.default_rng(0)
    exponents, segments = rng.integers(-10, 1024, THREADS), rng.integers(0, 3, THREADS, np.int32)
    exponents[:3], segments[:3] = 1023, (0, 1, 2)

    def segment(exponent, k):
        last = 53 * (k + 1) + max(exponent - 54, 0)
        bits = int(2 / pi * 2**last) % 2**53
        return float(Fraction(bits, 2**last) * 2 ** (128 if exponent >= 945 else 0))

    expected = np.array([segment(int(e), int(k)) for e, k in zip(exponents, segments, strict=True)])
    check_cases("gfx942", [builtin("trig_preop", expected, np.ldexp(1.5, exponents), segments)])
