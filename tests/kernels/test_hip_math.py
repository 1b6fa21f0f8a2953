"""The device libraries' math functions in the simulator, against NumPy and Python in f64."""

import math

import numpy as np
import pytest

from devtools.compilers import clang
from gfxgen import ops
from support import sampled

NAMES = ["exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sqrt", "cbrt", "sin", "cos"]
NAMES += ["tan", "sinh", "cosh", "tanh", "asin", "acos", "atan", "asinh", "acosh", "atanh"]
NAMES += ["floor", "ceil", "trunc", "rint"]
# By the call, in which F is the suffix for floats.
FUNCTIONS = {
    **{f"{name}F(x)": getattr(np, name.replace("a", "arc", name[0] == "a")) for name in NAMES},
    "erfF(x)": np.vectorize(math.erf),
    "erfcF(x)": np.vectorize(math.erfc),
    "rsqrtF(x)": lambda x: 1 / np.sqrt(x),
    "powF(x, 2.5f)": lambda x: x**2.5,
    "atan2F(x, -3)": lambda x: np.arctan2(x, -3),
    "hypotF(x, 3)": lambda x: np.hypot(x, 3),
    "fmodF(x, 0.375f)": lambda x: np.fmod(x, 0.375),
    "ldexpF(x, -3)": lambda x: x / 8,
}
ULPS = {"erf": 16, "pow": 16, "atan2": 6}  # as OpenCL allows, and at most 5 for the rest


@pytest.mark.parametrize(
    ("chip", "release"),
    [
        sampled(chip, release, kept=(chip, release) == ("gfx942", 23))
        for chip in ("gfx906", "gfx942", "gfx1201")
        for release in (19, 22, 23)
    ],
)
def test_each_function_is_within_its_limit(chip, release, monkeypatch):
    monkeypatch.setenv("GFXGEN_CLANG", clang(release))
    source = ""
    for kind, suffix in (("float", "f"), ("double", "")):
        rows = "".join(f"*y = {call.replace('F', suffix)}; y += 128;" for call in FUNCTIONS)
        source += f"__device__ void each({kind}* y, {kind} x) {{ {rows} }}\n"
    source += """__global__ void k(float* narrow, double* wide, const float* x) {
        each(narrow + threadIdx.x, x[threadIdx.x]);
        each(wide + threadIdx.x, x[threadIdx.x]); }"""
    edges = [0, -0.0, 1, -1, 1e-20, 1e20, np.inf, -np.inf, np.nan, 2.5]
    rng = np.random.default_rng(2)
    x = np.float32([*edges, *rng.uniform(-1, 1, 59), *rng.uniform(-9, 9, 59)])
    results = [np.zeros((len(FUNCTIONS), 128), dtype) for dtype in (np.float32, np.float64)]
    ops.jit(source, "k").launch(1, 128, *results, x, device=f"sim:{chip}")

    for y in results:
        for (call, reference), row in zip(FUNCTIONS.items(), y, strict=True):
            ulps = next((n for name, n in ULPS.items() if call.startswith(name)), 5)
            with np.errstate(all="ignore"):
                wanted = reference(x.astype(np.float64)).astype(y.dtype)
            np.testing.assert_allclose(row, wanted, ulps * np.finfo(y.dtype).eps, err_msg=call)
