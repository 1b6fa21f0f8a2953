"""Which kernel entry points exist, and when each may be selected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gfxgen.facts.dtypes import Dtype
from gfxgen.plan.variants import Variant

BLOCK_THREADS = 256
NEAR_BYTES = 2**31 - 1  # the most that a 32-bit view may span
REDUCTIONS = ("add", "max", "min", "set")

Arguments = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Shape:
    """How a kernel walks its arrays."""

    width: int
    far: bool = False  # 64-bit offsets
    system: bool = False  # its atomics are safe on managed and host memory
    batch: int = 4  # vectors that one thread has in flight

    @property
    def suffix(self) -> str:
        return f"x{self.width}" + ("_system" if self.system else "_far" if self.far else "")

    @property
    def template_arguments(self) -> tuple[str, ...]:
        return str(self.width), "u64" if self.far else "u32", str(self.batch)

    @property
    def priority(self) -> int:
        """Wider wins, then 32-bit offsets, then native atomics."""
        return 4 * self.width + 2 * (not self.far) + (not self.system)


@dataclass(frozen=True)
class Kernel:
    op: str
    dtype: Dtype
    source_dtype: Dtype
    shape: Shape
    function: str  # a function template, in the header of the same name
    leading_template_arguments: tuple[str, ...]
    arguments: Arguments
    variant_op: str  # the access that does the kernel's main work
    uses_atomics: bool = False

    @property
    def name(self) -> str:
        source = "" if self.source_dtype == self.dtype else f"_from_{self.source_dtype.name}"
        return f"{self.op}_{self.dtype.name}{self.shape.suffix}{source}"

    @property
    def file(self) -> str:
        return f"{self.function}_{self.dtype.name}.hip"

    @property
    def template_arguments(self) -> tuple[str, ...]:
        return self.leading_template_arguments + self.shape.template_arguments

    @property
    def variant(self) -> Variant:
        width = min(self.shape.width, self.dtype.widths[-1])
        return Variant(self.variant_op, "global", self.dtype, width)


def _sizes(*names: str) -> Arguments:
    return tuple((name, "i64") for name in names)


def _arrays(dst: Dtype, src: Dtype) -> Arguments:
    return ("dst", f"rows<{dst.name}>"), ("src", f"rows<const {src.name}>")


def _near_and_far(widths: Sequence[int]) -> list[Shape]:
    return [Shape(width, far) for width in widths for far in (False, True)]


def _fill(dtype: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    value = ("value", f"host_value<{dtype.name}>")
    arguments = (_arrays(dtype, dtype)[0], *_sizes("row_count", "columns"), value)
    for shape in _near_and_far(widths):
        yield Kernel("fill", dtype, dtype, shape, "fill", (dtype.name,), arguments, "store")


def _copy(dst: Dtype, src: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    shapes = _near_and_far(widths)
    if dst != src:
        # There are hundreds of pairs, so each gets only its best width and one that always works.
        widest = max(width for width in widths if width in src.widths)
        shapes = list(dict.fromkeys([*_near_and_far([widest]), Shape(1, far=True)]))
    arguments = _arrays(dst, src) + _sizes("row_count", "columns")
    for shape in shapes:
        yield Kernel("copy", dst, src, shape, "copy", (dst.name, src.name), arguments, "store")


def _gather(dtype: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    arguments = (
        *_arrays(dtype, dtype),
        ("index", "index_list"),
        *_sizes("count", "columns", "table_rows"),
        ("missing", f"host_value<{dtype.name}>"),
    )
    for shape in _near_and_far(widths):
        yield Kernel("gather", dtype, dtype, shape, "gather", (dtype.name,), arguments, "load")


def _scatter(reduce: str, dst: Dtype, src: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    arguments = (
        *_arrays(dst, src),
        ("index", "index_list"),
        ("weights", "rows<const f32>"),
        *_sizes("count", "columns", "table_rows"),
    )
    memory_op = "set" if reduce == "set" else f"atomic_{reduce}"
    variant_op = "store" if reduce == "set" else memory_op
    shapes = _near_and_far(widths)
    if dst == src:  # else dst is our own scratch memory
        shapes += [Shape(width, far=True, system=True) for width in widths]
    for shape in shapes:
        memory = f"memory_kind::{'system' if shape.system else 'device'}"
        leading = (f"memory_op::{memory_op}", memory, dst.name, src.name)
        op = f"scatter_{reduce}"
        yield Kernel(op, dst, src, shape, "scatter", leading, arguments, variant_op, True)


def _add_sums(dtype: Dtype, f32: Dtype, widths: Sequence[int]) -> Iterator[Kernel]:
    arguments = _arrays(dtype, f32) + _sizes("row_count", "columns")
    for shape in _near_and_far(widths):
        leading = (dtype.name,)
        yield Kernel("add_sums", dtype, dtype, shape, "add_sums", leading, arguments, "store")


def _check_index(i64: Dtype) -> Iterator[Kernel]:
    arguments = (("first_bad", "i64*"), ("index", "index_list"), *_sizes("count", "table_rows"))
    shape = Shape(1, far=True)
    yield Kernel("check_index", i64, i64, shape, "check_index", ("i64",), arguments, "load")


def sums_in_f32(dtype: Dtype) -> bool:
    """Whether a long sum in this dtype's own precision would lose most of its terms."""
    return not dtype.is_integer and not dtype.builtin


def plan_kernels(dtypes: Sequence[Dtype], widths: Sequence[int], i64: Dtype) -> list[Kernel]:
    f32 = next((dtype for dtype in dtypes if dtype.name == "f32"), None)
    kernels = list(_check_index(i64))
    for dtype in dtypes:
        own = [width for width in dtype.widths if width in widths]
        kernels += _fill(dtype, own)
        for source in dtypes:
            kernels += _copy(dtype, source, own)
        kernels += _gather(dtype, own)
        for reduce in REDUCTIONS:
            kernels += _scatter(reduce, dtype, dtype, own)
        if f32 and sums_in_f32(dtype):
            shared = [width for width in own if width in f32.widths]
            kernels += _scatter("add", f32, dtype, shared)
            kernels += _add_sums(dtype, f32, shared)
    return kernels
