"""Probes the hardware facts on which AMD's sources disagree or are silent."""

import numpy as np

from gfxgen import ops
from gfxgen.conformance.reference import aligned_copy
from gfxgen.facts.archs import Family
from gfxgen.render import render_template


def _probes_fp4(family: Family) -> bool:
    return "f4e2m1" in family.converters


def source_for(family: Family) -> str:
    context = {"has_buffers": family.has_buffers, "probes_fp4": _probes_fp4(family)}
    return render_template("conformance/facts.hip.jinja", **context)


def probe_facts(device: str, family: Family) -> dict[str, str]:
    """Each answer in words. The generated code is right whichever it is."""
    out, memory = np.zeros(8, np.uint32), aligned_copy(np.ones(256, np.uint8))
    memory[4] = 2
    kernel = ops.jit(source_for(family), "probe_facts", ["f32"], device=device)
    kernel.launch(1, 1, out, memory, np.uint32(0))
    facts = {"a subnormal in an f32 atomic add": "kept" if out[0] else "flushed"}
    if family.has_buffers:
        facts |= {
            "the scalar offset": "unchecked" if out[1] else "checked",
            "a dword that straddles the end": "kept" if out[2] else "lost",
            "a dword that ends at the end": "kept" if out[3] else "lost",
            "a scalar load out of range": f"gives {out[4]:#x}",
            "a returning atomic out of range": f"gives {out[5]:#x}",
            "an unaligned dword": "exact" if out[6] == 0x02010101 else f"gives {out[6]:#x}",
        }
    return facts | ({"NaN to f4e2m1": f"gives {out[7]:#x}"} if _probes_fp4(family) else {})
