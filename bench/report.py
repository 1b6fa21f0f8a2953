"""Prints and plots the results."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import geometric_mean

from bench.workloads import Result

_PLOTTED = {
    "add_bf16": "Scatter-add, bf16",
    "add_f32": "Scatter-add, f32",
    "gather_bf16": "Gather, bf16",
}
_COLOURS = {"plan": "#0b6e99", "auto": "#e08a1e", "gather": "#0b6e99"}


def _speedup(result: Result, name: str) -> float:
    # index_put_ sorts when it is not compiled, so it is no peer of plain atomics.
    peers = [t for peer, t in result["peers"].items() if (name, peer) != ("atomic", "index_put_")]
    return min(peers) / result["ours"][name]


def _line(result: Result) -> str:
    cells = [result["case"].ljust(42)]
    if peers := result["peers"]:
        fastest = min(peers, key=peers.__getitem__)
        cells.append(f"{fastest:>15} {peers[fastest]:7.1f}")
    for name, time in result["ours"].items():
        ratio = f" {_speedup(result, name):.2f}x" if peers else ""
        share = f" {result['limit'] / time:.0%}" if result["limit"] else ""
        cells.append(f"{name} {time:.1f}{ratio}{share}".ljust(22))
    return " ".join([*cells, result["notes"].get("auto", "")]).rstrip()


def table(group: str, results: Sequence[Result]) -> str:
    lines = [f"\n{group}: microseconds, speed over the fastest peer, share of the limit"]
    lines += map(_line, results)
    counted = [r for r in results if r["kind"] in ("tuned", "narrow") and r["peers"]]
    for name in counted[0]["ours"] if counted else ():
        ratios = [_speedup(result, name) for result in counted]
        lines.append(
            f"{name}: geometric mean {geometric_mean(ratios):.2f}x, least {min(ratios):.2f}x"
        )
    if ulps := [max(r["notes"]["ulps"].values()) for r in results if "ulps" in r["notes"]]:
        lines.append(f"largest error of plan and auto: {max(ulps):.2f} ulps")
    return "\n".join(lines)


def plot(results: Mapping[str, Sequence[Result]], gpu: str, path: Path) -> None:
    from matplotlib import rcParams
    from matplotlib.figure import Figure

    groups = [group for group in _PLOTTED if group in results and results[group][0]["peers"]]
    if not groups:
        return
    rcParams.update({"svg.fonttype": "none", "font.size": 9})
    figure = Figure((3 + 3 * len(groups), 6.5), layout="constrained")
    panels = figure.subplots(1, len(groups), sharey=True, squeeze=False)[0]
    for group, axes in zip(groups, panels, strict=True):
        rows = [result for result in results[group] if result["kind"] != "narrow"]
        names = [name for name in rows[0]["ours"] if name in _COLOURS]
        for k, name in enumerate(names):
            places = [row + (k - (len(names) - 1) / 2) * 0.4 for row in range(len(rows))]
            speeds = [_speedup(result, name) for result in rows]
            bars = axes.barh(places, speeds, 0.38, label=name, color=_COLOURS[name])
            axes.bar_label(bars, fmt="%.1f", padding=2, fontsize=7)
        axes.axvline(1, color="black", linewidth=0.8)
        axes.set_yticks(range(len(rows)), [result["case"] for result in rows])
        axes.set_title(_PLOTTED[group])
        axes.margins(x=0.12, y=0.01)
        if len(names) > 1:
            axes.legend(loc="lower right")
    panels[0].invert_yaxis()
    figure.supxlabel(f"Speed over PyTorch's fastest way, on {gpu}")
    figure.savefig(path, metadata={"Date": None})
