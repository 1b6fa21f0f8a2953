"""Instruction counts of small kernels on views, beside CK Tile's and code written for each."""

import statistics
from pathlib import Path

from bench.conversions import conversions
from devtools.disassembly import Listing, disassemble, generated

_ARCHS = ("gfx942", "gfx950", "gfx1100", "gfx1201")
_DTYPES = ("f32", "f16", "bf16", "f8e4m3fn", "f8e4m3fnuz")
# From clang 22.1.8, for the CK Tile of November 2025 in amd-aiter 0.1.7. † marks a loop.
_CK = {
    "set_f16x8": ("set f16 x8", "19/19/21/21"),
    "set_f32x4_invalid": ("set f32 x4, invalid value", "24/24/23/23"),
    "add_f32x1": ("atomic_add f32 x1", "18/18/34†/20"),
    "add_bf16x2": ("atomic_add bf16 x2", "50†/19/63†/59†"),
    "add_bf16x8": ("atomic_add bf16 x8", "109†/22/128†/127†"),
    "add_fp8x4": ("atomic_add fp8 x4", "75†/76†/663†/88†"),
    "max_f32x1": ("atomic_max f32 x1", "32†/32†/38†/24"),
}
# The same compiler, on builtins with the checks of bounds::element. Then their hot paths.
_REACHED = {
    "copy_f32x4": ("Copy f32 x4", "22/22/35/24", ""),
    "copy_f16x8": ("Copy f16 x8", "75/75/94/79", "31/31/32/34"),
    "four_copies_f32x4": ("Four copies of f32 x4", "40/40/56/45", ""),
}


def _listings(bounds: str) -> list[dict[str, Listing]]:
    source = Path(__file__).with_suffix(".hip").read_text()
    flags = [f"-DBOUNDS={bounds}"]
    return [disassemble(source, arch, generated(arch, *_DTYPES), flags=flags) for arch in _ARCHS]


def _count(listing: Listing) -> str:
    return f"{len(listing.instructions)}{'†' * bool(listing.matching('.*cmpswap'))}"


def _against_ck(vector: list[dict[str, Listing]], element: list[dict[str, Listing]]) -> None:
    print("| Kernel | `vector` | `element` | Its hot path | CK Tile |\n|---|---|---|---|---|")
    ratios: dict[str, list[tuple[float, bool]]] = {}
    for kernel, (title, row) in _CK.items():
        columns = {
            "`vector`": [_count(own[kernel]) for own in vector],
            "`element`": [_count(own[kernel]) for own in element],
            "The hot path of `element`": [str(own[kernel].hot_path()) for own in element],
        }
        print(f"| {title} | {' | '.join(map('/'.join, columns.values()))} | {row} |")
        for name, counts in columns.items():
            for ours, theirs in zip(counts, row.split("/"), strict=True):
                ratio = int(ours.rstrip("†")) / int(theirs.rstrip("†"))
                ratios.setdefault(name, []).append((ratio, theirs.isdigit()))
    print("\n| Ours over CK Tile's | All cases | Where CK has no loop |\n|---|---|---|")
    for name, own in ratios.items():
        every = statistics.geometric_mean(ratio for ratio, _ in own)
        straight = statistics.geometric_mean(ratio for ratio, no_loop in own if no_loop)
        print(f"| {name} | {every:.2f} | {straight:.2f} |")


def _copies(element: list[dict[str, Listing]]) -> list[float]:
    ratios = []
    for kernel, (title, row, hot_row) in _REACHED.items():
        cells = []
        for k, (own, reached) in enumerate(zip(element, row.split("/"), strict=True)):
            ours = len(own[kernel].instructions)
            ratios.append(ours / int(reached))
            if hot_row:
                hot = own[kernel].hot_path(), hot_row.split("/")[k]
                cells.append(f"{ours} ({hot[0]}) / {reached} ({hot[1]})")
            else:
                cells.append(f"{ours} / {reached}")
        print(f"| {title} | {' | '.join(cells)} |")
    return ratios


def instructions() -> None:
    element = _listings("element")
    _against_ck(_listings("vector"), element)
    print(f"\n| Ours / reached | {' | '.join(_ARCHS)} |\n|{'---|' * (len(_ARCHS) + 1)}")
    ratios = _copies(element) + conversions(_ARCHS)
    mean = statistics.geometric_mean(ratios)
    print(f"\n{len(ratios)} cells: geometric mean {mean:.2f}, at most {max(ratios):.2f}")
