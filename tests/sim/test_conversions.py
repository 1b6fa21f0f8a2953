"""Conversions give what NumPy and ml_dtypes give."""

import itertools

import ml_dtypes
import numpy as np
import pytest

import gfxgen
from support.number_builtins import (
    call_builtins,
    check_builtins,
    compilers,
    decode,
    dtype,
    encode,
    pack,
    width,
)

THREADS = 256
WIDE, HALVES, EIGHT, SIX = "f32 f16 bf16", "f16 bf16", "fp8 bf8", "fp6 bf6"
# The name's start, the results, the sources, how many elements, and the builtin's parameters.
UNSCALED = [
    ("cvt", "f32", EIGHT, 1, "x read"),
    ("cvt_pk", "f32", EIGHT, 2, "x read"),
    ("cvt_pk", EIGHT, "f32", 2, "even odd old write"),
    ("cvt_sr", EIGHT, "f32", 1, "x seed old write"),
]
FORMS = {
    "gfx942": UNSCALED,
    "gfx1201": UNSCALED,
    "gfx950": [
        *UNSCALED,
        ("cvt_sr", HALVES, "f32", 1, "old x seed write"),
        ("cvt_scalef32", "f32", EIGHT, 1, "x scale read"),
        ("cvt_scalef32", "f16", EIGHT, 1, "old x scale read write"),
        ("cvt_scalef32_pk", WIDE, f"{EIGHT} fp4", 2, "x scale read"),
        ("cvt_scalef32_pk", f"{EIGHT} fp4", "f32", 2, "old even odd scale write"),
        ("cvt_scalef32_pk", f"{EIGHT} fp4", HALVES, 2, "old x scale write"),
        ("cvt_scalef32_pk32", WIDE, SIX, 32, "x scale"),
        ("cvt_scalef32_pk32", SIX, HALVES, 32, "x scale"),
        ("cvt_scalef32_2xpk16", SIX, "f32", 32, "even odd scale"),
        ("cvt_scalef32_sr", EIGHT, WIDE, 1, "old x seed scale write"),
        ("cvt_scalef32_sr_pk", "fp4", WIDE, 2, "old x seed scale write"),
        ("cvt_scalef32_sr_pk32", SIX, WIDE, 32, "x seed scale"),
    ],
    "gfx1250": [
        *UNSCALED,
        ("cvt", "f16", EIGHT, 1, "x read"),
        ("cvt_pk", "f16", EIGHT, 2, "x"),
        ("cvt_pk", EIGHT, "f16", 2, "x"),
        ("cvt_sr", EIGHT, "f16", 1, "x seed old write"),
        ("cvt_sr_pk", "bf16", "f32", 2, "even odd seeds"),
        ("cvt_scalef32_pk8", f"{EIGHT} fp4", WIDE, 8, "x scale"),
        ("cvt_scalef32_pk16", SIX, WIDE, 16, "x scale"),
    ],
}


def hard_values(element, chip, shape, rng):
    """Numbers of a format, ties between them, and numbers near either, out to beyond its range."""
    info = ml_dtypes.finfo(dtype(element, chip))
    exponents = rng.integers(info.minexp - info.nmant - 2, info.maxexp + 1, shape)
    halves = rng.integers(2 << info.nmant, 4 << info.nmant, shape) / (2 << info.nmant)
    nudges = rng.choice([0, 0, 2.0**-23, -(2.0**-23), 0.013], shape)
    values = np.ldexp(halves + nudges, exponents) * rng.choice([-1, 1], shape)
    values.flat[:7] = 0, -0.0, np.inf, -np.inf, np.nan, float(info.max), 1e30
    return values


def round_stochastically(values, randoms, element, chip):
    """Rounds up where the part that is lost and the random fraction add up to one."""
    info = ml_dtypes.finfo(dtype(element, chip))
    step = np.ldexp(1.0, np.maximum(np.frexp(values)[1] - 1, info.minexp) - info.nmant)
    fractions = (randoms >> 9 + info.nmant) / 2.0 ** (23 - info.nmant)
    return np.copysign(np.floor(np.abs(values) / step + fractions) * step, values)


def successive_randoms(seeds, count):
    randoms = [seeds]
    for _ in range(count - 1):
        randoms.append(randoms[-1] * 2 % 2**32 ^ (randoms[-1] >> 31) * 197)
    return np.stack(randoms, 1)


def float_case(chip, form, to, source, part, rng):
    start, _, _, count, parameters = form
    parameters, widens = parameters.split(), width(to) > width(source)
    # How many elements the source and the result have, and which of them are converted.
    held = 32 // width(source) if "read" in parameters else count
    kept = 32 // width(to) if "write" in parameters else count
    read, write = part % (held // count), (part + part // 2) % (kept // count)

    exponents = np.full(THREADS, 127)
    if "scale" in parameters:
        exponents = rng.integers(120, 135, THREADS)
        exponents[-4:] = 0, 1, 254, 255
    scales = np.where(exponents == 255, np.nan, 2.0 ** (exponents - 127))[:, None]
    if widens:
        codes = rng.permuted(np.tile(np.arange(THREADS) % 2 ** width(source), (held, 1)), axis=1).T
    else:
        values = hard_values(to, chip, (THREADS, held), rng)
        codes = encode(values * np.nan_to_num(scales, nan=1), source)
    values = decode(codes, source, chip)[:, read * count :][:, :count]
    values = np.copysign(values * scales if widens else values / scales, values)

    seeds, old = rng.integers(0, 2**32, THREADS), rng.integers(0, 2 ** width(to), (THREADS, kept))
    if "seed" in parameters:
        values = round_stochastically(values, successive_randoms(seeds, count), to, chip)
    if "seeds" in parameters:
        values = round_stochastically(values, np.stack([seeds << 16, seeds], 1) % 2**32, to, chip)
    if width(to) < 8:
        values = np.where(np.isnan(values), np.copysign(99, values), values).clip(-99, 99)
    expected = old.astype(np.uint64)
    expected[:, write * count : (write + 1) * count] = encode(values, to, chip)

    operands = {
        "x": pack(codes, width(source)),
        "even": pack(codes[:, ::2], width(source)),
        "odd": pack(codes[:, 1::2], width(source)),
        "old": pack(old, width(to)),
        "scale": pack(exponents << 23 | rng.integers(0, 2**32, THREADS) & 0x807FFFFF, 32),
        **dict.fromkeys(("seed", "seeds"), pack(seeds, 32)),
        "read": read,
        "write": write,
    }
    return (f"{start}_{to}_{source}", *(operands[name] for name in parameters)), to, expected


@compilers("gfx942", only_with_22=("gfx950", "gfx1201", "gfx1250"))
def test_each_conversion_between_floats(chip, release):
    rng, cases = np.random.default_rng(0), []
    for form in FORMS[chip]:
        parts = range(4 if "read" in form[4] or "write" in form[4] else 1)
        for to, source, part in itertools.product(form[1].split(), form[2].split(), parts):
            cases.append(float_case(chip, form, to, source, part, rng))
    check_builtins(chip, cases, release)


def test_stochastic_rounding_has_no_bias():
    values = np.repeat([1.03, 0.003, -300.0], 1024)
    seeds = np.tile(np.arange(1024) << 22, 3)
    call = "cvt_sr_fp8_f32", pack(encode(values, "f32"), 32), pack(seeds, 32), 0, 0
    (words,) = call_builtins("gfx950", [call])
    means = decode(words[:, 0], "fp8").reshape(3, -1).mean(1)
    np.testing.assert_allclose(means, values[::1024], rtol=1e-3)


@compilers("gfx942", only_with_22=("gfx1100",))
def test_packing_of_halves_and_integers(chip, release):
    rng, shape = np.random.default_rng(0), (THREADS, 2)

    def as_f32(values):
        values.flat[-4:] = np.nan, np.inf, -np.inf, -0.0
        return decode(encode(values, "f32"), "f32")

    def pair(name, values, source, to, expected):
        operands = (pack(column, 32) for column in encode(values, source).T)
        return (name, *operands), to, encode(expected, to)

    x = as_f32(hard_values("f16", chip, shape, rng))
    nearest = encode(x, "f16")
    toward_zero = decode(nearest - (np.abs(decode(nearest, "f16")) > np.abs(x)), "f16")
    unit = as_f32(rng.uniform(-1.2, 1.2, shape))
    known, wide = np.nan_to_num(unit), rng.integers(-70000, 70000, shape)
    cases = [
        pair("cvt_pkrtz", x, "f32", "f16", toward_zero),
        pair("cvt_pknorm_i16", unit, "f32", "i16", np.rint(known.clip(-1, 1) * 32767)),
        pair("cvt_pknorm_u16", unit, "f32", "u16", np.rint(known.clip(0, 1) * 65535)),
        pair("cvt_pk_i16", wide, "i32", "i16", wide.clip(-32768, 32767)),
        pair("cvt_pk_u16", wide, "u32", "u16", (wide % 2**32).clip(0, 65535)),
    ]

    x = as_f32(rng.integers(-40, 1100, THREADS) / 4)
    words, old = rng.integers(0, 2**32, THREADS), rng.integers(0, 256, (THREADS, 4))
    new = old.astype(np.uint64)
    new[np.arange(THREADS), words % 4] = np.rint(np.nan_to_num(x).clip(0, 255))
    operands = pack(encode(x, "f32"), 32), pack(words, 32), pack(old, 8)
    cases.append((("cvt_pk_u8_f32", *operands), "u8", new))
    if release > 19:
        sixteenths = encode(decode(words % 16, "i4") / 16, "f32")
        cases.append((("cvt_off_f32_i4", pack(words, 32)), "f32", sixteenths))
    check_builtins(chip, cases, release)


def test_what_the_sources_leave_open_is_refused():
    zeros = pack(np.zeros(32), 32)
    calls = [
        ("cvt_scale_pk8_f32_fp4", zeros, zeros, 0),
        ("cvt_scalef32_sr_pk8_fp8_f32", zeros, zeros, zeros),
        ("cvt_sr_pk_f16_f32", zeros, zeros, zeros),
        ("cvt_pk_fp8_f32_e5m3", zeros, zeros, zeros, 0),
    ]
    with pytest.raises(gfxgen.Error, match="not modelled") as error:
        call_builtins("gfx1250", calls)
    for name, *_ in calls:
        assert name.replace("_", ".") in str(error.value)
