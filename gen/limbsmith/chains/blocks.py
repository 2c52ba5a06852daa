"""The building blocks of a chain, as a spec writes them. Join chains with +."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from ..errors import BadInput
from .faults import check_residue
from .program import Register
from .spelling import MOST_SHIFT, add_text, split_text
from .trace import Trace

_PACKAGE = Path(__file__).parent.parent
_MOST_LIMBS = 64


def spec_line() -> str:
    """The file and line of the spec that is running."""
    frame = inspect.currentframe()
    while frame:
        path = Path(frame.f_code.co_filename)
        if not path.is_relative_to(_PACKAGE) or path.relative_to(_PACKAGE).parts[0] in ("catalog", "libraries"):
            return f"{path.name}:{frame.f_lineno}"
        frame = frame.f_back
    return "the spec"


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadInput(f"{what} must be a whole number from {least} to {most:,}, not {str(value)[:40]}")
    return value


@dataclass(frozen=True)
class Chain:
    parts: tuple[tuple[Callable[[Trace], None], str], ...]  # each with its spec line
    text: str  # as a spec would write it
    lemma: str = ""  # the published claim about it

    def __add__(self, other: "Chain") -> "Chain":
        if not isinstance(other, Chain):
            return NotImplemented
        return Chain(self.parts + other.parts, f"{self.text} + {other.text}")

    def expand(self, trace: Trace) -> None:
        for part, trace.where in self.parts:
            part(trace)
        if trace.spelt:  # every other block keeps the residue by construction
            check_residue(trace)


def chain(text: str, *parts: Callable[[Trace], None], lemma: str = "") -> Chain:
    return Chain(tuple((part, spec_line()) for part in parts), text, lemma)


def _register(name: object) -> Register:
    return name if isinstance(name, str) else whole_number(name, "a limb", 0, _MOST_LIMBS)


@dataclass(frozen=True)
class Multiple:
    register: Register
    factor: int


def times(register: Register, factor: int) -> Multiple:
    """A term of `add`: the register times a constant."""
    if type(factor) is not int or not factor:
        raise BadInput("times() needs a whole number other than 0")
    return Multiple(_register(register), factor)


def shift(register: Register, bits: int) -> Multiple:
    """A term of `add`: the register times 2^bits."""
    return times(register, 1 << whole_number(bits, "a shift", 0, MOST_SHIFT))


def add(target: Register, *terms: Register | Multiple, fits: int | None = None) -> Chain:
    """target = the sum of the terms. `fits` claims that it has at most so many bits, and must be proved."""
    target = _register(target)
    scaled = [term if isinstance(term, Multiple) else times(term, 1) for term in terms]
    pairs = [(term.register, term.factor) for term in scaled]
    within = None if fits is None else (0, (1 << whole_number(fits, "fits", 1, 4096)) - 1)

    def expand(trace: Trace) -> None:
        trace.takes_spec_on_trust |= within is not None
        trace.spelt[len(trace.steps)] = fits
        trace.sum(target, *pairs, within=within)

    return chain(add_text(target, pairs, fits), expand)


def split(source: Register, bits: int, low: Register, high: Register) -> Chain:
    """low = source mod 2^bits, and high = the rest."""
    step = _register(source), whole_number(bits, "bits", 1, 4096), _register(low), _register(high)
    if low == high:
        raise BadInput("split() needs two different registers for its results")

    def expand(trace: Trace) -> None:
        trace.spelt[len(trace.steps)] = None
        trace.split(*step)

    return chain(split_text(*step), expand)


def fold(at: int, stop: int | None = None) -> Chain:
    """Saturated layouts: adds the bits from `at` up, times 2^at mod p, to those below."""
    whole_number(at, "the bit to fold at", 1, 4096)
    if stop is not None:
        whole_number(stop, "stop", 1, at - 1)

    def expand(trace: Trace) -> None:
        if len(trace.inputs) > 1:
            raise BadInput(f"{trace.where}: fold() works on a whole saturated product; use carry() on limbs")
        trace.takes_spec_on_trust |= stop is not None
        trace.fold(at, stop)

    return chain(f"fold({at}{f', stop={stop}' if stop else ''})", expand)


def carry(start: int, to: int | None = None) -> Chain:
    """Carries from limb `start` through to limb `to` (by default the next). Past the top limb comes limb 0."""
    whole_number(start, "a limb", 0, _MOST_LIMBS)
    end = start + 1 if to is None else whole_number(to, "to", start + 1, _MOST_LIMBS)

    def one(limb: int) -> Callable[[Trace], None]:
        return lambda trace: trace.carry(_limbs(trace, limb)[limb])

    return chain(f"carry({start}{f', to={to}' if to else ''})", *map(one, range(start, end)))


def carry_all() -> Chain:
    """Takes the carry out of every limb at once, and then adds each to the next limb."""
    return chain("carry_all()", lambda trace: trace.carry_at_once(_limbs(trace)))


def _limbs(trace: Trace, needed: int = 0) -> range:
    count = trace.shape.count
    if len(trace.inputs) != count:
        raise BadInput(f"{trace.where}: carries work on separate limbs; use fold() on a whole saturated product")
    if needed >= count:
        raise BadInput(
            f"{trace.where}: there is no limb {needed} to carry from: the limbs are 0 to {count - 1}. "
            f"To go round again, write carry(0, to={count}) + carry(0)"
        )
    return range(count)


def side_by_side(*chains: Chain) -> Chain:
    """The first step of each chain, then the second of each, and so on."""
    if not chains or not all(isinstance(one, Chain) for one in chains):
        raise BadInput("side_by_side() takes chains, such as carry(0, to=8)")
    parts = tuple(part for row in zip_longest(*(one.parts for one in chains)) for part in row if part)
    return Chain(parts, f"side_by_side({', '.join(one.text for one in chains)})")
