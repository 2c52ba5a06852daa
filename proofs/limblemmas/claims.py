"""What a claim is, and how one about bounds gets its verdict."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial

from limbsmith.chains.shape import Shape

from .derivation import Derivation
from .primes import PRIMES, Layout
from .solver import Obligation, discharge


class Verdict(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    obligations: Sequence[Obligation] = ()  # Z3's
    identities: int = 0  # SymPy's
    reason: str = ""  # what the example breaks, or what was not decided
    example: Mapping[str, str] = field(default_factory=dict)  # inputs, by name


@dataclass(frozen=True)
class Claim:
    source: str  # as in "Nath, Theorem 4.3"
    statement: str
    case: str  # the prime or other setting that this instance is about
    primes: frozenset[int]
    decide: Callable[[], Outcome]
    expected: Verdict = Verdict.PROVED  # never seen by `decide`


def decide_bounds(state: Callable[[Derivation], None]) -> Outcome:
    derivation = Derivation()
    state(derivation)
    if not derivation.goals:
        return Outcome(Verdict.UNDECIDED, reason="the claim states no goal")
    obligations, failure = discharge(derivation)
    distinct = list({obligation.script: obligation for obligation in obligations}.values())
    if failure is None:
        return Outcome(Verdict.PROVED, distinct)
    goal, numbers = failure.goal, failure.numbers
    if numbers is None:
        return Outcome(Verdict.UNDECIDED, distinct, reason=f"{goal.text}, and Z3 could not decide whether that holds")
    breach = "it does" if goal.is_congruence else f"reaches {numbers[goal.operands[0]]:#x}"
    example = {name: hex(numbers[value]) for value, name in derivation.inputs.items()}
    return Outcome(Verdict.REFUTED, distinct, reason=f"{goal.text}, but {breach}", example=example)


def _decide_overflow(state: Callable[[Derivation], None]) -> Outcome:
    outcome = decide_bounds(state)
    opposite = {Verdict.PROVED: Verdict.REFUTED, Verdict.REFUTED: Verdict.PROVED}
    return replace(outcome, verdict=opposite.get(outcome.verdict, outcome.verdict))


def bound_claims(
    source: str,
    statement: str,
    layouts: Sequence[Layout],
    state: Callable[[Derivation, Shape], None],
    false_for: Collection[Layout] = (),
    overflows: bool = False,
) -> Iterator[Claim]:
    """One claim for each layout. With `overflows`, the claim is that some input breaks a goal of `state`."""
    for layout in layouts:

        def stated(derivation: Derivation, shape: Shape = layout.shape) -> None:
            state(derivation, shape)

        decide = partial(_decide_overflow if overflows else decide_bounds, stated)
        expected = Verdict.REFUTED if layout in false_for else Verdict.PROVED
        yield Claim(source, statement, layout.label, frozenset({PRIMES[layout.name]}), decide, expected)


def false_claims(
    source: str, statement: str, layouts: Sequence[Layout], state: Callable[[Derivation, Shape], None]
) -> Iterator[Claim]:
    return bound_claims(source, statement, layouts, state, false_for=layouts)
