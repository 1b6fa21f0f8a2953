"""A kernel's name in C++, and the options of its compile."""

import pickle

import numpy as np
import pytest

from gfxgen import Error, _native, ops
from gfxgen.ops._parameters import build_with_signature, parameters_in
from gfxgen.ops._source import read_source
from support import devices, write

# It needs no header of HIP's, so it compiles quickly, and for NVIDIA's chips too.
SOURCE = """
#ifdef __HIP__
#define KERNEL __attribute__((global)) void
#else
#define KERNEL __global__ void
#endif
KERNEL plain(int* y) { *y = 1; }
static KERNEL hidden(int* y) { *y = 2; }
namespace { KERNEL unnamed(int* y) { *y = 3; } }
namespace a {
KERNEL plain(int* y) { *y = 4; }
namespace b { inline namespace v1 { KERNEL deep(int* y) { *y = 5; } } }
template <class T, int N = 6> KERNEL sized(int* y) { *y = N * sizeof(T); }
template <class T> struct box { T parts[3]; };
}
KERNEL twin(int* y) { *y = 7; }
KERNEL twin(long* y) { *y = 8; }
template <int N> KERNEL made(int* y) { *y = N; }
template KERNEL made<9>(int*);
"""
# With what each writes, and its symbol under the Itanium ABI.
NAMES = [
    ("plain", 1, "_Z5plainPi"),
    ("hidden", 2, "_ZL6hiddenPi"),
    ("unnamed", 3, "_ZN12_GLOBAL__N_17unnamedEPi"),
    ("a::plain", 4, "_ZN1a5plainEPi"),
    ("::a::b::deep", 5, "_ZN1a1b2v14deepEPi"),
    ("deep", 5, "_ZN1a1b2v14deepEPi"),
    ("a::sized<char>", 6, "_ZN1a5sizedIcLi6EEEvPi"),
    ("a::sized<a::box<short>, (8 >> 1)>", 24, "_ZN1a5sizedINS_3boxIsEELi4EEEvPi"),
    ("_Z4twinPi", 7, "_Z4twinPi"),
    ("made", 9, "_Z4madeILi9EEvPi"),
]


@devices("gfx942")
@pytest.mark.parametrize(("name", "value"), [row[:2] for row in NAMES])
def test_a_name_finds_its_kernel(device, name, value):
    ops.jit(SOURCE, name, []).launch(1, 1, y := np.zeros(1, np.int32), device=device)
    assert y[0] == value


@pytest.mark.parametrize(
    ("target", "product"), [("gfx1100", "binary"), ("gfx942", "assembly"), ("sm_90", "binary")]
)
def test_each_compiler_gives_the_same_symbols(target, product):
    source = read_source(SOURCE, [], None, None, None)
    for name, _, symbol in NAMES[::3] + NAMES[7:8]:
        assert source.build(name, target, _native.Product[product])[1] == symbol


@pytest.mark.parametrize("target", ["gfx942", "sm_90"])
def test_the_parameters_are_learnt_unless_the_name_has_several_types(target):
    source = read_source(SOURCE, [], None, None, None)
    for name, types in (("a::sized<char>", ["int *"]), ("made", [])):
        code = build_with_signature(source, name, target, _native.Product.binary)[0]
        assert b"gfxgen_signature" in code  # so the first compile served, and is cached
        assert [parameter.spelling for parameter in parameters_in(code)] == types


def test_a_templates_arguments_are_checked():
    with pytest.raises(Error, match=r"argument 1 of made<3> is int \*, and was given a number"):
        ops.jit(SOURCE, "made<3>", []).launch(1, 1, np.float64(0))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("twin", r"fits 2 kernels; .*_Z4twinPi for twin\(int\*\); _Z4twinPl for twin\(long\*\)"),
        ("plane", r"no __global__ function .* named plane; it has .*a::plain\(int\*\)"),
        ("a::sized", "named a::sized; .* A template needs its arguments"),
        ("a::sized<nothing>", "the kernel's name:1.*undeclared identifier 'nothing'"),
        *(
            (name, "a kernel's name must be")
            for name in ("", "a b", "a::", "k<1>; int x<2>", "k<1//>", "k<\n#x\n>", "k<(>", "k\0")
        ),
    ],
)
def test_a_name_that_finds_no_single_kernel_is_explained(name, cause):
    with pytest.raises(Error, match=cause):
        ops.jit(SOURCE, name, []).inspect("gfx942")


def test_a_kernel_keeps_its_folders_and_flags_when_pickled_and_moved(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"csrc/a.h": "consteval int value() { return N; }"}))
    source = "#include <a.h>\n__attribute__((global)) void k(int* y) { *y = value(); }"
    kernel = ops.jit(source, "k", [], include_dirs=["csrc"], flags=["-std=c++20", "-D", "N=5"])
    monkeypatch.chdir("/")
    pickle.loads(pickle.dumps(kernel)).launch(1, 1, y := np.zeros(1, np.int32))
    assert y[0] == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"include_dirs": "csrc"}, "include_dirs must be a list of folders"),
        ({"include_dirs": ["/absent"]}, "'/absent' cannot be opened: No such file"),
        ({"include_dirs": [__file__]}, "is not a folder"),
        ({"flags": "-O2"}, "flags must be a list of strings"),
        ({"flags": ["other.hip"]}, "a flag must start with '-'"),
        ({"flags": ["-DA\n"]}, "a flag must be on one line"),
        ({"flags": ["-I"]}, "-I needs a value"),
        ({"flags": ["--offload-arch=gfx90a"]}, "cannot be given: gfxgen decides that"),
        ({"flags": ["-fno-such-flag"]}, "^cannot compile .*unknown argument.*-fno-such-flag"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(Error, match=cause):
        ops.jit(SOURCE, "plain", [], **options).inspect("gfx942")
