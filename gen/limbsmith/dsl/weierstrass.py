"""A short Weierstrass curve, as a spec states it."""

from math import isqrt

from ..chains.shape import folds_by_digits, folds_well
from ..errors import BadInput
from ..mathematics.groups import Affine, signed
from ..mathematics.weierstrass import WeierstrassGroup
from ..targets import Target, avx2
from .fields import Field
from .groups import TABLE_BYTES, PrimeGroup

METHODS = ("windows", "co-z")
_VECTOR_BITS = range(128, 529)


class WeierstrassCurve(PrimeGroup):
    """y^2 = x^3 + a x + b, with a prime number `order` of points.

    `method` is how scalar targets multiply a given point. The base's multiples take at most `table_bytes`.
    """

    kind = "weierstrass"
    title = "Weierstrass curve"
    encoding = "Scalars, x and y are big-endian. A point is x and then y, and is refused unless both are below p."
    operations = ("scalarmult_base", "scalarmult", "scalarmult_double", "decompress")
    scalar_order = "big"
    points: WeierstrassGroup

    def __init__(
        self,
        field: Field,
        b: int,
        base: tuple[int, int],
        order: int,
        *,
        a: int = -3,
        method: str = "windows",
        table_bytes: int = TABLE_BYTES,
        name: str = "",
    ) -> None:
        from sympy import isprime

        super().__init__(field, base, table_bytes, name, a=a, b=b, order=order)
        p, (x, y) = field.prime, self.base
        self.a, self.b = signed(a, p), b % p
        if (4 * a**3 + 27 * b * b) % p == 0:
            raise BadInput("the curve is singular: 4 a^3 + 27 b^2 is 0 modulo p")
        if (x**3 + a * x + b - y * y) % p:
            hint = ". If a is not -3, give a=" * (a == -3)
            raise BadInput(f"the base point is not on the curve {self.equation()}{hint}")
        if abs(order - p - 1) > isqrt(4 * p) or not isprime(order):
            raise BadInput("`order` must be the number of points on the curve, and prime: a cofactor is not supported")
        self.points = WeierstrassGroup(p, a % p, self.b, self.base, order)
        if self.points.times(order, self.base):
            raise BadInput("the base point does not have this order")
        if method not in METHODS:
            raise BadInput(f"method= is one of {', '.join(map(repr, METHODS))}")
        if method == "co-z" and not self.a:
            raise BadInput("the co-Z ladder divides by a, so where a is 0 leave method= out")
        self.method = method
        self.scalar_bytes, self.point_bytes = field.byte_length, 2 * field.byte_length
        self._adopt()

    def targets(self) -> list[Target]:
        """The co-Z ladder on avx2 is slower than any of the others."""
        p = self.field.prime
        has_vectors = self.a and p.bit_length() in _VECTOR_BITS and (folds_well(p) or folds_by_digits(p))
        return [*super().targets(), *([avx2] if has_vectors else [])]

    def numbers(self) -> dict[str, int]:
        a = {} if self.a == -3 else {"a": self.points.a}
        return a | {"b": self.b, "x": self.base[0], "y": self.base[1], "order": self.order}

    def encoded(self, point: Affine) -> bytes:
        return b"".join(coordinate.to_bytes(self.field.byte_length, "big") for coordinate in point)

    def equation(self) -> str:
        size = abs(self.a)
        linear = f" {'-' if self.a < 0 else '+'} {size if size < 2**32 else hex(size)} x" if size else ""
        return f"y^2 = x^3{linear} + {self.b:#x}"

    def spec_text(self) -> str:
        return self._spec_text(f"a={self.a:#x}, " * (self.a != -3) + f"b={self.b:#x}", f"method={self.method!r}")
