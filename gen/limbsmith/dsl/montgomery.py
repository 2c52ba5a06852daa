"""A Montgomery curve, as a spec states it."""

from ..errors import BadInput
from ..mathematics.edwards import EdwardsGroup, edwards_form
from ..mathematics.montgomery import XLine
from .fields import Field
from .groups import TABLE_BYTES, Curve, checked_name, checked_table_bytes
from .subgroups import check_subgroups


class MontgomeryCurve(Curve):
    """y^2 = x^3 + A x^2 + x. Scalars are clamped as in RFC 7748: the cofactor says how many low bits are cleared.

    Given the base point's `order`, which must be odd, its multiples come from a table of at most `table_bytes`.
    """

    def __init__(
        self,
        field: Field,
        A: int,
        base_u: int,
        cofactor: int,
        *,
        order: int | None = None,
        table_bytes: int = TABLE_BYTES,
        name: str = "",
    ) -> None:
        if not isinstance(field, Field):
            raise BadInput("the first argument of MontgomeryCurve() is a Field")
        if type(A) is not int or type(base_u) is not int:
            raise BadInput("A and base_u must be whole numbers")
        if (A * A - 4) % field.prime == 0:
            raise BadInput("the curve is singular: A is 2 or -2 modulo p")
        if base_u % field.prime == 0:
            raise BadInput("base_u is 0 modulo p, which is the point of order 2")
        if type(cofactor) is not int or cofactor not in [2**i for i in range(2, 9)]:
            raise BadInput(f"the cofactor must be a power of two from 4 to 256, not {cofactor!r}")
        if order is not None and not (type(order) is int and 2**32 < order < 2 * field.prime and order % 2):
            raise BadInput("`order` is the base point's order, and must be odd, above 2^32 and below 2p")
        self.name = checked_name(name)
        self.order = order
        self.table_bytes = checked_table_bytes(table_bytes)
        self.field = field
        self.A = A % field.prime
        self.base_u = base_u % field.prime
        self.cofactor = cofactor
        check_subgroups(XLine(field.prime, self.A), self.base_u, cofactor, order)
        field.curves.append(self)

    @property
    def a24(self) -> int:
        return (self.A + 2) * pow(4, -1, self.field.prime) % self.field.prime

    def edwards_form(self) -> EdwardsGroup | None:
        """In which a table's points are added. None if there is to be no table, or if no such curve has the base."""
        if not (self.order and self.table_bytes):
            return None
        return edwards_form(self.field.prime, self.A, self.base_u, self.order)

    def equation(self) -> str:
        return f"y^2 = x^3 + {self.A} x^2 + x, base u = {self.base_u}, cofactor {self.cofactor}"

    def spec_text(self) -> str:
        table = f", order={self.order:#x}, table_bytes={self.table_bytes}" if self.order else ""
        name = f", name={self.name!r}" if self.name else ""
        return f"MontgomeryCurve(field, A={self.A}, base_u={self.base_u}, cofactor={self.cofactor}{table}{name})"
