"""Inline assembly's loads, stores, atomics, waits and barriers do what NumPy's indexing does."""

import numpy as np
import pytest

import gfxgen
from support.lane_cases import compile_kernel
from support.number_builtins import compilers, encode

PARAMETERS = "unsigned* x, unsigned* y"
DECLARATIONS = """
#define LDS __attribute__((address_space(3)))
#define SHARED __attribute__((shared))
#define LOCAL(pointer) unsigned((unsigned long)(pointer))
DEVICE void load_to_lds(vec<unsigned, 4>, LDS void*, int, int, int, int, int)
    __asm("llvm.amdgcn.raw.buffer.load.lds");
DEVICE vec<unsigned, 4> descriptor(void* base, unsigned bytes) {
    const auto address = (unsigned long)base;
#if defined(__GFX9__)
    return {unsigned(address), unsigned(address >> 32), bytes, 0x20000};
#else
    return {unsigned(address), unsigned(address >> 32), bytes, 0x31004000};
#endif
}
"""
# A load's suffix and a store's, before gfx11 and since; and the type in memory.
WIDTHS = [
    ("ubyte byte u8 b8", "u1"),
    ("sbyte byte i8 b8", "i1"),
    ("ushort short u16 b16", "u2"),
    ("sshort short i16 b16", "i2"),
    ("dword dword b32 b32", "u4"),
    ("dwordx2 dwordx2 b64 b64", "2u4"),
    ("dwordx3 dwordx3 b96 b96", "3u4"),
    ("dwordx4 dwordx4 b128 b128", "4u4"),
]
ROW = 256  # words: four for each of 64 threads


def run(chip, body, x, rows, release=22, threads=64):
    y = np.zeros((rows, ROW), np.uint32)
    compile_kernel(chip, PARAMETERS, body, release, DECLARATIONS).launch(1, threads, x, y)
    return y


def random_words(count=2 * ROW):
    return np.random.default_rng(0).integers(0, 2**32, count, np.uint32)


def forms(chip):
    """For each way to memory: a load, a store, and inputs that add 16 (t + 1) bytes to a base."""
    offset, is_new = '"v"(16 * t + 8)', chip.startswith(("gfx11", "gfx12"))
    hint = "scope:SCOPE_DEV" if chip.startswith("gfx12") else "glc slc" if is_new else "sc0 sc1 nt"
    return [
        (
            "global_load_{} %0, %1, off offset:-16",
            "global_store_{} %1, %0, off offset:-16",
            '"v"({} + 4 * t + 8)',
        ),
        (
            f"global_load_{{}} %0, %1, %2 offset:8 {hint}",
            f"global_store_{{}} %1, %0, %2 offset:8 {hint}",
            offset + ', "s"({})',
        ),
        ("flat_load_{} %0, %1 offset:16", "flat_store_{} %1, %0 offset:16", '"v"({} + 4 * t)'),
        (
            "buffer_load_{} %0, %1, %2, %3 offen offset:4",
            "buffer_store_{} %0, %1, %2, %3 offen offset:4",
            offset + ', "s"(descriptor({}, 2048)), "s"(4)',
        ),
    ]


@compilers("gfx942", only_with_22=("gfx1201",), only_in_full=("gfx950", "gfx1100"))
def test_loads_and_stores_of_each_width(chip, release):
    x, lines, expected = random_words(), [], []
    is_new = chip.startswith(("gfx11", "gfx12"))
    for names, spelt in WIDTHS:
        suffixes, dtype = names.split(), np.dtype(spelt)
        stored = np.zeros((64, 16), np.uint8)
        stored[:, : dtype.itemsize] = (
            x[4 : 4 + ROW].view(np.uint8).reshape(64, 16)[:, : dtype.itemsize]
        )
        loaded = stored.view(dtype.base)[:, :4].astype(np.uint32)
        count = max(dtype.itemsize // 4, 1)
        loaded[:, count:] = 0
        held = "unsigned" if count == 1 else f"vec<unsigned, {count}>"
        read, write = ("load", "store") if is_new else ("read", "write")
        ways = [
            (load.format(suffixes[2 * is_new]), store.format(suffixes[2 * is_new + 1]), inputs)
            for load, store, inputs in forms(chip)
        ]
        for load, store, inputs in ways:
            row = len(expected) * ROW
            lines.append(f"""{{
                {held} v;
                asm volatile("{load}" : "=v"(v) : {inputs.format("x")});
                __builtin_memcpy(y + {row} + 4 * t, &v, {4 * count});
                asm volatile("{store}"
                             : : "v"(v), {inputs.format(f"y + {row + ROW - 4}")} : "memory"); }}""")
            expected += [loaded, stored.view(np.uint32)]
        row = len(expected) * ROW
        lines.append(f"""{{
            {held} v;
            asm volatile("ds_{read}_{suffixes[2]} %0, %1 offset:%2"
                         : "=v"(v) : "v"(LOCAL(s) + 16 * t), "i"(16) : "memory");
            __builtin_memcpy(y + {row} + 4 * t, &v, {4 * count});
            for (int k = 0; k < 4; ++k) u[4 * t + k] = 0;
            asm volatile("ds_{write}_{suffixes[3]} %1, %0 offset:8"
                         : : "v"(v), "v"(LOCAL(u) + 16 * t - 8) : "memory");
            for (int k = 0; k < 4; ++k) y[{row + ROW} + 4 * t + k] = u[4 * t + k]; }}""")
        expected += [loaded, stored.view(np.uint32)]
    body = f"""
        SHARED unsigned s[{2 * ROW}], u[{ROW}];
        for (int k = 0; k < 4; ++k) s[4 * t + 4 + k] = x[4 * t + 4 + k];
        {"".join(lines)}"""
    np.testing.assert_array_equal(
        run(chip, body, x, len(expected), release), np.reshape(expected, (-1, ROW))
    )


def test_pairs_in_lds_scalar_loads_and_a_barrier():
    body = """
        SHARED unsigned s[1024];
        asm volatile("ds_write2st64_b32 %0, %1, %2 offset0:1 offset1:3"
                     : : "v"(LOCAL(s + t)), "v"(x[t]), "v"(x[128 + t]) : "memory");
        asm volatile("s_waitcnt lgkmcnt(0)\\n s_barrier" : : : "memory");
        vec<unsigned, 4> far, scalars;
        asm volatile("ds_read2_b64 %0, %1 offset0:96 offset1:32"
                     : "=v"(far) : "v"(LOCAL(s + (126 - t / 2 * 2))) : "memory");
        asm volatile("s_load_dwordx4 %0, %1, 0x20" : "=s"(scalars) : "s"(x));
        ((vec<unsigned, 4>*)y)[t] = far, ((vec<unsigned, 4>*)y)[128 + t] = scalars;"""
    x = random_words()
    far, scalars = run("gfx942", body, x, 4, threads=128).reshape(2, 128, 2, 2)
    np.testing.assert_array_equal(
        far, x[:256].reshape(2, 64, 2)[::-1, ::-1].transpose(1, 0, 2).repeat(2, 0)
    )
    assert (scalars.reshape(-1, 4) == x[8:12]).all()


@pytest.mark.parametrize(("name", "builtin"), [("b16", "tr16_b64_v4i16"), ("b8", "tr8_b64_v2i32")])
def test_a_transposed_read_is_its_builtin(name, builtin):
    body = f"""
        using Pair = vec<{"short, 4" if name == "b16" else "int, 2"}>;
        SHARED Pair s[128];
        s[64 + t] = ((Pair*)x)[t];
        asm volatile("ds_read_b64_tr_{name} %0, %1 offset:512"
                     : "=v"(((Pair*)y)[t]) : "v"(LOCAL(s + t)) : "memory");
        ((Pair*)y)[128 + t] = AMDGCN(ds_read_{builtin})((LDS Pair*)(s + 64 + t));"""
    x = random_words()
    found, expected = run("gfx950", body, x, 2)
    np.testing.assert_array_equal(found, expected)
    assert (found[:128] != x[:128]).any()


def test_atomics():
    rng = np.random.default_rng(0)
    numbers = np.int32(rng.integers(-9, 9, (2, 64)))
    halves = np.repeat(numbers, 2, 1)
    of_words = {
        "add add_u32": np.add,
        "sub sub_u32": np.subtract,
        "smin min_i32": np.minimum,
        "smax max_i32": np.maximum,
        "and and_b32": np.bitwise_and,
        "or or_b32": np.bitwise_or,
        "xor xor_b32": np.bitwise_xor,
        "swap wrxchg_b32": lambda _, b: b,
    }
    cases = [(names, *numbers, function(*numbers)) for names, function in of_words.items()]
    unsigned = numbers.view(np.uint32)
    cases += [
        ("umin min_u32", *unsigned, unsigned.min(0)),
        ("umax max_u32", *unsigned, unsigned.max(0)),
        ("add_f32 add_f32", *np.float32([*numbers, numbers.sum(0)])),
        *(
            (f"pk_add_{kind} pk_add_{kind}", *np.uint16(encode([*halves, halves.sum(0)], kind)))
            for kind in ("f16", "bf16")
        ),
    ]
    lines, x, expected = [], [], []
    for k, (names, *values) in enumerate(cases):
        name, in_lds = names.split()
        before, operand, after = (each.view(np.uint32) for each in values)
        lines.append(f"""{{
            unsigned *row = y + {2 * k * ROW}, v = x[{128 * k + 64} + t];
            row[t] = row[64 + t] = row[128 + t] = s[t] = x[{128 * k} + t];
            asm volatile("global_atomic_{name} %0, %1, off" : : "v"(row + t), "v"(v) : "memory");
            asm volatile("flat_atomic_{name} %0, %1, %2 offset:256 sc0"
                         : "=&v"(row[{ROW} + t]) : "v"(row + t), "v"(v) : "memory");
            asm volatile("ds_{"_rtn_".join(in_lds.rsplit("_", 1))} %0, %1, %2"
                         : "=v"(row[{ROW + 64} + t]) : "v"(LOCAL(s + t)), "v"(v) : "memory");
            asm volatile("buffer_atomic_{name} %0, %1, %2, 0 offen offset:512 sc0"
                         : "+v"(v) : "v"(4 * t), "s"(descriptor(row, 1024)) : "memory");
            row[192 + t] = s[t], row[{ROW + 128} + t] = v; }}""")
        x += [before, operand]
        expected += [after] * 4 + [before] * 3 + [0 * before]
    y = run(
        "gfx950",
        f"SHARED unsigned s[64]; {''.join(lines)}",
        np.ravel(x),
        2 * len(cases),
    )
    np.testing.assert_array_equal(y, np.reshape(expected, y.shape))


# One statement sets m0 and another uses it. The third load only takes a place in the queue.
DIRECT_LOADS = """
    SHARED unsigned s[128];
    unsigned third;
    asm volatile("s_mov_b32 m0, %0" : : "s"(LOCAL(s)) : "memory");
    asm volatile("buffer_load_dword %0, %1, 0 offen lds"
                 : : "v"(4 * (63 - t)), "s"(descriptor(x, 128)) : "memory");
    asm volatile("s_add_u32 m0, m0, 240\\n global_load_lds_dword %0, off offset:16"
                 : : "v"(x + t) : "memory", "scc");
    asm volatile("global_load_dword %0, %1, off" : "=v"(third) : "v"(x));
    asm volatile("s_waitcnt {}" : : : "memory");
    y[t] = s[t];
    asm volatile("s_waitcnt vmcnt(%0)" : : "n"(1) : "memory");
    y[64 + t] = s[64 + t];
"""


@pytest.mark.parametrize("wait", ["vmcnt(2) lgkmcnt(0)", "0x0f72"])
def test_direct_loads_arrive_in_order(wait):
    x = random_words()
    y = run("gfx942", DIRECT_LOADS.format(wait), x, 1)[0]
    np.testing.assert_array_equal(y[:128], np.r_[[0] * 32, x[31::-1], x[4:68]])


@pytest.mark.parametrize("wait", ["vmcnt(3)", "vmcnt(16)", "lgkmcnt(0)"])
def test_too_weak_a_wait_for_a_direct_load_is_a_fault(wait):
    with pytest.raises(gfxgen.Error, match="missing wait"):
        run("gfx942", DIRECT_LOADS.format(wait), random_words(), 1)


def test_a_direct_load_to_the_start_of_lds_ignores_an_m0_that_the_compiler_knows_of():
    body = """
        SHARED unsigned s[128];
        asm volatile("s_mov_b32 m0, %0" : : "s"(LOCAL(s + 64)) : "m0");
        load_to_lds(descriptor(x, 512), (LDS void*)s, 4, 4 * t, 0, 0, 0);
        asm volatile("s_waitcnt vmcnt(0)" : : : "memory");
        y[t] = s[t];"""
    x = random_words()
    np.testing.assert_array_equal(run("gfx942", body, x, 1)[0, :64], x[:64])


@compilers("gfx942")
def test_a_direct_load_to_a_null_pointer_goes_where_assembly_set_m0(chip, release):
    body = """
        SHARED unsigned s[128];
        for (int half = 0; half < 2; ++half) {
            asm volatile("s_mov_b32 m0, %0" : : "s"(LOCAL(s + 64 - 64 * half)));
            load_to_lds(descriptor(x, 512), nullptr, 4, 4 * t, 256 * half, 0, 0);
        }
        asm volatile("s_waitcnt vmcnt(0)" : : : "memory");
        y[t] = s[t], y[64 + t] = s[64 + t];"""
    x = random_words()
    np.testing.assert_array_equal(run(chip, body, x, 1, release)[0, :128], np.roll(x[:128], 64))


def test_the_split_barrier_and_waits_of_gfx12():
    body = """
        SHARED unsigned s[256];
        s[t] = x[t];
        asm volatile("s_wait_storecnt_dscnt 0\\n global_wb scope:SCOPE_SE\\n s_barrier_signal -1"
                     : : : "memory");
        asm volatile("s_delay_alu instid0(VALU_DEP_1)\\n s_barrier_wait -1" : : : "memory");
        asm volatile("s_wait_loadcnt 0\\n global_inv scope:SCOPE_SE" : : : "memory");
        y[t] = s[255 - t];"""
    x = random_words()
    np.testing.assert_array_equal(run("gfx1201", body, x, 1, threads=256)[0], x[255::-1])


@pytest.mark.parametrize(
    ("access", "fault"),
    [
        (
            '"ds_read_b64 %0, %1 offset:4" : "=v"(v) : "v"(LOCAL(s + t))',
            "lane 62: out of bounds.*::s",
        ),
        (
            '"global_load_dwordx2 %0, %1, off offset:-4" : "=v"(v) : "v"(x + t)',
            "lane 0: out of bounds",
        ),
    ],
)
def test_an_access_out_of_bounds_is_a_fault(access, fault):
    body = f"SHARED unsigned s[64]; long v; s[t] = t; asm volatile({access}); y[t] = v;"
    with pytest.raises(gfxgen.Error, match=fault):
        run("gfx942", body, random_words(), 1)
