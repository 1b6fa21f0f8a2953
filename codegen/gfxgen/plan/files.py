"""Which files a request gives, each with its template and the records that it prints."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from gfxgen.facts.archs import Family, host_arch
from gfxgen.facts.dtypes import Dtype
from gfxgen.facts.instructions import atomics, transpose_layouts
from gfxgen.facts.kernels import kernel_templates
from gfxgen.plan.codecs import plan_codec
from gfxgen.plan.functions import plan_sections
from gfxgen.plan.groups import Group, plan_groups, plan_host_waves
from gfxgen.plan.kernels import KERNEL_CONSTANTS, Kernel, fields, parameters, plan_kernels
from gfxgen.plan.numbers import float_constants, integer_constants, plan_traits
from gfxgen.plan.request import Request
from gfxgen.plan.variants import UNTYPED, untyped_variants
from gfxgen.plan.words import plan_word_function, word_function_name

_CORE_HEADERS = (
    "all",
    "prelude",
    "dtype_traits",
    "packing",
    "floats",
    "thread_buffer",
    "convert",
    "arithmetic",
    "indexing_adaptor",
    "chips",
    "descriptor",
    "variants",
    "wave",
    "positions",
    "words",
    "as_bytes",
    "view_access",
    "records",
    "async",
    "transpose",
    "buffer_view",
    "atomics",
)
# Each backend's bottom layer, in the order of inclusion. No dtype can be named as these files are.
_BOTTOM_TEMPLATES = {
    backend: {
        "target.hpp": f"{backend}/target",
        "memory.hpp": f"{backend}/memory",
        **({"atomics.hpp": "amdgcn/atomics"} if backend == "amdgcn" else {}),
        "any-dtype.hpp": "variants/untyped",
        "buffer.hpp": "amdgcn/buffer" if backend == "amdgcn" else "portable/buffer",
        "lds.hpp": f"{backend}/lds",
    }
    for backend in ("amdgcn", "ptx", "host")
}
_ATOMIC_OPS = ("add", "max", "min")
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
    def suffix(self) -> str:
        return f"i{self.bits}" if self.bytes <= 4 else f"v{self.bytes // 4}i32"


def _dtype_context(dtype: Dtype) -> dict[str, Any]:
    encoded_float = dtype.format if not dtype.builtin else None
    return {"dtype": dtype, "c": float_constants(encoded_float) if encoded_float else {}}


def _summary(dtype: Dtype) -> str:
    if fmt := dtype.format:
        fields = f"{fmt.exponent_bits} exponent bits, {fmt.mantissa_bits} of mantissa"
        return f"{'a' if fmt.is_signed else 'no'} sign, {fields}, bias {fmt.bias}."
    return f"{dtype.bits} bits."


def _dtypes_in_core(request: Request) -> Sequence[Dtype]:
    return request.main_dtypes if request.catalog.ties_dtypes_together else ()


def _straddling_in_core(request: Request) -> bool:
    """Usually such a dtype's header includes the rules for it, so that no other pays for them."""
    is_shared = request.single_header or request.catalog.ties_dtypes_together
    return is_shared and any(dtype.straddles for dtype in request.dtypes)


def _entry_files(request: Request, groups: Sequence[Group]) -> Iterator[File]:
    """The headers that programs include."""

    def entry(path: str, dtypes: Sequence[Dtype], summary: str, root: str = "") -> File:
        is_apart = any(dtype in request.apart for dtype in dtypes)
        if _dtypes_in_core(request) and not is_apart:
            if path != request.main_header:
                return File(path, "forward.hpp.jinja", {"root": root})
            dtypes = ()
        context = {
            "groups": groups,
            "dtypes": dtypes,
            "encoded_dtypes": [dtype for dtype in dtypes if not dtype.builtin],
            "root": root,
            "core": "gfxgen.hpp" if is_apart and request.single_header else "core/all.hpp",
        }
        return File(path, "gfxgen.hpp.jinja", context | {"summary": summary})

    apart = ", ".join(dtype.name for dtype in request.apart)
    but = f" but {apart}, which have their own headers" * bool(apart)
    summary = f"The core, with every dtype that was generated{but}."
    yield entry(request.main_header, request.main_dtypes, summary)
    if not request.single_header:
        yield entry(request.entry_header(None), [], "The core, with no dtype's variants.", "../")
    for dtype in request.apart if request.single_header else request.dtypes:
        summary = f"The core, with {dtype.name}. It combines with any other dtype's header."
        yield entry(request.entry_header(dtype), [dtype], summary)


def type_file(request: Request, dtype: Dtype) -> File:
    """The declaration of a dtype that is not built in, with its traits and plain conversions."""
    facts = _dtype_context(dtype) | {
        "traits": plan_traits(dtype),
        "summary": _summary(dtype),
        "storage": f"u{dtype.storage_bits}",
        "packed": dtype.is_packed,
        "integer": integer_constants(dtype),
        "lane_types": _LANE_TYPES.get(dtype.name),
        "integer_lane": _INTEGER_LANES.get(dtype.name),
    }
    path = f"{request.include_folder}/dtypes/{dtype.name}.hpp"
    return File(path, "dtypes/dtype.hpp.jinja", facts)


def _shared_files(request: Request, groups: Sequence[Group]) -> Iterator[File]:
    folder = request.include_folder
    builtin = [dtype for dtype in request.catalog.dtypes.values() if dtype.builtin]
    encoded = [dtype for dtype in request.dtypes if not dtype.builtin]
    core = {
        "builtin_dtypes": builtin,
        "core_dtypes": [dtype for dtype in _dtypes_in_core(request) if not dtype.builtin],
        "builtin_traits": [plan_traits(dtype) for dtype in builtin],
        "straddling_in_core": _straddling_in_core(request),
        "groups": groups,
        "arch_names": [arch.name for arch in request.archs],
        "atomic_ops": _ATOMIC_OPS,
        "transpose_layouts": transpose_layouts(),
        "fp8_chips": {
            arch.name: arch.family.fp8_encoding
            for arch in request.catalog.archs.values()
            if arch.family.fp8_encoding
        },
    }
    straddling = ["straddling"] * any(dtype.straddles for dtype in encoded)
    for header in (*_CORE_HEADERS, *straddling):
        yield File(f"{folder}/core/{header}.hpp", f"core/{header}.hpp.jinja", core)
    yield from (type_file(request, dtype) for dtype in encoded)


def _cache_bits(family: Family) -> dict[str, dict[str, int]]:
    """For loads and for stores, each policy that has any."""
    return {
        name: {policy: bits[column] for policy, bits in family.cache.items() if bits[column]}
        for column, name in enumerate(("load_bits", "store_bits"))
    }


def _group_files(request: Request, group: Group) -> Iterator[File]:
    family = group.family
    folder = f"{request.include_folder}/{group.name}"
    beside = list(dict.fromkeys(arch.family for arch in request.archs))
    sections = {d: plan_sections(family, request.variants(d), beside) for d in request.dtypes}
    lowerings = {d: [x for part in own for x in part.lowerings] for d, own in sections.items()}
    buffered = {
        a for own in lowerings.values() for x in own if x.form == "buffer" for a in x.atomics
    }
    untyped = untyped_variants()
    bottom = _BOTTOM_TEMPLATES[family.backend]
    context = {
        "group": group,
        "family": family,
        "bottom_headers": [*bottom, *(f"{dtype.name}.hpp" for dtype in _dtypes_in_core(request))],
        "spelling_template": f"{family.backend}/spelling.jinja",
        "descriptor_template": f"amdgcn/descriptor/{family.descriptor}.jinja",
        "descriptor_packer": "pack_padded" if family.has_spare_byte else "pack",
        "cache_bits": _cache_bits(family),
        "has_last_use": family.cache.get("last_use") != family.cache.get("streaming"),
        "buffer_atomics": [atomic for atomic in atomics().values() if atomic in buffered],
        "buffer_sizes": [BufferSize(size) for size in (1, 2, 4, 8, 12, 16)],
        "scalar_sizes": [BufferSize(size) for size in (4, 8, 16)],
        "sections": plan_sections(family, untyped),
        "loads": [variant for variant in untyped if variant.is_load],
        "sizes": untyped[: len(UNTYPED.widths)],
        "wide_direct_loads": 16 in family.direct_load.get("bytes", ()),
        "wave64": family.wave_size == 64,
        "host_waves": plan_host_waves(request.archs),
    }
    yield File(f"{folder}/all.hpp", "all.hpp.jinja", context)
    for header, template in bottom.items():
        yield File(f"{folder}/{header}", f"{template}.hpp.jinja", context)
    for dtype, own in sections.items():
        changes = {lowering.change for lowering in lowerings[dtype]}
        ops = [op for op in _ATOMIC_OPS if word_function_name(op, dtype) in changes]
        facts = _dtype_context(dtype) | {
            "sections": own,
            "includes_straddling": dtype.straddles and not _straddling_in_core(request),
            "widths": [width for width in dtype.widths if width in request.widths],
            "converter": plan_codec(request.catalog, family, dtype),
            "word_functions": [
                plan_word_function(request.catalog, family, dtype, op) for op in ops
            ],
        }
        yield File(f"{folder}/{dtype.name}.hpp", "variants/dtype.hpp.jinja", context | facts)


def _includes_for(request: Request, kernel: Kernel) -> list[str]:
    """Only its own dtypes, unless a user's template may have a part in it."""
    names = kernel.dtype.name, kernel.source_dtype.name, kernel.dtype.compute_type
    own = [dtype for dtype in request.dtypes if dtype.name in names]
    paths = [request.entry_header(dtype) for dtype in own]
    if request.catalog.is_overridden("kernels/"):
        paths = [request.main_header, *(request.entry_header(d) for d in own if d in request.apart)]
    return [as_included(path) for path in dict.fromkeys(paths)]


def as_included(path: str) -> str:
    """Under the default namespace's folder, which packaging renames."""
    return "gfxgen/" + path.split("/", 2)[2]


def _kernel_files(request: Request) -> Iterator[File]:
    kernels = plan_kernels(request)
    by_file: dict[str, list[Kernel]] = {}
    for kernel in kernels:
        by_file.setdefault(kernel.file, []).append(kernel)
    shared = ["index-rows", "plan", "read-ahead", "rows", "updates"] if kernels else []
    core = None if request.catalog.is_overridden("kernels/") else request.entry_header(None)
    context = {
        **KERNEL_CONSTANTS,
        "core_header": as_included(core or request.main_header),
        "ranked_per_block": kernel_templates()["rank_entries"].per_block,
        "has_own_entries": request.catalog.is_overridden("kernels/entries.hip"),
        "fields": fields,
    }
    for header in sorted({kernel.template.header for kernel in kernels}) + shared:
        facts = context | {"parameters": partial(parameters, request.catalog, header)}
        yield File(f"kernels/{header}.hpp", f"kernels/{header}.hpp.jinja", facts)
    for name, own in by_file.items():
        includes = {kernel.name: _includes_for(request, kernel) for kernel in own}
        entries = {"kernels": own, "header": f"{own[0].template.header}.hpp", "includes": includes}
        yield File(f"kernels/{name}", "kernels/entries.hip.jinja", entries)


def plan_files(request: Request) -> list[File]:
    groups = plan_groups(request.archs)
    files = [*_entry_files(request, groups), *_shared_files(request, groups)]
    for group in [*groups, Group((host_arch(),))]:
        files += _group_files(request, group)
    return files + list(_kernel_files(request))
