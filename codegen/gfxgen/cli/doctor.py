"""Say which compilers and GPUs were found, and what to install."""

import argparse
import os
import platform
from collections.abc import Callable

from gfxgen import __version__
from gfxgen.cli import cache
from gfxgen.cli.options import add_extend, add_json, print_json, print_table
from gfxgen.errors import Error
from gfxgen.facts.catalog import load_catalog
from gfxgen.facts.extensions import active_folders
from gfxgen.manifest import Json

NAME = "doctor"
EXAMPLES = ("gfxgen doctor", "gfxgen doctor --json")

_TRIAL = "#include <gfxgen/gfxgen.hpp>\nGFXGEN_KERNEL void trial(int* x) { *x = 42; }\n"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_extend(parser)
    add_json(parser)


def _runs_a_kernel(device: str) -> str:
    import numpy as np

    from gfxgen import _native, ops

    x = np.zeros(1, np.int32)
    ops.jit(_TRIAL, "trial", ["f32"], device=device).launch(1, 1, x)
    if x[0] != 42:
        raise Error(f"a kernel on {device} wrote {x[0]} for 42")
    return f"{device} ({_native.Device.open(device).target}) ran a kernel"


def _gpus(vendor: str) -> str:
    from gfxgen import _native

    names = [name for name in _native.Device.gpus() if name.startswith(vendor)]
    return "; ".join(map(_runs_a_kernel, names or [f"{vendor}:0"]))


def _cache() -> str:
    from gfxgen import _native

    _native.require_cache()
    return "; ".join(cache.describe(cache.state()))


def _extensions() -> str:
    load_catalog()
    return ", ".join(active_folders()) or "none"


def findings() -> Json:
    from gfxgen import _native

    checks: dict[str, Callable[[], str]] = {
        "gfxgen": lambda: f"{__version__}, Python {platform.python_version()}",
        "clang": lambda: "{1}, at {0}".format(*_native.find_clang()),
        "hipRTC": lambda: _native.find_rtc("gfx90a"),
        "NVRTC": lambda: _native.find_rtc("sm_90"),
        "simulator": lambda: _runs_a_kernel("sim:gfx942"),
        "AMD GPU": lambda: _gpus("hip"),
        "NVIDIA GPU": lambda: _gpus("cuda"),
        "cache": _cache,
        "extensions": _extensions,
    }
    found: Json = {}
    for name, check in checks.items():
        try:
            found[name] = {"ok": True, "detail": check()}
        except Error as error:
            found[name] = {"ok": False, "detail": str(error).splitlines()[0]}
    if override := os.environ.get("HSA_OVERRIDE_GFX_VERSION"):
        detail = (
            f"HSA_OVERRIDE_GFX_VERSION is {override}, so HIP names another chip than the real one, "
            "and gfxgen generates for that; unset it unless you need it"
        )
        found["environment"] = {"ok": False, "detail": detail}
    return found


def _verdict(can_run: bool) -> str:
    if can_run:
        return "Kernels can run. hipRTC is needed only without clang, and NVRTC only for NVIDIA."
    if os.environ.get("GFXGEN_PREBUILT_CACHES"):
        return "No new kernel could be run. Those in the prebuilt caches were not tried."
    return "Only `gfxgen generate` works. For the rest, mend the lines on clang or a GPU."


def run(options: argparse.Namespace) -> int:
    found = findings()
    can_run = any(found[name]["ok"] for name in ("simulator", "AMD GPU", "NVIDIA GPU"))
    if options.json:
        print_json(found)
    else:
        print_table([(k, "ok" if v["ok"] else "no", v["detail"]) for k, v in found.items()])
        print(f"\n{_verdict(can_run)}")
    return 0 if can_run else 1
