"""Finds ROCm inside installed packages, without importing them. `_native` asks as it loads."""

import importlib.util
import os
from pathlib import Path

# PyTorch's own wheels bundle ROCm's libraries. AMD's builds of it use those of `_rocm_sdk_core`.
# Triton has only HIP's headers and the device libraries.
_PACKAGES = {"torch": ".", "_rocm_sdk_core": ".", "triton": "backends/amd"}


def _folders_of(package: str) -> list[str]:
    try:
        spec = importlib.util.find_spec(package)
    except (ImportError, ValueError):  # it is blocked, or sys.modules holds a stand-in
        return []
    return list(spec.submodule_search_locations or ()) if spec else []


def rocm_roots() -> list[bytes]:
    """The folders that may hold ROCm's "lib", best first. Bytes, since a path need not be UTF-8."""
    folders = (Path(top, root) for name, root in _PACKAGES.items() for top in _folders_of(name))
    return [os.fsencode(folder.absolute()) for folder in folders]
