"""What users stored with each release still opens. The samples are frozen: add, but never change.

v1.tar.xz holds the first version of each format:
  extension/  one entry of each kind
  output/     gfxgen generate --arch gfx942 --dtype f32 --width 4 --space global,lds
  cache/      gfxgen compile --arch gfx942 --from output --op fill
"""

import json
import tarfile
from pathlib import Path

import numpy as np
import pytest

from gfxgen import _native, ops
from gfxgen.facts.extensions import extended
from support import GFXGEN, run


@pytest.fixture
def v1(tmp_path):
    with tarfile.open(Path(__file__).parent / "v1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def test_the_runtime_launches_stored_output(v1, monkeypatch):
    dispatcher = _native.Dispatcher(
        _native.Library.from_folder(v1 / "output"), _native.Device.open("sim")
    )
    monkeypatch.setattr("gfxgen.ops._calls.dispatcher_for", lambda *_: dispatcher)
    index = np.arange(9000) % 3
    table = ops.copy(np.empty((3, 4), np.float32), ops.fill(np.empty((3, 4), np.float32), 2))
    rows = ops.gather(table, index, check=True)
    for strategy in ("auto", "atomic", "sorted"):
        assert (ops.scatter(table.copy(), index, rows, strategy=strategy) == 6002).all()


def test_the_generator_replaces_stored_output(cli, v1):
    cli("generate", "--arch", "gfx1100", "--dtype", "f16", "-o", v1 / "output")
    assert not list(v1.glob("output/**/*f32*"))


def test_a_stored_cache_serves_with_no_compiler(v1):
    env = {"GFXGEN_PREBUILT_CACHES": v1 / "cache", "GFXGEN_NO_COMPILE": 1}
    command = "compile", "--arch", "gfx942", "--from", v1 / "output", "--op", "fill", "--json"
    assert json.loads(run(*GFXGEN, *command, env=env))["kernels"] == 4


def test_a_stored_extension_works(v1):
    with extended([v1 / "extension"]), ops.trace() as steps:
        fixed = ops.fill(np.zeros(1, np.uint16), 1.5, dtype="q7_8", device="sim:gfx802")
        small = ops.fill(np.zeros(1, np.uint8), 1.5, dtype="f8e3m4", device="sim:gfx802")
        plain = ops.fill(np.zeros(8, np.float32), 1.5, device="sim:gfx802")
    assert (fixed[0], small[0], plain[-1]) == (384, 0x38, 1.5)
    assert steps[-1].kernel == "fill_f32x4_by_streaming_fill"
