"""The choice of instructions, against AMD's guides."""

import pytest

from gfxgen.plan.lowering import Use, lower
from gfxgen.plan.variants import parse_variant
from support import CATALOG, FAMILIES, GFX

LOOP = "a loop"


def instruction(arch, name, **use):
    lowering = lower(CATALOG.arch(arch).family, parse_variant(CATALOG, name), Use(**use))
    return LOOP if lowering.strategy.startswith("swap") else lowering.instruction


@pytest.mark.parametrize(
    ("name", "native_on"),
    [
        ("atomic_add_global_f32x1", "908 90a 942 9-4-generic 950 1100 1201 1250"),
        ("atomic_add_generic_f32x1", "942 9-4-generic 950 1100 1201 1250"),
        ("atomic_add_global_f64x1", "90a 942 9-4-generic 950 1250"),
        ("atomic_add_global_f16x2", "908 90a 942 9-4-generic 950 1201 1250"),
        ("atomic_add_lds_f16x2", "942 9-4-generic 950 1201 1250"),
        ("atomic_add_global_bf16x2", "942 9-4-generic 950 1201 1250"),
        ("atomic_add_global_bf16x1", ""),
        ("atomic_max_global_f16x2", ""),
    ],
)
def test_float_atomics_are_native_wherever_the_chip_has_them(name, native_on):
    native = [arch[3:] for arch in FAMILIES if instruction(arch, name) != LOOP]
    assert native == native_on.split()


def test_gfx942_has_the_bf16_add_in_another_form_only():
    assert instruction("gfx942", "atomic_add_global_bf16x2") == "global_atomic_pk_add_bf16"
    assert instruction("gfx950", "atomic_add_global_bf16x2") == "buffer_atomic_pk_add_bf16"


def test_gfx908_cannot_return_the_old_float():
    assert instruction("gfx908", "atomic_add_global_f32x1", fetch=True) == LOOP


@pytest.mark.parametrize("arch", FAMILIES)
def test_only_what_pcie_has_is_aimed_at_host_memory(arch):
    for name in ("add_global_f32x1", "max_global_f32x1", "min_global_i32x1", "add_generic_f16x2"):
        assert instruction(arch, f"atomic_{name}", memory="system") == LOOP
    assert "atomic_add" in instruction(arch, "atomic_add_global_i32x1", memory="system")


def test_hopper_adds_sixteen_bytes_at_once():
    assert instruction("sm_90", "atomic_add_global_bf16x8") == "red.global.add.noftz.v4.bf16x2"
    assert instruction("sm_90", "atomic_add_global_f32x4") == "red.global.add.v4.f32"


def test_the_sample_of_chips_covers_every_family():
    assert {CATALOG.arch(a).family for a in FAMILIES} == {CATALOG.arch(a).family for a in GFX}
