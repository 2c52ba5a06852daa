"""An instruction, and what the allocator must arrange for it."""

from dataclasses import dataclass, field

from ..ir import Memory, Value


@dataclass(frozen=True)
class Operand:
    """As an instruction's text shows it."""

    text: str
    offset: int = 0  # of an address

    def __str__(self) -> str:
        return self.text


@dataclass(slots=True)
class Instruction:
    """`text` has {a} to {d} for the operands, {x}, {y} for the results and {m} for `memory`.

    Each letter of `accepts` is for one operand: r a register, m also memory, i also an immediate,
    b memory or a word that is broadcast from there.
    """

    text: str
    results: tuple[Value, ...] = ()
    operands: tuple[Value, ...] = ()
    accepts: str = ""
    overwrites: bool = False  # the first result takes the first operand's register
    commutes: bool = False  # the last two operands that are not masks
    pinned: dict[str, str] = field(default_factory=dict)  # "a", "x" or "y": the register that it must be in
    memory: Memory | None = None
    size: int = 0  # of the memory access
    role: str = ""  # argument, load, store or clear: these the allocator handles itself
    note: str = ""
