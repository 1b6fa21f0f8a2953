"""gfxgen_generate with a `$` in a path, which CMake does not escape for Ninja in a depfile."""

import shutil
import sys

import pytest

from support import EXTENSIONS, ROOT, run, write

PROJECT = """
cmake_minimum_required(VERSION 3.24)
project(user NONE)
set(GFXGEN_BUILD_RUNTIME OFF)
add_subdirectory("../{gfxgen}" gfxgen)
gfxgen_generate(TARGET views ARCHS gfx942 DTYPES q7_8 WIDTHS 1 SPACES lds EXTEND "../{extension}")
add_custom_target(user ALL)
add_dependencies(user views_sources)
"""
PLACES = ("source", "build", "extension", "gfxgen")


class Project:
    def __init__(self, root, *with_dollar):
        names = {place: place + "$a $" * (place in with_dollar) for place in PLACES}
        self.source, self.build, self.extension, self.gfxgen = (root / x for x in names.values())
        write(self.source, {"CMakeLists.txt": PROJECT.format(**names)})
        shutil.copytree(EXTENSIONS / "fixed_point", self.extension)
        for name in ("cmake", "codegen", "templates"):
            shutil.copytree(ROOT / name, self.gfxgen / name)
        shutil.copy(ROOT / "CMakeLists.txt", self.gfxgen)
        # Nothing is compiled, so the compiler need not be tried.
        options = f"-DGFXGEN_PYTHON={sys.executable}", "-DCMAKE_CXX_COMPILER_FORCED=ON"
        run("cmake", "-S", self.source, "-B", self.build, "-G", "Ninja", *options)

    def generates_once(self):
        first, second = (run("cmake", "--build", self.build) for _ in range(2))
        assert "no work to do" in second
        return "Generating views" in first

    def header(self, name):
        return (self.build / "gfxgen-generated/views/include/gfxgen" / name).read_text()


@pytest.mark.parametrize("place", PLACES)
def test_a_second_build_does_nothing(tmp_path, place):
    assert Project(tmp_path, place).generates_once()


@pytest.mark.full
def test_each_kind_of_edit_generates_again(tmp_path):
    project = Project(tmp_path, *PLACES)
    assert project.generates_once()
    for path in (
        project.extension / "dtypes.toml",
        project.extension / "templates/dtypes/q7_8.jinja",
        project.gfxgen / "templates/core/wave.hpp.jinja",
        project.gfxgen / "codegen/gfxgen/plan/files.py",
    ):
        path.touch()
        assert project.generates_once(), path
    write(project.extension, {"templates/core/chips.hpp.jinja": "// mine"})
    assert project.generates_once()
    assert "// mine" in project.header("core/chips.hpp")
    (project.extension / "templates/core/chips.hpp.jinja").unlink()
    assert project.generates_once()
    assert "// mine" not in project.header("core/chips.hpp")
