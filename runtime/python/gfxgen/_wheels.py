"""Finds ROCm inside installed packages, without importing them. `_native` asks as it loads."""

import importlib.util
import os
from pathlib import Path

# PyTorch's own wheels bundle ROCm's libraries. AMD's builds of it use those of `_rocm_sdk_core`.
_PACKAGES = ("torch", "_rocm_sdk_core")


def _folders_of(package: str) -> list[str]:
    try:
        spec = importlib.util.find_spec(package)
    except (ImportError, ValueError):  # it is blocked, or sys.modules holds a stand-in
        return []
    return list(spec.submodule_search_locations or ()) if spec else []


def rocm_roots() -> list[bytes]:
    """The folders that may hold ROCm's "lib", best first. Bytes, since a path need not be UTF-8."""
    folders = (Path(top) for name in _PACKAGES for top in _folders_of(name))
    return [os.fsencode(folder.absolute()) for folder in folders]


def header_roots() -> list[bytes]:
    """Those that serve only for HIP's headers and the device libraries."""
    return [os.fsencode(Path(top, "backends/amd").absolute()) for top in _folders_of("triton")]
