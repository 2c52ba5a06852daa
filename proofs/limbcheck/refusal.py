"""The two ways in which a check ends without a proof."""

from enum import StrEnum


class Obligation(StrEnum):
    RESULT = "result"
    BOUNDS = "bounds"
    CARRY = "no lost carry"
    CONSTANT_TIME = "constant time"
    MEMORY = "memory"
    CONVENTION = "calling convention"
    INSTRUCTION_SET = "instruction set"
    HINT = "hint"
    CONTRACT = "contract"


class Refusal(Exception):
    """An obligation that was not proved. `address` is the instruction concerned, where one is known."""

    def __init__(self, obligation: Obligation, reason: str, address: int | None = None) -> None:
        super().__init__(obligation, reason, address)
        self.obligation = obligation
        self.reason = reason
        self.address = address


class Unreadable(Exception):
    """A file cannot be read, or a tool is missing."""
