"""Products and sums fuse as the disassembly says, and atomics give what NumPy does."""

import re

import numpy as np
import pytest

from gfxgen import ops
from support import GFX, sampled

# With a = 1 + e and b = 1 - e, a * b rounds to 1, so only a fused result keeps the e * e.
FORMS = ("a * b + m", "m + a * b", "a * b - p", "p - a * b", "-(a * b) + p", "a * b + m * p")
SIGNS = (-1, -1, -1, 1, 1, -1)
TYPES = {
    "f16": ("_Float16", np.float16),
    "f32": ("float", np.float32),
    "f64": ("double", np.float64),
}
FLUSH = "-fgpu-flush-denormals-to-zero"
CASES = [
    *(sampled(arch, "", kept=arch in ("gfx803", "gfx942", "gfx1100")) for arch in GFX),
    *(sampled(arch, FLUSH, kept=arch == "gfx900") for arch in GFX),
    sampled("gfx942", "-ffp-contract=off", kept=True),
]


@pytest.mark.parametrize(("arch", "flag"), CASES)
def test_a_multiply_add_fuses_where_the_chip_has_an_fma(arch, flag):
    statements = [
        f"{{ auto* x = {name}; auto a = x[0], b = x[1], m = x[2], p = x[3]; x[{4 + k}] = {form}; }}"
        for name in TYPES
        for k, form in enumerate(FORMS)
    ]
    parameters = ", ".join(f"volatile {spelling}* {name}" for name, (spelling, _) in TYPES.items())
    source = f'extern "C" __attribute__((global)) void k({parameters}) {{ {" ".join(statements)} }}'
    kernel = ops.jit(source, "k", device=f"sim:{arch}", flags=flag.split())
    steps = [2.0 ** -(np.finfo(dtype).nmant // 2 + 2) for _, dtype in TYPES.values()]
    arrays = [
        np.array([1 + e, 1 - e, -1, 1] + [9] * len(FORMS), dtype)
        for e, (_, dtype) in zip(steps, TYPES.values(), strict=True)
    ]
    kernel.launch(1, 1, *arrays)
    pieces = iter(kernel.inspect(arch).disassembly.split("_store_"))  # one for each statement
    for name, e, results in zip(TYPES, steps, arrays, strict=True):
        fused = [bool(re.search(rf"v_fmac?_(legacy_)?{name}", next(pieces))) for _ in FORMS]
        assert results[4:].tolist() == list(np.multiply(SIGNS, fused) * e * e), name


def test_f32_subnormals_are_flushed_under_the_flag_alone():
    source = 'extern "C" __attribute__((global)) void k(float* x) { x[0] *= x[1]; }'
    for flags, expected in (([], 2.0**-130), ([FLUSH], 0)):
        x = np.array([2.0**-100, 2.0**-30], np.float32)
        ops.jit(source, "k", device="sim:gfx942", flags=flags).launch(1, 1, x)
        assert x[0] == expected


UPDATES = {
    "add": np.add,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "max": np.maximum,
    "min": np.minimum,
}


@pytest.mark.parametrize(
    ("spelling", "dtype"),
    [("signed char", np.int8), ("unsigned short", np.uint16), ("long", np.int64)],
)
def test_atomics_of_any_width_lose_no_update(spelling, dtype):
    calls = "".join(
        f"__atomic_fetch_{name}(y + {k} * 40 + t % 40, x[t], __ATOMIC_RELAXED);"
        for k, name in enumerate(UPDATES)
    )
    source = f"""extern "C" __attribute__((global)) void k({spelling}* y, const {spelling}* x) {{
        const int t = __builtin_amdgcn_workitem_id_x(); {calls}
    }}"""
    rng, limits = np.random.default_rng(1), np.iinfo(dtype)
    x, y = (rng.integers(limits.min, limits.max, n, dtype) for n in (120, (len(UPDATES), 40)))
    expected = y.copy()
    for row, update in zip(expected, UPDATES.values(), strict=True):
        update.at(row, np.arange(120) % 40, x)
    ops.jit(source, "k", device="sim:gfx942").launch(1, 120, y, x)
    np.testing.assert_array_equal(y, expected)
