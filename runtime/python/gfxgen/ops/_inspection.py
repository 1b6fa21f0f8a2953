"""Reads what a kernel needs of the chip from the compiler's assembly."""

import re
from dataclasses import dataclass, field

from gfxgen import _native
from gfxgen.errors import Error
from gfxgen.facts.catalog import load_catalog
from gfxgen.ops._source import Source

# AMDGPU::IsaInfo::getOccupancyWithNumSGPRs in LLVM: the most SGPRs, and the waves that then fit.
_WAVES_BY_SGPRS = ((80, 10), (88, 9), (100, 8))
_WAVES_WITH_MORE_SGPRS = 7
_GENERATION_GFX10 = 9  # from which SGPRs set no limit


@dataclass(frozen=True)
class Inspection:
    """What `Kernel.inspect` returns."""

    name: str
    vgprs: int  # for each lane, with the accumulation registers
    sgprs: int
    lds_bytes: int  # for each block, without what a launch adds
    scratch_bytes: int  # for each lane
    waves_per_simd: int
    disassembly: str = field(repr=False)


def _functions_in(assembly: str) -> dict[str, str]:
    """Each function's text, up to the next one's, so with the comments that follow it."""
    parts = re.split(r"^\t\.type\t(\S+),@function\n", assembly, flags=re.M)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def _metadata_in(assembly: str) -> dict[str, dict[str, str]]:
    """Each kernel's own fields in the YAML at the end. Those of its arguments lie deeper."""
    listed = re.split(r"\n(?=\S)", assembly.rpartition("\namdhsa.kernels:")[2])[0]
    rows = (
        dict(re.findall(r"^(?:    )?\.(\w+): +(\S+)$", text, re.M))
        for text in listed.split("\n  - ")[1:]
    )
    return {row["symbol"].strip("'\"").removesuffix(".kd"): row for row in rows}


def _waves(function: str, vgprs: int, sgprs: int) -> int:
    stated = re.findall(r"^; Occupancy: (.*)", function, re.M)[0]
    if stated.isdigit():
        return int(stated)
    # With recursion or a call through a pointer, LLVM leaves its formula to the assembler.
    most, granule, total, generation, waves = map(int, re.findall(r"\d+", stated)[:5])
    if generation < _GENERATION_GFX10:
        fitting = (n for limit, n in _WAVES_BY_SGPRS if sgprs <= limit)
        waves = min(waves, next(fitting, _WAVES_WITH_MORE_SGPRS))
    allocated = -(-max(vgprs, 1) // granule) * granule
    return min(waves, most, max(total // allocated, 1))


def _listing(symbol: str, functions: dict[str, str]) -> str:
    """Its labels and instructions, and then those of each function that it refers to."""
    reached, lines = [symbol], []
    for name in reached:
        body = re.split(r"^\t\.section\t\.rodata|^\.Lfunc_end", functions[name], flags=re.M)[0]
        code = (line.partition(";")[0].strip() for line in body.splitlines())
        lines += [
            line if line.endswith(":") else f"  {line}"
            for line in code
            if line and (not line.startswith(".") or line.startswith(".LBB"))
        ]
        callees = dict.fromkeys(re.findall(r"([\w.$]+)@(?:gotpc)?rel(?:32|64)", body))
        reached += [callee for callee in callees if callee in functions and callee not in reached]
    return "\n".join(lines)


def inspect_source(source: Source, name: str, arch: object) -> list[Inspection]:
    """The kernel of that name, or with an empty name each kernel of the source."""
    if not isinstance(arch, str):
        raise Error(f"inspect needs a chip's name, such as 'gfx942', not {arch!r}")
    catalog = load_catalog()
    if (chip := catalog.arch(arch)).family.backend != "amdgcn":
        raise Error(f"inspect takes gfx targets, not {chip.name}")
    output, chosen = source.build(name, catalog.target_id(arch), _native.Product.assembly)
    assembly = output.decode(errors="replace")
    functions, found = _functions_in(assembly), []
    for symbol, row in _metadata_in(assembly).items():
        if name and symbol != chosen:
            continue
        vgprs, sgprs = int(row["vgpr_count"]), int(row["sgpr_count"])
        found.append(
            Inspection(
                name=name or _native.demangled(symbol),
                vgprs=vgprs,
                sgprs=sgprs,
                lds_bytes=int(row["group_segment_fixed_size"]),
                scratch_bytes=int(row["private_segment_fixed_size"]),
                waves_per_simd=_waves(functions[symbol], vgprs, sgprs),
                disassembly=_listing(symbol, functions),
            )
        )
    return found
