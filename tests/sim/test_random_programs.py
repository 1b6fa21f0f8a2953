"""Seeded programs whose lanes part and meet give what the same code gives on this CPU."""

import ctypes

import numpy as np
import pytest

from devtools.compilers import clang
from gfxgen import ops
from support import run, sampled
from support.random_programs import PRELUDE, WORDS, draw_program

BLOCKS, THREADS = 3, 80
COUNT = BLOCKS * THREADS
SETTINGS = [("gfx942", 22), ("gfx1100", 19), ("gfx1201", 23), ("gfx90a", 22)]


def on_host(folder, program, call, inputs):
    (folder / "host.cpp").write_text(f"""#define DEVICE
        {program}
        extern "C" void k(const u32* in, u64* out) {{
            for (u32 t = 0; t < {COUNT}; ++t) {call}
        }}""")
    flags = ("-std=c++17", "-w", "-fPIC", "-shared", "-fexcess-precision=16")
    run(clang(22), *flags, "host.cpp", "-o", "host.so", "-lm", cwd=folder)
    results = np.zeros((COUNT, WORDS), np.uint64)
    ctypes.CDLL(folder / "host.so").k(inputs.ctypes, results.ctypes)
    return results


@pytest.mark.parametrize("seed", [sampled(seed, kept=seed in (1, 2, 3, 44)) for seed in range(400)])
def test_a_program_gives_what_it_gives_on_the_host(seed, tmp_path, monkeypatch):
    arch, release = SETTINGS[seed % len(SETTINGS)]
    monkeypatch.setenv("GFXGEN_CLANG", clang(release))
    program = PRELUDE + draw_program(seed)
    call = f"out[t * {WORDS} + 13] = program{seed}(t, 40, in, out + t * {WORDS}).count;"
    source = f"""#define DEVICE __attribute__((device))
        {program}
        extern "C" __attribute__((global)) void k(const u32* in, u64* out) {{
            const u32 t = __builtin_amdgcn_workgroup_id_x() * {THREADS}
                + __builtin_amdgcn_workitem_id_x();
            {call}
        }}"""
    inputs = np.random.default_rng(seed).integers(2**32, size=(COUNT + 4, WORDS), dtype=np.uint32)
    results = np.zeros((COUNT, WORDS), np.uint64)
    ops.jit(source, "k", ["i32"], device=f"sim:{arch}").launch(BLOCKS, THREADS, inputs, results)
    np.testing.assert_array_equal(results, on_host(tmp_path, program, call, inputs))
    assert len(np.unique(results, axis=0)) > 1
