"""`Kernel.inspect` and `gfxgen inspect`, against what LLVM's tools read from the code object."""

import json
import re

import pytest

from devtools.compilers import TESTED, clang, llvm_tool
from gfxgen import Error, _native, ops
from gfxgen.ops._source import read_source
from support import ROOT, run, write

SOURCE = """#define DEVICE __attribute__((device, noinline))
#define KERNEL extern "C" __attribute__((global)) void
#define THREAD __builtin_amdgcn_workitem_id_x()
DEVICE int depth(int* x, int n) { return n ? depth(x, x[n]) * depth(x, n - 1) + n : 1; }
KERNEL tiled(int* x) {
    __attribute__((shared)) int tile[1000];
    volatile int own[300];
    own[x[0]] = tile[x[1]] = THREAD;
    __builtin_amdgcn_s_barrier();
    x[THREAD] = tile[x[2]] + own[x[3]];
}
KERNEL wide(int* x) { asm volatile("" ::: "v119"); }
KERNEL recursive(int* x) { asm volatile("" ::: "v119"); x[THREAD] = depth(x, THREAD); }
"""


def built(tmp_path, name, arch):
    source = read_source(SOURCE, [], None, None, None)
    (tmp_path / "code").write_bytes(source.build(name, arch, _native.Product.binary)[0])
    return tmp_path / "code"


@pytest.mark.parametrize(
    ("arch", "release"), list(zip(["gfx90a", "gfx1100", "gfx950"], TESTED, strict=True))
)
@pytest.mark.parametrize("name", ["tiled", "recursive"])
def test_it_agrees_with_the_code_object(tmp_path, monkeypatch, name, arch, release):
    monkeypatch.setenv("GFXGEN_CLANG", clang(release))
    found, code = ops.jit(SOURCE, name, []).inspect(arch), built(tmp_path, name, arch)
    notes = run(llvm_tool("readelf"), "--notes", code).split("\n  - ")
    (fields,) = (dict(re.findall(r"\.(\w+): +(\d+)\n", x)) for x in notes if f"{name}.kd" in x)
    keys = "vgpr_count", "sgpr_count", "group_segment_fixed_size", "private_segment_fixed_size"
    figures = [found.vgprs, found.sgprs, found.lds_bytes, found.scratch_bytes]
    assert figures == [int(fields[key]) for key in keys]

    dump = run(llvm_tool("objdump"), f"--disassemble-symbols={name}", code)
    real = re.findall(r"^\t(\w+)", dump[: dump.rindex("s_endpgm") + 8], re.M)  # less its padding
    listed = re.findall(r"^  (\w+)", found.disassembly, re.M)
    assert listed[: len(real)] == real
    if name == "tiled":
        assert (found.lds_bytes, len(listed)) == (4000, len(real))
        assert found.scratch_bytes >= 1200
    else:
        assert "\n_Z5depthPii:\n" in found.disassembly


# A SIMD's registers for each lane, and the step in which they are given out, from the ISA guides.
@pytest.mark.parametrize(
    ("arch", "registers", "step"), [("gfx906", 256, 4), ("gfx942", 512, 8), ("gfx1100", 1536, 24)]
)
@pytest.mark.parametrize("name", ["wide", "recursive"])
def test_occupancy_follows_from_the_registers(name, arch, registers, step):
    found = ops.jit(SOURCE, name, []).inspect(arch)
    assert found.vgprs == 120
    assert found.waves_per_simd == registers // (-(-120 // step) * step)


@pytest.mark.parametrize(
    ("arch", "cause"), [("sm_90", "takes gfx targets"), ("gfx9", "gfx9"), (None, "a chip's name")]
)
def test_a_wrong_chip_is_refused(arch, cause):
    with pytest.raises(Error, match=cause):
        ops.jit(SOURCE, "wide", []).inspect(arch)


def test_the_command_lists_each_kernel_for_each_chip(cli, tmp_path):
    file = write(tmp_path, {"k.hip": SOURCE}) / "k.hip"
    rows = json.loads(cli("inspect", file, "--arch", "MI300X,gfx1201", "--dtype", "f32", "--json"))
    assert [(row["arch"], row["name"], row["lds_bytes"]) for row in rows] == [
        (arch, name, size)
        for arch in ("gfx942", "gfx1201")
        for name, size in (("tiled", 4000), ("wide", 0), ("recursive", 0))
    ]
    printed = cli("inspect", ROOT / "examples/kernels/gemm_tile.hip", "--disassembly")
    assert printed.split()[:4] == ["KERNEL", "ARCH", "VGPRS", "SGPRS"]
    assert "v_mfma_f32_16x16x16" in printed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_command_takes_a_file_as_windows_saves_it_with_its_options(cli, tmp_path, encoding):
    text = """// é\r\n#include "beside.h"\r\n#include <far.h>\r
        template <int N> __attribute__((global)) void k(T* x) {\r
            __attribute__((shared)) T s[N * A * B * C];\r
            s[x[0]] = 1;\r
            x[0] = s[x[1]] + s[x[2]]++;\r
        }\r\n"""
    files = {
        "k.hip": text.encode(encoding),
        "beside.h": "using T = short;",
        "inc/far.h": "enum { A = 3 };",
    }
    write(tmp_path, files)
    options = "--kernel", "k<2>", "-I", tmp_path / "inc", "-DB=5", "--flags=-O2 '-DC=(3 + 4)'"
    (row,) = json.loads(cli("inspect", tmp_path / "k.hip", *options, "--dtype", "f32", "--json"))
    assert (row["name"], row["lds_bytes"]) == ("k<2>", 2 * 2 * 3 * 5 * 7)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (None, [], "cannot read .*: No such file"),
        ("template <int> __attribute__((global)) void k() {}", [], "defines no kernel; for a"),
        ("\n#error stop", [], r'a "b\\n.hip:2:2: error: stop'),
        ("", ["--flags='-O2"], "cannot split --flags"),
        ("", ["-D", "a b"], "a define must be"),
    ],
)
def test_the_command_names_the_cause(refusal, tmp_path, text, options, cause):
    file = tmp_path / 'a "b\\n.hip'
    if text is not None:
        file.write_text(text)
    assert re.search(cause, refusal("inspect", file, *options))
