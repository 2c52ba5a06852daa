"""An Edwards curve, twisted or not, as a spec states it."""

from math import isqrt

from ..chains.shape import folds_well
from ..errors import BadInput
from ..mathematics.edwards import EdwardsGroup
from ..mathematics.groups import Affine, signed
from ..targets import Target, avx2
from .fields import Field
from .groups import TABLE_BYTES, PrimeGroup


class EdwardsCurve(PrimeGroup):
    """a x^2 + y^2 = 1 + d x^2 y^2, where a is a square and d is not. It has cofactor * order points.

    The base has the prime order `order`, and its multiples take at most `table_bytes`.
    """

    kind = "edwards"
    title = "Edwards curve"
    encoding = (
        "Scalars are little-endian, and are not clamped. A point is as in RFC 8032: y, little-endian, with the parity "
        "of x in the top bit. Only its canonical encoding is accepted, but it may have any order."
    )
    operations = ("scalarmult_base", "scalarmult", "scalarmult_double")
    points: EdwardsGroup

    def __init__(
        self,
        field: Field,
        *,
        a: int = 1,
        d: int,
        base: tuple[int, int],
        order: int,
        cofactor: int,
        table_bytes: int = TABLE_BYTES,
        name: str = "",
    ) -> None:
        super().__init__(field, base, table_bytes, name, a=a, d=d, order=order, cofactor=cofactor)
        p, (x, y) = field.prime, self.base
        self.points, self.cofactor = EdwardsGroup(p, a % p, d % p, self.base, order), cofactor
        _check_complete(p, a % p, d % p)
        if (a * x * x + y * y - 1 - d * x * x * y * y) % p:
            hint = ". If the curve is twisted, give a=" * (a == 1)
            raise BadInput(f"the base point is not on the curve {self.equation()}{hint}")
        _check_order(self.points, cofactor)
        self.scalar_bytes = self.point_bytes = p.bit_length() // 8 + 1
        self._adopt()

    def targets(self) -> list[Target]:
        """On avx2 a sum takes two rounds of products where a = -1, and else three, which pays only for a long prime."""
        p, (fastest, *others) = self.field.prime, super().targets()
        pays = (250 if self.points.a == p - 1 else 384) <= p.bit_length() <= 528 and folds_well(p)
        return [fastest, *[avx2] * pays, *others]

    def numbers(self) -> dict[str, int]:
        x, y = self.base
        return {"a": self.points.a, "d": self.points.d, "x": x, "y": y, "order": self.order, "cofactor": self.cofactor}

    def encoded(self, point: Affine) -> bytes:
        x, y = point
        return (y | x % 2 << 8 * self.point_bytes - 1).to_bytes(self.point_bytes, "little")

    def _coefficients(self) -> list[str]:
        nearest = (signed(number, self.field.prime) for number in (self.points.a, self.points.d))
        return [str(number) if abs(number) < 2**32 else hex(number % self.field.prime) for number in nearest]

    def equation(self) -> str:
        a, d = self._coefficients()
        first = {"1": "", "-1": "-"}.get(a, f"{a} ")
        return f"{first}x^2 + y^2 = 1 + {d} x^2 y^2".replace("+ -", "- ")

    def spec_text(self) -> str:
        return self._spec_text("a={}, d={}".format(*self._coefficients()), f"cofactor={self.cofactor}")


def _check_complete(p: int, a: int, d: int) -> None:
    if 0 in (a, d) or a == d:
        raise BadInput("the curve is singular: a and d must differ modulo p, and neither may be 0")
    a_is_square, d_is_square = (pow(number, p // 2, p) == 1 for number in (a, d))
    if a_is_square and not d_is_square:
        return
    fault = " and ".join(["a is not a square"] * (not a_is_square) + ["d is a square"] * d_is_square)
    other = ". Exchanging a and d, and inverting y, gives a complete curve with the same group" * (
        d_is_square and not a_is_square
    )
    raise BadInput(f"the curve's law is not complete, so some sums would divide by zero: {fault} modulo p{other}")


def _check_order(points: EdwardsGroup, cofactor: int) -> None:
    from sympy import isprime  # slow to import

    p, order = points.p, points.order
    if points.times(8, points.base) == points.neutral:
        raise BadInput("the base point has a small order")
    if not isprime(order):
        raise BadInput("`order` is not prime. It is the base point's order, without the cofactor")
    if points.times(order, points.base) != points.neutral:
        raise BadInput("the base point does not have this order")
    if order**2 <= 16 * p:
        raise BadInput("`order` is too small: it must be above 4 times the square root of p")
    if cofactor != (right := (p + 1 + isqrt(4 * p)) // order):
        raise BadInput(f"the cofactor is not {cofactor}: the curve has {right} * order points")
