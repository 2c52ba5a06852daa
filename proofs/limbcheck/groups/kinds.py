"""The kinds of group that a contract can name, and the rules that each is proved by."""

from collections.abc import Callable
from typing import Protocol

from ..contract import Contract
from ..objects import ObjectFile
from ..refusal import Obligation, Refusal
from ..weierstrass.run import Weierstrass

STATEMENTS = {
    "scalarmult": "out = k * point, and 0 is returned; "
    "or, if `point` is not in the group or the result is infinity, out is zero and -1 is returned",
    "scalarmult_base": "out = k * the base point, and 0 is returned; "
    "or, if the result is infinity, out is zero and -1 is returned",
}


class Rules(Protocol):
    def describe(self) -> list[str]: ...

    def prove(self, image: ObjectFile, symbol: str) -> int:
        """Proves one of STATEMENTS. Returns the count of obligations, or raises a Refusal."""


KINDS: dict[str, Callable[[Contract], Rules]] = {"weierstrass": Weierstrass}


def rules_for(contract: Contract) -> Rules:
    """Raises a Refusal unless the contract's numbers give a group of that kind."""
    assert contract.group
    if contract.group.kind not in KINDS:
        raise Refusal(Obligation.CONTRACT, f"the kind of group {contract.group.kind[:40]!r} is unknown")
    return KINDS[contract.group.kind](contract)
