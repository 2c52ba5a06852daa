"""The curve as a spec states it. Every spec imports this, so the generator itself is imported only when used."""

from math import isqrt

from ..chains.blocks import whole_number
from ..chains.shape import folds_by_digits, folds_well
from ..dsl import TABLE_BYTES, Field
from ..errors import BadInput
from ..fields.plan import Plan
from ..groups import Group
from ..ir import Function
from ..targets import Target, avx2, maa, maax, mxaa
from .affine import times

METHODS = ("windows", "co-z")
_MOST_BITS = 528
_FEWEST_VECTOR_BITS = 128


class WeierstrassCurve(Group):
    """y^2 = x^3 - 3 x + b, with a prime number `order` of points.

    `method` is how scalar targets multiply a given point. The base's multiples take at most `table_bytes`.
    """

    kind = "weierstrass"
    title = "Weierstrass curve"
    encoding = "k, x and y are big-endian. A point is x and then y, and is refused unless both are below p."

    def __init__(
        self,
        field: Field,
        b: int,
        base: tuple[int, int],
        order: int,
        *,
        method: str = "windows",
        table_bytes: int = TABLE_BYTES,
    ) -> None:
        from sympy import isprime

        if type(field) is not Field:
            raise BadInput("the first argument of WeierstrassCurve() is a Field")
        p = field.prime
        if p.bit_length() > _MOST_BITS:
            raise BadInput(f"the prime of a Weierstrass curve has at most {_MOST_BITS} bits")
        if not (isinstance(base, tuple | list) and len(base) == 2 and all(type(n) is int for n in (b, *base, order))):
            raise BadInput("b and order must be whole numbers, and base a pair (x, y) of them")
        b, x, y = b % p, base[0] % p, base[1] % p
        if (b * b - 4) % p == 0:
            raise BadInput("the curve is singular: b is 2 or -2 modulo p")
        if (x**3 - 3 * x + b - y * y) % p:
            raise BadInput("the base point is not on the curve y^2 = x^3 - 3 x + b")
        if abs(order - p - 1) > isqrt(4 * p) or not isprime(order):
            raise BadInput("`order` must be the number of points on the curve, and prime: a cofactor is not supported")
        if times(p, order, (x, y)):
            raise BadInput("the base point does not have this order")
        if method not in METHODS:
            raise BadInput(f"method= is one of {', '.join(map(repr, METHODS))}")
        if 0 < whole_number(table_bytes, "table_bytes", 0, 1 << 20) < 2048:
            raise BadInput("table_bytes is 0, for no table, or at least 2,048")
        self.field = field
        self.b, self.base, self.order = b, (x, y), order
        self.method = method
        self.table_bytes = table_bytes
        self._scalars = Field(order)

    def targets(self) -> list[Target]:
        p = self.field.prime
        has_vectors = p.bit_length() >= _FEWEST_VECTOR_BITS and (folds_well(p) or folds_by_digits(p))
        return [maax, mxaa, *([avx2] if has_vectors else []), maa]

    def plan(self, target: Target) -> Plan:
        from ..build import plan_for

        return plan_for(self.field, None, target)

    def functions(self, target: Target) -> list[Function]:
        """On avx2 the ladder is 2-way, and the little that is not in its rounds is done in words."""
        from ..build import plan_for
        from .scalarmult import scalarmult

        plan, scalars = (plan_for(f, None, mxaa if target is avx2 else target) for f in (self.field, self._scalars))
        return [scalarmult(self, plan, scalars, fixed, target is avx2) for fixed in (True, False)]

    def numbers(self) -> dict[str, int]:
        return {"b": self.b, "x": self.base[0], "y": self.base[1], "order": self.order}

    def equation(self) -> str:
        return f"y^2 = x^3 - 3 x + {self.b:#x}"

    def spec_text(self) -> str:
        numbers = "b={b:#x}, base=({x:#x}, {y:#x}), order={order:#x}".format(**self.numbers())
        return f"WeierstrassCurve(field, {numbers}, method={self.method!r}, table_bytes={self.table_bytes})"
