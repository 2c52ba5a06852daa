"""Runs a curve formula on scalar elements in the frame, as one block."""

from collections.abc import Collection, Mapping

from ..arithmetic.wide import Wide
from ..fields.base import Element, FieldCode
from ..fields.plan import Bounds
from ..ir.values import Memory, Value

Number = Element[Wide]


class InWords:
    """`state` names the elements that the formula reads and writes. `bounds` has those of every input, by name."""

    def __init__(
        self,
        code: FieldCode[Wide],
        slots: Mapping[str, Memory],
        bounds: Mapping[str, Bounds],
        state: Collection[str],
    ) -> None:
        self.code = code
        self.slots = slots
        self.bounds = bounds
        self.state = state
        self.results: list[Bounds] = []  # of the outputs, which may not yet keep to `bounds`
        self._swap: Value | None = None

    def input(self, name: str) -> Number:
        return self.code.input(self.slots[name], name, self.bounds[name])

    def add(self, name: str, first: Number, second: Number) -> Number:
        return self.code.add(name, first, second)

    def sub(self, name: str, first: Number, second: Number) -> Number:
        return self.code.sub(name, first, second)

    def neg(self, name: str, element: Number) -> Number:
        return self.code.linear(name, (element, -1))

    def mul(self, name: str, first: Number, second: Number) -> Number:
        return self._kept(name, self.code.mul(name, first, second))

    def scale(self, name: str, element: Number, factor: int, plus: Number | None = None) -> Number:
        multiple = self.code.scale(name, element, factor, plus)
        return self._kept(name, self.code.tighten(multiple)) if name in self.state else multiple

    def select(self, name: str, if_set: Number, if_clear: Number) -> Number:
        self._swap = self._swap or self.code.block.load(self.slots["swap"])
        return self.code.select(name, self._swap, if_set, if_clear)

    def _kept(self, name: str, element: Number) -> Number:
        if name in self.state:
            self.results.append(element.bounds)
            self.code.output(self.slots[name], element, self.bounds[name])
        return element
