"""gfxgen: buffer views, atomics and intrinsic wrappers for AMD GPUs, generated as plain HIP."""

from gfxgen.errors import Error

__version__ = "0.1.0"
__all__ = ["Error", "__version__"]
