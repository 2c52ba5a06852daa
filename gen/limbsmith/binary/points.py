"""Point operations, each a step that the checker knows by its role. limbcheck/binary/formulas.py has the systems."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from ..fields.binary import SIZE, Code, Element
from ..ir import Block, Memory
from ..mathematics.gls import GLSGroup
from ..mathematics.towers import U

Point = Sequence[Element]


class _Formulas:
    def __init__(self, curve: GLSGroup, block: Block) -> None:
        self.code = Code(curve.field, block)
        self.one, self.a, self.b = (self.code.constant(value) for value in (1, U, curve.b))
        self.c = self.code.constant(curve.field.root(curve.b), extended=False)

    def validate(self, x: Element, y: Element) -> Point:
        xx = x.squared().named("xx")
        faults = (y * (y + x) + xx * x).named("e") + xx.times_u() + self.b, self.code.linear("trace", x) + self.one
        return [self.code.canonical(fault) for fault in faults]

    def to_lambda(self, x: Element, y: Element) -> Point:
        xx = x.squared().named("xx")
        return xx, xx + y, x

    def lift(self, x: Element, slope: Element) -> Point:
        return x, slope, self.one, self.code.constant(0)

    def join(self, x: Element, u: Element, z: Element, m: Element) -> Point:
        return x, u + (m * z).named("mz"), z

    def normalise(self, *coordinates: Element) -> Point:
        points = [coordinates[i : i + 3] for i in range(0, len(coordinates), 3)]
        products = list(accumulate((z for _, _, z in points), lambda total, z: (total * z).named("zs")))
        inverse, affine = self.code.inverse(products[-1]), list[Element]()
        for i, (x, slope, z) in reversed(list(enumerate(points))):
            own = (inverse * products[i - 1]).named(f"w{i}") if i else inverse
            inverse = (inverse * z).named(f"rest{i}") if i else inverse
            affine[:0] = (x * own).named(f"x{i}"), (slope * own).named(f"l{i}")
        return affine

    def double(self, x: Element, slope: Element, z: Element) -> Point:
        """By the curve's equation, the next T needs no product of two variables."""
        zz = z.squared().named("zz")
        t = (slope * (slope + z)).named("m") + zz.times_u()
        w, z4 = (slope + x).squared().named("w"), zz.squared().named("z4")
        new_z, cz4, new_x = (t * zz).named("z2"), (self.c * z4).named("cz4"), t.squared().named("x2")
        small = z4 + new_z
        new_slope = (w * (w + t + zz) + self.c * cz4).named("l2") + (new_x + small + small.times_u())
        return new_x, new_slope, new_z, (new_x + cz4).squared().named("t2")

    def add(self, x1: Element, slope1: Element, z1: Element, x2: Element, slope2: Element, z2: Element) -> Point:
        d = (slope1 * z2 + slope2 * z1).named("d")
        first, second = (x1 * z2).named("x1z2"), (x2 * z1).named("x2z1")
        dz, f = (d * z2).named("dz"), (d * second).named("f")
        e = (first + second).squared().named("e")
        g, de = (d * first).named("g"), (dz * e).named("de")
        new_x, new_z = (f * g).named("x3"), (de * z1).named("z3")
        return new_x, ((f + e).squared() + de * (slope1 + z1)).named("l3"), new_z

    def add_affine(self, x1: Element, u: Element, z: Element, m: Element, x2: Element, slope: Element) -> Point:
        second, d = (x2 * z).named("x2z"), u + ((m + slope) * z).named("mz")
        e = (x1 + second).squared().named("e")
        dz, f, g = (d * z).named("dz"), (d * x1).named("f"), (d * second).named("g")
        new_z, new_u = (dz * e).named("z3"), (f + e).squared().named("u3")
        return (f * g).named("x3"), new_u, new_z, slope + self.one

    def double_and_add(
        self, x1: Element, slope1: Element, z: Element, t: Element, x2: Element, slope2: Element
    ) -> Point:
        xx, tl = x1.squared().named("xx"), ((slope2 + self.one + self.a) * t).named("tl")
        zz, ll = z.squared().named("zz"), slope1.squared().named("ll")
        second = (x2 * zz).named("x2zz")
        d, e = (zz * (xx + tl) + t * ll).named("d"), (second + t).squared().named("e")
        ezz, dd, sum_squared = (e * zz).named("ezz"), d.squared().named("dd"), (d + e).squared().named("de2")
        new_z, new_x = (d * ezz).named("z3"), (second * dd).named("x3")
        return new_x, (t * sum_squared + (slope2 + self.one) * new_z).named("l3"), new_z

    def psi_lambda(self, x: Element, slope: Element, z: Element) -> Point:
        return x.conjugate(), slope.conjugate() + z.conjugate().times_u(), z.conjugate()

    def halve(self, x: Element, slope: Element) -> Point:
        solution = self.code.linear("halftrace", x)
        t = (x * (x + slope + solution)).named("t")
        trace = self.code.linear("trace", t)
        return self.code.root(self.code.named(t + x + (trace * x).named("tx"), "xx")), solution + trace

    def psi_affine(self, x: Element, slope: Element) -> Point:
        return x.conjugate(), slope.conjugate() + self.a

    def ladder_lift(self, x: Element) -> Point:
        return x, self.one

    def ladder_double(self, x: Element, z: Element) -> Point:
        """Formula (5)."""
        xx, zz = x.squared().named("xx"), z.squared().named("zz")
        return (xx + (self.c * zz).named("czz")).squared().named("x2"), (xx * zz).named("z2")

    def ladder_add(self, x0: Element, z0: Element, x1: Element, z1: Element, difference: Element) -> Point:
        """Formula (6)."""
        first, second = (x0 * z1).named("x0z1"), (x1 * z0).named("x1z0")
        t = (first + second).squared().named("t")
        return (difference * t + first * second).named("x3"), t

    def ladder_add_affine(self, x0: Element, x1: Element, z1: Element, x2: Element, z2: Element) -> Point:
        """Formula (9). Formula (12) is shorter, but fails where the difference is S."""
        first, other = (x0 * z1).named("x0z1"), (x1 * z2).named("x1z2")
        t = (first + x1).squared().named("t")
        return (x2 * t + first * other).named("x3"), (z2 * t).named("z3")

    def ladder_add_s(self, x: Element, z: Element) -> Point:
        return (self.c * z).named("cz"), x

    def recover(self, x0: Element, z0: Element, x1: Element, z1: Element, x: Element, s: Element, z: Element) -> Point:
        """Proposition 3, without its division."""
        w = ((x * z).named("xz") * z1).named("w")
        gap = (x * z0 + x0 * z).named("gap").squared().named("gap2")
        top = ((s * x0).named("sx0") * (z0 * z1).named("z0z1") + gap * x1).named("top")
        return (x0 * w).named("x3"), (top * w).named("s3"), (z0 * w).named("z3")

    def to_xs(self, x: Element, slope: Element, z: Element) -> Point:
        return x, (x * (slope + z.times_u())).named("s"), z

    def psi(self, x: Element, s: Element, z: Element) -> Point:
        return x.conjugate(), (s + (x * z).named("xz").times_u()).conjugate(), z.conjugate()

    def add_with_s(self, x1: Element, s1: Element, z1: Element, x2: Element, s2: Element, z2: Element) -> Point:
        xx, ss, zz = (x1 * x2).named("xx"), (s1 * s2).named("ss"), (z1 * z2).named("zz")
        d = ((s1 + (x1 * z1).named("t1")) * (s2 + (x2 * z2).named("t2"))).named("d")
        tt = (xx * zz).named("tt")
        e, f, g = tt + tt.times_u(), xx.squared().named("f"), (self.c * zz).named("czz").squared().named("g")
        s = (g * (ss + e) + f * (d + e)).named("s")
        return (self.c * (d + ss)).named("x3"), (self.c * s).named("s3"), f + g

    def add_s(self, x: Element, s: Element, z: Element) -> Point:
        return (self.c * z).named("cz"), (self.c * (s + (x * z).named("xz"))).named("cs"), x

    def result(self, x: Element, s: Element, z: Element) -> Point:
        inverse = self.code.inverse(z)
        x = (x * inverse).named("x")
        y = (s * inverse.squared().named("ww") + x.squared()).named("y") + x.times_u()
        return [self.code.canonical(value) for value in (x, y, z)]


def coordinates(point: Memory, number: int) -> list[Memory]:
    return [point + SIZE * i for i in range(number)]


def step(curve: GLSGroup, role: str, inputs: Sequence[Memory], output: Memory) -> Block:
    """`inputs` has the place of each coordinate. Those of the result lie end to end."""
    block = Block(hinted=True, role=role, note=role)
    formulas = _Formulas(curve, block)
    formula: Callable[..., Point] = getattr(formulas, role.lower().replace(" ", "_"))
    results = formula(*(formulas.code.input(memory, f"in{i}") for i, memory in enumerate(inputs)))
    for i, result in enumerate(results):
        formulas.code.output(output + SIZE * i, result, f"out{i}")
    return block
