"""Which kernel entry points exist, and when each may be selected."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gfxgen.facts.arguments import records, with_types
from gfxgen.facts.catalog import Catalog
from gfxgen.facts.dtypes import Dtype
from gfxgen.facts.kernels import AddedKernel, KernelTemplate, kernel_templates
from gfxgen.plan.request import Request
from gfxgen.plan.variants import UNTYPED, Variant

BLOCK_THREADS = 256
DIGIT_BITS = BLOCK_THREADS.bit_length() - 1  # in the sort, a block has one thread for each digit
NEAR_BYTES = 2**31 - 1  # the most that a 32-bit view may span
PRIVATE_BYTES = 16384  # the LDS that scatter_private adds in
KERNEL_CONSTANTS = {  # what templates/kernels may print
    "block_threads": BLOCK_THREADS,
    "digit_bits": DIGIT_BITS,
    "private_bytes": PRIVATE_BYTES,
}
_SHORT_ROW_VECTORS = 7  # the longest rows that gather_short was measured on
_ATOMIC_REDUCTIONS = ("add", "max", "min")


@dataclass(frozen=True)
class Shape:
    """How a kernel walks its arrays."""

    width: int
    far: bool = False  # 64-bit offsets
    system: bool = False  # its atomics are safe on managed and host memory
    max_columns: int = 0  # it takes only rows as short as this, and a thread takes whole rows
    in_pairs: bool = False  # it takes only one column, two rows at a time

    @property
    def suffix(self) -> str:
        reach = "_system" if self.system else "_far" if self.far else ""
        rows = "_pairs" if self.in_pairs else "_short" if self.max_columns else ""
        return f"x{self.width}{rows}{reach}"

    @property
    def priority(self) -> int:
        """Wider wins, then the more special, then 32-bit offsets, then native atomics."""
        special = bool(self.max_columns) + self.in_pairs
        return 16 * self.width + 4 * special + 2 * (not self.far) + (not self.system)


@dataclass(frozen=True)
class Kernel:
    op: str
    template: KernelTemplate
    dtype: Dtype
    source_dtype: Dtype
    shape: Shape
    leading_template_arguments: tuple[str, ...]
    access: str  # the operation that does the kernel's main work
    device_memory_only: bool = False
    added: AddedKernel | None = None
    starts_early: bool = False
    reads_sums: bool = False  # its source is in the compute type
    only_ptx: bool = False  # no gfx target shares it

    @property
    def name(self) -> str:
        source = "" if self.source_dtype == self.dtype else f"_from_{self.source_dtype.name}"
        author = f"_by_{self.template.function}" if self.added else ""
        return f"{self.op}_{self.dtype.name}{self.shape.suffix}{source}{author}"

    @property
    def priority(self) -> int:
        """An extension's own priority counts for more than any shape."""
        return self.shape.priority + (1000 * self.added.priority if self.added else 0)

    @property
    def batch(self) -> int:
        if self.only_ptx and self.shape.width == 1 and self.template.ptx_lone_batch:
            return self.template.ptx_lone_batch
        is_wide = self.shape.width * max(self.dtype.bits, self.source_dtype.bits) == 128
        # A narrower source that is added in f32 needs its whole batch to keep enough in flight.
        is_widening = self.op == "scatter_combined" and self.source_dtype.bits < self.dtype.bits
        if is_widening or not (is_wide and self.template.wide_batch):
            return self.template.batch
        # Narrowing to a byte takes long enough that the next load should be in flight.
        is_slow = self.dtype.bits <= 8 < self.source_dtype.bits
        return self.template.wide_batch * (2 if is_slow else 1)

    @property
    def file(self) -> str:
        """The file of an older dtype declares no opt-in one, whose name a program may have."""
        is_borrowed = self.source_dtype.is_opt_in and not self.dtype.is_opt_in
        return (
            f"{self.template.header}_{(self.source_dtype if is_borrowed else self.dtype).name}.hip"
        )

    @cached_property
    def arguments(self) -> tuple[tuple[str, str], ...]:
        """Each one's name and type."""
        source = self.dtype.compute_type if self.reads_sums else self.source_dtype.cpp
        types = {"T": self.dtype.cpp, "From": source, "Sum": self.dtype.compute_type}
        return tuple((x.name, x.type) for x in with_types(self.template.arguments, **types))

    @property
    def parameter_list(self) -> str:
        return ", ".join(f"{kind} {name}" for name, kind in self.arguments)

    @property
    def argument_names(self) -> str:
        return ", ".join(name for name, _ in self.arguments)

    @property
    def template_arguments(self) -> tuple[str, ...]:
        walk = str(self.shape.width), "u64" if self.shape.far else "u32", str(self.batch)
        return self.leading_template_arguments + walk

    @property
    def vectors_per_block(self) -> int:
        return self.template.per_block or BLOCK_THREADS * (self.template.items or self.batch)

    @property
    def fits_four_blocks(self) -> bool:
        """Wider sums, or 64-bit offsets, would spill under that limit on registers."""
        is_small = self.shape.width <= 8 and not self.shape.far
        return self.template.function == "reduce_tiles" and not self.added and is_small

    @property
    def private_bytes(self) -> int:
        return PRIVATE_BYTES if self.op == "scatter_private" else 0

    @property
    def variant(self) -> Variant:
        width = min(self.shape.width, self.dtype.widths[-1])
        if self.dtype.straddles:  # the widest piece of its access
            size = self.dtype.bytes_of(width)
            return Variant(self.access, "global", UNTYPED, 1 << (size.bit_length() - 1))
        return Variant(self.access, "global", self.dtype, width)


def parameters(catalog: Catalog, header: str, function: str, **types: str) -> str:
    """For the template that defines it. `types` renames T or From."""
    # An extension's kernel may have the name of one of ours, in a header of its own.
    ours, added = kernel_templates().get(function), catalog.kernels.get(function)
    is_ours = not added or (ours and ours.header == header)
    template = added.template if added and not is_ours else kernel_templates()[function]
    types = {"Sum": f"detail::compute_t<{types.get('T', 'T')}>"} | types
    return ", ".join(x.declaration for x in with_types(template.arguments, **types))


def fields(record: str) -> str:
    """For the template that defines it, which has indented the first."""
    lines = (f"{x.declaration};{x.comment and '  // '}{x.comment}" for x in records()[record])
    return "\n    ".join(lines)


def _near_and_far(widths: Iterable[int]) -> list[Shape]:
    return [Shape(width, far) for width in widths for far in (False, True)]


def _each(
    function: str, dst: Dtype, src: Dtype, shapes: Iterable[Shape], *leading: str, op: str = ""
) -> list[Kernel]:
    template = kernel_templates()[function]
    return [
        Kernel(op or function, template, dst, src, shape, leading, template.access)
        for shape in shapes
    ]


def _copies(dst: Dtype, src: Dtype, widths: Sequence[int]) -> list[Kernel]:
    shapes = _near_and_far(widths)
    if dst != src:
        # There are hundreds of pairs, so each gets only its best width and one that always works.
        widest = max(width for width in widths if width in src.widths)
        shapes = list(dict.fromkeys([*_near_and_far([widest]), Shape(1, far=True)]))
    return _each("copy", dst, src, shapes, dst.cpp, src.cpp)


def _gathers(dtype: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    yield from _each("gather", dtype, dtype, _near_and_far(widths), dtype.cpp)
    short = [Shape(w, max_columns=_SHORT_ROW_VECTORS * w) for w in widths if w * dtype.bits <= 32]
    yield from _each("gather_short", dtype, dtype, short, dtype.cpp, op="gather")
    if not dtype.is_packed:
        pairs = [Shape(1, max_columns=1, in_pairs=True)]
        yield from _each("gather_pairs", dtype, dtype, pairs, dtype.cpp, op="gather")
    widest = _near_and_far(width for width in widths if width * dtype.bits == 128)
    for function in ("gather_tiles", "gather_ordered"):
        yield from _each(function, dtype, dtype, widest, dtype.cpp)


def _atomic_scatters(dtype: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    shapes = _near_and_far(widths) + [Shape(width, far=True, system=True) for width in widths]
    for reduce in (*_ATOMIC_REDUCTIONS, "set"):
        op = "set" if reduce == "set" else f"atomic_{reduce}"
        for shape in shapes:
            memory = "system" if shape.system else "device"
            leading = f"memory_op::{op}", f"memory_kind::{memory}", dtype.cpp
            (kernel,) = _each("scatter", dtype, dtype, [shape], *leading, op=f"scatter_{reduce}")
            access = "store" if reduce == "set" else op
            yield replace(kernel, access=access, device_memory_only=not shape.system)


def _summing_scatters(request: Request, dtype: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    """Those that add several values before an atomic, in a type of at least 32 bits."""
    sums = request.catalog.dtypes[dtype.compute_type]
    if sums not in request.dtypes or sums.bits < 32 or (dtype.is_integer and sums != dtype):
        return
    shapes = _near_and_far(widths)
    for function in ["scatter_combined"] + ["scatter_private"] * ("lds" in request.spaces):
        for kernel in _each(function, sums, dtype, shapes, sums.name, dtype.cpp):
            yield replace(kernel, device_memory_only=True)
    if sums != dtype:
        yield from _each("add_sums", dtype, dtype, shapes, dtype.cpp)


def _has_plain_zero(dtype: Dtype) -> bool:
    """Whether all bits clear is known to mean zero."""
    return dtype.format.value(0) == 0 if dtype.format else dtype.kind != "custom"


def _planned_scatters(dtype: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    shapes = _near_and_far(widths)
    tiled = _near_and_far(width for width in widths if width <= 16)  # so that sums fit in LDS
    # Parts are few, so narrow vectors of them give more threads and cost nothing.
    merging = _near_and_far(width for width in widths if width <= 4)
    for reduce in _ATOMIC_REDUCTIONS:
        leading = f"memory_op::atomic_{reduce}", dtype.cpp
        yield from _each("reduce_runs", dtype, dtype, shapes, *leading, op=f"runs_{reduce}")
        leading_tiles = *leading, "true" if _has_plain_zero(dtype) else "false"
        yield from _each(
            "reduce_tiles", dtype, dtype, tiled, *leading_tiles, dtype.cpp, op=f"reduce_{reduce}"
        )
        finishing = _each(
            "reduce_tiles",
            dtype,
            dtype,
            merging,
            *leading_tiles,
            dtype.compute_type,
            op=f"finish_{reduce}",
        )
        yield from (replace(kernel, reads_sums=True) for kernel in finishing)
        yield from _each("merge_parts", dtype, dtype, merging, *leading, op=f"merge_{reduce}")
    yield from _each("copy_last", dtype, dtype, shapes, dtype.cpp, op="runs_set")


def _index_kernels(i64: Dtype) -> Iterator[Kernel]:
    """These read either width of index, and need no dtype to be generated."""
    shapes = [Shape(1, far=True)]
    yield from _each("check_index", i64, i64, shapes, i64.name)
    for function in (
        "count_digits",
        "scan_counts",
        "place_entries",
        "cut_chunks",
        "order_tiles",
        "order_entries",
        "rank_entries",
        "take_sources",
        "keep_last",
    ):
        yield from _each(function, i64, i64, shapes)


def plan_kernels(request: Request) -> list[Kernel]:
    if "global" not in request.spaces:
        return []
    kernels = list(_index_kernels(request.catalog.dtypes["i64"]))
    for dtype in request.dtypes:
        widths = [width for width in dtype.widths if width in request.widths]
        kernels += _each("fill", dtype, dtype, _near_and_far(widths), dtype.cpp)
        kernels += _gathers(dtype, widths)
        for source in request.dtypes:
            kernels += _copies(dtype, source, widths)
        if dtype.straddles:
            continue
        kernels += _atomic_scatters(dtype, widths)
        kernels += _summing_scatters(request, dtype, widths)
        kernels += _planned_scatters(dtype, widths)
    has_ptx = any(arch.family.backend == "ptx" for arch in request.archs)
    # An extension's own text for the entry points would lack the wait.
    if has_ptx and not request.catalog.is_overridden("kernels/"):
        kernels = [replace(k, starts_early=k.template.starts_early) for k in kernels]
    if all(arch.family.backend == "ptx" for arch in request.archs):
        kernels = [replace(kernel, only_ptx=True) for kernel in kernels]
    return kernels + [
        replace(kernel, template=added.template, added=added)
        for added in request.catalog.kernels.values()
        for kernel in kernels
        if kernel.template.function == added.like
        and (not added.dtypes or kernel.dtype.name in added.dtypes)
        and (not added.widths or kernel.shape.width in added.widths)
    ]
