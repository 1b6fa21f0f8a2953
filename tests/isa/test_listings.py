"""The count of a hot path, on listings small enough to count by eye."""

import pytest

from devtools.disassembly import Listing


def listing(text):
    instructions = text.split("; ")
    return Listing(instructions, [4 * k for k in range(len(instructions))], 0)


def test_a_path_skips_what_it_is_not_asked_to_pass():
    kernel = listing("load; s_cbranch_execz 2; v_add; store; s_endpgm")
    assert kernel.shortest_path() == 3
    assert kernel.shortest_path("load", "store") == 5


def test_a_path_comes_back_from_a_cold_block():
    kernel = listing("s_cbranch_vccnz 2; store; s_endpgm; mend; s_branch 65532")
    assert kernel.shortest_path("store") == 3
    assert kernel.shortest_path("mend", "store") == 5
    with pytest.raises(ValueError, match="no path passes through store, mend"):
        kernel.shortest_path("store", "mend")


def test_each_pattern_takes_an_instruction_of_its_own():
    assert listing("load; s_cbranch_scc0 65534; s_endpgm").shortest_path("load", "load") == 5
