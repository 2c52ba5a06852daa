"""One SSA form for words, carries and vectors."""

from .blocks import Block
from .functions import Call, Function, Item, Loop, Routine, Subroutine
from .values import Kind, Memory, Op, Value

__all__ = ["Block", "Call", "Function", "Item", "Kind", "Loop", "Memory", "Op", "Routine", "Subroutine", "Value"]
