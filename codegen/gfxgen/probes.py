"""Small kernels that each call one variant, to show what it compiles to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gfxgen.plan.lowering import Use
from gfxgen.plan.variants import ACCESS_OPS, Variant
from gfxgen.render import render_template


@dataclass(frozen=True)
class Probe:
    variant: Variant
    use: Use = field(default_factory=Use)
    cache: str = "normal"

    @property
    def name(self) -> str:
        use = self.use
        flags = "_pointer" * use.pointer + "_fetch" * use.fetch
        return f"probe_{self.variant.name}_{use.memory}{flags}_{self.cache}"

    @property
    def action(self) -> str:
        """The macro of probe.hip.jinja that makes the call."""
        if self.variant.op in ACCESS_OPS:
            return self.variant.op
        return "fetch" if self.use.fetch else "update"

    @property
    def in_registers(self) -> bool:
        return self.variant.space == "vgpr"

    @property
    def hides_pointer(self) -> bool:
        """The compiler takes a kernel's pointer argument for a global one."""
        return self.variant.space != "global"


def probe_source(probes: Iterable[Probe]) -> str:
    return render_template("probe.hip.jinja", probes=list(probes))
