"""An instruction, and what the allocator must arrange for it."""

from dataclasses import dataclass, field

from ..ir import Memory, Value


@dataclass
class Instruction:
    """`text` is in AT&T order, with {a} to {d} for the operands, {x}, {y} for the results and {m} for `memory`.

    Each letter of `accepts` is for one operand: r a register, m also memory, i also a 32-bit immediate,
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
