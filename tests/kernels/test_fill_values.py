"""The value of a fill or a gather, given as any kind of number."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from gfxgen import Error, ops

KINDS = pytest.mark.parametrize("kind", [Decimal, Fraction, np.longdouble])


def by_fill(dtype, value):
    return ops.fill(np.ones(1, dtype), value)[0]


def by_gather(dtype, value):
    return ops.gather(np.ones(1, dtype), np.array([9]), fill=value)[0]


pytestmark = pytest.mark.parametrize("stored", [by_fill, by_gather])


@KINDS
def test_a_whole_number_keeps_every_digit(stored, kind):
    for value in (2**53 + 1, 2**63 - 1, -(2**63) + 1, -(2**63)):
        assert int(stored(np.int64, kind(str(value)))) == value
    assert int(stored(np.uint64, kind(str(2**64 - 1)))) == 2**64 - 1


@KINDS
@pytest.mark.parametrize(
    "text", ["9007199254740992.5", "1.000000000000000001", "1e-400", str(-(2**63) - 1), "1.5"]
)
def test_an_integer_dtype_refuses_what_it_cannot_hold(stored, kind, text):
    with pytest.raises(Error, match="i64 cannot hold"):
        stored(np.int64, kind(text))


@KINDS
def test_a_float_dtype_rounds(stored, kind):
    for text in (
        "0.1",
        "1e-400",
        "1.000000000000000001",
        "1e30",
        "9007199254740993",
        str(2**64 + 2),
    ):
        assert stored(np.float64, kind(text)) == float(text)


@pytest.mark.parametrize("kind", [Decimal, np.longdouble])
def test_special_values_stay(stored, kind):
    assert np.signbit(stored(np.float64, kind("-0")))
    assert np.isnan(stored(np.float64, kind("nan")))
    assert stored(np.float64, kind("-inf")) == -np.inf


def test_an_object_may_tell_only_its_index_or_its_float(stored):
    class Whole:
        def __index__(self):
            return 2**53 + 1

    class Real:
        def __float__(self):
            return 2.0

    assert [int(stored(np.int64, x)) for x in (Whole(), Real())] == [2**53 + 1, 2]


def test_an_imaginary_part_is_never_dropped(stored):
    with pytest.raises(Error, match="must be a real number"):
        stored(np.float64, np.clongdouble(1 + 1j))
