"""Reads the contract of a file over a binary field."""

from functools import partial
from typing import Any

from ..arithmetic.bit_matrices import canonical_form
from ..arithmetic.claims import BinaryClaim
from ..arithmetic.forms import Form, words_form
from ..fields.tower import DEGREES, Tower, is_irreducible, tower
from ..isa import ISAS
from ..isa.base import Isa
from ..refusal import Obligation, Refusal
from .common import PRECAUTIONS, read_functions, read_group, read_precautions, read_target
from .contract import Contract, Function
from .entries import entry, integer, only
from .hints import Place, read_step
from .operations import SUBFIELD

MOST_HALVINGS = 300
_MOST_WORDS = 8


def _form(item: Any, places: tuple[Place, ...], degree: int) -> Form:
    """Whole words: with any bits, unless the hint says that they are canonical."""
    if not 0 < len(places) <= _MOST_WORDS or any(place.width != 64 for place in places):
        raise Refusal(Obligation.HINT, f"a hint's places are not from 1 to {_MOST_WORDS} whole words")
    is_canonical = entry(item, "canonical", bool, False) and len(places) % 2 == 0
    return canonical_form(degree, len(places)) if is_canonical else words_form(len(places))


def _table_rows(data: Any) -> range:
    """The exponents e for which the table holds odd multiples of 2^e times the base point."""
    keys = "first", "stride", "rows", "odd_multiples"
    only(data, *keys)
    first, stride, rows, odd_multiples = (entry(data, key, int) for key in keys)
    if not (min(stride, rows, odd_multiples) > 0 and -MOST_HALVINGS <= first < first + stride * rows <= MOST_HALVINGS):
        raise Refusal(Obligation.HINT, f"a table has points, within 2^{MOST_HALVINGS} of 1")
    return range(first, first + stride * rows, stride)


def _function(data: Any, field: Tower, extended: bool, isa: Isa, version: int) -> Function:
    """Its elements may hold any bits, but for the bytes that `to_bytes` gives."""
    only(data, "operation", "steps", "table", *PRECAUTIONS)
    operation = entry(data, "operation", str)
    form_of, parse = partial(_form, degree=field.degree), partial(BinaryClaim.parse, field=field)
    steps = tuple(read_step(step, isa, form_of, parse, ["canonical"]) for step in entry(data, "steps", list))
    words = 4 if extended and not operation.startswith(SUBFIELD) else 2
    output = canonical_form(field.degree, words) if operation.endswith("to_bytes") else words_form(words)
    rows = _table_rows(data["table"]) if "table" in data else None
    return Function(operation, steps, words_form(words), output, read_precautions(data, version), table_rows=rows)


def binary_contract(data: Any, version: int) -> Contract:
    """Raises a ValueError if it is malformed, and a Refusal if its parameters are wrong."""
    only(data, "format", "target", "polynomial", "extended", "group", "functions")
    target, extended, polynomial = (
        read_target(data, "clmul"),
        entry(data, "extended", bool),
        integer(data["polynomial"]),
    )
    if polynomial < 0 or polynomial.bit_length() - 1 not in DEGREES or not is_irreducible(polynomial):
        raise Refusal(Obligation.CONTRACT, "the polynomial is not irreducible, with an odd degree from 65 to 127")
    functions = {
        symbol: _function(item, tower(polynomial), extended, ISAS[target], version)
        for symbol, item in read_functions(data).items()
    }
    group = read_group(data, "gls")
    Obligation.CONTRACT.require(extended or not group, "a curve needs the extension")
    element = words_form(4 if extended else 2)
    return Contract(version, target, 2, element, functions, group=group, polynomial=polynomial, extended=extended)
