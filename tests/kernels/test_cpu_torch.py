"""Runs the tests of gfxgen.torch where this Python has no PyTorch."""

from support import ROOT, run, torch_python


def test_the_operators_with_pytorch_for_cpus():
    printed = run(torch_python(), "-m", "pytest", "-q", "tests/kernels/test_operators.py", cwd=ROOT)
    assert "skipped" not in printed
