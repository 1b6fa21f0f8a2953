"""Which files a request gives, each with its template and the records that it prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gfxgen.facts.archs import host_arch
from gfxgen.facts.dtypes import Dtype
from gfxgen.facts.instructions import transpose_layouts
from gfxgen.plan.functions import plan_sections
from gfxgen.plan.groups import Group, plan_groups, plan_host_waves
from gfxgen.plan.kernels import BLOCK_THREADS, PRIVATE_BYTES, Kernel, plan_kernels
from gfxgen.plan.numbers import float_constants, plan_traits
from gfxgen.plan.primitives import plan_primitives
from gfxgen.plan.request import Request

_CORE_HEADERS = (
    "prelude",
    "dtype_traits",
    "floats",
    "thread_buffer",
    "convert",
    "arithmetic",
    "indexing_adaptor",
    "chips",
    "site",
    "strategies",
    "variants",
    "wave",
    "view_access",
    "async",
    "transpose",
    "buffer_view",
    "atomics",
)
# Each backend's bottom layer, in the order of inclusion. Without buffer instructions, the buffer
# wrappers are built on the pointer accesses instead of under them.
_BOTTOM_TEMPLATES = {
    "amdgcn": ("amdgcn/target", "amdgcn/buffer", "amdgcn/memory", "amdgcn/lds"),
    "ptx": ("ptx/target", "ptx/memory", "portable/buffer", "ptx/lds"),
    "host": ("host/target", "host/memory", "portable/buffer", "host/lds"),
}
_LANE_TYPES = {"f16": ("_Float16", "__fp16"), "bf16": ("__bf16",)}
_INTEGER_LANES = {"bf16": "i16"}  # as the older MFMA and WMMA builtins take it


@dataclass(frozen=True)
class File:
    path: str
    template: str
    context: Mapping[str, Any]


@dataclass(frozen=True)
class BufferSize:
    """The operand of a buffer intrinsic."""

    bytes: int

    @property
    def bits(self) -> int:
        return 8 * self.bytes

    @property
    def type(self) -> str:
        return f"u{self.bits}" if self.bytes <= 4 else f"simd<u32, {self.bytes // 4}>"

    @property
    def suffix(self) -> str:
        return f"i{self.bits}" if self.bytes <= 4 else f"v{self.bytes // 4}i32"


def _dtype_context(dtype: Dtype) -> dict[str, Any]:
    encoded_float = dtype.format if not dtype.builtin else None
    return {"dtype": dtype, "c": float_constants(encoded_float) if encoded_float else {}}


def _summary(dtype: Dtype) -> str:
    if fmt := dtype.format:
        fields = f"{fmt.exponent_bits} exponent bits, {fmt.mantissa_bits} of mantissa"
        return f"a sign, {fields}, bias {fmt.bias}."
    return f"{dtype.bits} bits."


def _shared_files(request: Request, groups: Sequence[Group]) -> Iterator[File]:
    folder = request.include_folder
    builtin = [dtype for dtype in request.catalog.dtypes.values() if dtype.builtin]
    encoded = [dtype for dtype in request.dtypes if not dtype.builtin]
    names = [arch.name for arch in request.archs]
    context = {"groups": groups, "encoded_dtypes": encoded, "arch_names": names}
    yield File(request.main_header, "gfxgen.hpp.jinja", context)
    core = {
        "builtin_dtypes": builtin,
        "builtin_traits": [plan_traits(dtype) for dtype in builtin],
        "atomic_ops": ("add", "max", "min"),
        "transpose_layouts": transpose_layouts(),
        "fp8_chips": {
            arch.name: arch.family.fp8_encoding
            for arch in request.catalog.archs.values()
            if arch.family.fp8_encoding
        },
    }
    for header in _CORE_HEADERS:
        yield File(f"{folder}/core/{header}.hpp", f"core/{header}.hpp.jinja", core)
    for dtype in encoded:
        facts = _dtype_context(dtype) | {
            "traits": plan_traits(dtype),
            "summary": _summary(dtype),
            "storage": f"u{max(dtype.bits, 8)}",
            "packed": dtype.bits < 8,
            "lane_types": _LANE_TYPES.get(dtype.name),
            "integer_lane": _INTEGER_LANES.get(dtype.name),
        }
        yield File(f"{folder}/dtypes/{dtype.name}.hpp", "dtypes/dtype.hpp.jinja", facts)


def _group_files(request: Request, group: Group) -> Iterator[File]:
    family = group.family
    folder = f"{request.include_folder}/{group.name}"
    sections = {dtype: plan_sections(family, request.variants(dtype)) for dtype in request.dtypes}
    functions = [f for own in sections.values() for section in own for f in section.functions]
    bottom = {f"{name.partition('/')[2]}.hpp": name for name in _BOTTOM_TEMPLATES[family.backend]}
    context = {
        "group": group,
        "family": family,
        "dtypes": request.dtypes,
        "bottom_headers": list(bottom),
        "primitives": plan_primitives(family, functions),
        "descriptor_template": f"amdgcn/descriptor/{family.descriptor}.jinja",
        "buffer_sizes": [BufferSize(size) for size in (1, 2, 4, 8, 12, 16)],
        "scalar_sizes": [BufferSize(size) for size in (4, 8, 16)],
        "wide_direct_loads": 16 in family.direct_load.get("bytes", ()),
        "wave64": family.wave_size == 64,
        "swaps_16_bytes": family.widest_swap_bytes == 16,
        "host_waves": plan_host_waves(request.archs),
    }
    if context["primitives"]:
        bottom["atomics.hpp"] = f"{family.backend}/atomics"
    yield File(f"{folder}/all.hpp", "all.hpp.jinja", context)
    for header, template in bottom.items():
        yield File(f"{folder}/{header}", f"{template}.hpp.jinja", context)
    for dtype, own in sections.items():
        facts = _dtype_context(dtype) | {
            "group": group,
            "sections": own,
            "widths": own[0].widths,
            "converter": None if dtype.is_added else family.converter(dtype.name),
        }
        yield File(f"{folder}/{dtype.name}.hpp", "variants/dtype.hpp.jinja", facts)


def _kernel_files(kernels: Sequence[Kernel]) -> Iterator[File]:
    by_file: dict[str, list[Kernel]] = {}
    for kernel in kernels:
        by_file.setdefault(kernel.file, []).append(kernel)
    shared = ["plan", "rows", "updates"] if kernels else []
    for header in sorted({kernel.template.header for kernel in kernels}) + shared:
        context = {"block_threads": BLOCK_THREADS, "private_bytes": PRIVATE_BYTES}
        yield File(f"kernels/{header}.hpp", f"kernels/{header}.hpp.jinja", context)
    for name, own in by_file.items():
        entries = {"kernels": own, "header": f"{own[0].template.header}.hpp"}
        yield File(f"kernels/{name}", "kernels/entries.hip.jinja", entries)


def plan_files(request: Request) -> list[File]:
    groups = plan_groups(request.archs)
    files = list(_shared_files(request, groups))
    for group in [*groups, Group((host_arch(),))]:
        files += _group_files(request, group)
    return files + list(_kernel_files(plan_kernels(request)))
