"""A short Weierstrass curve, as a spec states it."""

from math import isqrt

from ..chains.shape import folds_by_digits, folds_well
from ..errors import BadInput
from ..mathematics.weierstrass import WeierstrassGroup
from ..targets import Target, avx2, maa, maax, mxaa
from .fields import Field
from .groups import TABLE_BYTES, Group, checked_table_bytes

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
        self.points = WeierstrassGroup(p, b, (x, y), order)
        if self.points.times(order, (x, y)):
            raise BadInput("the base point does not have this order")
        if method not in METHODS:
            raise BadInput(f"method= is one of {', '.join(map(repr, METHODS))}")
        self.field = field
        self.b, self.base, self.order = b, (x, y), order
        self.method = method
        self.table_bytes = checked_table_bytes(table_bytes)
        self.scalars = Field(order)
        field.curves.append(self)

    def targets(self) -> list[Target]:
        """Those that suit it, the fastest first."""
        p = self.field.prime
        has_vectors = p.bit_length() >= _FEWEST_VECTOR_BITS and (folds_well(p) or folds_by_digits(p))
        return [maax, mxaa, maa, *([avx2] if has_vectors else [])]

    def numbers(self) -> dict[str, int]:
        return {"b": self.b, "x": self.base[0], "y": self.base[1], "order": self.order}

    def equation(self) -> str:
        return f"y^2 = x^3 - 3 x + {self.b:#x}"

    def spec_text(self) -> str:
        numbers = "b={b:#x}, base=({x:#x}, {y:#x}), order={order:#x}".format(**self.numbers())
        return f"WeierstrassCurve(field, {numbers}, method={self.method!r}, table_bytes={self.table_bytes})"
