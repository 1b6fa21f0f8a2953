"""The arithmetic of added dtypes that ml_dtypes lacks, from the list of their values."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from gfxgen import ops
from gfxgen.conformance.reference import Array, Numbers
from gfxgen.facts.dtypes import Dtype
from gfxgen.ops._dtypes import numpy_dtype, values_of


def _nearest(ladder: Array, codes: Array, x: Array) -> Array:
    """The code of the step of `ladder` that is nearest to x. A tie goes to the even code."""
    x = np.clip(x.astype(np.float64), ladder[0], ladder[-1])
    above = np.clip(np.searchsorted(ladder, x), 1, len(ladder) - 1)
    middle = (ladder[above - 1] + ladder[above]) / 2
    up = (x > middle) | ((x == middle) & (codes[above] % 2 == 0))
    return np.where(up, codes[above], codes[above - 1])


@dataclass(frozen=True)
class _Tabulated(Numbers):
    values: Array
    nan_code: int

    @property
    def largest(self) -> float:
        return float(np.abs(self.values[np.isfinite(self.values)]).max())

    def decode(self, codes: Array) -> Array:
        decoded: Array = self.values[codes]
        return decoded

    def encode(self, values: Array) -> Array:
        with np.errstate(all="ignore"):
            x = values.astype(np.float32)
            codes = self._encode_float(x) if self.dtype.format else self._encode_custom(x)
        return codes.astype(self.code_type)

    def _encode_float(self, x: Array) -> Array:
        fmt = self.dtype.format
        assert fmt
        steps = np.arange(fmt.max_code + 1 + (fmt.specials != "none"))
        code = _nearest(np.array([fmt.value(int(step)) for step in steps]), steps, np.abs(x))
        negative = np.signbit(x) & ((code != 0) | (fmt.specials != "fnuz"))
        nan = ~np.signbit(x) * fmt.sign_bit if fmt.nan_code is None else fmt.nan_code
        return np.where(np.isnan(x), nan, code | negative * fmt.sign_bit)

    def _encode_custom(self, x: Array) -> Array:
        finite = np.flatnonzero(np.isfinite(self.values))
        ladder, first = np.unique(self.values[finite].astype(np.float64), return_index=True)
        code = _nearest(ladder, finite[first], x)
        for zero in np.flatnonzero(self.values == 0):  # a format may have one of each sign
            has_its_sign = np.signbit(x) == np.signbit(self.values[zero])
            code = np.where((self.values[code] == 0) & has_its_sign, zero, code)
        return np.where(np.isnan(x), self.nan_code, code)


@cache
def numbers_for(dtype: Dtype, device: str) -> Numbers:
    if numpy_dtype(dtype) is not None:
        return Numbers(dtype)
    if dtype.format:
        return _Tabulated(dtype, values_of(dtype.format), 0)
    # Only its own decode says what a custom format's codes mean, and its encode what NaN becomes.
    # All else is checked against those.
    plain, values = Numbers(dtype), np.empty(2**dtype.bits, np.float32)
    every_code = plain.pack(np.arange(len(values), dtype=plain.code_type)).view(plain.code_type)
    ops.copy(values, every_code, src_dtype=dtype.name, device=device)
    nan = ops.fill(np.zeros(1, plain.code_type), np.nan, dtype=dtype.name, device=device)
    return _Tabulated(dtype, values, int(nan[0]) % 2**dtype.bits)
