"""Runs the tests of gfxgen.torch where this Python has no PyTorch."""

from support import ROOT, TORCH_PYTHON, run


def test_the_operators_with_pytorch_for_cpus():
    printed = run(TORCH_PYTHON, "-m", "pytest", "-q", "tests/kernels/test_operators.py", cwd=ROOT)
    assert "skipped" not in printed
