"""Builds the runtime's own tests under each sanitizer, and runs them."""

import sys

import pytest

from support import ROOT, run, sampled


@pytest.mark.parametrize("sanitizers", ["address,undefined", sampled("thread", kept=False)])
def test_the_runtime_is_clean(sanitizers):
    build = ROOT / "build" / sanitizers.partition(",")[0]
    flags = f"-DCMAKE_CXX_FLAGS=-fsanitize={sanitizers} -fno-sanitize-recover=all -g1"
    options = (
        "-DCMAKE_BUILD_TYPE=None",
        "-DGFXGEN_BUILD_TESTS=ON",
        f"-DGFXGEN_PYTHON={sys.executable}",
    )
    run("cmake", "-S", ROOT, "-B", build, "-G", "Ninja", flags, *options)
    assert "warning:" not in run("cmake", "--build", build, "--target", "runtime_tests")
    every = "-*Million*" if sanitizers == "thread" else "*"  # that one has a single thread
    for version, tests in ((7, every), (6, "Hip.*:-*Million*")):
        env = {"GFXGEN_HIP_LIBRARY": build / f"tests/runtime/libfake_hip{version}.so"}
        printed = run(build / "tests/runtime/runtime_tests", f"--gtest_filter={tests}", env=env)
        assert "[  PASSED  ]" in printed
