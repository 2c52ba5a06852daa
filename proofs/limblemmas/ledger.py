"""Every claim of the papers, and its verdict beside the one expected of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .claims import Claim, Outcome
from .papers import (
    binary_formulas,
    cheng,
    coz_formulas,
    hisil,
    huang,
    montgomery_formulas,
    nath_lazy_ladder,
    nath_p448,
    nath_saturated,
    nath_unsaturated,
    nath_vector,
)

_MODULES = (
    nath_saturated,
    nath_unsaturated,
    nath_p448,
    nath_vector,
    nath_lazy_ladder,
    hisil,
    cheng,
    huang,
    montgomery_formulas,
    coz_formulas,
    binary_formulas,
)


@dataclass(frozen=True)
class Entry:
    claim: Claim
    outcome: Outcome

    @property
    def is_as_expected(self) -> bool:
        return self.outcome.verdict == self.claim.expected


def all_claims() -> list[Claim]:
    return [claim for module in _MODULES for claim in module.claims()]


def claims_about(prime: int, has_montgomery_curve: bool = False) -> list[Claim]:
    """The ladder's formulas hold over any prime, so they also cover a curve that no paper names."""
    ladder = montgomery_formulas.MONTGOMERY.name
    return [claim for claim in all_claims() if prime in claim.primes or (has_montgomery_curve and claim.case == ladder)]


def decide(claims: Iterable[Claim]) -> Iterator[Entry]:
    return (Entry(claim, claim.decide()) for claim in claims)
