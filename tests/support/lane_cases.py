"""Runs many small statements in one kernel, each on values of its own for each lane."""

from dataclasses import dataclass

import numpy as np
import pytest

from devtools.compilers import clang
from gfxgen import ops

_SLOT = 128  # the bytes of the widest value
_TYPES = {
    **{f"{kind}{size}": f"{sign} {name}"
       for kind, sign in (("i", "signed"), ("u", "unsigned"))
       for size, name in ((1, "char"), (2, "short"), (4, "int"), (8, "long"))},
    "f2": "_Float16",
    "f4": "float",
    "f8": "double",
}  # fmt: skip
_PRELUDE = """
#define DEVICE __attribute__((device))
#define AMDGCN(name) __builtin_amdgcn_##name
template <class T, int N> using vec = T __attribute__((ext_vector_type(N)));
"""


@dataclass
class Case:
    """`code` sets `r` from `a`, `b`, `c` and `d`. Each array has a row for each thread, and its
    dtype and shape give the variable its type."""

    code: str
    expected: np.ndarray
    inputs: tuple = ()
    ulps: int = 0
    declarations: str = ""


def lanes_of(chip):
    return 32 if chip.startswith("gfx1") else 64


def c_type(values):
    name = _TYPES[values.dtype.str[1:]]
    return name if values.ndim == 1 else f"vec<{name}, {values.shape[1]}>"


def builtin(name, expected, *arguments, ulps=0):
    """A call of a builtin, on arrays and on constants."""
    inputs = [each for each in arguments if isinstance(each, np.ndarray)]
    names = iter("abcd")
    listed = (next(names) if isinstance(each, np.ndarray) else str(each) for each in arguments)
    return Case(f"r = AMDGCN({name})({', '.join(listed)});", expected, inputs, ulps)


def intrinsic(name, expected, *inputs, ulps=0):
    """A call of what follows `llvm.amdgcn.`, where clang has no builtin for it."""
    function = name.replace(".", "_")
    parameters = ", ".join(map(c_type, inputs))
    declaration = f'DEVICE {c_type(expected)} {function}({parameters}) __asm("llvm.amdgcn.{name}");'
    code = f"r = {function}({', '.join('abcd'[: len(inputs)])});"
    return Case(code, expected, inputs, ulps, declaration)


def compile_kernel(chip, parameters, body, release=22, declarations="", flags=()):
    """`t` is the thread's number. Settings may follow the chip's name."""
    source = f"""{_PRELUDE}{declarations}
        extern "C" __attribute__((global)) void k({parameters}) {{
            const unsigned t = AMDGCN(workitem_id_x)();
            {body}
        }}"""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GFXGEN_CLANG", clang(release))
        return ops.jit(source, "k", flags=flags, device=f"sim:{chip}")


def run_cases(chip, cases, release=22, active=None, flags=()):
    """Returns each case's results. Only the threads that are `active` run the cases."""
    threads, inputs, lines = len(cases[0].expected), [], []
    for k, case in enumerate(cases):
        lines.append("{")
        for name, values in zip("abcd", case.inputs, strict=False):
            place = f"in + {len(inputs) * threads * _SLOT}"
            lines.append(f"auto {name} = *(const {c_type(values)}*)({place});")
            inputs.append(np.ascontiguousarray(values).reshape(threads, -1).view(np.uint8))
        result = c_type(case.expected)
        lines.append(f"{result} r; {case.code} *({result}*)(out + {k * threads * _SLOT}) = r; }}")
    body = f"in += t * {_SLOT}, out += t * {_SLOT};\nif (active[t]) {{ {chr(10).join(lines)} }}"
    declarations = "\n".join(sorted({case.declarations for case in cases}))
    parameters = "const char* __restrict in, char* __restrict out, const char* active"
    kernel = compile_kernel(chip, parameters, body, release, declarations, flags)

    given = np.zeros((len(inputs) + 1, threads, _SLOT), np.uint8)
    for slots, values in zip(given, inputs, strict=False):
        slots[:, : values.shape[1]] = values
    out = np.zeros((len(cases), threads, _SLOT), np.uint8)
    kernel.launch(1, threads, given, out, np.uint8(np.ones(threads) if active is None else active))
    return [
        slots[:, : case.expected[0].nbytes]
        .copy()
        .view(case.expected.dtype)
        .reshape(case.expected.shape)
        for slots, case in zip(out, cases, strict=True)
    ]


def _differs(found, expected, ulps):
    """Any NaN matches any other, and the zeros differ."""
    if expected.dtype.kind != "f":
        return found != expected
    found_bits, expected_bits = (x.view(f"i{x.itemsize}").astype(object) for x in (found, expected))
    return (abs(found_bits - expected_bits) > ulps) & ~(np.isnan(found) & np.isnan(expected))


def check_cases(chip, cases, release=22, active=None, flags=()):
    problems = []
    for case, found in zip(cases, run_cases(chip, cases, release, active, flags), strict=True):
        wrong = _differs(found, case.expected, case.ulps).reshape(len(found), -1).any(1)
        for t in np.flatnonzero(wrong if active is None else wrong & active)[:1]:
            given = ", ".join(str(values[t]) for values in case.inputs)
            problems.append(
                f"{case.code} thread {t}, ({given}): {found[t]}, not {case.expected[t]}"
            )
    assert not problems, "\n".join(problems)


def random_values(rng, dtype, threads):
    """Ordinary numbers, and a third that lie at the type's edges."""
    dtype = np.dtype(dtype)
    if dtype.kind == "f":
        info = np.finfo(dtype)
        usual = rng.normal(size=threads) * 2.0 ** rng.integers(-6, 9, threads)
        edges = [0, 0.5, 1, 2.5, np.inf, np.nan, info.max, info.tiny, info.smallest_subnormal * 3]
        edges = rng.choice(edges, threads) * rng.choice([-1, 1], threads)
    else:
        bits = 8 * dtype.itemsize
        usual = rng.integers(0, 2**bits, threads, np.uint64)
        edges = np.uint64([0, 1, 2, 31, 32, 2 ** (bits - 1) - 1, 2 ** (bits - 1), 2**bits - 1])
        edges = rng.choice(edges, threads)
    return np.where(rng.random(threads) < 1 / 3, edges, usual).astype(dtype)
