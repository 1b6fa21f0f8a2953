"""A kernel that reads files of its own is cached, and never served stale."""

import os
import re
import shutil

import pytest

from devtools.compilers import TESTED, clang
from gfxgen import Error, _native, ops
from gfxgen.ops._source import read_source
from support import write

KERNEL = "\n__attribute__((global)) void k(int* y) { *y = VALUE; }\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GFXGEN_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "cache/v1"


def value_of(start, *folders, flags=()):
    """The constant that the kernel stores, from its instructions."""
    kernel = ops.jit(start + KERNEL, "k", [], include_dirs=folders, flags=flags)
    return int(re.search(r"v_mov_b32\w* v\d+, ([1-9]\d*)", kernel.inspect("gfx942").disassembly)[1])


def defining(value):
    return f"#define VALUE {value}\n"


@pytest.mark.parametrize("release", TESTED)
def test_each_text_of_a_header_is_compiled_once(tmp_path, monkeypatch, release):
    script = (
        f'#!/bin/sh\n[ "$1" = --version ] || echo >>{tmp_path}/runs\nexec {clang(release)} "$@"'
    )
    write(tmp_path, {"clang": script, "csrc/a.h": '#include "deep/b.h"'})
    (tmp_path / "clang").chmod(0o700)
    monkeypatch.setenv("GFXGEN_CLANG", str(tmp_path / "clang"))
    for value, runs in ((11, 1), (11, 1), (12, 2), (11, 2)):
        write(tmp_path, {"csrc/deep/b.h": defining(value)})
        os.utime(tmp_path / "csrc/deep/b.h", (0, 0))  # so that neither size nor time tells
        assert value_of('#include "a.h"', "csrc") == value
        assert (tmp_path / "runs").read_text().count("\n") == runs


@pytest.mark.parametrize(
    ("start", "flags"),
    [
        ('#include "ROOT/csrc/a.h"', []),
        ("#define NAME <a.h>\n#inc\\\nlude NAME", ["-I", "csrc"]),
        ("#include <../csrc/a.h>", ["-isystemcsrc"]),
        ("", ["-include", "csrc/a.h"]),
    ],
)
def test_an_edit_is_seen_however_the_file_is_reached(tmp_path, cache, start, flags):
    for value in (11, 12):
        write(tmp_path, {"csrc/a.h": defining(value)})
        assert value_of(start.replace("ROOT", str(tmp_path)), flags=flags) == value
    assert len(list(cache.glob("*/inputs"))) == 2


@pytest.mark.parametrize("folder", ["a b#c$d", "-x 'é':;`y`", os.fsdecode(b"\xff")])
def test_a_folder_may_have_any_name(tmp_path, cache, folder):
    for value in (11, 12):
        write(tmp_path, {f"{folder}/a.h": defining(value)})
        assert value_of("#include <a.h>", folder) == value
    assert len(list(cache.glob("*/inputs"))) == 2


@pytest.mark.parametrize("new", ["first/b.h", "second/sub/b.h"])
def test_a_new_file_that_hides_the_one_that_was_read_is_seen(tmp_path, new):
    files = {"first/.keep": "", "second/sub/a.h": '#include "b.h"', "second/b.h": defining(11)}
    write(tmp_path, files)
    assert value_of("#include <sub/a.h>", "first", "second") == 11
    write(tmp_path, {new: defining(12)})
    assert value_of("#include <sub/a.h>", "first", "second") == 12


def test_a_file_that_is_only_tested_for_is_seen_to_come_and_go(tmp_path):
    start = f"#if __has_include(<extra.h>)\n{defining(12)}#else\n{defining(11)}#endif"
    assert value_of(start, ".") == 11
    write(tmp_path, {"extra.h": ""})
    assert value_of(start, ".") == 12
    (tmp_path / "extra.h").unlink()
    assert value_of(start, ".") == 11


def test_with_no_compiler_an_entry_follows_its_folder_and_names_what_changed(tmp_path, monkeypatch):
    write(tmp_path, {"csrc/a.h": "#include <stdint.h>\n" + defining(11)})
    value_of('#include "a.h"', "csrc")
    shutil.move("csrc", "moved")
    monkeypatch.setenv("GFXGEN_NO_COMPILE", "1")
    assert value_of('#include "a.h"', "moved") == 11
    write(tmp_path, {"moved/a.h": defining(12)})
    with pytest.raises(Error, match=r"moved/a\.h has changed; so .* GFXGEN_NO_COMPILE"):
        value_of('#include "a.h"', "moved")


def test_such_entries_are_rebuilt_when_damaged_and_can_be_cleared(tmp_path, cache):
    write(tmp_path, {"a.h": defining(11)})
    value_of('#include "a.h"', ".")
    (inputs,) = cache.glob("*/inputs")
    whole = inputs.read_bytes()
    inputs.write_bytes(whole[:-1])
    assert value_of('#include "a.h"', ".") == 11
    assert inputs.read_bytes() == whole
    _native.clear_cache()
    assert not list(cache.glob("*/binary"))


def test_nvrtc_cannot_say_what_it_read_so_only_a_kernel_with_no_such_file_is_kept(tmp_path, cache):
    def cubin(start, folders):
        text = f"{start}\n__global__ void k(int* y) {{ *y = VALUE; }}"
        return read_source(text, [], None, folders, None).build(
            "k", "sm_90", _native.Product.binary
        )

    for start, folders in (("#include <a.h>", ["."]), (f'#include "{tmp_path}/a.h"', [])):
        for value in (0x1234567, 0x7654321):
            write(tmp_path, {"a.h": defining(value)})
            assert value.to_bytes(4, "little") in cubin(start, folders)[0]
    assert not list(cache.glob("*/binary"))
    cubin("#include <gfxgen/gfxgen.hpp>\n" + defining(1), [])
    assert len(list(cache.glob("*/binary"))) == 1
    with pytest.raises(Error, match=r"^cannot compile k for sm_90: .*serve only AMD chips"):
        cubin("#include <hip/hip_runtime.h>", [])
