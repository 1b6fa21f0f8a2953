"""What needs no GPU: instruction counts, compile time, and the simulator's speed and memory."""

import argparse
import multiprocessing
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from devtools.disassembly import compile_to, disassemble, generated
from gfxgen import ops

_ROOT = Path(__file__).parent.parent
_ARCHS = ("gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201")
# CK Tile's counts for the same kernels, from clang 22.1.8: the lowest of three builds of CK of
# October 2024 with ROCm 7.0's buffer_view. No current CK release was built. * marks a loop.
_CK = {
    ("set", "f16", 8, ""): "19 19 19 20 20",
    ("set", "f32", 4, ", -1.0f"): "24 24 24 23 23",
    ("atomic_add", "f32", 1, ""): "18 18 18 24 19",
    ("atomic_add", "bf16", 2, ""): "38* 21 19 43* 25",
    ("atomic_add", "bf16", 8, ""): "68* 24 22 80* 78*",
    ("atomic_add", "f8e4m3fnuz", 4, ""): "679* 80* - 783* -",
    ("atomic_max", "f32", 1, ""): "51* 51* 51* 59* 61*",
}


def _cell(op: str, dtype: str, width: int, invalid: str) -> str:
    fields = {"OP": op, "DTYPE": dtype, "WIDTH": width, "INVALID": invalid}
    defines = "".join(f"#define {name} {value}\n" for name, value in fields.items())
    return defines + (_ROOT / "bench/cell.hip.in").read_text()


def instructions() -> None:
    print(f"| Kernel | {' | '.join(_ARCHS)} |\n|{'---|' * (len(_ARCHS) + 1)}")
    ratios, without_loop = [], []
    for (op, dtype, width, invalid), counts in _CK.items():
        cells = []
        for arch, theirs in zip(_ARCHS, counts.split(), strict=True):
            listing = disassemble(_cell(op, dtype, width, invalid), arch, generated(arch))["cell"]
            ours = len(listing.instructions)
            cells.append(f"{ours}{'*' * bool(listing.matching('.*cmpswap'))} / {theirs}")
            if theirs != "-":
                ratios.append(ours / int(theirs.rstrip("*")))
                without_loop += ratios[-1:] * theirs.isdigit()
        name = f"{op} {dtype} x{width}{', invalid value' * bool(invalid)}"
        print(f"| {name} | {' | '.join(cells).replace('*', '†')} |")
    mean = statistics.geometric_mean(ratios)
    print(
        f"{len(ratios)} cells: geometric mean {mean:.3f}, most with no loop {max(without_loop):.2f}"
    )


def twins() -> None:
    print("| Inner loop | Chip | Ours | Builtins | Scratch |\n|---|---|---|---|---|")
    for name, marker, archs in (
        ("gemm_tile", "v_mfma", ("gfx90a", "gfx942", "gfx950")),
        ("paged_kv_write", "v_cvt_pk_fp8", ("gfx942", "gfx950", "gfx1201")),
    ):
        for arch in archs:
            ours, twin = (
                disassemble(f'#include "{_ROOT}/{folder}/{name}.hip"', arch, generated(arch))[name]
                for folder in ("examples/kernels", "bench/twins")
            )
            counts = " | ".join(str(len(x.loop_around(marker).instructions)) for x in (ours, twin))
            print(f"| {name} | {arch} | {counts} | {ours.scratch_bytes} |")


def _cpu_seconds(work: Callable[[], object]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    work()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compile_time() -> None:
    bare = 'extern "C" __attribute__((global)) void cell(int* x) { *x = 1; }'
    sources, folder = (_cell("atomic_add", "bf16", 8, ""), bare), generated("gfx942", "bf16")
    with tempfile.TemporaryDirectory() as scratch:
        compiles = [partial(compile_to, Path(scratch, "k"), x, "gfx942", folder) for x in sources]
        rounds = [list(map(_cpu_seconds, compiles)) for _ in range(21)]
        command = [sys.executable, "-m", "gfxgen", "generate", "--arch", "gfx942", "-o", scratch]
        start = time.perf_counter()
        subprocess.check_output(command)
        print(f"generating gfx942 in all dtypes: {time.perf_counter() - start:.2f} s")
    ours, floor = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    print(
        f"compiling: {ours:.0f} ms of CPU, {floor:.0f} with no includes: {ours / floor:.2f} times"
    )


def _simulate(op: str, elements: int, columns: int) -> None:
    index = np.random.default_rng(0).integers(100_000, size=elements // columns, dtype=np.int32)
    table, rows = (np.ones((n, columns), np.float32) for n in (100_000, len(index)))
    work = {
        "gather": partial(ops.gather, table, index, out=rows),
        "scatter-add": partial(ops.scatter, table, index, rows),
    }[op]
    with ops.prepare():
        work()
    start = time.perf_counter()
    work()
    seconds, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"| {op} | {elements:,} | {columns} | {seconds:.1f} | {peak >> 10} |", flush=True)


def simulator() -> None:
    print(
        "| Operation | Elements | Columns | Seconds | Peak MiB |\n|---|---|---|---|---|", flush=True
    )
    for case in product(("gather", "scatter-add"), (10**7, 10**8), (1, 64)):
        process = multiprocessing.get_context("spawn").Process(target=_simulate, args=case)
        process.start()
        process.join()


def main() -> None:
    parts = {part.__name__: part for part in (instructions, twins, compile_time, simulator)}
    parser = argparse.ArgumentParser(prog="python -m bench.code", description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        parts[name]()
        print()


if __name__ == "__main__":
    main()
