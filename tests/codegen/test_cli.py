"""The commands other than `generate`."""

import io
import json
import os
import random

import ml_dtypes
import numpy as np
import pytest

import gfxgen
from devtools.compilers import clang
from gfxgen.cli import _COMMANDS, npy, prewarm
from support import CATALOG, GFXGEN, GPU, damaged, run, tree


@pytest.fixture
def arrays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table, index = np.arange(12, dtype=np.float32).reshape(4, 3), np.array([3, 0, 9, 3])
    np.save("table.npy", table)
    np.save("index.npy", index)
    return table


def test_version():
    assert run(*GFXGEN, "--version") == f"gfxgen {gfxgen.__version__}\n"


@pytest.mark.parametrize("command", _COMMANDS, ids=lambda command: command.NAME)
def test_help_has_examples(cli, capsys, command):
    with pytest.raises(SystemExit):
        cli(command.NAME, "--help")
    assert f"gfxgen {command.NAME}" in capsys.readouterr().out.partition("examples:")[2]


def test_a_misspelt_command_gets_a_hint(refusal):
    assert "did you mean generate" in refusal("genrate")


def test_lists(cli):
    dtypes = json.loads(cli("list", "dtypes", "--json"))
    assert len(dtypes) == 22
    (arch,) = json.loads(cli("list", "archs", "--arch", "mi300x", "--json"))
    assert (arch["name"], arch["hardware_fp8"]) == ("gfx942", "fnuz")
    variants = cli("list", "variants", "--dtype", "BFloat16", "--arch", "GFX1201")
    assert "buffer_atomic_pk_add_bf16" in variants


def test_explain_shows_source_reason_and_instructions(cli):
    arguments = "explain", "atomic_add_global_bf16x2", "--arch", "gfx942,sm_90"
    gfx, ptx = json.loads(cli(*arguments, "--json"))
    assert "atomic_add_global_bf16x2(" in gfx["source"]
    assert "behind our own range check" in gfx["lowering"]["device"]["reason"]
    assert "global_atomic_pk_add_bf16" in gfx["disassembly"]
    assert "red.global.add.noftz.bf16x2" in ptx["disassembly"]
    assert "s_endpgm" in cli(*arguments)


@pytest.mark.parametrize(
    ("problem", "strategy"),
    [
        ("--dtype bf16 --count 2000000 --rows 50000 --columns 128", "sorted"),
        ("--dtype bf16 --count 1000 --rows 5000 --columns 8", "sorted"),
        ("--dtype bf16 --count 2000 --rows 5000 --columns 8", "f32 table"),
        ("--dtype bf16 --count 2000 --rows 5000000 --columns 8", "sorted"),
        ("--count 1000000 --rows 100", "private sums"),
        ("--count 1000000 --rows 100000", "combined atomics"),
        ("--count 1000 --rows 100 --reduce max", "atomic"),
        ("--count 10 --rows 10 --reduce set", "sorted"),
    ],
)
def test_explain_shows_how_a_scatter_is_done(cli, problem, strategy):
    assert json.loads(cli("explain", "scatter", *problem.split(), "--json"))["strategy"] == strategy


def test_run_does_each_operation(cli, arrays):
    def result(line):
        cli("run", *line.split(), "-o", "out.npy")
        return np.load("out.npy")

    gathered = result("gather --src table.npy --index index.npy --fill -1")
    assert gathered.tolist() == [[9, 10, 11], [0, 1, 2], [-1, -1, -1], [9, 10, 11]]
    sums = result("scatter --src table.npy --index index.npy --rows 4")
    assert sums.tolist() == [[3, 4, 5], [0, 0, 0], [0, 0, 0], [9, 11, 13]]
    assert np.array_equal(result("copy --src table.npy --to bf16").view(ml_dtypes.bfloat16), arrays)
    assert result("fill --shape 2,2 --value 1.5").tolist() == [[1.5, 1.5]] * 2


def test_run_does_not_take_its_own_small_floats_for_integers(cli, refusal, arrays):
    cli("run", "copy", "--src", "table.npy", "--to", "bf16", "-o", "half.npy")
    gather = "run", "gather", "--src", "half.npy", "--index", "index.npy", "-o", "half.npy"
    cli(*gather, "--dtype", "bf16")
    assert "pass --dtype" in refusal(*gather)
    cli("run", "copy", "--src", "half.npy", "--dtype", "bf16", "--to", "f32", "-o", "out.npy")
    assert np.load("out.npy")[:, 0].tolist() == [9, 0, 0, 9]


def test_run_reads_what_ml_dtypes_saves(cli, refusal, arrays):
    copy = "run", "copy", "--src", "x.npy", "--to", "f32", "-o", "out.npy", "--dtype"
    np.save("x.npy", np.array([1.5, -np.inf], ml_dtypes.float8_e5m2))
    cli(*copy, "f8e5m2")
    assert np.load("out.npy").tolist() == [1.5, -np.inf]
    np.save("x.npy", np.array([1, -3], ml_dtypes.int4))
    assert "pack two to a uint8" in refusal(*copy, "i4")


@pytest.mark.parametrize("value", ["-inf", "-1e3", "-.5"])
def test_run_takes_any_negative_value(cli, arrays, value):
    cli("run", "fill", "--shape", "1", "--value", value, "-o", "out.npy")
    assert np.load("out.npy").tolist() == [float(value)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-0", np.float32(-0.0)),
        ("-0", np.int64(0)),
        ("9007199254740993.0", np.int64(2**53 + 1)),
        ("-9.007199254740993e15", np.int64(-(2**53) - 1)),
        ("0.99999999999999999999", np.float32(1)),
        ("1" + "0" * 30, np.float32(1e30)),
    ],
)
def test_run_takes_a_number_as_it_is_written(cli, arrays, text, expected):
    np.save("x.npy", np.ones(1, expected.dtype))
    np.save("outside.npy", np.array([9]))
    for line in ("fill --dst x.npy --value", "gather --src x.npy --index outside.npy --fill"):
        cli("run", *line.split(), text, "-o", "out.npy")
        assert np.load("out.npy").tobytes() == expected.tobytes()


@pytest.mark.parametrize(
    "text", ["9007199254740992.5", "1e-400", "-9223372036854775809.0", "sNaN", "1e" + "9" * 30]
)
def test_run_never_rounds_a_value_to_an_integer(refusal, arrays, text):
    line = refusal("run", "fill", "--shape", "1", "--dtype", "i64", "--value", text, "-o", "x.npy")
    assert text.lower() in line.lower()


@pytest.mark.parametrize(
    ("held", "named", "cause"),
    [
        (ml_dtypes.float8_e5m2, "f8e4m3fn", "x.npy holds f8e5m2, not f8e4m3fn"),
        (ml_dtypes.float8_e5m2, "f8e5m2fnuz", "x.npy holds f8e5m2, not f8e5m2fnuz"),
        (ml_dtypes.float8_e5m2, "i8", "x.npy holds f8e5m2, not i8"),
        (ml_dtypes.bfloat16, "f8e5m2", "x.npy has 16 bits"),
        (np.float16, "bf16", "not f16"),
        (np.int8, "f8e4m3fn", "not i8"),
        (np.float32, "i32", "not f32"),
    ],
)
def test_run_refuses_a_dtype_that_the_file_contradicts(refusal, arrays, held, named, cause):
    np.save("x.npy", np.ones((4, 2), held))
    for line in (
        "fill --dst x.npy --value 1",
        "copy --src x.npy",
        "copy --src x.npy --to f32",
        "gather --src x.npy --index index.npy",
        "scatter --src x.npy --index index.npy --rows 4",
    ):
        assert cause in refusal("run", *line.split(), "--dtype", named, "-o", "out.npy")


def test_data_that_spell_e5m2s_name_are_only_data(tmp_path):
    np.save(tmp_path / "x.npy", np.frombuffer(b"'<f1'", np.uint8))
    assert npy.read(tmp_path / "x.npy").tobytes() == b"'<f1'"


def test_an_output_keeps_its_kind_and_mode(cli, arrays, tmp_path):
    copy, table = ("run", "copy", "--src", "table.npy", "-o"), (tmp_path / "table.npy").read_bytes()
    link, private, pipe = (tmp_path / name for name in ("link", "index.npy", "pipe"))
    private.chmod(0o600)
    link.symlink_to(private)
    cli(*copy, link)
    assert link.is_symlink()
    assert (private.read_bytes(), private.stat().st_mode & 0o777) == (table, 0o600)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        cli(*copy, pipe)
        assert reader.read() == table


def test_a_full_standard_output_is_one_error():
    printed = run("sh", "-c", '"$@" >/dev/full', "sh", *GFXGEN, "list", "dtypes", status=2)
    assert printed == "gfxgen: error: [Errno 28] No space left on device\n"


def test_run_reads_any_byte_order_and_layout(cli, arrays):
    np.save("odd.npy", np.asfortranarray(arrays.astype(">f4")))
    cli("run", "copy", "--src", "odd.npy", "-o", "out.npy")
    assert np.array_equal(np.load("out.npy"), arrays)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gather --src none.npy --index index.npy", "none.npy: it is missing"),
        ("gather --src table.npy", "needs --index"),
        ("gather --src table.npy --index table.npy", "index must be 1-D"),
        ("gather --src table.npy --index index.npy --check", "index[2] is 9"),
        ("scatter --src table.npy --index index.npy --dst index.npy", "shape mismatch"),
        ("copy --src table.npy --to fp8", "ambiguous"),
        ("copy --src table.npy --device hip:99", "hip:99 is not available"),
        ("copy --src table.npy --device cuda:99", "cuda:99 is not available"),
        ("copy --src table.npy --device sim:gfx9999", "unknown arch"),
    ],
)
def test_run_refuses_and_keeps_the_output(refusal, arrays, tmp_path, line, cause):
    before = tree(tmp_path)
    assert cause in refusal("run", *line.split(), "-o", "table.npy")
    assert tree(tmp_path) == before


def test_a_missing_compiler_is_one_error(arrays, tmp_path):
    env = {"GFXGEN_CLANG": "no-such-clang", "GFXGEN_CACHE_DIR": tmp_path / "cache"}
    out = run(*GFXGEN, "run", "copy", "--src", "table.npy", "-o", "x.npy", env=env, status=2)
    assert (
        out == "gfxgen: error: the compiler 'no-such-clang' that GFXGEN_CLANG names was not found\n"
    )
    assert not (tmp_path / "x.npy").exists()


def test_damaged_npy_files_never_crash(tmp_path):
    np.save(clean := io.BytesIO(), np.ones((3, 2), np.float32))
    rng, path, refused = random.Random(3), tmp_path / "x.npy", 0
    for _ in range(1500):
        path.write_bytes(damaged(clean.getvalue(), rng))
        try:
            assert npy.read(path).nbytes <= path.stat().st_size
        except gfxgen.Error as error:
            refused += str(path) in str(error)
    assert refused > 1000


def test_a_header_that_claims_petabytes_is_refused(tmp_path):
    with (tmp_path / "x.npy").open("wb") as file:
        header = {"descr": "<f4", "fortran_order": False, "shape": (2**50,)}
        np.lib.format.write_array_header_1_0(file, header)
    with pytest.raises(gfxgen.Error, match="not a whole"):
        npy.read(tmp_path / "x.npy")


def test_a_prewarmed_cache_serves_with_no_compiler(arrays, tmp_path):
    prebuilt, own = {"GFXGEN_CACHE_DIR": tmp_path / "prebuilt"}, tmp_path / "own"
    warm = "compile --arch MI300X --sim --dtype f32 --op gather"
    assert "kernels are ready" in run(*GFXGEN, *warm.split(), env=prebuilt)
    server = {
        "GFXGEN_PREBUILT_CACHES": tmp_path / "prebuilt",
        "GFXGEN_CACHE_DIR": own,
        "GFXGEN_NO_COMPILE": 1,
        "PATH": "",
    }
    gather = "run gather --src table.npy --index index.npy --device sim:gfx942:xnack- -o out.npy"
    run(*GFXGEN, *gather.split(), env=server)
    assert np.load("out.npy")[0].tolist() == [9, 10, 11]
    cold = "run copy --src table.npy -o out.npy"
    assert "GFXGEN_NO_COMPILE is set" in run(*GFXGEN, *cold.split(), env=server, status=2)
    assert not own.exists()
    assert json.loads(run(*GFXGEN, "cache", "--json", env=prebuilt))["entries"] == 15
    assert "0 kernels" in run(*GFXGEN, "cache", "clear", env=prebuilt)


def test_compile_covers_every_kernel_of_a_call(cli, monkeypatch):
    from gfxgen import _native, ops

    compiled = set()
    monkeypatch.setattr(_native, "compile_kernel", lambda *job: compiled.add(job[3]) or b"")
    cli("compile", "--arch", "gfx942", "--dtype", "bf16,f16")
    x, index = np.zeros((8, 8), ml_dtypes.bfloat16), np.arange(8)
    with ops.trace() as steps, ops.prepare():
        ops.copy(x.astype(np.float16), x)
        ops.scatter(x.copy(), index, x, check=True)
        ops.scatter(x.copy(), ops.plan(index, 8), x)
    assert {step.kernel for step in steps} <= compiled


def test_doctor_says_what_is_there_and_what_to_install(tmp_path):
    found = json.loads(run(*GFXGEN, "doctor", "--json", env={"HSA_OVERRIDE_GFX_VERSION": "11.0.0"}))
    assert found["clang"]["ok"]
    assert found["simulator"]["ok"]
    assert "device libraries" in found["HIP headers"]["detail"]
    assert found["HIP headers"]["ok"]
    assert "HSA_OVERRIDE_GFX_VERSION is 11.0.0" in found["environment"]["detail"]
    bare = {"PATH": "", "GFXGEN_CACHE_DIR": tmp_path}
    assert "clang-22 and lld-22" in run(*GFXGEN, "doctor", env=bare, status=0 if GPU else 1)


@pytest.mark.parametrize(
    ("device", "fact", "answer"),
    [
        ("sim:gfx942", "the scalar offset", "checked"),
        ("sim:gfx942,soffset=unchecked", "the scalar offset", "unchecked"),
        ("sim:gfx942", "a dword that straddles the end", "lost"),
        ("sim:gfx942,straddle=kept", "a dword that straddles the end", "kept"),
        ("sim:gfx1250", "a dword that ends at the end", "lost"),
        ("sim:gfx1250,last=kept", "a dword that ends at the end", "kept"),
    ],
)
def test_selftest_reports_each_reading_of_a_fact(cli, tmp_path, device, fact, answer):
    cli("selftest", "--device", device, "--only", "waves", "-o", tmp_path / "report.json")
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["facts"][fact], report["passed"], report["simulated"]) == (
        answer,
        ["waves"],
        True,
    )


@pytest.mark.gpu
def test_native_is_the_gpu_that_is_present(cli):
    (arch,) = json.loads(cli("list", "archs", "--arch", "native", "--json"))
    assert gfxgen._native.Device.open(GPU).target.startswith(arch["name"])


def test_compile_for_all_chips_leaves_out_those_that_no_compiler_knows(capsys, monkeypatch):
    monkeypatch.setenv("GFXGEN_CLANG", clang(19))
    chips = list(prewarm._chips(CATALOG, ["all", "gfx950"]))
    assert "gfx942" in chips
    assert ("gfx1154" in chips, chips.count("gfx950")) == (False, 1)
    assert "leaving out gfx1154: gfx1154 needs clang 23" in capsys.readouterr().err
