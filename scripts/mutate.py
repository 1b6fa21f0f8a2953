"""Makes each fault of mutations.toml in a copy of the checkout, and requires the tests to fail."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The copy must come before the editable install, which still supplies the compiled runtime.
PYTEST = (
    "import importlib.machinery, sys, pytest; sys.path.insert(0, 'codegen');"
    "sys.meta_path.insert(0, importlib.machinery.PathFinder); sys.exit(pytest.main())"
)


def first_failure(copy: Path, tests: str) -> str | None:
    # Not tests/codegen, where any change at all would fail for leaving generated/ stale.
    options = "-x", "-q", "--tb=no", "-k", tests, "tests/kernels", "tests/isa"
    printed = subprocess.run(
        [sys.executable, "-c", PYTEST, *options], cwd=copy, capture_output=True, text=True
    ).stdout
    return next(
        (line.split()[1] for line in printed.splitlines() if line.startswith("FAILED")), None
    )


def main() -> int:
    mutations = tomllib.loads((ROOT / "scripts/mutations.toml").read_text())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="default: all")
    names, survivors = parser.parse_args().names or list(mutations), 0
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "gfxgen")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "__pycache__"))
        (copy / "build").symlink_to(ROOT / "build")
        for name in names:
            file, (old, new) = mutations[name]["file"], mutations[name]["change"]
            path = copy / ("codegen/gfxgen" if file.startswith("tables") else "") / file
            text = path.read_text()
            if old not in text:
                raise SystemExit(f"{name}: {file} no longer holds {old!r}")
            path.write_text(text.replace(old, new, 1))
            failure = first_failure(copy, mutations[name]["tests"])
            path.write_text(text)
            print(f"{name}: {failure or 'SURVIVED'}", flush=True)
            survivors += failure is None
    print(f"{len(names) - survivors} of {len(names)} faults were caught")
    return int(survivors > 0)


if __name__ == "__main__":
    sys.exit(main())
