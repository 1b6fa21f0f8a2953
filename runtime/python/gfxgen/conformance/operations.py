"""Checks fill, copy, gather and scatter on awkward layouts, with guards around each array."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from gfxgen import ops
from gfxgen.conformance.reference import Array, Numbers, aligned_copy, convert, seeded
from gfxgen.conformance.tabulated import numbers_for
from gfxgen.facts.dtypes import Dtype

_GUARD = 64  # elements


@dataclass(frozen=True)
class Form:
    """In elements. `shift` misaligns the start, and `gap` follows each row."""

    columns: int
    shift: int = 0
    gap: int = 0
    backwards: bool = False


def forms_of(dtype: Dtype) -> list[Form]:
    """Those for the widest kernel, and those for the narrowest."""
    one = dtype.packing.elements
    wide = max(dtype.widths[-1], one)
    return [
        Form(2 * wide),
        Form(wide, gap=wide, backwards=True),
        Form(one),
        Form(3 * one, shift=one, gap=2 * one),
        Form(wide, shift=one, backwards=True),
    ]


class Placed:
    """Rows of codes amid random bytes, which must stay as they are."""

    def __init__(self, numbers: Numbers, form: Form, codes: Array) -> None:
        self._numbers, self._form, self._rows = numbers, form, len(codes)
        size = 2 * _GUARD + form.shift + self._rows * (form.columns + form.gap)
        self._before = numbers.random_codes(seeded(size), size)
        self._rows_in(self._before, 1)[...] = codes
        self._memory = aligned_copy(numbers.pack(self._before))
        items = self._memory.view(numbers.item_type)
        self.array = self._rows_in(items, Fraction(len(items), size))

    def _rows_in(self, items: Array, scale: Fraction | int) -> Array:
        """`scale` is how many items an element takes."""
        form = self._form
        sizes = _GUARD + form.shift, form.columns + form.gap, form.columns
        start, stride, columns = (int(size * scale) for size in sizes)
        rows = items[start : start + self._rows * stride].reshape(self._rows, stride)
        return rows[:: -1 if form.backwards else 1, :columns]

    def require(self, what: str, expected: Array, *, any_nan: bool = False) -> None:
        after, computed = self._before.copy(), np.zeros(len(self._before), bool)
        self._rows_in(after, 1)[...] = expected
        self._rows_in(computed, 1)[...] = any_nan
        what = f"{what} of {self._rows} rows of {self._numbers.dtype.name}, {self._form}"
        self._numbers.require_equal(what, self._numbers.unpack(self._memory), after, computed)


def _draw_index(rng: np.random.Generator, count: int, rows: int) -> Array:
    """With a hot row, a run, and indices that come back into range if they are cut or wrap."""
    index = rng.integers(rows, size=count) if rows else np.zeros(count, np.int64)
    index[rng.random(count) < 0.4] = rows // 2
    index[count // 3 : count // 2] = 0
    kind = np.dtype(str(rng.choice(["i4", "i8", "i8", "u4", "u8"])))
    strays = [-1, rows, -rows - 1, 2**30, -(2**31), 2**31 - 1] + [2**32, -(2**63)] * (
        kind.itemsize // 8
    )
    index = np.where(rng.random(count) < 0.1, rng.choice(strays, count), index).astype(kind)
    return np.repeat(index, 2)[::2] if rng.integers(2) else index


def _filler(numbers: Numbers) -> tuple[int, Array]:
    """A number that the dtype takes, and its code."""
    value = min(3, numbers.integers[-1]) if numbers.dtype.is_integer else 3
    return value, numbers.encode(np.array([value]))


def _check_gather(
    device: str, numbers: Numbers, form: Form, codes: Array, index: Array, rng: np.random.Generator
) -> None:
    src, rows = Placed(numbers, form, codes), len(codes)
    out = Placed(numbers, form, numbers.random_codes(rng, (len(index), form.columns)))
    value, code = _filler(numbers)
    ops.gather(src.array, index, value, out=out.array, dtype=numbers.dtype.name, device=device)
    table = np.concatenate([codes, np.full((1, form.columns), code[0])])
    out.require("gather", table[[k if 0 <= k < rows else rows for k in index.tolist()]])
    src.require("the source", codes)


def check_moves(device: str, dtype: Dtype, seed: str = "") -> None:
    """fill, copy and gather."""
    numbers, rng = numbers_for(dtype, device), seeded(dtype.name, seed)
    value, code = _filler(numbers)
    for form in forms_of(dtype):
        for rows in (0, 1, 67, 700):
            codes = numbers.random_codes(rng, (rows, form.columns))
            src, dst = Placed(numbers, form, codes), Placed(numbers, form, codes[::-1])
            ops.copy(dst.array, src.array, dtype=dtype.name, device=device)
            dst.require("copy", codes)
            ops.fill(dst.array, value, dtype=dtype.name, device=device)
            dst.require("fill", code)
            src.require("the source", codes)

            index = _draw_index(rng, int(rng.choice([0, 31, 33, 65, 1100])), rows)
            _check_gather(device, numbers, form, codes, index, rng)


def check_special_gathers(device: str, dtype: Dtype, seed: str = "") -> None:
    """The kernels that only certain shapes select."""
    numbers, rng = numbers_for(dtype, device), seeded(dtype.name, "gathers", seed)
    wide, name = dtype.widths[-1], dtype.name
    cases = []
    if not dtype.straddles:
        for ordered in (f"gather_tiles_{name}x{wide}", f"gather_ordered_{name}x{wide}"):
            cases += [
                (ordered, Form(wide, gap=wide, backwards=True), 9001, 700),
                (ordered, Form(3 * wide), 33, 0),
                (f"{ordered}_far", Form(wide), 4096, 3),
            ]
        # With long rows, many waves meet no index that is out of range.
        for n in dtype.widths[-2:]:
            cases += [(f"gather_{name}x{n}", Form(67 * n, gap=n, backwards=True), 65, 67)]
    if not dtype.is_packed:
        cases += [(f"gather_{name}x1_pairs", Form(1), 1102, rows) for rows in (0, 1, 67, 700)]
    for width in (width for width in dtype.widths if width * dtype.bits in (8, 16, 24, 32)):
        forms = [Form(k * width, gap=width, backwards=k == 5) for k in (1, 2, 3, 5, 7)]
        cases += [(f"gather_{name}x{width}_short", form, 601, 67) for form in forms]
    for kernel, form, count, rows in cases:
        codes, index = (
            numbers.random_codes(rng, (rows, form.columns)),
            _draw_index(rng, count, rows),
        )
        if kernel.endswith("pairs"):
            index = np.ascontiguousarray(index)
        with ops.force(kernel):
            _check_gather(device, numbers, form, codes, index, rng)


def check_converting_copy(device: str, target: Dtype, source: Dtype, seed: str = "") -> None:
    to, of, rng = (
        numbers_for(target, device),
        numbers_for(source, device),
        seeded(source.name, seed),
    )
    one = max(target.packing.elements, source.packing.elements, 2)
    for form, rows in ((Form(64), 40), (Form(519 * one), 1), (Form(3 * one, one, 2 * one), 50)):
        codes = of.random_codes(rng, (rows, form.columns))
        if not target.is_integer and not to.is_nan(to.encode(np.array([np.nan]))).all():
            codes[of.is_nan(codes)] = 0  # what NaN becomes there depends on its sign, which is free
        dst = Placed(to, form, to.random_codes(rng, codes.shape))
        src = Placed(of, form, codes).array
        ops.copy(dst.array, src, dtype=target.name, src_dtype=source.name, device=device)
        expected = codes if target == source else convert(of, to, codes)
        dst.require(f"copy from {source.name}", expected, any_nan=True)


def _scattered(
    numbers: Numbers,
    reduce: str,
    old: Array,
    index: Array,
    src: Array,
    weights: Array | None,
    once: bool,
) -> Array:
    """`once` rounds only at the end."""
    hits = [(k, row) for k, row in enumerate(index.tolist()) if 0 <= row < len(old)]
    if reduce == "add" and not numbers.dtype.is_integer:
        terms = numbers.decode(src) * (1 if weights is None else weights[:, None])
        if once:
            sums = numbers.decode(old).astype(np.float64)
            for k, row in hits:
                sums[row] += terms[k]
            return numbers.encode(sums)
        src = numbers.encode(terms)
    result = old.copy()
    for k, row in hits:
        result[row] = numbers.combine(reduce, result[row], src[k])
    return result


def check_scatter(device: str, dtype: Dtype, reduce: str, strategy: str, seed: str = "") -> None:
    """`strategy` may also be "plan"."""
    numbers, rng = numbers_for(dtype, device), seeded(dtype.name, reduce, strategy, seed)
    rounds = reduce == "add" and not dtype.is_integer

    def draw(rows: int, columns: int) -> Array:
        if rounds:  # sums of these are exact in f32, in any order
            least = -6 if numbers.lowest < 0 else 1
            return numbers.encode(rng.integers(least, 9, (rows, columns)) / 2)
        return numbers.random_codes(rng, (rows, columns))

    sizes = [(0, 5), (9, 0), (65, 1), (33, 300), (600, 20)]
    cases = [(form, *size) for form in forms_of(dtype) for size in sizes]
    if strategy != "atomic":  # these reach private sums, and a sort of several tiles and digits
        wide = dtype.widths[-1]
        cases += [(Form(wide), 32768 // wide + 1, 7), (Form(wide), 4500, 70_000)]
    for form, count, rows in cases:
        index, old = _draw_index(rng, count, rows), draw(rows, form.columns)
        src, weights = draw(count, form.columns), rng.choice([0.5, 1, 2, -1], count).astype("f4")
        if strategy == "atomic" and (rounds or reduce == "set"):
            # Its order is free, so all that goes to one row is made equal.
            _, first, inverse = np.unique(index, return_index=True, return_inverse=True)
            src, weights = src[first[inverse]], weights[first[inverse]]
        factors = weights if rounds and rng.integers(2) else None
        dst = Placed(numbers, form, old)
        ops.scatter(
            dst.array,
            ops.plan(index, rows, device=device) if strategy == "plan" else index,
            Placed(numbers, form, src).array,
            reduce,
            strategy.replace("plan", "auto"),
            weights=factors,
            dtype=dtype.name,
            device=device,
        )
        expected = _scattered(numbers, reduce, old, index, src, factors, strategy != "atomic")
        dst.require(f"{strategy} {reduce} of {count}", expected, any_nan=reduce != "set")
