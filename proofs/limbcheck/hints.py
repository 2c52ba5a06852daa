"""Hints say where a function keeps field elements and what they are. None is believed: each is proved."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .entries import entry, only
from .forms import Form
from .machine import RSP, Cell, Machine
from .refusal import Obligation, Refusal


@dataclass(frozen=True)
class Place:
    """Some bits of a register, a vector lane, a stack slot or an argument buffer, as they are at a label."""

    base: str
    offset: int
    start: int = 0
    width: int = 64
    label: str | None = None  # None: the start of the step for an input, and its end for a result

    def cell(self, machine: Machine) -> Cell:
        if self.base != "rsp":
            return self.base, self.offset
        rsp = machine.get(RSP)
        return rsp.region, rsp.n + self.offset


@dataclass(frozen=True)
class Claim:
    """A sum of terms, each a coefficient times named elements; or the test whether one element is zero.

    With `rows`, the one term is a product g * rows[0], formed as the sum of each limb of g times a row of its own.
    """

    terms: tuple[tuple[int, tuple[str, ...]], ...]
    is_zero_test: bool = False
    rows: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*(name for _, names in self.terms for name in names), *self.rows]))

    def __str__(self) -> str:
        if self.is_zero_test:
            return f"iszero({self.names[0]})"
        if self.rows:
            return f"byrows({', '.join((self.names[0], *self.rows))})"
        terms = ["*".join(([str(c)] if c != 1 or not names else []) + list(names)) for c, names in self.terms]
        return " + ".join(terms)


@dataclass(frozen=True)
class Located:
    """A field element in the machine, and for a result, what it is claimed to equal."""

    name: str
    form: Form
    places: tuple[Place, ...]
    claim: Claim | None = None


@dataclass(frozen=True)
class Step:
    """Code from one label to another that is proved once and may run many times.

    A result whose places have no labels is an output. A step with no labels is the whole function.
    """

    start: str | None
    end: str | None
    inputs: tuple[Located, ...]
    results: tuple[Located, ...]
    role: str = ""  # what it does in a larger method, such as "ladder" for one round of that
    each_lane: bool = False  # the hints are for lane 0 of a batch, and hold for every lane alike

    @property
    def outputs(self) -> list[Located]:
        return [result for result in self.results if all(place.label is None for place in result.places)]


_PLACE = re.compile(
    r"(?:(?P<label>\w+) )?"
    r"(?:(?P<register>r(?:[a-d]x|[sd]i|bp|8|9|1[0-5]))|(?P<vector>ymm\d\d?(?=\.[0-3])|zmm\d\d?)\.(?P<lane>[0-7])"
    r"|(?P<buffer>rsp|r|a|b|in|out|k|u|point)\+(?P<offset>\d{1,7}))"
    r"(?::(?P<start>\d\d?):(?P<width>\d\d?))?",
    re.ASCII,
)
_TERM = re.compile(r"(?:(-?\d{1,400})|([A-Za-z]\w*))((?:\*[A-Za-z]\w*){0,4})", re.ASCII)


def parse_place(text: str) -> Place:
    """`[LABEL ]WORD[:START:WIDTH]`, where WORD is like rax, ymm3.2, zmm31.7, rsp+16 or a+8."""
    if match := _PLACE.fullmatch(text):
        base = match["register"] or match["vector"] or match["buffer"]
        offset, start = int(match["lane"] or match["offset"] or 0), int(match["start"] or 0)
        width = int(match["width"] or 64)
        if 0 < width <= 64 - start and not (match["buffer"] and offset % 8):
            return Place(base.replace("zmm", "ymm"), offset, start, width, match["label"])
    raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a register, lane or aligned slot")


def parse_claim(text: str) -> Claim:
    """Like `a*b + -2*c + 1`, `iszero(a)` or `byrows(g, row0, row1)`."""
    if table := re.fullmatch(r"byrows\((\w+(?:, \w+)+)\)", text):
        factor, *rows = table[1].split(", ")
        return Claim(((1, (factor, rows[0])),), rows=tuple(rows))
    if test := re.fullmatch(r"iszero\((\w+)\)", text):
        return Claim(((1, (test[1],)),), is_zero_test=True)
    terms = []
    for part in text.split(" + "):
        if not (match := _TERM.fullmatch(part)):
            raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a polynomial")
        names = ([match[2]] if match[2] else []) + match[3].split("*")[1:]
        terms.append((int(match[1] or 1), tuple(names)))
    return Claim(tuple(terms))


def read_step(
    data: Any,
    located: Callable[[Any, str, tuple[Place, ...]], Located],
    step_keys: Sequence[str] = (),
    element_keys: Sequence[str] = (),
) -> Step:
    """`located` makes an element from its object, its name and its places."""
    only(data, "from", "to", "role", "inputs", "results", *step_keys)

    def element(item: Any, *keys: str) -> Located:
        only(item, "name", "at", *element_keys, *keys)
        return located(item, entry(item, "name", str), tuple(parse_place(str(x)) for x in entry(item, "at", list)))

    inputs = tuple(element(item) for item in entry(data, "inputs", list))
    if any(place.label for x in inputs for place in x.places):
        raise Refusal(Obligation.HINT, "an input's places have no labels, since it is read where the step starts")
    results = tuple(element(item, "is") for item in entry(data, "results", list))
    return Step(entry(data, "from", str), entry(data, "to", str), inputs, results, entry(data, "role", str, ""))
