"""Functions of one thread, drawn from a seed, that mean the same on a CPU and on a GPU."""

import random

WORDS = 24  # that each thread reads, and writes
INTEGERS = ("u8", "u16", "u32", "u32", "u32", "u64", "u64", "u128")
FLOATS = ("half", "float", "float", "double")
TYPES = INTEGERS + FLOATS

PRELUDE = """
#pragma clang fp contract(off)
using u8 = unsigned char; using u16 = unsigned short; using u32 = unsigned;
using u64 = unsigned long; using u128 = unsigned __int128; using half = _Float16;
using i8 = signed char; using i16 = short; using i32 = int; using i64 = long; using i128 = __int128;
using quad = u16 __attribute__((ext_vector_type(4)));
struct Two { u32 count; double size; };
// A NaN's bits, and a conversion of what does not fit, are each machine's own affair.
template <class F> DEVICE u64 bits(F x) { return x != x ? 1 : __builtin_bit_cast(u64, double(x)); }
template <class F> DEVICE i32 whole(F x) { return x > -3e4f && x < 3e4f ? i32(x) : 7; }
"""


class Body:
    """One function. Each loop burns fuel, so that all end."""

    def __init__(self, rng, callees):
        self.rng, self.callees, self.labels = rng, callees, 0

    def variable(self, kind):
        return f"v{self.rng.choice([k for k, t in enumerate(TYPES) if t == kind])}"

    def integer(self, kind, depth):
        rng, signed = self.rng, "i" + kind[1:]
        width, wide = int(kind[1:]), "u32" if kind in ("u8", "u16") else kind
        if depth == 0:
            leaves = (self.variable(rng.choice(INTEGERS)),) * 3 + (rng.getrandbits(31), "t", 3)
            return f"{kind}({rng.choice(leaves)})"
        a, b = (self.integer(kind, rng.randrange(depth)) for _ in range(2))
        forms = (
            lambda: f"{wide}({a}) {rng.choice('+-*&|^')} {b}",
            lambda: f"{a} {rng.choice('/%')} ({b} | 1)" if width < 128 else a,
            lambda: (
                f"{signed}({a}) {rng.choice('/%')} {signed}({b} >> 1 | 2)" if width < 128 else b
            ),
            lambda: f"{wide}({a}) {rng.choice(('<<', '>>'))} u32({b}) % {width}",
            lambda: f"{signed}({a}) >> {rng.choice((f'u32({b}) % {width}', rng.randrange(width)))}",
            lambda: f"{self.condition(depth - 1)} ? {a} : {b}",
            lambda: f"__builtin_elementwise_{rng.choice(('min', 'max'))}(i32({a}), i32({b}))",
            lambda: f"__builtin_elementwise_{rng.choice(('add', 'sub'))}_sat(u32({a}), u32({b}))",
            lambda: f"__builtin_{rng.choice(('popcountl', 'clzl', 'ctzl'))}(u64({a}) | 256)",
            lambda: f"__builtin_{rng.choice(('bswap32', 'bitreverse16', 'bswap64'))}({a})",
            lambda: f"__builtin_rotateleft{rng.choice((8, 32, 64))}({a}, {b})",
            lambda: f"{rng.choice(('whole', 'bits'))}({self.real(rng.choice(FLOATS), depth - 1)})",
            lambda: f"own[{a} % 6] + q[u32({b} % 4)]",
            lambda: f"{rng.choice(('i8', 'i16', 'i32'))}({a})",
        )
        return f"{kind}({rng.choice(forms[:1] * 3 + forms)()})"

    def real(self, kind, depth):
        rng = self.rng
        if depth == 0:
            return f"{kind}({rng.choice((self.variable(kind),) * 3 + (rng.uniform(-9, 9), 0.0))})"
        a, b = (self.real(kind, rng.randrange(depth)) for _ in range(2))
        function = rng.choice(("floor", "ceil", "trunc", "rint", "round", "fabs", "sqrt"))
        source = rng.choice(
            ("i8", "u16", "i32", "u32", "i64", "u64") if kind != "half" else ("i8",)
        )
        forms = (
            lambda: f"{a} {rng.choice('+-*/')} {b}",
            lambda: f"-{a}",
            lambda: f"__builtin_{function}f({a})",
            lambda: f"__builtin_fmaf({a}, {b}, {self.real('float', 0)})",
            lambda: f"{self.condition(depth - 1)} ? {a} : {b}",
            lambda: f"{source}({self.integer('u64', depth - 1)})",
            lambda: self.real(rng.choice(FLOATS), depth - 1),
        )
        return f"{kind}({rng.choice(forms[:1] * 3 + forms)()})"

    def condition(self, depth=1):
        rng, relation = self.rng, self.rng.choice(("<", "<=", ">", ">=", "<", ">", "==", "!="))
        if rng.random() < 0.4:
            return f"({self.integer('u32', depth)} % {rng.randint(2, 5)} == 1)"
        kind = rng.choice(TYPES)
        draw = self.real if kind in FLOATS else self.integer
        cast = kind if kind in FLOATS else rng.choice("iu") + kind[1:]
        return f"({cast}({draw(kind, depth)}) {relation} {cast}({draw(kind, depth)}))"

    def plain_statement(self):
        rng, kind = self.rng, self.rng.choice(TYPES)
        word = self.integer("u32", 1)
        forms = [
            f"{self.variable(kind)} = {self.real(kind, 2)};"
            if kind in FLOATS
            else f"{self.variable(kind)} += {self.integer(kind, 3)};"
        ] * 6 + [
            f"own[{word} % 6] ^= {self.integer('u32', 1)};",
            f"q = q.yzxw * u16({word} | 1) + (q >> 3); q[{self.integer('u32', 0)} % 4] += v1;",
            f"out[{WORDS - 1} - {word} % 4] += v2;",
            "{ const u32 first = v2; v2 = v3; v3 = v4; v4 = first; }",
        ]
        if self.callees:
            one, other = (rng.choice(self.callees) for _ in range(2))
            callee = rng.choice((one, f"({self.condition(0)} ? {one} : {other})"))
            call = f"{callee}(t + {word} % 3, fuel / 4, in, out)"
            forms += [f"{{ const Two r = {call}; v3 += r.count; v11 = r.size; }}"] * 2
        return rng.choice(forms)

    def statements(self, depth, exits=()):
        return " ".join(self.statement(depth, exits) for _ in range(self.rng.randint(2, 3)))

    def statement(self, depth, exits):
        rng = self.rng
        if depth == 0 or rng.random() < 0.25:
            if rng.random() < 0.2:
                leave = rng.choice((*exits, *exits, "goto end;", "return {v2, v11};"))
                return f"if ({self.condition()} && {self.condition(0)}) {leave}"
            return self.plain_statement()
        self.labels += 1
        label, in_loop = f"label{self.labels}", (*exits, "break;", "continue;")

        def block(ways=exits):
            return f"{{ {self.statements(depth - 1, ways)} }}\n"

        test, count = self.condition, self.integer("u64", 1) + " % 5"
        forms = (
            lambda: f"if {test()} {block()}",
            lambda: f"if {test()} {block()} else {block()}",
            lambda: f"for (u32 k = {count}; k-- && fuel-- > 0;) {block(in_loop)}",
            lambda: (
                f"""do {block((*in_loop, f"goto {label};"))} while ({test()} && fuel-- > 0);
                {label}:;"""
            ),
            lambda: (
                f"""switch ({count}) {{
                case 0: {block()} case 3: {block()} break; default: {block()} }}"""
            ),
            # A loop with two ways in.
            lambda: (
                f"""if {test()} goto {label};
                while (fuel-- > 0 && {test()}) {{ {block(in_loop)} {label}: {block(in_loop)} }}"""
            ),
        )
        return rng.choice(forms)()

    def function(self, name, depth, attributes=""):
        mine = f"in[t * {WORDS} + {{}}]".format
        starts = (
            f"{kind} v{k} = {kind}(i16({mine(k)})) / 64;"
            if kind in FLOATS
            else f"{kind} v{k} = u128({mine(k)}) * 0x9E3779B97F4A7C15 >> 8;"
            for k, kind in enumerate(TYPES)
        )
        ends = (
            f"out[{k}] = out[{k}] * 3 + "
            + (f"bits(v{k});" if kind in FLOATS else f"u64(v{k} ^ u128(v{k}) >> 64);")
            for k, kind in enumerate(TYPES)
        )
        return f"""
            {attributes} DEVICE Two {name}(u32 t, int fuel, const u32* in, u64* out) {{
                {" ".join(starts)}
                u32 own[6] = {{t, v2, 5}}; quad q = {{v0, v1, 1, 2}};
                {self.statements(depth)}
            end:
                {" ".join(ends)}
                out[12] += own[v2 % 6] + __builtin_bit_cast(u64, q);
                return {{v4, v11}};
            }}"""


def draw_program(seed):
    """Defines `Two program<seed>(t, fuel, in, out)`. A call may read 4 threads further on."""
    rng, apart = random.Random(seed), "__attribute__((noinline))"
    leaves = [f"leaf{seed}_{k}" for k in range(2)]
    parts = [Body(rng, []).function(name, 1, apart) for name in leaves]
    parts.append(Body(rng, leaves).function(f"middle{seed}", 1, rng.choice(("", apart))))
    parts.append(Body(rng, [*leaves, f"middle{seed}"]).function(f"program{seed}", 3))
    return "\n".join(parts)
