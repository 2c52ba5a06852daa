"""Proves that a function leaves no secret behind, on the stack or in a register."""

from collections.abc import Collection

from .graph import Node, is_computed_from_public
from .machine import LAST_STORED, Machine
from .refusal import Obligation, Refusal


def prove_wiped(machine: Machine, callers: Collection[Node], returns_value: bool) -> None:
    """At the return, all that the function wrote outside its arguments is computed from constants, pointers and
    the values that it saved for its caller, which are `callers`. Only its result is exempt."""

    def is_harmless(node: Node | None) -> bool:
        return node is not None and is_computed_from_public(node, callers)

    for name, offset in sorted(machine.written):
        node = machine.cells[name, offset]
        if name in machine.buffers or name in ("stack", "aligned"):  # the stack is judged by LAST_STORED
            continue
        if node and name == "rax" and returns_value:
            node = machine.graph.bits(node, 32, 32)
        if not is_harmless(node):
            place = f"a word {-offset} bytes into the frame" if name.startswith(LAST_STORED) else f"%{name}"
            raise Refusal(Obligation.WIPING, f"{place} may still hold a secret")
    # Only the instructions that overwrite every flag give ZF a value in the model.
    if "ZF" not in machine.flags or not all(map(is_harmless, machine.flags.values())):
        raise Refusal(Obligation.WIPING, "the flags may still depend on a secret")
