"""The machine code of accesses through views. It is compiled, not run."""

import re
from dataclasses import replace

import pytest

from devtools.compilers import TESTED
from devtools.disassembly import disassemble, generated
from support import kernel_source

ARCHS = ("gfx942", "gfx950", "gfx1100", "gfx1201")
WIDE_LOAD = r"buffer_load_(dwordx4|b128)"
# The instructions of CK Tile of November 2025 for the same kernel on ARCHS, from clang 22.
CK_TILE = {
    ("set", "f16", 8): (19, 19, 21, 21),
    ("atomic_add", "f32", 1): (18, 18, None, 20),
}


def update(op, dtype, width, bounds):
    return f"""GFXGEN_KERNEL void {op}_{bounds}({dtype}* y, const {dtype}* x, int n) {{
        const int i = (block_id() * 256 + thread_id()) * {width};
        const auto in = make_buffer_view<address_space::global, bounds::{bounds}>(x, n);
        const auto out = make_buffer_view<address_space::global, bounds::{bounds}>(y, n);
        const auto value = in.get<thread_buffer<{dtype}, {width}>>(i, 0, i < n);
        out.update<memory_op::{op}>(i, 0, i < n, value); }}"""


def four_copies(dtype, first):
    return f"""GFXGEN_KERNEL void copy_{dtype}({dtype}* y, const {dtype}* x, int n, int start) {{
        using X = thread_buffer<{dtype}, 16 / sizeof({dtype})>;
        const int step = 256 * X::size();
        const int i = {first} + (block_id() * 1024 + thread_id()) * X::size();
        const auto in = make_buffer_view<address_space::global>(x, n);
        const auto out = make_buffer_view<address_space::global>(y + start, n);
        X held[4];
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k) held[k] = in.get<X>(i + k * step);
        GFXGEN_UNROLL for (int k = 0; k < 4; ++k) out.set(i + k * step, 0, true, held[k]); }}"""


@pytest.mark.parametrize("arch", ARCHS)
def test_checks_cost_little_more_than_ck_tiles(arch):
    source = "".join(update(*cell, bounds) for cell in CK_TILE for bounds in ("vector", "element"))
    listings = disassemble(kernel_source(source), arch, generated(arch, "f16", "f32"), 22)
    for (op, _, _), counts in CK_TILE.items():
        if theirs := counts[ARCHS.index(arch)]:
            assert len(listings[f"{op}_vector"].instructions) <= theirs
            assert listings[f"{op}_element"].hot_path() <= 1.65 * theirs


@pytest.mark.parametrize("release", TESTED)
@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
@pytest.mark.parametrize("first", ["0", "start"], ids=["a known multiple", "any index"])
def test_four_wide_loads_are_in_flight_at_once(arch, release, first):
    source = kernel_source(four_copies("f16", first) + four_copies("f32", first))
    for listing in disassemble(source, arch, generated(arch, "f16", "f32"), release).values():
        # Each wait becomes an end, so some path must pass all four loads and no wait.
        waits = r".*(vmcnt|s_wait_loadcnt).*"
        cut = [re.sub(waits, "s_endpgm", text) for text in listing.instructions]
        assert replace(listing, instructions=cut).shortest_path(*[WIDE_LOAD] * 4)


@pytest.mark.parametrize("arch", ["gfx1030", "gfx1100", "gfx1201"])
def test_the_test_for_edges_asks_all_64_lanes_of_a_long_wave(arch):
    source = kernel_source(four_copies("f16", "start") + update("atomic_add", "f32", 4, "element"))
    folder = generated(arch, "f16", "f32")
    for listing in disassemble(source, arch, folder, flags=["-mwavefrontsize64"]).values():
        assert listing.matching(WIDE_LOAD)
        assert not listing.matching(r"s_\w+_b32 .*(vcc|exec)_lo|s_cmp_\w+_u32 vcc_lo")
