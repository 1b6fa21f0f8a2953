"""Flags and compilers that would break a promise unseen. These are compiled, not run."""

import re
import subprocess

import pytest

from devtools.compilers import TESTED, clang, release_for
from devtools.disassembly import FLAGS, CompileError, compile_to, disassemble, generated
from support import CATALOG, FAMILIES, ROOT, example, kernel_source, run, sampled

EACH_CLANG = pytest.mark.parametrize("release", TESTED)
MIXED = "gfx942,gfx1201"


def builds(archs, kept):
    return [
        sampled(arch, release, kept=arch in kept or release == 22)
        for arch in archs
        for release in TESTED
        if release >= CATALOG.arch(arch).min_clang
    ]


@EACH_CLANG
@pytest.mark.parametrize("arch", ["gfx1100", "gfx1103"])
def test_a_copy_between_views_of_two_sizes_builds_on_rdna3(arch, release):
    source = kernel_source("""
        GFXGEN_KERNEL void k(f32* y, const f32* x, int m, int n) {
            const auto in = make_buffer_view<address_space::global>(x, n);
            make_buffer_view<address_space::global>(y, m)(thread_id()) = in[thread_id()];
        }""")
    listing = disassemble(source, arch, generated(arch, "f32"), release)["k"]
    assert listing.matching("buffer_store_b32")
    assert listing.scratch_bytes == 0


FLAG_READS = {
    "view": "make_buffer_view<address_space::global, Cache>(flag, 1)[0]",
    "far_view": "make_buffer_view<address_space::global, Cache>(flag, i64(1))[0]",
    "wide_view": "make_buffer_view<address_space::global, Cache, bounds::vector>(flag, 4)"
    ".get<thread_buffer<int, 4>>(0)[3]",
    "byte_view": "make_buffer_view<address_space::global, Cache>((u8*)flag, 1)[0]",
    "generic": "make_buffer_view<address_space::generic, Cache>(flag, 1)[0]",
    "lds": "make_buffer_view<address_space::lds, Cache>(flag, 1)[0]",
    "wrapper": "buffer_load<int, Cache>(make_buffer_descriptor(flag, 4), 0)",
}


@pytest.mark.parametrize(("arch", "release"), builds(FAMILIES, kept=["gfx942", "gfx1201"]))
def test_a_waiting_loop_loads_on_every_turn(arch, release):
    kernels = (
        f"GFXGEN_KERNEL void {name}_{scope}(int* flag, int* data) {{"
        f"constexpr auto Cache = cache_policy::{scope}_coherent;"
        f"while ({read} == 0) {{}} fence(); data[1] = data[0]; }}\n"
        for name, read in FLAG_READS.items()
        for scope in ("device", "system")
    )
    listings = disassemble(kernel_source("".join(kernels)), arch, generated(arch, "i32"), release)
    for name, listing in listings.items():
        load = "(buffer|global|flat)_load|ds_(read|load)"
        # A loop over the lanes' descriptors alone would not do: the flag must be tested in it too.
        assert any(
            loop.matching(load) and loop.matching("._cmpx?_(eq|ne|lg)_[iu](16|32)")
            for loop in listing.loops()
        ), name


@pytest.mark.parametrize("compiler", ["c++", "clang"])
def test_a_waiting_loop_ends_on_the_host(tmp_path, compiler):
    source = "#include <csignal>\n#include <unistd.h>\n" + kernel_source("""
        int flag;
        int main() {
            std::signal(SIGALRM, [](int) { if (flag++) _exit(1); });
            ualarm(100000, 900000);
            constexpr auto policy = cache_policy::system_coherent;
            const auto view = make_buffer_view<address_space::global, policy>(&flag, 1);
            while (view[0] == 0) {}
            return view[0] != 1;
        }""")
    compiler = clang(release_for()) if compiler == "clang" else compiler
    flags = "-x", "c++", "-std=c++17", "-O2", f"-I{ROOT}/generated/include"
    run(compiler, *flags, "-", "-o", tmp_path / "wait", input=source)
    run(tmp_path / "wait")


@pytest.mark.parametrize(("arch", "release"), builds(FAMILIES[1:], kept=["gfx1100"]))
def test_no_product_is_joined_with_its_narrowing(arch, release):
    """v_fma_mix adds +0 to it, which makes +0 of -1 * 0."""
    products = ("a * b", "-a * b", "a * convert<f32>(*y)", "f64(a * b)", "a * b + a")
    kernels = (
        f"GFXGEN_KERNEL void k{n}_{dtype}({dtype}* y, thread_buffer<{dtype}, 2>* z, f32* x) {{"
        f"y += thread_id(); f32 a = x[thread_id()], b = x[64]; (void)b;"
        f"*y = convert<{dtype}>({product}); a = x[thread_id() + 99];"
        f"z[thread_id()] = convert<{dtype}>(make_thread_buffer(a * b, a * a)); }}\n"
        for n, product in enumerate(products)
        for dtype in ("f16", "bf16")
    )
    folder = generated(arch, "f16", "bf16")
    for name, listing in disassemble(
        kernel_source("".join(kernels)), arch, folder, release
    ).items():
        assert listing.matching("v_(fma|mad)_mix(lo|hi)") == [], name


def warnings_of(tmp_path, body, *flags, release=0):
    source = kernel_source(f"GFXGEN_KERNEL void k(thread_buffer<f32, 2>* x) {{ {body}; }}")
    return compile_to(tmp_path / "k", source, "gfx942", ROOT / "generated", release, flags)


@EACH_CLANG
def test_a_flag_that_breaks_a_promise_gives_a_warning_and_no_error(tmp_path, release):
    def under(flag, body):
        return warnings_of(tmp_path, body, flag, release=release)

    kept = "x[0] = elementwise_max(x[1], convert<f32>(convert<bf16>(x[2])))"
    assert under("-ffast-math", kept) == under("-O2", "x[0] += x[1]") == ""
    for arithmetic in ("x[0] += x[1]", "x[0] = convert<f32>(x[1], 3.0f)"):
        assert "gfxgen: under -ffast-math" in under("-ffast-math", arithmetic)
    assert warnings_of(tmp_path, "x[0] += x[1]", "-ffast-math", "-DGFXGEN_NO_WARNINGS") == ""
    assert "gfxgen cannot keep NaN" in under("-fno-honor-nans", kept)


def host_pass(archs, body, language="hip", compiler=None):
    """What the compiler says of the host's half of a program."""
    flags = [*FLAGS, "--offload-host-only"] if language == "hip" else ["-x", "c++", "-Werror"]
    command = [compiler or clang(release_for()), *flags, "-std=c++17", "-fsyntax-only", "-"]
    command.append(f"-I{generated(archs, 'f32', 'bf16')}/include")
    result = subprocess.run(command, input=kernel_source(body), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stderr


ROWS = "template <int Lanes> __attribute__((global)) void rows() {}\n"


@pytest.mark.parametrize(
    "use",
    [
        "auto go() { return rows<wave_size()>; }",
        "auto go() { return [] { return rows<wave_size()>; }(); }",
        "constexpr int lanes = wave_size(); auto go = rows<lanes>;",
        "int threads() { return 4 * wave_size(); }",
    ],
)
def test_the_host_is_warned_where_its_wave_size_could_be_wrong(use):
    assert "gfxgen: host code gets 64 from wave_size()" in host_pass(MIXED, ROWS + use)
    assert host_pass("gfx90a,gfx942", ROWS + use) == ""


def test_plain_c_plus_plus_is_warned_too():
    assert "host code gets 64" in host_pass(MIXED, "int n = wave_size();", "c++", "c++")


def test_a_kernel_may_ask_for_the_wave_size_in_any_build():
    sort = f'#include "{generated(MIXED, "f32", "bf16")}/kernels/sort_i64.hip"'
    for source in (example("pipelined_sum"), sort):
        assert host_pass(MIXED, source) == ""


@EACH_CLANG
@pytest.mark.parametrize(
    ("arch", "use"),
    [
        ("gfx1100", "*x = shuffle(*x, 33)"),
        ("gfx1201", "*x = wave_size()"),
        ("gfx1201", "*x = lane_id()"),
        ("gfx1100", "*x = wave_ballot(*x)"),
        ("gfx1030", "GFXGEN_LDS int s[64]; view.async_get<int>(s, 0); *x = *s"),
    ],
)
def test_waves_of_64_on_rdna_are_refused_where_they_matter(arch, use, release):
    def build(body):
        source = kernel_source(f"""GFXGEN_KERNEL void k(int* x, int n) {{
            const auto view = make_buffer_view<address_space::global>(x, n);
            view(thread_id()) += 1; {body}; }}""")
        return disassemble(source, arch, generated(arch, "i32"), release, ["-mwavefrontsize64"])

    with pytest.raises(CompileError, match="leave out -mwavefrontsize64"):
        build(use)
    if "shuffle" in use:
        assert build("")["k"].matching("buffer_store")


@pytest.mark.parametrize("options", [[], ["--single-header"]], ids=["headers", "one header"])
def test_no_macro_of_the_programs_reaches_our_headers(cli, tmp_path, options):
    cli("generate", "--arch", "gfx950", "--dtype", "f16,f4e2m1", *options, "-o", tmp_path)
    text = "".join(path.read_text() for path in tmp_path.glob("include/**/*.hpp"))
    text = re.sub("//.*", "", text)
    keywords = "using namespace template typename class struct enum auto const constexpr inline"
    names = {"N", "T", "X", "Cache", "Op", "x", "n", "size", "max", "load", "bits", "data", "at"}
    names |= set(re.findall(r"(?:class|bool|int|u32) ([A-Za-z]\w*)\b", text)) - {*keywords.split()}
    names = {name for name in names if not re.match("GFXGEN|operator|u32|.*x[0-9]+$", name)}
    source = "#include <gfxgen/gfxgen.hpp>\nstatic_assert(N == 4 && max == 4);\n"
    flags = [f"-D{name}=4" for name in names]
    assert len(flags) > 100
    assert compile_to(tmp_path / "k", source, "gfx950", tmp_path, flags=flags) == ""
