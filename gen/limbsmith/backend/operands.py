"""The text of registers, memory operands and constants."""

from dataclasses import dataclass

from ..ir import Value

_WIDEST_VECTOR = 8  # words


@dataclass(frozen=True)
class Operand:
    """As an instruction's text shows it. The properties name the narrower parts of a register."""

    text: str
    offset: int = 0

    def __str__(self) -> str:
        return self.text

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


def register_operand(register: str, value: Value) -> Operand:
    """Vector registers go by the name ymm, whatever the width of the value in them."""
    return Operand("%" + register.replace("ymm", {2: "xmm", 8: "zmm"}.get(value.lanes, "ymm")))


def is_uniform(value: Value) -> bool:
    """Whether it is a constant vector that can be broadcast from one word."""
    return value.kind == "vector" and len(set(value.constant or ())) == 1


def immediate(value: Value) -> Operand | None:
    """The value as a sign-extended 32-bit immediate, if it is one."""
    if value.kind == "word" and value.constant:
        number = (value.constant[0] + 2**63) % 2**64 - 2**63
        if -(2**31) <= number < 2**31:
            return Operand(f"${number}" if abs(number) < 2**20 else f"${number:#x}")
    return None


class ConstantPool:
    """A file's read-only words and vectors, each kept once."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.labels: dict[tuple[int, ...], str] = {}

    def operand(self, words: tuple[int, ...]) -> Operand:
        return Operand(self.labels.setdefault(words, f".L{self.prefix}_constant{len(self.labels)}") + "(%rip)")

    def shared(self) -> list[tuple[str, tuple[int, ...]]]:
        """Words and vectors, which share a section. Longest first, so that each is aligned."""
        entries = [(label, words) for words, label in self.labels.items() if len(words) <= _WIDEST_VECTOR]
        return sorted(entries, key=lambda entry: -len(entry[1]))

    def tables(self) -> list[tuple[str, tuple[int, ...]]]:
        return [(label, words) for words, label in self.labels.items() if len(words) > _WIDEST_VECTOR]
