"""Sources that use HIP's own headers and device libraries."""

import inspect
import math
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import gfxgen
from devtools.compilers import clang
from gfxgen import ops
from support import GPU, ROCM, run, sampled, write

SOURCE = (Path(__file__).parent / "hip_source.hip").read_text()
ON_AMD = pytest.param(
    GPU, None, marks=pytest.mark.skipif(not str(GPU).startswith("hip"), reason="needs an AMD GPU")
)
SAMPLED = {("gfx942", 19), ("gfx1100", 22), ("gfx950", 23)}


@pytest.mark.parametrize(
    ("device", "release"),
    [
        *(
            sampled(f"sim:{chip}", release, kept=(chip, release) in SAMPLED)
            for chip in ("gfx906", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1201")
            for release in (19, 22, 23)
            if (chip, release) != ("gfx950", 19)
        ),
        ON_AMD,
    ],
)
def test_the_headers_and_libraries_give_numpys_results(device, release, monkeypatch):
    if release:
        monkeypatch.setenv("GFXGEN_CLANG", clang(release))
    x = np.random.default_rng(1).normal(size=128).astype(np.float32)
    h, b = x[::-1].astype(np.float16), (x * 3).astype(ml_dtypes.bfloat16)
    y, t = np.zeros((13, 128), np.float32), np.arange(128)
    ops.jit(SOURCE, "features").launch(1, (16, 8), y, x, h, b, lds_bytes=512, device=device)

    wide = x.astype(np.float64)
    rounded = [np.exp(wide), np.sin((x * 1000).astype(np.float64)), [*map(math.erf, x)], 2.5**wide]
    np.testing.assert_allclose(y[:4], rounded, rtol=5e-7)
    exact = [h * h, h + 1, b + x.astype(b.dtype), x.astype(ml_dtypes.float8_e4m3fnuz)]
    exact += [x[t ^ 5], np.ones(128), x[t // 8 * 8 + 3], x[::-1]]
    np.testing.assert_array_equal(y[4:12], [row.astype(np.float32) for row in exact])
    assert y[12, :2].tolist() == [t[0::2].sum(), t[1::2].sum()]


def test_printf_prints_and_a_failed_assert_is_a_fault(capfd):
    kernel = ops.jit(SOURCE, "speaks")
    kernel.launch(1, 2, np.int32(1))
    assert capfd.readouterr().out == "thread 1 of 2: 0.25\n"
    line = SOURCE.splitlines().index("  assert(limit > 0);") + 1
    with pytest.raises(gfxgen.Error, match=rf"(?s)^fault in kernel.*main\.hip:{line}\b") as fault:
        kernel.launch(1, 2, np.int32(0))
    assert "limit > 0" in str(fault.value) + capfd.readouterr().err


def test_on_a_chip_printf_and_assert_call_the_host():
    listing = ops.jit(SOURCE, "speaks").inspect("gfx942").disassembly
    assert "s_sendmsg" in listing  # how ockl wakes the host
    assert "gfxsim" not in listing


NORM = """\ufeff#include "norm.h"\r
#include <gfxgen/f16.hpp>\r
namespace ns {\r
template <class T, int N> __global__ void norm(float* y, const T* x) {\r
    static_assert(__FAST_MATH__);\r
    float sum = 0;\r
    for (int k = 0; k < N; ++k) sum += squared(float(x[threadIdx.x * N + k]));\r
    if (threadIdx.x == 0) printf("N is %d\\n", N);\r
    y[gfxgen::thread_id()] = expf(-sum) * x_scale;\r
}\r
}"""


def run_norm(source):
    import numpy as np

    from gfxgen import ops

    x, y = np.linspace(0, 1, 32, dtype=np.float16).reshape(4, 8), np.zeros(4, np.float32)
    # HIP's headers use both names.
    options = {
        "defines": {"x_scale": "mask * width", "mask": 2, "width": 3},
        "flags": ["-ffast-math"],
    }
    ops.jit(source, "ns::norm<__half, 8>", include_dirs=["csrc"], **options).launch(1, 4, y, x)
    np.testing.assert_allclose(y, 6 * np.exp(-np.square(x.astype(float)).sum(1)), rtol=1e-5)


def test_a_template_with_a_header_of_its_own_runs_and_is_cached(tmp_path):
    header = (
        "\ufeff#include <hip/hip_fp16.h>\r\n__device__ float squared(float x) { return x * x; }"
    )
    write(tmp_path, {"csrc/norm.h": header})
    code = f"{inspect.getsource(run_norm)}\nrun_norm({NORM!r})"
    env = {"GFXGEN_CACHE_DIR": tmp_path / "cache"}
    for more in ({}, {"GFXGEN_NO_COMPILE": 1, "GFXGEN_HIP_ROOT": "/absent"}):
        assert run(sys.executable, "-c", code, cwd=tmp_path, env=env | more) == "N is 8\n"


def test_the_headers_of_hip_7_serve_as_far_as_they_go(monkeypatch):
    monkeypatch.setenv("GFXGEN_HIP_ROOT", str(ROCM / "hip7"))
    source = "__global__ void k(float* y) { y[threadIdx.x] = HIP_VERSION_MAJOR * logf(warpSize); }"
    ops.jit(source, "k").launch(1, 2, y := np.zeros(2, np.float32), device="sim:gfx1201")
    np.testing.assert_allclose(y, 7 * np.log(32), rtol=1e-6)


def test_a_source_that_needs_no_hip_may_use_its_names():
    source = """#include <gfxgen/gfxgen.hpp>
        struct float4 { int dim3; };
        GFXGEN_KERNEL void k(float4* y) { y->dim3 = 3; }"""
    ops.jit(source, "k", []).launch(1, 1, y := np.zeros(1, np.int32))
    assert y[0] == 3
    with pytest.raises(gfxgen.Error, match=r"^cannot compile k for gfx942: main.hip:3.*'dim4'"):
        ops.jit(source.replace("->dim3", "->dim4"), "k", []).inspect("gfx942")


def test_an_error_in_hip_source_is_the_users_own():
    source = "__global__ void k(int* y) {\n  y[threadIdx.x] = absent;\n}"
    with pytest.raises(gfxgen.Error, match=r"^cannot compile k for gfx942: main.hip:2.*'absent'"):
        ops.jit(source, "k", device="sim:gfx942")
