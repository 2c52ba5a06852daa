"""The contract of a file over a binary field."""

from dataclasses import dataclass
from typing import Any

from ..entries import entry, integer, only
from ..forms import words_form
from ..hints import Located, Place, Step, read_step
from ..precautions import KEYS, Precautions, read_precautions
from ..refusal import Obligation, Refusal
from ..x86 import TARGET_FEATURES
from .curve import Curve, eigenvalue
from .field import DEGREES, is_irreducible
from .multiples import PRECISION
from .operations import FIELD_OPERATIONS, SUBFIELD

_MOST_TABLE_POINTS = 4096
_MOST_WORDS = 8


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
    precautions: Precautions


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


def _step(data: Any) -> ClaimedStep:
    def located(_: Any, name: str, places: tuple[Place, ...]) -> Located:
        if not 0 < len(places) <= _MOST_WORDS or any(place.width != 64 for place in places):
            raise Refusal(Obligation.HINT, f"a hint's places are not from 1 to {_MOST_WORDS} whole words")
        return Located(name, words_form(len(places)), places)

    return ClaimedStep(read_step(data, located), {item["name"]: entry(item, "is", str) for item in data["results"]})


def _table(data: Any) -> Table:
    keys = "first", "stride", "rows", "odd_multiples"
    only(data, *keys)
    first, stride, rows, odd_multiples = (entry(data, key, int) for key in keys)
    in_range = min(stride, rows, odd_multiples) > 0 and -PRECISION <= first < first + stride * rows <= PRECISION
    if not in_range or rows * odd_multiples > _MOST_TABLE_POINTS:
        raise Refusal(Obligation.HINT, f"a table has up to {_MOST_TABLE_POINTS:,} points, within 2^{PRECISION} of 1")
    return Table(range(first, first + stride * rows, stride), odd_multiples)


def _function(data: Any, version: int) -> BinaryFunction:
    only(data, "operation", "steps", "table", *KEYS)
    steps = tuple(_step(step) for step in entry(data, "steps", list))
    table = _table(data["table"]) if "table" in data else None
    return BinaryFunction(entry(data, "operation", str), steps, table, read_precautions(data, version))


def _curve(data: Any, polynomial: int, extended: bool) -> Curve:
    keys = "b", "order", "x", "y"
    only(data, "kind", *keys)
    if entry(data, "kind", str) != "gls":
        raise Refusal(Obligation.CONTRACT, "the only kind of group over a binary field is 'gls'")
    b, order, x, y = (integer(data.get(key)) for key in keys)
    curve = Curve(polynomial, b, order, (x, y))
    try:
        if not extended:
            raise ValueError("a curve needs the extension")
        eigenvalue(curve)
    except ValueError as error:
        raise Refusal(Obligation.CONTRACT, str(error)) from None
    return curve


def binary_contract(data: Any, version: int) -> BinaryContract:
    """Raises a ValueError if it is malformed, and a Refusal if its parameters are wrong."""
    only(data, "format", "target", "polynomial", "extended", "group", "functions")
    target, extended = entry(data, "target", str, "clmul"), entry(data, "extended", bool)
    polynomial = integer(data["polynomial"])
    if polynomial < 0 or polynomial.bit_length() - 1 not in DEGREES or not is_irreducible(polynomial):
        raise Refusal(Obligation.CONTRACT, "the polynomial is not irreducible, with an odd degree from 65 to 127")
    functions = {symbol: _function(item, version) for symbol, item in entry(data, "functions", dict).items()}
    if target not in TARGET_FEATURES or not functions:
        raise Refusal(Obligation.CONTRACT, f"the target {target[:40]!r} is unknown, or it lists no function")
    curve = _curve(data["group"], polynomial, extended) if "group" in data else None
    return BinaryContract(target, polynomial, extended, curve, functions)
