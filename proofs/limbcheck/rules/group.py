"""What the judges of functions on whole points share."""

from collections.abc import Callable, Sequence

from ..contracts.hints import POINT_FORMULA
from ..engine import digits
from ..engine.advice import Adviser
from ..engine.combinations import Combination, Multiple
from ..engine.rule import BASE, GENERATOR, Coordinates, Kind, Rule
from ..engine.run import Run
from ..engine.tracker import Tracker
from ..fields.polynomials import Polynomial
from ..machine.graph import Node
from ..refusal import Obligation, Refusal
from .field import FieldFunction


def _number(words: Sequence[Node], first: int) -> Multiple:
    """As a form in its bits, which are numbered from `first`."""
    return Multiple(0, {first + bit: 1 << bit for bit in range(sum(word.width for word in words))})


class GroupFunction(FieldFunction):
    def __init__(self, run: Run, adviser: Adviser, rule: Rule, k: Sequence[Node], j: Sequence[Node] = ()) -> None:
        """Each scalar is words, least significant first. `j` multiplies the base point, beside the argument."""
        super().__init__(run, adviser)
        self.base = BASE if j else None
        self.scalars = {GENERATOR: _number(k, 0), BASE: _number(j, 64 * len(k))}
        self.digits = digits.Digits(run, [*k, *j], rule.order)
        self.tracker = Tracker(run, rule, self.digits, adviser)
        self.roles |= {POINT_FORMULA: self.tracker, **dict.fromkeys(digits.ROLES, self.digits)}

    def last_point(self, kind: Kind, describe: Callable[..., Coordinates]) -> tuple[Combination, list[Polynomial]]:
        """As Tracker.result, which must find a point, and one that is a linear form."""
        if (found := self.tracker.result(0, kind, describe)) is None:
            raise Refusal(Obligation.RESULT, f"the last formula does not give a point of the kind {kind.name!r}")
        return found[0].linear(), found[1]

    def require_scalars(self, total: Combination) -> None:
        """Establishes that each generator's multiple is its scalar, modulo the base point's order."""
        is_multiple = total.parts.keys() <= self.scalars.keys() and not total.plus_half
        Obligation.RESULT.require(is_multiple, "the result is not one multiple of the point")
        for generator, scalar in self.scalars.items():
            self.digits.require_zero(total[generator] - scalar)
