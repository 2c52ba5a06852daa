"""A function's named elements and bits, and the making of a step that works on them."""

from ..arithmetic.wide import Wide
from ..fields.base import Element, FieldCode
from ..fields.code import scalar_code
from ..fields.plan import Plan, contains
from ..ir import Block, Function, Memory, Value
from ..ir.hints import BIT, Hint, Spot

Number = Element[Wide]


class Frame:
    """Each name gets a slot when it is first used."""

    def __init__(self, function: Function, plan: Plan) -> None:
        self.function = function
        self.plan = plan
        self._slots: dict[str, Memory] = {}

    def __getitem__(self, name: str) -> Memory:
        return self.slot(name, self.plan.element_bytes)

    def slot(self, name: str, size: int = 8) -> Memory:
        if name not in self._slots:
            self._slots[name] = self.function.slot(size)
        return self._slots[name]

    def step(self, role: str = "") -> FieldCode[Wide]:
        return scalar_code(self.plan, Block(hinted=True, role=role))

    def read(self, code: FieldCode[Wide], names: str) -> list[Number]:
        return [code.input(self[name], name) for name in names.split()]

    def bit(self, block: Block, name: str) -> Value:
        block.inputs.append(Hint(name, BIT, (Spot(self.slot(name)),)))
        return block.load(self.slot(name))

    def write(self, code: FieldCode[Wide], name: str, element: Number) -> None:
        element = code.reduce(element)
        if not contains(self.plan.bounds, element.bounds):  # limbs too little over their widths for a carry to be due
            element = code.mul("same", element, code.constant(1))
        code.output(self[name], Element(element.limbs, element.meaning, name.replace(" ", "_")))


def triple(code: FieldCode[Wide], name: str, element: Number) -> Number:
    return code.add(name, code.add("twice", element, element), element)
