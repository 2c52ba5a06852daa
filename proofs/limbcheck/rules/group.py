"""What the judges of functions on whole points share."""

from collections.abc import Callable, Sequence

from ..contracts.hints import POINT_FORMULA
from ..engine import digits
from ..engine.advice import Adviser
from ..engine.combinations import Combination, Multiple
from ..engine.rule import GENERATOR, Coordinates, Kind, Rule
from ..engine.run import Run
from ..engine.tracker import Tracker
from ..fields.polynomials import Polynomial
from ..machine.graph import Node
from ..refusal import Obligation, Refusal
from .field import FieldFunction


class GroupFunction(FieldFunction):
    def __init__(self, run: Run, adviser: Adviser, rule: Rule, k: Sequence[Node]) -> None:
        """`k` is the scalar's words, least significant first."""
        super().__init__(run, adviser)
        self.digits = digits.Digits(run, k, rule.order)
        self.tracker = Tracker(run, rule, self.digits, adviser)
        self.roles |= {POINT_FORMULA: self.tracker, **dict.fromkeys(digits.ROLES, self.digits)}

    def last_point(self, kind: Kind, describe: Callable[..., Coordinates]) -> tuple[Combination, list[Polynomial]]:
        """As Tracker.result, which must find a point, and one that is a linear form."""
        if (found := self.tracker.result(0, kind, describe)) is None:
            raise Refusal(Obligation.RESULT, f"the last formula does not give a point of the kind {kind.name!r}")
        return found[0].linear(), found[1]

    def require_scalar(self, total: Combination) -> None:
        """Establishes that the point is k times the generator, for every k."""
        is_multiple = total.parts.keys() <= {GENERATOR} and not total.plus_half
        Obligation.RESULT.require(is_multiple, "the result is not one multiple of the point")
        k = Multiple(0, {bit: 1 << bit for bit in range(8 * self.run.contract.byte_length)})
        self.digits.require_zero(total[GENERATOR] - k)
