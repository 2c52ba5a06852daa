"""What a scalar multiplication needs from the rounds of a ladder, whether they are scalar or 4-way."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from ..arithmetic.wide import Wide
from ..chains.shape import union
from ..chains.trace import Overflow
from ..dsl import MontgomeryCurve
from ..fields.base import Element, FieldCode
from ..fields.plan import Bounds, Plan, contains
from ..hints import BIT, Formula, Hint, Spot
from ..ir import Block, Function

COORDINATES = ("X2", "Z2", "X3", "Z3")


class Rounds(ABC):
    """The state is (X2 : Z2) and (X3 : Z3), whose difference is (X1 : 1), in the function's frame."""

    bounds: Bounds  # of the state, between rounds
    round: Block
    doubling: Block | None = None  # a cheaper round for the cleared low bits

    def __init__(self, function: Function, plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> None:
        self.plan = plan
        self.curve = curve
        self.fixed_base = fixed_base
        self.swap = function.slot(8)

    @abstractmethod
    def start(self, block: Block, x1: Wide, meaning: Formula) -> None:
        """Sets the state to (1 : 0) and (X1 : 1)."""

    @abstractmethod
    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        """X2 and Z2, as elements of the scalar code that will divide them."""

    def new_round(self) -> Block:
        return Block(hinted=True, role="ladder", inputs=[Hint("swap", BIT, (Spot(self.swap),))])

    def find_invariant(
        self, start: Bounds, widen: Callable[[Bounds], Bounds], build: Callable[[Bounds], list[Bounds]]
    ) -> Bounds:
        """Bounds that hold at the start, and that a round built for them keeps."""
        bounds = widen(start)
        for _ in range(10):
            results = build(bounds)
            if all(contains(bounds, result) for result in results):
                return bounds
            grown = tuple(union(*limbs) for limbs in zip(bounds, *results, strict=True))
            bounds = tuple(
                old if old == new else wide for old, new, wide in zip(bounds, grown, widen(grown), strict=True)
            )
        raise Overflow(f"{self.plan.where}: the limbs keep growing from one round of the ladder to the next")
