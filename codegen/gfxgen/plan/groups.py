"""Archs of one family share one folder of headers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gfxgen.facts.archs import Arch, Family


@dataclass(frozen=True)
class Group:
    archs: tuple[Arch, ...]

    @property
    def name(self) -> str:
        return self.archs[0].name

    @property
    def identifier(self) -> str:
        return self.archs[0].identifier

    @property
    def family(self) -> Family:
        return self.archs[0].family

    @property
    def title(self) -> str:
        if self.family.backend == "host":
            return self.family.title
        return f"{', '.join(arch.name for arch in self.archs)} ({self.family.title})"

    @property
    def min_clang(self) -> int:
        return min(arch.min_clang for arch in self.archs)

    @property
    def tests(self) -> list[str]:
        """The preprocessor's test for each arch."""
        if self.family.backend == "ptx":
            numbers = (arch.name.removeprefix("sm_") for arch in self.archs)
            return [f"(defined(__CUDA_ARCH__) && __CUDA_ARCH__ == {n}0)" for n in numbers]
        return [f"defined(__{arch.identifier}__)" for arch in self.archs]


@dataclass(frozen=True)
class HostWaves:
    """What `wave_size()` gives in host code, which cannot know the chip."""

    size: int
    may_be_wrong: bool


def plan_host_waves(archs: Sequence[Arch]) -> HostWaves:
    return HostWaves(archs[0].family.wave_size, len({a.family.wave_size for a in archs}) > 1)


def plan_groups(archs: Iterable[Arch]) -> list[Group]:
    by_family: dict[str, list[Arch]] = {}
    for arch in archs:
        by_family.setdefault(arch.family.name, []).append(arch)
    return [Group(tuple(members)) for members in by_family.values()]
