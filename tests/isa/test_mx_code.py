"""What MX blocks and the later dtypes compile to, and which headers declare them."""

import re

import pytest

from devtools.compilers import TESTED, clang, release_for
from devtools.disassembly import FLAGS, CompileError, disassemble, generated
from gfxgen import _native
from gfxgen.conformance import mx, views
from gfxgen.ops._devices import library_for
from support import CATALOG, ROOT, kernel_source, run, sampled, write

MX = "#include <gfxgen/mx.hpp>\n"
ROUND_TRIP = """GFXGEN_KERNEL void k(thread_buffer<f32, 32>* x, {0}* y) {{
    const mx_block<{0}> q = mx_quantize<{0}>(x[thread_id()]);
    make_buffer_view<address_space::global>(y, 99).set(thread_id(), 0, true, q.values);
    *x = mx_dequantize<f32>(q); }}"""
PRODUCT = """GFXGEN_KERNEL void k(mx_block<{0}>* x, f32* c) {{
    using M = mma<mx_block<{0}>, 16, 16, {1}>;
    const mx_block<{0}> a = {{{{0}}, x->values}};
    *c = M::apply(a, a, {{}})[0]; }}"""
OWN_NAMES = """struct u4 {}; struct f6e2m3 {}; struct f6e3m2 {}; struct f8e8m0 {}; enum rounding {};
GFXGEN_KERNEL void own(u4*, f6e2m3*, f6e3m2*, f8e8m0*, rounding, i4*) {}"""


def test_a_block_of_fp4_is_nearly_as_lean_as_the_builtins():
    source = f'#include "{ROOT}/bench/blocks.hip"'
    listings = disassemble(source, "gfx950", generated("gfx950", "f32", "f16", "bf16", "f4e2m1"))
    for job in ("quantize_f32", "quantize_bf16", "dequantize_f32", "dequantize_bf16"):
        ours, builtins = (len(listings[f"{job}_{x}"].instructions) for x in ("Ours", "Builtins"))
        assert ours <= 1.25 * builtins, job


@pytest.mark.parametrize(
    ("dtype", "spelling"),
    [
        sampled(*case, kept=case[0] == "f4e2m1")
        for case in zip(mx.FLOATS, ("fp4", "fp6", "bf6", "fp8", "bf8"), strict=True)
    ],
)
def test_gfx950_scales_in_hardware_with_no_calls(dtype, spelling):
    folder = generated("gfx950", "f32", "f16", "bf16", dtype)
    listing = disassemble(mx.source_for(CATALOG.dtype(dtype)), "gfx950", folder)["check_blocks"]
    assert listing.matching(rf"v_cvt_scalef32_\w+_{spelling}_f32")
    for wide in ("f32", "f16", "bf16"):
        assert listing.matching(rf"v_cvt_scalef32_\w+_{wide}_{spelling}")
    assert not listing.matching("s_swappc")
    assert listing.scratch_bytes == 0


@pytest.mark.full
@pytest.mark.parametrize(
    ("arch", "release", "dtype"),
    [
        (arch, release, dtype)
        for arch in ("gfx803", "gfx950", "gfx1100", "gfx1250")
        for release in TESTED
        for dtype in mx.ELEMENTS
        if release >= CATALOG.arch(arch).min_clang
    ],
)
def test_blocks_build_with_each_clang(arch, release, dtype):
    # A block of 1,024 threads leaves each 64 registers on gfx803, and the software ways need more.
    bound = "__attribute__((amdgpu_flat_work_group_size(1, 256))) " * (arch == "gfx803")
    kernel = ROUND_TRIP.replace("void", f"{bound}void")
    source = MX + kernel_source(kernel.format(dtype))
    assert disassemble(source, arch, generated(arch, "f32", dtype), release)["k"].scratch_bytes == 0


def test_a_view_of_6_bits_chooses_its_invalid_value_in_registers():
    source = kernel_source("""
        GFXGEN_KERNEL void k(thread_buffer<f6e2m3, 16>* y, const f6e2m3* x, int n, f6e2m3 missing) {
            const auto in = make_buffer_view<address_space::global, bounds::vector>(x, n, missing);
            y[thread_id()] = in.get<thread_buffer<f6e2m3, 16>>(16 * thread_id());
        }""")
    listing = disassemble(MX + source, "gfx942", generated("gfx942", "f32", "f6e2m3"))["k"]
    assert listing.scratch_bytes == 0


def test_narrowing_to_6_bits_does_not_overwrite_its_operands():
    source = MX + kernel_source(ROUND_TRIP.format("f6e2m3"))
    listing = disassemble(source, "gfx950", generated("gfx950", "f32", "f6e2m3"))["k"]
    (line,) = listing.matching("v_cvt_scalef32_2xpk16")
    spans = re.findall(r" v\[?(\d+):?(\d*)", line)
    result, *operands = (set(range(int(low), int(high or low) + 1)) for low, high in spans)
    assert len(operands) == 3
    assert result.isdisjoint(set.union(*operands))


def test_constant_scales_of_zero_still_scale():
    source = MX + kernel_source(PRODUCT.format("f4e2m1", 128))
    listing = disassemble(source, "gfx950", generated("gfx950", "f32", "f16", "bf16", "f4e2m1"))
    assert listing["k"].matching("v_mfma_scale_f32_16x16x128_f8f6f4")


@pytest.mark.parametrize(
    ("arch", "body", "message"),
    [
        ("gfx942", PRODUCT.format("f4e2m1", 128), "no such dtype and shape on gfx942"),
        ("gfx950", PRODUCT.format("f4e2m1", 64), "MX blocks 16x16x128, 32x32x64"),
        ("gfx950", ROUND_TRIP.format("f16"), "an MX block's elements are f4e2m1"),
        ("gfx950", "auto x = convert<f16, rounding::toward_zero>(1.0f);", "only bf16 can be"),
        ("gfx950", "auto x = convert<bf16, rounding::toward_zero>(1.0);", "f32 holds exactly"),
    ],
)
def test_what_is_lacking_is_named(arch, body, message):
    with pytest.raises(CompileError, match=message):
        disassemble(MX + kernel_source(body), arch, generated(arch, "f32", "f16", "bf16", "f4e2m1"))


def test_4_bit_integers_widen_with_no_conversion():
    kernel = """GFXGEN_KERNEL void {0}_{1}(thread_buffer<{1}, 8>* y, const u32* x) {{
        y[thread_id()] = convert<{1}>(bit_cast<thread_buffer<{0}, 8>>(x[thread_id()])); }}"""
    source = kernel_source(
        "".join(kernel.format(a, b) for a in ("i4", "u4") for b in ("f16", "bf16"))
    )
    listings = disassemble(source, "gfx942", generated("gfx942", "i4", "u4", "f16", "bf16"))
    for name, listing in listings.items():
        assert not listing.matching("v_cvt"), name
        assert len(listing.matching("v_pk_add_f(16|32)")) == 4, name


def test_blocks_work_on_the_host_and_in_a_view(tmp_path):
    source = MX + kernel_source("""int main() {
        thread_buffer<f32, 32> x{};
        x[0] = 15.9f, x[5] = -0.75f, x[31] = 0.375f;
        mx_block<f6e2m3> blocks[2] = {};
        static_assert(sizeof(blocks) == 50);
        const auto view = make_buffer_view<address_space::global>(blocks, 2);
        view(1) = mx_quantize<f6e2m3>(x);
        const auto y = mx_dequantize<f32>(view[1]);
        if (convert<i8, rounding::nearest>(3.5) != 4 || blocks[1].scale.bits != 128) return 1;
        return !(y[0] == 15 && y[5] == x[5] && y[31] == 0.5f);
    }""")
    folder = generated("gfx950", "f32", "f6e2m3")
    flags = "-x", "c++", "-std=c++17", "-Wall", "-Wextra", "-Werror", f"-I{folder}/include"
    run("g++", *flags, "-", "-o", tmp_path / "use", input=source)
    run(tmp_path / "use")


def test_nvrtc_builds_blocks_and_views_of_6_bits():
    dtype = CATALOG.dtype("f6e3m2")
    cases = [views.draw_case(access, "") for access in views.accesses_of(dtype, "vgpr")[::3]]
    source = MX + views.source_for(dtype, cases) + ROUND_TRIP.format("f8e4m3fn")
    library = library_for("sm_90", ["f6e3m2", "f8e4m3fn"], ["mx"])
    ptx = _native.compile_source(library, "sm_90", _native.Product.assembly, "k", source)
    assert ptx.count(b"cvt.rn.satfinite.e4m3x2.f32") == 16


@pytest.mark.parametrize("how", ["plain", "--single-header", sampled("override", kept=False)])
def test_by_default_only_its_own_header_declares_a_later_dtype(cli, tmp_path, how):
    options = [how] * how.startswith("--")
    if how == "override":
        files = {"templates/core/wave.hpp.jinja": '{% include "builtin/core/wave.hpp.jinja" %}'}
        options = ["--extend", write(tmp_path / "mine", files)]
    cli("generate", "--arch", "gfx950", "--width", "1", *options, "-o", tmp_path / "out")
    flags = *FLAGS, "--offload-arch=gfx950", f"-I{tmp_path}/out/include", "-fsyntax-only", "-"
    later = MX + "#include <gfxgen/u4.hpp>\n"
    uses = ROUND_TRIP.format("f6e2m3") + "u4x1 one;"
    for source in (kernel_source(OWN_NAMES), later + kernel_source(uses)):
        assert run(clang(release_for("gfx950")), *flags, input=source) == ""


@pytest.mark.parametrize(
    ("name", "has_mx"), [("f8e8m0", False), sampled("f6e2m3", True, kept=False)]
)
def test_an_extension_keeps_a_name_that_mx_uses(cli, tmp_path, name, has_mx):
    table = f"[{name}]\nkind = 'custom'\nbits = 8"
    codec = f"""GFXGEN_INLINE static f32 decode({name} x) {{ return x.bits; }}
        GFXGEN_INLINE static {name} encode(f32 x) {{ return {{u8(x)}}; }}"""
    folder = write(tmp_path / "x", {"dtypes.toml": table, f"templates/dtypes/{name}.jinja": codec})
    selection = "--arch", "gfx950", "--width", "1", "--dtype", f"f32,f4e2m1,{name}"
    cli("generate", "--extend", folder, *selection, "-o", tmp_path / "out")
    assert (tmp_path / "out/include/gfxgen/mx.hpp").exists() == has_mx
    body = ROUND_TRIP.format("f4e2m1") if has_mx else f"GFXGEN_KERNEL void k({name}*) {{}}"
    assert disassemble(MX * has_mx + kernel_source(body), "gfx950", tmp_path / "out")
