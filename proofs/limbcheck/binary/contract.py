"""Reads the contract of a file over a binary field, and says what each of its operations must do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..entries import entry, integer, only
from ..hints import Located, Step, parse_place
from ..refusal import Obligation, Refusal
from ..x86 import TARGET_FEATURES
from .curve import Curve, eigenvalue
from .field import DEGREES, is_irreducible, polynomial_text
from .multiples import PRECISION
from .polynomials import Polynomial
from .recoding import words_form

SUBFIELD = "subfield_"
GLS254 = Curve(
    polynomial=2**127 + 2**63 + 1,
    b=0x54045144410401544101540540515101,
    order=0x1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA6B89E49D3FECD828CA8D66BF4B88ED5,
    base=(
        0x358D7917D6E9B5A7550B1B083BC299F3_4A21A3666CF9CAEBD812FA19DF9A3380,
        0x2AD4E15A695FD54011BA179D5F4B44FC_6690CB7B914B7C4018E7475D9C2B1C13,
    ),
)
_MOST_TABLE_POINTS = 4096
_MOST_WORDS = 8


def _halftrace(degree: int, a: Polynomial) -> Polynomial:
    return a.mapped("subfield_halftrace" if degree % 2 else "halftrace")


# operation: (its arguments, the statement in words, the result from the field's degree n and the inputs)
FIELD_OPERATIONS: dict[str, tuple[str, str, Callable[..., Polynomial]]] = {
    "from_bytes": ("r in", "r = the element in `in`", lambda n, a: a),
    "to_bytes": ("out a", "out = a, canonical", lambda n, a: a),
    "add": ("r a b", "r = a + b", lambda n, a, b: a + b),
    "mul": ("r a b", "r = a * b", lambda n, a, b: a * b),
    "sqr": ("r a", "r = a^2", lambda n, a: a * a),
    "inv": ("r a", "r = 1 / a, or 0 for 0", lambda n, a: a ** (2**n - 2)),
    "sqrt": ("r a", "r^2 = a", lambda n, a: a.frobenius(n - 1)),
    "halftrace": ("r a", "r^2 + r = a + trace(a), or in an extension a + trace(a) u", _halftrace),
}


@dataclass(frozen=True)
class Table:
    """A hint: the constant points are j 2^e times the base point, for these e and so many odd j from 1 up."""

    exponents: range
    odd_multiples: int


@dataclass(frozen=True)
class ClaimedStep:
    step: Step
    claims: dict[str, str]  # by the result's name


@dataclass(frozen=True)
class BinaryFunction:
    operation: str
    steps: tuple[ClaimedStep, ...]
    table: Table | None


@dataclass(frozen=True)
class BinaryContract:
    target: str
    polynomial: int
    extended: bool
    curve: Curve | None
    functions: dict[str, BinaryFunction]

    @property
    def operations(self) -> list[str]:
        prefixes = ("", SUBFIELD) if self.extended else ("",)
        on_curve = ["scalarmult", "scalarmult_base"] if self.curve else []
        return [prefix + name for prefix in prefixes for name in FIELD_OPERATIONS] + on_curve

    def words(self, operation: str) -> int:
        """In an element that a field operation takes."""
        return 4 if self.extended and not operation.startswith(SUBFIELD) else 2

    def describe(self) -> list[str]:
        extension = ", extended by u with u^2 = u + 1" if self.extended else ""
        lines = [f"GF(2)[z] / ({polynomial_text(self.polynomial)}){extension}, on {self.target}"]
        if curve := self.curve:
            name = "GLS254 of Oliveira et al." if curve == GLS254 else "not a standard curve"
            lines.append(f"curve y^2 + xy = x^3 + u x^2 + {curve.b:#x}: {name}")
            lines += [f"  order {curve.order:#x}, cofactor 2", f"  base x = {curve.base[0]:#x}, y = {curve.base[1]:#x}"]
            lines.append("  points: x and then y, as canonical elements; the group is the subgroup of that order")
            lines.append("  scalars: any 32 bytes, little-endian")
        parts = ", for c0 and then for c1 of c0 + c1 u" if self.extended else ""
        return [*lines, f"elements: any 128 bits, little-endian with bit i for z^i{parts}"]


def _step(data: Any) -> ClaimedStep:
    def located(item: Any, is_result: bool) -> Located:
        places = tuple(parse_place(str(text)) for text in entry(item, "at", list))
        if not 0 < len(places) <= _MOST_WORDS or any(p.width != 64 or (p.label and not is_result) for p in places):
            raise Refusal(Obligation.HINT, f"a hint's places are not from 1 to {_MOST_WORDS} whole words")
        return Located(entry(item, "name", str), words_form(len(places)), places)

    inputs = tuple(located(item, False) for item in entry(data, "inputs", list))
    results = tuple(located(item, True) for item in entry(data, "results", list))
    step = Step(entry(data, "from", str), entry(data, "to", str), inputs, results, entry(data, "role", str, ""))
    return ClaimedStep(step, {item["name"]: entry(item, "is", str) for item in data["results"]})


def _table(data: Any) -> Table:
    keys = "first", "stride", "rows", "odd_multiples"
    only(data, *keys)
    first, stride, rows, odd_multiples = (entry(data, key, int) for key in keys)
    in_range = min(stride, rows, odd_multiples) > 0 and -PRECISION <= first < first + stride * rows <= PRECISION
    if not in_range or rows * odd_multiples > _MOST_TABLE_POINTS:
        raise Refusal(Obligation.HINT, f"a table has up to {_MOST_TABLE_POINTS:,} points, within 2^{PRECISION} of 1")
    return Table(range(first, first + stride * rows, stride), odd_multiples)


def _function(data: Any) -> BinaryFunction:
    only(data, "operation", "steps", "table")
    steps = tuple(_step(step) for step in entry(data, "steps", list))
    return BinaryFunction(entry(data, "operation", str), steps, _table(data["table"]) if "table" in data else None)


def _curve(data: Any, polynomial: int, extended: bool) -> Curve:
    keys = "b", "order", "x", "y"
    only(data, *keys)
    b, order, x, y = (integer(data.get(key)) for key in keys)
    curve = Curve(polynomial, b, order, (x, y))
    try:
        if not extended:
            raise ValueError("a curve needs the extension")
        eigenvalue(curve)
    except ValueError as error:
        raise Refusal(Obligation.CONTRACT, str(error)) from None
    return curve


def binary_contract(data: Any) -> BinaryContract:
    """Raises a ValueError if it is malformed, and a Refusal if its parameters are wrong."""
    only(data, "format", "target", "polynomial", "extended", "curve", "functions")
    target, extended = entry(data, "target", str), entry(data, "extended", bool)
    polynomial = integer(data["polynomial"])
    if polynomial < 0 or polynomial.bit_length() - 1 not in DEGREES or not is_irreducible(polynomial):
        raise Refusal(Obligation.CONTRACT, "the polynomial is not irreducible, with an odd degree from 65 to 127")
    functions = {symbol: _function(item) for symbol, item in entry(data, "functions", dict).items()}
    if target not in TARGET_FEATURES or not functions:
        raise Refusal(Obligation.CONTRACT, f"the target {target[:40]!r} is unknown, or it lists no function")
    curve = None if data.get("curve") is None else _curve(data["curve"], polynomial, extended)
    return BinaryContract(target, polynomial, extended, curve, functions)
