"""The parts of the project depend on each other one way."""

import ast
import re

from support import ROOT

RUNTIME = ROOT / "runtime"
GENERATOR = ROOT / "codegen/gfxgen"

# Lowest first: the folders, and among them the public headers. Each may include those before it.
ORDER = [
    *("gfxgen/runtime.h", "gfxgen/runtime/error.hpp", "support"),
    *("gfxgen/runtime/library.hpp", "gfxgen/runtime/select.hpp", "library"),
    "compilers",
    *("gfxgen/runtime/device.hpp", "sim", "devices"),
    *("gfxgen/runtime/dispatcher.hpp", "dispatch"),
    *("gfxgen/runtime/ops.hpp", "ops"),
    *("gfxgen/runtime.hpp", "c", "python"),
]
RUNTIME_HALF = {f"gfxgen.{path.stem}" for path in (RUNTIME / "python/gfxgen").iterdir()}


def part_of(path):
    """Takes a path as an #include spells it."""
    return path if path.startswith("gfxgen/") else path.split("/")[0]


def includes():
    for path in sorted(RUNTIME.rglob("*")):
        if path.suffix in (".cpp", ".hpp", ".h"):
            name = path.relative_to(RUNTIME).as_posix().removeprefix("include/")
            for included in re.findall(
                r'^#\s*include (?:"|<(?=gfxgen/))([^">]+)', path.read_text(), re.M
            ):
                yield name, included


def imports(path):
    """Each dotted name that it imports, in a function or not."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imports_of(modules, paths):
    return [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in paths
        for name in imports(path)
        if any(f"{name}.".startswith(f"{module}.") for module in modules)
    ]


def test_the_runtime_includes_only_downwards():
    pairs = list(includes())
    assert {part_of(name) for pair in pairs for name in pair} == set(ORDER)
    assert not [
        f"{name} includes {included}"
        for name, included in pairs
        if ORDER.index(part_of(included)) > ORDER.index(part_of(name))
    ]


def test_the_generator_imports_neither_the_runtime_nor_the_command():
    command = {*GENERATOR.glob("cli/**/*.py"), GENERATOR / "__main__.py"}
    generator = sorted(set(GENERATOR.rglob("*.py")) - command)
    assert not imports_of({*RUNTIME_HALF, "gfxgen.cli"}, generator)


def test_the_runtime_does_not_import_the_command():
    assert not imports_of({"gfxgen.cli"}, RUNTIME.rglob("*.py"))


def test_no_test_imports_the_benchmarks():
    assert not imports_of({"bench"}, [*ROOT.glob("tests/**/*.py"), *ROOT.glob("devtools/**/*.py")])
