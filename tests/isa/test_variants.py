"""Each variant becomes the instruction that the manifest claims. These are compiled, not run."""

import re
from itertools import product

import pytest

from devtools.compilers import TESTED, release_for
from devtools.disassembly import disassemble, generated, mnemonic
from gfxgen import _native, manifest
from gfxgen.ops._devices import library_for
from gfxgen.plan.lowering import Use
from gfxgen.plan.request import make_request
from gfxgen.plan.variants import parse_variant
from gfxgen.probes import Probe, probe_source
from support import CATALOG, FAMILIES, GFX, sampled

# A returning atomic has one more bit, which is not a cache bit.
BITS = r"\b(glc|slc|dlc|scc|sc0|sc1|nt|th:\w+|scope:\w+)\b"
ACCESSES = r"(buffer|global|flat|ds|scratch)_(load|store|read|write|atomic|add|pk_add|max|min|cmp)"


def claims(arch, *, whole):
    """Each probe with the manifest's word on it. Unless `whole`, one for each distinct lowering."""
    found = {}
    for row in manifest.variant_rows(make_request(CATALOG, [arch])):
        variant = parse_variant(CATALOG, row["name"])
        for memory, plain in row["lowering"].items():
            uses = {Use(memory): plain, Use(memory, pointer=True): plain.get("pointer", plain)}
            if row["op"].startswith("atomic"):
                uses[Use(memory, fetch=True)] = plain.get("fetch", plain)
            for use, claim in uses.items():
                lowering = row["op"], claim["strategy"], claim["instruction"], claim["count"]
                found.setdefault(
                    (variant, use) if whole else lowering, (Probe(variant, use), claim)
                )
    return list(found.values())


def check(arch, clang, cases, flags=()):
    source = probe_source(probe for probe, _ in cases)
    listings = disassemble(source, arch, generated(arch), clang, flags)
    for probe, claim in cases:
        listing = listings[probe.name]
        accesses = [mnemonic(text) for text in listing.matching(ACCESSES)]
        what = probe.name, accesses
        assert listing.scratch_bytes == 0, what
        if clang < claim.get("min_clang", 0):
            assert any("atomic" in name or "ds_" in name for name in accesses), what
        elif claim["strategy"].startswith("swap") or probe.variant.space == "generic":
            # A loop reads first. A 64-bit atomic has a branch for a thread's own variables.
            assert accesses.count(claim["instruction"]) >= claim["count"], what
            assert claim["strategy"].startswith("swap") == any("cmp" in x for x in accesses), what
        else:
            assert accesses.count(claim["instruction"]) == claim["count"], what
            assert len(accesses) == claim["count"] * (1 + (claim["strategy"] == "by_sign")), what


def instruction_of(case):
    probe, claim = case
    return probe.variant.op, claim["strategy"], claim["instruction"]


def compilers_for(archs):
    return [(a, clang) for a in archs for clang in TESTED if clang >= CATALOG.arch(a).min_clang]


@pytest.mark.parametrize(
    ("arch", "clang"),
    [
        sampled(arch, clang, kept=clang == 22 or arch in ("gfx942", "gfx1201"))
        for arch, clang in compilers_for(FAMILIES)
    ],
)
def test_each_distinct_lowering(arch, clang, thinned):
    """The sample has every instruction of every operation, at one of its counts."""
    check(arch, clang, thinned(claims(arch, whole=False), instruction_of, one_in=3))


def test_the_hardest_variants_stay_in_the_fewest_registers():
    hardest = re.compile(r"atomic_add_(global|lds)_f4e2m1x(16|32)|store_vgpr_i8x2")
    cases = [c for c in claims("gfx906", whole=True) if hardest.fullmatch(c[0].variant.name)]
    assert cases
    check("gfx906", 22, cases)


@pytest.mark.full
@pytest.mark.parametrize(("arch", "clang"), compilers_for(FAMILIES))
def test_every_variant_in_every_use(arch, clang):
    cases = claims(arch, whole=True)
    for start in range(0, len(cases), 1000):
        check(arch, clang, cases[start : start + 1000])


@pytest.mark.full
@pytest.mark.parametrize("arch", GFX)
def test_every_variant_on_every_chip(arch):
    check(
        arch, release_for(arch), [case for case in claims(arch, whole=True) if case[0].use == Use()]
    )


@pytest.mark.parametrize(
    ("arch", "clang"),
    [sampled(*c, kept=c in (("gfx90a", 22), ("gfx1201", 19))) for c in compilers_for(FAMILIES)],
)
def test_compiler_flags_change_no_atomic(arch, clang, thinned):
    atomics = [
        c for c in claims(arch, whole=False) if c[0].action == "update" and c[1]["count"] == 1
    ]
    check(arch, clang, atomics, ["-munsafe-fp-atomics"])
    if clang >= 21:
        check(arch, clang, atomics, ["-fatomic-fine-grained-memory", "-fatomic-remote-memory"])
    single = (case for case in claims(arch, whole=False) if case[1]["count"] == 1)
    probes = [probe for probe, _ in thinned(single, lambda case: case[1]["strategy"], one_in=4)]
    unoptimised = disassemble(probe_source(probes), arch, generated(arch), clang, ["-O0"])
    assert len(unoptimised) == len(probes)


def language_bits(arch):
    """The bits that clang itself gives a scoped or non-temporal access."""
    scoped = "__scoped_atomic_{}(p, {}__ATOMIC_RELAXED, __MEMORY_SCOPE_{})"
    bodies = {
        "load_normal": "q[0] = *p",
        "store_normal": "*p = 1",
        "load_streaming": "q[0] = __builtin_nontemporal_load(p)",
        "store_streaming": "__builtin_nontemporal_store(1, p)",
    }
    for scope in ("device", "system"):
        bodies[f"load_{scope}_coherent"] = "q[0] = " + scoped.format("load_n", "", scope.upper())
        bodies[f"store_{scope}_coherent"] = scoped.format("store_n", "1, ", scope.upper())
        bodies[f"atomic_{scope}"] = scoped.format("fetch_add", "1, ", scope.upper())
    source = "".join(
        f'extern "C" __attribute__((global)) void {name}(int* p, [[maybe_unused]] int* q) '
        f"{{ p += __builtin_amdgcn_workitem_id_x(); {body}; }}\n"
        for name, body in bodies.items()
    )
    return {
        name: re.findall(BITS, listing.matching(f"(global|flat)_{name.split('_')[0]}")[0])
        for name, listing in disassemble(source, arch, generated(arch)).items()
    }


@pytest.mark.parametrize("arch", FAMILIES)
def test_cache_bits_are_those_that_the_compiler_gives_the_language(arch):
    bits = language_bits(arch)
    bits["load_last_use"] = (
        ["th:TH_LOAD_LU"] if arch.startswith("gfx12") else bits["load_streaming"]
    )
    bits["store_last_use"] = bits["store_streaming"]
    expected = {}
    for (name, right), pointer in product(bits.items(), (False, True)):
        op, policy = name.split("_", 1)
        if op == "atomic":
            probe = Probe(parse_variant(CATALOG, "atomic_add_global_i32x1"), Use(policy, pointer))
        else:
            probe = Probe(
                parse_variant(CATALOG, f"{op}_global_i32x4"), Use("device", pointer), policy
            )
        expected[probe] = right
    listings = disassemble(probe_source(expected), arch, generated(arch))
    for probe, right in expected.items():
        accesses = listings[probe.name].matching(ACCESSES)  # a coherent vector may take two
        assert {tuple(re.findall(BITS, x)) for x in accesses} == {tuple(right)}, probe.name


@pytest.mark.parametrize("arch", [sampled("sm_80", kept=False), "sm_90"])
def test_each_distinct_lowering_in_ptx(arch):
    cases, library = claims(arch, whole=False), library_for(arch, CATALOG.dtypes)
    source = probe_source(probe for probe, _ in cases)
    ptx = _native.compile_source(library, arch, _native.Product.assembly, "probes", source).decode()
    bodies = dict(re.findall(r"\.entry (\w+)\((.*?)\n}\n", ptx, re.S))
    for probe, claim in cases:
        assert bodies[probe.name].replace(".sys", "").count(claim["instruction"]) >= claim["count"]
