"""Looks up an embedding for each token of some text files, and takes its gradient."""

import argparse
import re
import sys
import sysconfig
import time
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

import gfxgen
from gfxgen import ops

WIDTH = 64
MOST_FILE_BYTES = 64 << 20  # the rest of a file is left unread


def default_files() -> list[Path]:
    library = Path(sysconfig.get_path("stdlib"))
    return sorted(path for path in library.rglob("*.py") if "site-packages" not in path.parts)


def token_ids(files: Iterable[Path], limit: int) -> tuple[NDArray[np.int64], int]:
    """Numbers each word and mark by its first appearance. Returns the ids and how many differ."""
    vocabulary: dict[str, int] = {}
    ids: list[int] = []
    for path in files:
        with path.open("rb") as file:
            data = file.read(MOST_FILE_BYTES)
        encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
        text = unicodedata.normalize("NFC", data.decode(encoding, errors="replace"))
        tokens = re.findall(r"\w+|\S", text)[: limit - len(ids)]
        ids += (vocabulary.setdefault(token, len(vocabulary)) for token in tokens)
        if len(ids) == limit:
            break
    return np.array(ids, np.int64), len(vocabulary)


def _show(title: str, work: Callable[[], Any]) -> Any:
    with ops.prepare():  # so that the time leaves compiling out
        work()
    with ops.trace() as steps:
        start = time.perf_counter()
        result = work()
        seconds = time.perf_counter() - start
    print(f"\n{title}: {1000 * seconds:.1f} ms")
    for step in steps:
        if step.variant.split("_")[-1] != "i64x1":  # leaves out the passes over the index alone
            print(f"  {step.kernel}: variant {step.variant}, instruction {step.instruction}")
    if steps[0].strategy:
        print(f"  strategy: {steps[0].strategy}, since {steps[0].reason}")
    return result


def run(files: list[Path], limit: int | None, device: str) -> bool:
    simulated = device.lower().startswith("sim")
    ids, rows = token_ids(files, limit or (200_000 if simulated else 2_000_000))
    if not rows:
        raise gfxgen.Error("the files hold no text")
    how = "simulated on the CPU" if simulated else "times include the copies to and from the GPU"
    print(f"{len(ids):,} tokens, {rows:,} of them different; {WIDTH} x bf16; {device} ({how})")

    rng = np.random.default_rng(0)
    table = rng.standard_normal((rows, WIDTH), np.float32).astype(ml_dtypes.bfloat16)
    upstream = rng.random((len(ids), WIDTH), np.float32).astype(ml_dtypes.bfloat16)

    looked_up = _show("Lookup (gather)", lambda: ops.gather(table, ids, device=device))
    equal = np.array_equal(looked_up, table[ids])
    print(f"  {'matches' if equal else 'DIFFERS FROM'} NumPy, bit for bit")

    gradient = np.zeros_like(table)
    _show("Gradient (scatter-add)", lambda: ops.scatter(gradient, ids, upstream, device=device))
    exact = np.stack([np.bincount(ids, column.astype(float), rows) for column in upstream.T], 1)
    close = np.allclose(gradient.astype(float), exact, rtol=2**-7, atol=0)
    print(f"  {'matches' if close else 'DIFFERS FROM'} NumPy's f64 sums, to bf16's last place")
    return bool(equal and close)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="default: Python's standard library")
    parser.add_argument("--device", help="hip:N, cuda:N or sim:<gfx> (default: the best present)")
    parser.add_argument("--tokens", type=int, help="default: 2,000,000, or 200,000 if simulated")
    options = parser.parse_args()
    if options.tokens is not None and options.tokens < 1:
        parser.error("--tokens must be 1 or more")
    try:
        files = options.files or default_files()
        return 0 if run(files, options.tokens, options.device or ops.devices()[0]) else 1
    except (gfxgen.Error, OSError) as error:
        print(f"scripts/demo: error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
