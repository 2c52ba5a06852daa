"""Exponentiation in a function's frame, by calls to one squaring and one multiplication."""

from ..fields.plan import Plan
from ..ir import Function, Loop, Memory, Subroutine
from ..lowering.copies import copy_elements, product_in_place
from ..mathematics.addition_chains import find_moves


class Powers:
    """Works on the element in `accumulator`."""

    def __init__(self, function: Function, plan: Plan, accumulator: Memory | None = None, label: str = "") -> None:
        """A function that has two tells them apart by `label`."""
        self.function = function
        self.plan = plan
        self.accumulator = accumulator or self.new_element()
        self._operand = self.new_element()
        self._counter = function.slot(8)
        self._square = Subroutine(f"{label}square", product_in_place(plan, self.accumulator, None))
        self._multiply = Subroutine(f"{label}multiply", product_in_place(plan, self.accumulator, self._operand))

    def new_element(self) -> Memory:
        return self.function.slot(self.plan.element_bytes)

    def copy(self, source: Memory, target: Memory, note: str = "") -> None:
        copy_elements(self.function, self.plan, note, (source, target))

    def multiply_by(self, element: Memory, note: str = "") -> None:
        self.copy(element, self._operand, note)
        self.function.body.append(self._multiply)

    def square(self, times: int = 1) -> None:
        self.function.body += [Loop(times, self._counter, [self._square])] if times > 3 else [self._square] * times

    def raise_to(self, exponent: int) -> None:
        moves = find_moves(exponent)
        held = [1, *(move.result for move in moves)]  # the accumulator's power before each move
        needed = {move.times for move in moves} | {
            m.start for m, have in zip(moves, held, strict=False) if m.start != have
        }
        kept: dict[int, Memory] = {}
        for move, have in zip(moves, held, strict=False):
            if have in needed and have not in kept:
                kept[have] = self.new_element()
                self.copy(self.accumulator, kept[have], f"keep x^{_shown(have)}")
            if move.start != have:
                self.copy(kept[move.start], self.accumulator, f"return to x^{_shown(move.start)}")
            self.square(move.squarings)
            if move.times:
                self.multiply_by(kept[move.times], f"times x^{_shown(move.times)}")
        assert held[-1] == exponent


def _shown(power: int) -> str:
    return f"(2^{power.bit_length()} - 1)" if power > 64 and power & power + 1 == 0 else str(power)
