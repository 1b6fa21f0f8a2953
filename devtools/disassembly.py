"""Compiles gfx code with clang, and reads it back with the disassembler."""

import atexit
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from devtools.compilers import TESTED, clang, llvm_tool, release_for
from gfxgen import output
from gfxgen.facts.catalog import load_catalog
from gfxgen.generator import runtime_files
from gfxgen.plan.request import make_request

FLAGS = ("-x", "hip", "-std=c++17", "-O3", "-nogpuinc", "-nogpulib", "-Wall", "-Wextra", "-Werror")
DEVICE_ONLY = ("--offload-device-only", "--no-gpu-bundle-output")


class CompileError(Exception):
    """It holds the compiler's messages."""


@dataclass(frozen=True)
class Listing:
    """One kernel, less its padding."""

    instructions: list[str]
    addresses: list[int]
    scratch_bytes: int

    def matching(self, pattern: str) -> list[str]:
        return [text for text in self.instructions if re.match(pattern, text)]

    def loops(self) -> list["Listing"]:
        loops = []
        for end, text in enumerate(self.instructions):
            jump = re.fullmatch(r"s_c?branch\w* (\d+)", text)
            if jump and int(jump[1]) >= 2**15:  # in dwords from the next instruction, signed
                start = self.addresses.index(self.addresses[end] + 4 * (int(jump[1]) - 2**16 + 1))
                body = slice(start, end + 1)
                loops.append(Listing(self.instructions[body], self.addresses[body], 0))
        return loops

    def loop_around(self, pattern: str) -> "Listing":
        """The shortest loop that holds an instruction which matches."""
        loops = (loop for loop in self.loops() if loop.matching(pattern))
        return min(loops, key=lambda loop: len(loop.instructions))


@cache
def generated(arch: str, *dtypes: str) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="gfxgen-"))
    atexit.register(shutil.rmtree, folder)
    output.write(folder, runtime_files(make_request(load_catalog(), arch.split(","), dtypes)))
    return folder


def _run(*command: object, text: str = "") -> subprocess.CompletedProcess[str]:
    result = subprocess.run(list(map(str, command)), input=text, capture_output=True, text=True)
    if result.returncode:
        raise CompileError(result.stderr)
    return result


def compile_to(
    path: Path, source: str, arch: str, folder: Path, release: int = 0, flags: Sequence[str] = ()
) -> str:
    """Writes a code object, and returns clang's warnings."""
    version = f"-mcode-object-version={6 if arch.endswith('generic') else 5}"
    own = f"--offload-arch={arch}", version, f"-I{folder}/include", f"-I{folder}", *flags
    command = clang(release or release_for(arch)), *FLAGS, *DEVICE_ONLY, *own, "-", "-o", path
    return _run(*command, text=source).stderr


def kernels_built(
    source: str, arch: str, folder: Path, release: int = 0, flags: Sequence[str] = ()
) -> set[str]:
    """The names of the kernels in the code object that `source` gives."""
    with tempfile.NamedTemporaryFile() as file:
        compile_to(Path(file.name), source, arch, folder, release, flags)
        symbols = _run(llvm_tool("readelf"), "--dyn-syms", file.name).stdout
    return set(re.findall(r"(\w+)\.kd$", symbols, re.M))


def _decoding_as(arch: str) -> list[str]:
    """The disassembler may be older than a chip. It then reads the code as its family's first."""
    archs = load_catalog().archs
    if arch not in archs or archs[arch].min_clang < max(TESTED):
        return []
    first = next(other for other in archs.values() if other.family is archs[arch].family)
    return ["--triple=amdgcn-amd-amdhsa", f"--mcpu={first.name}"]


def disassemble(
    source: str, arch: str, folder: Path, release: int = 0, flags: Sequence[str] = ()
) -> dict[str, Listing]:
    """Each kernel of `source`, compiled against the generated output in `folder`."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "kernels.co"
        compile_to(path, source, arch, folder, release, flags)
        text = _run(llvm_tool("objdump"), "-d", *_decoding_as(arch), path).stdout
        notes = _run(llvm_tool("readelf"), "-n", path).stdout
    sizes = re.findall(r"\n    \.name: +(\w+)\n    \.private_segment_fixed_size: (\d+)", notes)
    bodies = dict(re.findall(r"^[0-9a-f]+ <(\w+)>:\n((?:.+\n)+)", text, re.M))
    listings = {}
    for name, size in sizes:
        lines = re.findall(r"^\t(.+?) *// ([0-9A-F]+):", bodies[name], re.M)
        while re.match(r"s_nop|s_code_end", lines[-1][0]):
            lines.pop()
        addresses = [int(address, 16) for _, address in lines]
        listings[name] = Listing([line for line, _ in lines], addresses, int(size))
    return listings
