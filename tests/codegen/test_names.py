"""No later release takes a name from an extension."""

import hashlib
import re

import numpy as np
import pytest

from devtools.compilers import clang, release_for
from devtools.disassembly import FLAGS, generated, kernels_built
from gfxgen import Error, ops
from gfxgen.facts import catalog
from gfxgen.facts.extensions import extended
from gfxgen.facts.names import problem_with, reserved
from gfxgen.facts.reader import built_in_templates
from support import CATALOG, run, write

FLOAT = '[{}]\nkind = "float"\nexponent_bits = 3\nmantissa_bits = 4\nbias = 3\nspecials = "ieee"\n'


def test_the_reserved_names_never_change():
    lists = [sorted(reserved(kind)) for kind in ("language", "generated", "dtypes", "archs")]
    assert hashlib.sha256(repr(lists).encode()).hexdigest()[:16] == "33ca81083faae148"


@pytest.mark.parametrize("side", ["host", "device"])
def test_generated_code_declares_no_other_name_beside_a_dtype_or_a_kernel(side):
    folder = generated("gfx942", "f32", "bf16")
    source = "".join(f'#include "{path}"\n' for path in folder.glob("kernels/*.hpp"))
    flags = f"--offload-{side}-only", "--offload-arch=gfx942", f"-I{folder}/include"
    listing = "-fsyntax-only", "-Xclang", "-ast-list", "-"
    printed = run(clang(release_for()), *FLAGS, *flags, *listing, input=source)
    names = set(re.findall(r"^gfxgen::(?:kernels::|host::|gfx942::)?([a-z]\w*)$", printed, re.M))
    names |= {path.stem for path in folder.glob("kernels/*.hpp")}
    names |= {path.stem for path in folder.glob("include/gfxgen/gfx942/*.hpp")}
    assert {"buffer_view", "rows", "memory"} <= names
    free = {name for name in names - reserved("dtypes") if problem_with(name) is None}
    # No dtype could ever be called by these: a vector's name, and three that never compiled.
    assert {name for name in free if not re.search(r"x\d+$|^atomic_fetch_", name)} == set()


def free_words():
    text = "".join(path.read_text() for path in built_in_templates().values())
    code = re.sub(r'//.*|(?s:{#.*?#})|"[^"\n]*"', " ", text)
    words = set(re.findall(r"\b[a-z][a-z0-9_]*\b", code)) - reserved("dtypes") - {"fp8", "bf8"}
    return sorted(w for w in words if not problem_with(w) and not re.search(r"x\d+$|^atomic_f", w))


def builds_with_dtypes_named(cli, tmp_path, names):
    folder = write(tmp_path / "mine", {"dtypes.toml": "".join(map(FLOAT.format, names))})
    selection = "--arch", "gfx942", "--dtype", ",".join(["f32", *names]), "--width", "1"
    cli("generate", "--extend", folder, *selection, "-o", tmp_path / "out")
    kernels = [f"{op}_{name}x1" for name in names for op in ("fill", "scatter_add")]
    files = [f"{op}_{name}.hip" for name in names for op in ("fill", "scatter")]
    source = "".join(f'#include "kernels/{file}"\n' for file in files)
    flags = ["-O1", "-DGFXGEN_ONLY", *(f"-DGFXGEN_ONLY_{kernel}" for kernel in kernels)]
    return kernels_built(source, "gfx942", tmp_path / "out", flags=flags) == set(kernels)


def test_a_dtype_may_be_named_as_a_variable_or_a_helper_is(cli, tmp_path):
    names = ["scale", "a", "defined", "x", "at", "dst", "value", "load", "is_nan", "u4", "f8e8m0"]
    assert builds_with_dtypes_named(cli, tmp_path, names)


@pytest.mark.full
@pytest.mark.parametrize("part", range(40))
def test_a_dtype_may_be_named_as_any_free_word_of_the_templates(cli, tmp_path, part):
    assert builds_with_dtypes_named(cli, tmp_path, free_words()[part::40])


def test_an_added_chip_wins_over_a_later_built_in_or_refused_one(tmp_path):
    chips = "gfx1154 = { family = 'rdna2' }\ngfx1170 = { family = 'rdna3' }"
    with extended([write(tmp_path, {"archs.toml": chips})]):
        assert catalog.load_catalog().arch("gfx1154").family.name == "rdna2"
        assert catalog.load_catalog().arch("gfx1170").family.name == "rdna3"
    assert CATALOG.arch("gfx1154").family.name == "rdna3"
    with pytest.raises(Error, match=r"gfx1170 is not supported: .* no source"):
        CATALOG.arch("GFX1170")


def test_an_added_dtype_wins_over_a_later_built_in_one(tmp_path, monkeypatch):
    """As if f8e5m2, and the name bfloat16, had come after the first release."""
    released = reserved("dtypes") - {"f8e5m2", "float8_e5m2", "bfloat16"}
    monkeypatch.setattr(catalog, "reserved", lambda _: released)
    table = FLOAT.format("f8e5m2") + FLOAT.format("bfloat16")
    with extended([write(tmp_path, {"dtypes.toml": table})]):
        own = ops.fill(np.zeros(1, np.uint8), 1.5, dtype="f8e5m2", device="sim:gfx1201")
        assert own[0] == 0x38  # and not the chip's own e5m2, which is 0x3E
        assert catalog.load_catalog().dtype("bfloat16").bits == 8
        assert catalog.load_catalog().dtype("bf16").bits == 16


def test_an_extension_can_name_a_strict_target(cli, tmp_path):
    """No released clang knows it, so its macro stands in for it."""
    folder = write(tmp_path / "x", {"archs.toml": "gfx1250-strict = { family = 'cdna5' }"})
    arguments = "--extend", folder, "--arch", "gfx1250-strict", "--dtype", "f32"
    cli("generate", *arguments, "-o", tmp_path / "out")
    flags = ["-U__gfx1250__", "-D__gfx1250_strict__"]
    source = '#include "kernels/fill_f32.hip"'
    assert "fill_f32x4" in kernels_built(source, "gfx1250", tmp_path / "out", flags=flags)
    with extended([folder]):
        assert ops.hardware_fp8("sim:gfx1250-strict") == "ocp"
