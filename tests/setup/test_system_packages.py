"""What set-up asks of systems that it has not met, each played by a folder of programs."""

import shutil
import sys

import pytest

from support import ROOT, run, write

DEBIAN_12 = "clang-14 clang-16 clang-19 clang-22 clang-format-22"
UBUNTU_2404 = "clang-18 clang-19 clang-20 clang-tidy-20"


@pytest.fixture
def system(tmp_path):
    """Runs the check where all is there but clang. Gives what it printed, and asked apt for."""

    def check(offered, level="run", user=0, status=1, **programs):
        bin = tmp_path / "bin"
        scripts = {
            "id": f"echo {user}",
            "apt-cache": f"printf '%s\\n' {offered}",
            "apt-get": f'[ "$1" = update ] || echo "$@" >>{tmp_path}/asked',
            "cmake": "echo cmake version 3.25.1",
            "python3": f'exec {sys.executable} "$@"',
            "c++": "while read -r line; do :; done",
            **dict.fromkeys(("ninja", "make"), "true"),
        } | programs
        write(tmp_path, {"asked": ""})
        for name, script in scripts.items():
            write(bin, {name: f"#!/bin/sh\n{script}\n"})
            (bin / name).chmod(0o700)
        for name in ("bash", "sed", "sort", "cut", "paste", "find"):
            (bin / name).symlink_to(shutil.which(name))
        env = {"PATH": bin, "ROCM_PATH": tmp_path, "GFXGEN_CLANG": None}
        printed = run(ROOT / "scripts/system-packages", level, env=env, status=status)
        words = (tmp_path / "asked").read_text().split()
        return printed, {word for word in words if word.startswith(("clang", "lld", "llvm"))}

    return check


@pytest.mark.parametrize(
    ("offered", "release"), [(DEBIAN_12, 22), (UBUNTU_2404, 20), ("clang-14 clang-19", 19)]
)
def test_it_installs_the_newest_clang_that_is_offered(system, offered, release):
    assert system(offered)[1] == {f"clang-{release}", f"lld-{release}"}


def test_the_tests_get_their_tools_in_the_releases_that_are_offered(system):
    newest = {"clang-20", "lld-20", "llvm-20", "clang-tools-20"}
    assert system(UBUNTU_2404, "test")[1] == newest | {"clang-19", "lld-19"}


def test_with_no_clang_on_offer_it_says_where_to_get_one(system):
    printed, asked = system("clang-14 clang-18")
    assert "clang 19 or later with its lld, and this system offers none" in printed
    assert not asked


def test_a_user_is_told_what_to_install(system):
    printed, asked = system(UBUNTU_2404, user=1000)
    assert printed.endswith("  sudo apt-get install clang-20 lld-20\n")
    assert not asked


def test_a_user_may_run_the_tests_without_the_other_compilers(system):
    clang = {"clang-20": "echo 20.1.2"}
    printed, _ = system(UBUNTU_2404, "test", user=1000, status=0, **clang)
    assert "Some tests will skip without: sudo apt-get install clang-19" in printed


@pytest.mark.parametrize(
    ("program", "script", "cause"),
    [
        ("python3", '[ "$1" = --version ] && echo Python 3.10.12', "python3 is Python 3.10.12"),
        ("cmake", "echo cmake version 3.22.1", "CMake 3.24 or later, and this one is 3.22.1"),
    ],
)
def test_what_is_too_old_is_named_before_anything_is_installed(system, program, script, cause):
    printed, asked = system(DEBIAN_12, **{program: script})
    assert cause in printed
    assert not asked


@pytest.mark.parametrize(("ci", "outcome"), [(None, "2 skipped"), ("true", "2 failed")])
def test_a_missing_compiler_skips_a_test_but_never_in_ci(tmp_path, ci, outcome):
    tests = (
        "import gfxgen\nfrom devtools.compilers import clang\n"
        "def test_one(): clang(39)\n"
        "def test_two(): raise gfxgen.Error('gfx942 needs clang 39 or later')\n"
    )
    conftest = (ROOT / "tests/conftest.py").read_text()
    write(tmp_path, {"test_lacking.py": tests, "conftest.py": conftest})
    env = {"CI": ci, "PYTHONPATH": f"{ROOT}:{ROOT}/tests"}
    command = sys.executable, "-m", "pytest", "-rs", "-p", "no:cacheprovider"
    printed = run(*command, cwd=tmp_path, env=env, status=int(bool(ci)))
    assert outcome in printed
    assert "needs clang-39, which this system does not have" in printed
