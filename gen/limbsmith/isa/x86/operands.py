"""The text of registers, memory operands and constants."""

from functools import cache

from ...backend.instruction import Operand
from ...ir import Value


class SizedOperand(Operand):
    """The properties name the narrower parts of a register."""

    def _narrow(self, prefix: str, suffix: str) -> str:
        if not self.text.startswith("%"):
            return self.text
        return self.text + suffix if self.text[2].isdigit() else f"%{prefix}{self.text[2:]}"

    @property
    def long(self) -> str:
        return self._narrow("e", "d")

    @property
    def short(self) -> str:
        return self._narrow("", "w")

    @property
    def byte(self) -> str:
        name = self._narrow("", "b")
        return name if name.endswith("b") else name.removesuffix("x") + "l"


@cache
def register_operand(register: str, lanes: int) -> SizedOperand:
    """Vector registers go by the name ymm, whatever the width of the value in them."""
    return SizedOperand("%" + register.replace("ymm", {2: "xmm", 8: "zmm"}.get(lanes, "ymm")))


def is_uniform(value: Value) -> bool:
    """Whether it is a constant vector that can be broadcast from one word."""
    return value.kind == "vector" and len(set(value.constant or ())) == 1


def immediate(value: Value) -> SizedOperand | None:
    """The value as a sign-extended 32-bit immediate, if it is one."""
    if value.kind == "word" and value.constant:
        number = (value.constant[0] + 2**63) % 2**64 - 2**63
        if -(2**31) <= number < 2**31:
            return SizedOperand(f"${number}" if abs(number) < 2**20 else f"${number:#x}")
    return None
