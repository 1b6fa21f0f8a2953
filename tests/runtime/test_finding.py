"""Finding ROCm's libraries and compilers, and what `doctor` and the errors say of them."""

import json
import shutil
import sys

import pytest

from gfxgen import Error, _native, ops
from gfxgen.cli import doctor
from support import GFXGEN, ROCM, run, write

MAPPED = "print(*{x for x in open('/proc/self/maps').read().split() if 'libamdhip64' in x})"
NOTHING_SET = dict.fromkeys(("GFXGEN_HIP_LIBRARY", "GFXGEN_HIP_ROOT", "GFXGEN_CLANG", "ROCM_PATH"))


def install(library, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(library, path)


def program(path, script):
    write(path.parent, {path.name: f"#!/bin/sh\n{script}\n"})
    path.chmod(0o700)
    return path


def clang(path, version, otherwise=None):
    """It claims that version, and compiles as the real one does unless told otherwise."""
    otherwise = otherwise or f'exec {_native.find_clang()[0]} "$@"'
    return program(path, f'[ "$1" != --version ] || {{ echo "{version}"; exit; }}\n{otherwise}')


@pytest.fixture
def bare(tmp_path):
    """Settings under which only what a test installs is found."""
    if shutil.which("clang", path="/opt/rocm/llvm/bin:/opt/rocm/lib/llvm/bin"):
        pytest.skip("this machine's own ROCm would be found")
    write(tmp_path, {"site/torch/__init__.py": "", "site/_rocm_sdk_core/__init__.py": ""})
    return NOTHING_SET | {
        "PATH": tmp_path / "bin",
        "PYTHONPATH": tmp_path / "site",
        "ROCM_PATH": tmp_path / "rocm",
        "GFXGEN_HIPRTC_LIBRARY": "/absent",
        "GFXGEN_NVRTC_LIBRARY": "/absent",
        "GFXGEN_CACHE_DIR": tmp_path / "cache",
    }


@pytest.mark.parametrize(
    "file", ["torch/lib/libamdhip64.so", "_rocm_sdk_core/lib/libamdhip64.so.7"]
)
@pytest.mark.parametrize("torch_first", [False, True])
def test_gfxgen_and_pytorch_share_one_hip_in_either_order(fake_hip, tmp_path, file, torch_first):
    own = install(fake_hip, tmp_path / "site" / file)
    system = install(fake_hip, tmp_path / "rocm/lib/libamdhip64.so.7")
    loader = f"import ctypes; ctypes.CDLL('{own}', ctypes.RTLD_GLOBAL)"
    write(tmp_path, {"site/torch/__init__.py": loader, "site/_rocm_sdk_core/__init__.py": ""})
    steps = ["from gfxgen import ops; assert 'hip:4' in ops.devices()", "import torch"]
    if torch_first:
        steps.reverse()
    else:
        steps.insert(1, "import sys; assert not {'torch', '_rocm_sdk_core'} & set(sys.modules)")
    env = {
        "PYTHONPATH": tmp_path / "site",
        "ROCM_PATH": tmp_path / "rocm",
        "LD_LIBRARY_PATH": system.parent,
    }
    printed = run(sys.executable, "-c", "\n".join([*steps, MAPPED]), env=NOTHING_SET | env)
    assert printed.split() == [str(own)]


def test_a_hip_library_inside_triton_is_not_loaded(fake_hip, tmp_path):
    install(fake_hip, tmp_path / "site/triton/backends/amd/lib/libamdhip64.so.7")
    system = install(fake_hip, tmp_path / "rocm/lib/libamdhip64.so.7")
    env = {"PYTHONPATH": tmp_path / "site", "LD_LIBRARY_PATH": system.parent}
    code = f"from gfxgen import ops; ops.devices(); {MAPPED}"
    assert run(sys.executable, "-c", code, env=NOTHING_SET | env).split() == [str(system)]


def test_a_blocked_or_mocked_torch_is_no_obstacle():
    for value in ("None", "type(sys)('torch')"):
        run(sys.executable, "-c", f"import sys; sys.modules['torch'] = {value}; import gfxgen.ops")


def test_the_first_clang_that_is_new_enough_for_the_chip_is_taken(bare, tmp_path):
    clang(tmp_path / "rocm/llvm/bin/clang", "AMD clang version 18.0.0git")
    clang(tmp_path / "site/_rocm_sdk_core/lib/llvm/bin/amdclang", "AMD clang version 19.0.0git")
    write(tmp_path, {"bin/clang-23": b"\x7fELF"})
    (tmp_path / "bin/clang-23").chmod(0o700)
    clang(tmp_path / "bin/clang-20", "Ubuntu clang version 20.1.2")
    code = (
        "from gfxgen import _native; from gfxgen.ops._devices import library_for\n"
        "for x in ('gfx942', 'gfx950'): print(_native.compiler_for(library_for(x, ()), x))"
    )
    printed = run(sys.executable, "-c", code, env=bare)
    assert printed.splitlines() == ["AMD clang version 19.0.0git", "Ubuntu clang version 20.1.2"]


@pytest.mark.parametrize(
    ("arch", "advice"),
    [
        ("gfx942", "clang-22 and lld-22 on Debian 12, clang-20 and lld-20 on Ubuntu 24.04"),
        ("gfx1250", "on Debian 12, or from LLVM's own packages on Ubuntu 24.04"),
    ],
)
def test_with_only_the_clang_of_rocm_6_the_error_says_what_to_do(bare, tmp_path, arch, advice):
    old = clang(tmp_path / "rocm/llvm/bin/clang", "AMD clang version 18.0.0git")
    command = "compile", "--arch", arch, "--dtype", "f32", "--op", "fill"
    printed = run(*GFXGEN, *command, env=bare, status=2)
    assert f"{old} is clang 18 (ROCm up to 6.3 ships none newer" in printed
    assert advice in printed


def test_doctor_tries_each_clang_and_says_why_one_failed(bare, tmp_path):
    no_lld = 'clang: error: unable to execute command: Executable \\"ld.lld\\" doesn\'t exist!'
    paths = [
        clang(tmp_path / "rocm/llvm/bin/clang", "AMD clang version 18.0.0git"),
        clang(tmp_path / "bin/clang-32", "clang version 32.1", f'echo "{no_lld}"; exit 1'),
        clang(tmp_path / "bin/clang-31", "clang version 31.1", "echo Aborted; exit 1"),
        clang(tmp_path / "bin/clang-30", "clang version 30.1"),
    ]
    (tmp_path / "bin/clang").symlink_to("clang-30")
    found = json.loads(run(*GFXGEN, "doctor", "--json", env=bare, status=1))["clang"]
    assert not found["ok"]
    assert f"{paths[1]} would be used, but failed" in found["detail"]
    assert [row["path"] for row in found["tried"]] == list(map(str, paths))
    assert [row["ok"] for row in found["tried"]] == [False, False, False, True]
    causes = "needs clang", "install lld-32", ": Aborted", "compiled a kernel"
    assert all(cause in row["detail"] for cause, row in zip(causes, found["tried"], strict=True))

    printed = run(*GFXGEN, "doctor", env=bare | {"GFXGEN_CLANG": "clang-30"})
    assert f"clang version 30.1, at {paths[3]}" in printed
    assert f"{paths[1]}: cannot compile trial" in printed


def test_doctor_names_the_hip_library_and_tries_the_gpus_own_chip(bare, fake_hip, tmp_path):
    library = install(fake_hip, tmp_path / "rocm/lib/libamdhip64.so.7")
    clang(tmp_path / "bin/clang-19", "clang version 19.1", "echo error: no; exit 1")
    found = json.loads(run(*GFXGEN, "doctor", "--json", env=bare, status=1))
    assert found["HIP"] == {"ok": True, "detail": f"HIP 7.1, at {library}"}
    assert "for gfx942: error: no" in found["clang"]["tried"][0]["detail"]


def install_headers(root, bitcode, source=ROCM):
    for link, target in ((root / "include", "include"), (root / bitcode, "bitcode")):
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(source / target)
    return root


def test_hips_headers_are_found_in_rocm_and_in_wheels_and_a_whole_set_wins(bare, tmp_path):
    def found():
        code = "from gfxgen import _native; print(*_native.find_hip_files())"
        return run(sys.executable, "-c", code, env=bare).split()

    write(tmp_path, {"site/triton/__init__.py": "raise SystemExit('imported')"})
    triton = install_headers(tmp_path / "site/triton/backends/amd", "lib")
    assert found() == [str(triton), "6.2", "True"]
    install_headers(tmp_path / "rocm", "amdgcn/bitcode", ROCM / "hip7")
    assert found()[0] == str(triton)
    wheel = install_headers(tmp_path / "site/_rocm_sdk_core", "lib/llvm/amdgcn/bitcode")
    assert found()[0] == str(wheel)
    shutil.rmtree(tmp_path / "rocm")
    rocm = install_headers(tmp_path / "rocm", "amdgcn/bitcode")
    assert found()[0] == str(rocm)


@pytest.mark.parametrize(
    ("root", "in_doctor", "in_error"),
    [
        ("/absent", *["GFXGEN_HIP_ROOT names /absent, which lacks include/hip"] * 2),
        (ROCM / "hip7", "HIP 7.1 .* lack hip_fp16.h", "has only some of HIP's headers: install"),
    ],
    ids=["none", "some"],
)
def test_missing_headers_are_named_with_what_to_do(monkeypatch, root, in_doctor, in_error):
    monkeypatch.setenv("GFXGEN_HIP_ROOT", str(root))
    with pytest.raises(Error, match=in_doctor):
        doctor._hip_headers("gfx942")
    with pytest.raises(Error, match=f"^cannot compile .*'hip/hip_fp16.h' file not.*{in_error}"):
        ops.jit("#include <hip/hip_fp16.h>", "k").inspect("gfx942")


@pytest.mark.parametrize("folder", ["tmp", "absent"])
def test_a_relative_or_missing_tmpdir_works(tmp_path, folder):
    (tmp_path / "tmp").mkdir()
    code = (
        "import numpy; from gfxgen import ops, _native as n; from gfxgen.ops import _devices\n"
        "library = _devices.library_for('gfx942', ())\n"
        "n.compile_kernel(library, 'gfx942', n.Product.binary, 'fill_f32x1')\n"
        "print(ops.fill(numpy.zeros(2, 'f4'), 3))"
    )
    env = {"TMPDIR": folder, "GFXGEN_CACHE_DIR": "cache"}
    assert run(sys.executable, "-c", code, env=env, cwd=tmp_path) == "[3. 3.]\n"
    assert not list((tmp_path / "tmp").iterdir())
