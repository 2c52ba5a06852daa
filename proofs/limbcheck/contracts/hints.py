"""Hints say where a function keeps field elements and what they are. None is believed: each is proved."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..arithmetic.claims import Claim, WordClaim
from ..arithmetic.forms import Form
from ..fields.base import Field
from ..fields.polynomials import Polynomial
from ..isa.base import Isa
from ..machine.state import SP, Cell, Machine
from ..refusal import Obligation, Refusal
from .entries import entry, only
from .operations import BUFFER_NAMES

POINT_FORMULA, RECODING_IN_WORDS = "point formula", "recode"  # two roles
Pairs = tuple[tuple[str, str], ...]
_PLACE = re.compile(r"(?:(\w+) )?([\w.]+)(?:\+(\d{1,7}))?(?::(\d\d?):(\d\d?))?", re.ASCII)
_MOST_NAMES = 64
_LONGEST_TITLE = 40


@dataclass(frozen=True)
class Place:
    """Some bits of a register, a vector lane, a stack slot or an argument buffer, as they are at a label."""

    base: str
    offset: int
    start: int = 0
    width: int = 64
    label: str | None = None  # None: the start of the step for an input, and its end for a result

    def in_lane(self, lane: int) -> "Place":
        """So many words further on, in memory or in a vector register."""
        return replace(self, offset=self.offset + lane * (8 if self.base in (SP[0], *BUFFER_NAMES) else 1))

    def cell(self, machine: Machine) -> Cell:
        """The word that holds it now. A stack slot counts from the stack pointer."""
        if self.base != SP[0]:
            return self.base, self.offset
        top = machine.get(SP)
        return top.region, top.n + self.offset


@dataclass(frozen=True)
class Located:
    """A field element in the machine, and for a result, what it is claimed to equal."""

    name: str
    form: Form
    places: tuple[Place, ...]
    claim: Claim | None = None


@dataclass(frozen=True)
class PointFormula:
    """What a step does to points, and in which coordinates. engine/formulas.py explains each part."""

    title: str  # for messages
    points: Pairs  # each name with its kind, like "affine", or with a law and its operands, like "add P Q"
    scales: tuple[str, ...]
    spares: tuple[str, ...]
    takes: tuple[Pairs, ...]  # for each operand, its inputs with their expressions
    gives: Pairs  # each output with its expression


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
    each_lane: bool = False  # the hints are for lane 0, and hold for every lane alike
    formula: PointFormula | None = None

    @property
    def outputs(self) -> list[Located]:
        """The results that are still there at its end."""
        return [result for result in self.results if all(place.label is None for place in result.places)]

    def in_lane(self, lane: int) -> "Step":
        """The hints for a lane, each of which is one word further on than the one before."""

        def moved(located: Located) -> Located:
            return replace(located, places=tuple(place.in_lane(lane) for place in located.places))

        return replace(self, inputs=tuple(map(moved, self.inputs)), results=tuple(map(moved, self.results)))

    def evaluate(
        self, field: Field, inputs: dict[str, Polynomial], short: Callable[[Polynomial], Polynomial] = lambda x: x
    ) -> list[Polynomial]:
        """What the outputs of a proved step mean, by composing its claims. `short` must not change a value."""
        values, forms = dict(inputs), {x.name: x.form for x in (*self.inputs, *self.results)}
        for result in self.results:
            assert result.claim
            values[result.name] = short(result.claim.evaluate(field, values, forms))
        return [values[output.name] for output in self.outputs]


def parse_place(text: str, isa: Isa) -> Place:
    """`[LABEL ]WORD[:START:WIDTH]`, where WORD is a register, or an offset from the stack pointer or an argument."""
    if match := _PLACE.fullmatch(text):
        label, name, offset = match[1], match[2], match[3]
        start, width = int(match[4] or 0), int(match[5] or 64)
        cell = None if offset else isa.register(name)
        if offset and int(offset) % 8 == 0 and name in (isa.stack_pointer, *BUFFER_NAMES):
            cell = SP[0] if name == isa.stack_pointer else name, int(offset)
        if cell and 0 < width <= 64 - start:
            return Place(*cell, start, width, label)
    raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a register, lane or aligned slot")


def read_step(
    data: Any,
    isa: Isa,
    form_of: Callable[[Any, tuple[Place, ...]], Form],
    parse_claim: Callable[[str], Claim],
    element_keys: Sequence[str] = (),
) -> Step:
    """`form_of` gives an element's form from its object and its places."""
    only(data, "from", "to", "role", "each_lane", "formula", "inputs", "results")
    title = entry(data, "role", str, "")
    role = POINT_FORMULA if "formula" in data else title

    def element(item: Any, *keys: str) -> Located:
        only(item, "name", "at", *element_keys, *keys)
        places = tuple(parse_place(str(text), isa) for text in entry(item, "at", list))
        parse = WordClaim.parse if role == RECODING_IN_WORDS else parse_claim
        claim = parse(entry(item, "is", str)) if "is" in item else None
        return Located(entry(item, "name", str), form_of(item, places), places, claim)

    inputs = tuple(element(item) for item in entry(data, "inputs", list))
    if any(place.label for x in inputs for place in x.places):
        raise Refusal(Obligation.HINT, "an input's places have no labels, since it is read where the step starts")
    results = tuple(element(item, "is") for item in entry(data, "results", list))
    formula = _point_formula(data["formula"], title or role) if "formula" in data else None
    each_lane = entry(data, "each_lane", bool, False)
    return Step(entry(data, "from", str), entry(data, "to", str), inputs, results, role, each_lane, formula)


def _point_formula(data: Any, title: str) -> PointFormula:
    """Checks only its shape and its size."""
    only(data, "points", "scales", "spares", "takes", "gives")
    if len(title) > _LONGEST_TITLE or not title.isprintable():
        raise ValueError(f"the role of a step with a formula is a name of up to {_LONGEST_TITLE} characters")

    def texts(items: Any) -> tuple[str, ...]:
        if len(items) > _MOST_NAMES or not all(isinstance(item, str) for item in items):
            raise ValueError(f"each part of a formula has up to {_MOST_NAMES} strings")
        return tuple(items)

    def pairs(mapping: Any) -> Pairs:
        if not isinstance(mapping, dict):
            raise ValueError("an operand of a formula is an object")
        return tuple(zip(mapping, texts(mapping.values()), strict=True))

    scales, spares = (texts(entry(data, key, list, [])) for key in ("scales", "spares"))
    points, gives = (pairs(entry(data, key, dict)) for key in ("points", "gives"))
    return PointFormula(title, points, scales, spares, tuple(map(pairs, entry(data, "takes", list))), gives)
