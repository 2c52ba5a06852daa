"""Finds the step at which a spec's chain changes the residue, and what to write there instead."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from ..errors import BadInput
from .program import Program, Register, Split, Step, Sum
from .residues import Residues, combination
from .shape import signed_digits
from .spelling import MOST_SHIFT, add_text, split_text
from .trace import Trace


@dataclass(frozen=True, order=True)
class _Repair:
    cost: tuple[int, ...]  # the likeliest is the least
    place: int
    advice: str


def check_residue(trace: Trace) -> None:
    """Raises BadInput if an input shows that the steps so far change it. The checker proves that they do not."""
    limbs = range(trace.shape.count)
    unused = tuple(Sum(i, (), 0, (0, 0), "") for i in limbs if i not in trace.bounds)
    program = Program("", trace.shape, trace.inputs, (*trace.steps, *unused), ((0, 0),) * len(limbs))
    if fault := _fault(program, tuple(trace.spelt.items())):
        raise BadInput(fault)


@lru_cache(maxsize=64)
def _fault(program: Program, spelt: tuple[tuple[int, int | None], ...]) -> str | None:
    residues = Residues(program)
    if (inputs := residues.counterexample()) is None:
        return None
    search = _Search(residues, dict(spelt))
    repairs = sorted([*search.other_factors(), *search.other_splits()]) or [search.missing_step()]
    first, step = repairs[0], program.steps[repairs[0].place]
    text = f"{step.where}: {search.text(first.place)} changes the value modulo p. {first.advice}."
    for other in repairs[1:2]:
        if other.cost[0] == first.cost[0] and isinstance(step, Split) != isinstance(program.steps[other.place], Split):
            text += f"\n  Or the fault is in {search.text(other.place)}, at {program.steps[other.place].where}. "
            text += f"{other.advice}."
    return f"{text}\n  The chain is wrong for the input {', '.join(map(hex, inputs))}"


def _reads(step: Step, register: Register) -> bool:
    if isinstance(step, Sum):
        return any(register == own for own, _ in step.terms)
    return register == (step.source if isinstance(step, Split) else step.target)


def _writes(step: Step, register: Register) -> bool:
    return register in ((step.low, step.high) if isinstance(step, Split) else (step.target,))


class _Search:
    """For one change to a step that the spec spelt out, which mends the earliest part that is miscounted."""

    def __init__(self, residues: Residues, spelt: Mapping[int, int | None]) -> None:
        self.residues, self.spelt, self.p = residues, spelt, residues.p
        self.shape, self.steps, self.surplus = residues.program.shape, residues.program.steps, residues.surplus
        self.earliest = min(self.surplus, key=lambda atom: len(self.steps) if atom is None else atom)
        self.weights = self._weights()

    def _weights(self) -> list[dict[Register, int]]:
        """What each register counts for in the result, after each step."""
        weights: dict[Register, int] = defaultdict(int)
        weights.update(self.residues.outputs.items())
        found = []
        for step in reversed(self.steps):
            found.append(defaultdict(int, weights))
            if isinstance(step, Split):
                weight, _ = weights.pop(step.low, 0), weights.pop(step.high, 0)
                weights[step.source] += weight
            elif isinstance(step, Sum):
                weight = weights.pop(step.target, 0)
                for register, factor in step.terms:
                    weights[register] = (weights[register] + weight * factor) % self.p
        return [*reversed(found)]

    def text(self, place: int) -> str:
        step = self.steps[place]
        if place not in self.spelt:
            return "this step"
        return add_text(step.target, step.terms, self.spelt[place]) if isinstance(step, Sum) else _split_text(step)

    def _ratio(self, dividend: int, divisor: int) -> int:
        """The one nearest zero."""
        return (dividend * pow(divisor, -1, self.p) + self.p // 2) % self.p - self.p // 2

    def _is_likely(self, factor: int) -> bool:
        """A quotient modulo p is as long as p and dense, unless it is one that a person would write."""
        size = abs(factor).bit_length()
        return size < self.shape.bits * 3 // 4 or (size < self.shape.bits - 8 and len(signed_digits(abs(factor))) < 5)

    def other_factors(self) -> Iterator[_Repair]:
        for place in self.spelt:
            step = self.steps[place]
            if isinstance(step, Sum) and (weight := self.weights[place][step.target] % self.p):
                for register, held in self.residues.held[place].items():
                    if held.get(self.earliest, 0) % self.p:
                        change = self._ratio(-self.surplus[self.earliest], weight * held[self.earliest])
                        left = combination([(self.surplus, 1), (held, weight * change)], self.p)
                        if left.keys() < self.surplus.keys():
                            yield from self._with_factor(place, step, register, change, len(left))

    def _with_factor(self, place: int, step: Sum, register: Register, change: int, left: int) -> Iterator[_Repair]:
        factors = Counter[Register]()
        for own, factor in step.terms:
            factors[own] += factor
        is_new, factor = register not in factors, self._ratio(factors[register] + change, 1)
        factors[register] = factor
        terms = [(own, factor) for own, factor in factors.items() if factor]
        terms.sort(key=lambda term: term[0] != step.target)
        is_idle = terms == [(step.target, 1)] and not self.spelt[place]
        advice = "Leave it out" if is_idle else f"Write {add_text(step.target, terms, self.spelt[place])}"
        # A term that is missing is an odd one if it needs a factor that no weight gives it.
        is_odd = factor < 0 or (is_new and factor >> max(self.shape.widths) // 2 > 0 and len(self.residues.inputs) > 1)
        if self._is_likely(factor) and not (is_new and is_odd):
            yield _Repair((left, is_odd, is_new, 1, abs(factor).bit_length(), -place), place, advice)

    def other_splits(self) -> Iterator[_Repair]:
        if self.earliest is None or self.earliest not in self.spelt:
            return
        step, weights = self.steps[self.earliest], self.weights[self.earliest]
        assert isinstance(step, Split)
        low, high = weights[step.low] % self.p, weights[step.high] % self.p
        fitting = (bits for bits in range(1, MOST_SHIFT) if low and ((low << bits) - high) % self.p == 0)
        if bits := min(fitting, key=lambda bits: abs(bits - step.bits), default=0):
            edges = self.shape.widths if len(self.residues.inputs) > 1 else (self.shape.bits, 64 * self.shape.words)
            if bits in edges or (step.bits not in edges and abs(bits - step.bits) < 64):
                is_likelier = bits in edges and step.bits not in edges
                cost = len(self.surplus) - 1, False, False, 0 if is_likelier else 2
                yield _Repair(cost, self.earliest, f"Write {_split_text(replace(step, bits=bits))}")

    def missing_step(self) -> _Repair:
        """No one change mends it. The blame goes to the first step that uses the miscounted part, or loses it."""
        atom, made = self.earliest, self.steps[self.earliest or 0]
        if atom is not None and atom >= 0 and isinstance(made, Split):
            register, start, weight = made.high, atom + 1, self.weights[atom][made.low] << made.bits
        else:
            register, start, weight = -1 - (atom or -1), 0, self.residues.inputs[-1 - (atom or -1)]
        later = [place for place in self.spelt if place >= start]
        touching = (i for i in later if _reads(self.steps[i], register) or _writes(self.steps[i], register))
        place = next(touching, None)
        if place is None or (start and not _reads(self.steps[place], register)):
            place = start - 1 if start else min(self.spelt)
        name = f"limb {register}" if isinstance(register, int) else repr(register)
        if not weight % self.p:
            return _Repair((0,), place, f"The low part that goes with {name} is never added to a limb")
        limbs = range(self.shape.count if len(self.residues.inputs) > 1 else 1)
        limb, factor = min(
            ((i, weight * pow(self.residues.outputs[i], -1, self.p) % self.p) for i in limbs), key=lambda pair: pair[1]
        )
        if limb == register:
            return _Repair((0,), place, f"What {name} holds must count once: keep it there, or split it")
        step = add_text(limb, [(limb, 1), (register, factor)])
        return _Repair((0,), place, f"What {name} holds must be added back once, as by {step}")


def _split_text(step: Step) -> str:
    assert isinstance(step, Split)
    return split_text(step.source, step.bits, step.low, step.high)
