"""Say which compilers and GPUs were found, and what to install."""

import argparse
import contextlib
import os
import platform
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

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
_HIP_TRIAL = "#include <hip/hip_runtime.h>\n__global__ void trial(float* x) { *x = sinf(*x); }\n"
# For a machine with no such GPU. Every compiler that gfxgen accepts knows these.
_USUAL_CHIPS = {"hip": "gfx90a", "cuda": "sm_90"}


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


def _outcome(check: Callable[[], str]) -> Json:
    try:
        return {"ok": True, "detail": check()}
    except Error as error:
        return {"ok": False, "detail": str(error).splitlines()[0]}


def _trial_chip(vendor: str) -> str:
    """The first GPU's, since a compiler is only of use if it knows that."""
    from gfxgen import _native

    for name in _native.Device.gpus():
        if name.startswith(vendor):
            with contextlib.suppress(Error):  # the GPU's own line reports it
                return load_catalog().arch(_native.Device.open(name).target).name
    return _USUAL_CHIPS[vendor]


def _compiles(chip: str, clang: Path | None = None) -> str:
    """With that clang, or else with the chip's run-time compiler."""
    from gfxgen import _native
    from gfxgen.ops._devices import library_for

    job = library_for(chip, ()), chip, "trial", _TRIAL
    version = _native.try_clang(clang, *job) if clang else _native.try_rtc(*job)
    return f"{version} compiled a kernel for {chip}"


def _clangs(chip: str) -> Json:
    """The one that gfxgen would use, and under "tried" each that is installed."""
    from gfxgen import _native
    from gfxgen.ops._devices import library_for

    tried = {path: _outcome(partial(_compiles, chip, path)) for path in _native.installed_clangs()}

    def chosen() -> str:
        path, version = _native.clang_for(library_for(chip, ()), chip)
        if not tried[path]["ok"]:
            raise Error(f"{path} would be used, but failed; mend it, or set GFXGEN_CLANG")
        return f"{version}, at {path}"

    rows = [{"path": os.fsencode(p).decode(errors="replace"), **row} for p, row in tried.items()]
    return {**_outcome(chosen), "tried": rows}


def _hip_headers(chip: str) -> str:
    from gfxgen import _native
    from gfxgen.ops._devices import library_for

    root, version, is_complete = _native.find_hip_files()
    found = (
        f"HIP {version} and its device libraries, at {os.fsencode(root).decode(errors='replace')}"
    )
    if not is_complete:
        raise Error(f"{found}, lack hip_fp16.h and others; install gfxgen[hip] or ROCm")
    library = library_for(chip, ())
    try:
        clang = _native.clang_for(library, chip)[0]
    except Error:  # the line on clang reports it
        return found
    try:
        _native.try_clang(clang, library, chip, "trial", _HIP_TRIAL)
    except Error as error:
        raise Error(f"{found}, did not work: {error}") from None
    return f"{found}, compiled a kernel for {chip}"


def _cache() -> str:
    from gfxgen import _native

    _native.require_cache()
    return "; ".join(cache.describe(cache.state()))


def _extensions() -> str:
    load_catalog()
    return ", ".join(active_folders()) or "none"


def findings() -> Json:
    from gfxgen import _native

    gfx = _trial_chip("hip")
    found: Json = {
        "gfxgen": {"ok": True, "detail": f"{__version__}, Python {platform.python_version()}"},
        "clang": _clangs(gfx),
        "HIP headers": _outcome(partial(_hip_headers, gfx)),
        "hipRTC": _outcome(partial(_compiles, gfx)),
        "NVRTC": _outcome(partial(_compiles, _trial_chip("cuda"))),
        "simulator": _outcome(partial(_runs_a_kernel, "sim:gfx942")),
        "HIP": _outcome(_native.find_hip),
        "AMD GPU": _outcome(partial(_gpus, "hip")),
        "NVIDIA GPU": _outcome(partial(_gpus, "cuda")),
        "cache": _outcome(_cache),
        "extensions": _outcome(_extensions),
    }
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


def _rows(found: Json) -> Iterator[tuple[str, str, str]]:
    for name, row in found.items():
        yield name, "ok" if row["ok"] else "no", row["detail"]
        for trial in row.get("tried", ()):
            yield "  tried", "ok" if trial["ok"] else "no", f"{trial['path']}: {trial['detail']}"


def run(options: argparse.Namespace) -> int:
    found = findings()
    can_run = any(found[name]["ok"] for name in ("simulator", "AMD GPU", "NVIDIA GPU"))
    if options.json:
        print_json(found)
    else:
        print_table(list(_rows(found)))
        print(f"\n{_verdict(can_run)}")
    return 0 if can_run else 1
