"""What a scalar multiplication needs from the rounds of a ladder, whether they are scalar or 4-way."""

from abc import ABC, abstractmethod

from ..arithmetic.wide import Wide
from ..dsl.montgomery import MontgomeryCurve
from ..fields.base import Element, FieldCode
from ..fields.plan import Bounds, Plan
from ..ir import Block, Function
from ..ir.hints import BIT, Formula, Hint, Spot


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
