"""gfxgen: buffer views, atomics and intrinsic wrappers for AMD GPUs, generated as plain HIP."""

from gfxgen.errors import Error, KernelWarning

__version__ = "0.1.0"
__all__ = ["Error", "KernelWarning", "__version__"]
