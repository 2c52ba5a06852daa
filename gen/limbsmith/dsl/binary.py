"""A binary field and a GLS curve, as a spec states them."""

import re

from ..errors import BadInput
from ..mathematics.gls import DEGREE, GLSGroup
from ..mathematics.groups import Affine
from ..mathematics.towers import DEGREES, PART_BITS, Tower, is_irreducible, parts, polynomial_text
from .groups import Group, checked_name

METHODS = ("windows", "ladder", "halve", "halve-glv")
BASE_METHODS = (*METHODS, "double", "double-glv")
SUBFIELD = "subfield_"  # begins the name of an operation in the subfield
_POWER = re.compile(r"1|[a-z](?:(?:\^|\*\*)([0-9]{1,4}))?", re.ASCII)


def _polynomial(text: str) -> int:
    terms = [_POWER.fullmatch(term.replace(" ", "")) for term in text.split("+")]
    powers = [0 if term[0] == "1" else int(term[1] or 1) for term in terms if term]
    if len({*powers}) < len(terms):
        raise BadInput(f'{text[:60]!r} is not a sum of different powers of z, such as "z^127 + z^63 + 1"')
    return sum(1 << power for power in powers)


class BinaryField:
    """GF(2)[z] modulo a polynomial. If `extended`, elements are c0 + c1 u over that field, with u^2 = u + 1."""

    def __init__(self, polynomial: str | int, name: str | None = None, *, extended: bool = False) -> None:
        if type(polynomial) not in (str, int) or not isinstance(name, str | None) or type(extended) is not bool:
            raise BadInput('BinaryField() takes a polynomial such as "z^127 + z^63 + 1", a name, and extended=True')
        self.polynomial = _polynomial(polynomial) if isinstance(polynomial, str) else polynomial
        self.degree = self.polynomial.bit_length() - 1
        if self.polynomial < 0 or self.degree not in DEGREES:
            raise BadInput(f"the polynomial's degree must be odd, and from {DEGREES[0]} to {DEGREES[-1]}")
        if not is_irreducible(self.polynomial):
            raise BadInput(f"{polynomial_text(self.polynomial)} is not irreducible")
        self.tower = Tower(self.polynomial)
        self.name = name
        self.extended = extended
        self.curves: list[object] = []  # that were made over it
        self.byte_length = 32 if extended else 16

    def __str__(self) -> str:
        extension = ", extended by u with u^2 = u + 1" if self.extended else ""
        return f"GF(2)[z] / ({polynomial_text(self.polynomial)}){extension}"


def _element(pair: object, name: str) -> int:
    if not isinstance(pair, tuple | list) or [type(c) is int and 0 <= c < 1 << DEGREE for c in pair] != [True, True]:
        raise BadInput(f"{name} is a pair (c0, c1) of whole numbers from 0 to 2^{DEGREE} - 1, for c0 + c1 u")
    return int(pair[0] | pair[1] << PART_BITS)


def _check_points(points: GLSGroup) -> None:
    from sympy import isprime  # slow to import

    if points.field.degree != DEGREE:
        raise BadInput(f"a curve's subfield must have degree {DEGREE}")
    if not 0 < points.b < 1 << DEGREE:
        raise BadInput("b is zero, or is not an element of the subfield")
    if not points.contains(points.base):
        raise BadInput("the base point is not on the curve")
    meets_hasse_bound = abs(2 * points.order - 4**DEGREE - 1) <= 2 << DEGREE
    if not (meets_hasse_bound and isprime(points.order)) or points.times(points.order, points.base):
        raise BadInput("`order` is not a prime that is the base point's order and half the number of points")


class GLSCurve(Group):
    """y^2 + xy = x^3 + u x^2 + b, with 2 * order points. The base point is `base=(x, y)`, and b is in the subfield."""

    kind = "gls"
    title = "binary GLS curve"
    scalar_bytes, point_bytes = 32, 64
    points: GLSGroup
    encoding = (
        "k is little-endian. A point is x0, x1, y0, y1 for (x0 + x1 u, y0 + y1 u), each in 16 little-endian bytes "
        "whose top bit is clear."
    )

    def __init__(
        self,
        field: BinaryField,
        b: int,
        base: tuple[tuple[int, int], tuple[int, int]],
        order: int,
        *,
        method: str = "windows",
        base_method: str = "windows",
        name: str = "",
    ) -> None:
        if not isinstance(field, BinaryField) or not field.extended:
            raise BadInput("the first argument of GLSCurve() is a BinaryField with extended=True")
        if type(b) is not int or type(order) is not int:
            raise BadInput("b and order must be whole numbers")
        if not isinstance(base, tuple | list) or len(base) != 2:
            raise BadInput("base is a pair (x, y)")
        for keyword, given, allowed in (("method", method, METHODS), ("base_method", base_method, BASE_METHODS)):
            if given not in allowed:
                raise BadInput(f"{keyword}= is one of {', '.join(map(repr, allowed))}")
        self.field = field
        self.name = checked_name(name)
        self.method = method
        self.base_method = base_method
        self.points = GLSGroup(field.tower, b, (_element(base[0], "x"), _element(base[1], "y")), order)
        _check_points(self.points)
        field.curves.append(self)

    def equation(self) -> str:
        return f"y^2 + xy = x^3 + u x^2 + {self.points.b:#x}, with a subgroup of order {self.points.order:#x}"

    def numbers(self) -> dict[str, int]:
        x, y = self.points.base
        return {"b": self.points.b, "order": self.points.order, "x": x, "y": y}

    def encoded(self, point: Affine) -> bytes:
        return b"".join(part.to_bytes(16, "little") for coordinate in point for part in parts(coordinate))

    def methods(self) -> str:
        return f'method="{self.method}", base_method="{self.base_method}"'

    def spec_text(self) -> str:
        curve = self.points
        x, y = (", ".join(map(hex, parts(value))) for value in curve.base)
        arguments = "field", f"b={curve.b:#x}", f"base=(({x}), ({y}))", f"order={curve.order:#x}", self.methods()
        name = [f"name={self.name!r}"] if self.name else []
        return "\n".join(["GLSCurve(", *(f"    {argument}," for argument in (*arguments, *name)), ")"])
