"""Exponentiation in a function's frame, by calls to one squaring and one multiplication."""

from ..fields.code import field_code
from ..fields.plan import Plan
from ..ir import Block, Function, Loop, Memory, Subroutine
from .addition_chains import find_moves


def copy_element(plan: Plan, block: Block, source: Memory, target: Memory) -> None:
    size = 8 * plan.target.lanes
    for offset in range(0, plan.element_bytes, size):
        block.store(target + offset, block.load(source + offset, size))


class Powers:
    """Works on the element in `accumulator`."""

    def __init__(self, function: Function, plan: Plan, accumulator: Memory | None = None) -> None:
        self.function = function
        self.plan = plan
        self.accumulator = accumulator or self.new_element()
        self._operand = self.new_element()
        self._counter = function.slot(8)
        code = field_code(plan, Block(hinted=True))
        code.output(self.accumulator, code.sqr("result", code.input(self.accumulator, "x")))
        self._square = Subroutine("square", code.block)
        code = field_code(plan, Block(hinted=True))
        code.output(
            self.accumulator,
            code.mul("result", code.input(self.accumulator, "x"), code.input(self._operand, "y")),
        )
        self._multiply = Subroutine("multiply", code.block)

    def new_element(self) -> Memory:
        return self.function.slot(self.plan.element_bytes)

    def copy(self, source: Memory, target: Memory, note: str = "") -> None:
        copy_element(self.plan, self.function.block(note=note), source, target)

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
