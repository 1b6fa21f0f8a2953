"""gfxgen: buffer views, atomics and intrinsic wrappers for AMD GPUs, generated as plain HIP."""

from pathlib import Path as _Path

from gfxgen.errors import Error, KernelWarning

__version__ = "0.1.0"
__all__ = ["Error", "KernelWarning", "__version__"]

# A wheel has the whole package in one folder. A checkout keeps the runtime's half by its binding.
if (_runtime_half := _Path(__file__).parent.parent.parent / "runtime/python/gfxgen").is_dir():
    __path__.append(str(_runtime_half))
