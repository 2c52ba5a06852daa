"""The processors. Nothing outside this package names a register or an instruction."""

from ..backend.processor import Isa
from ..targets import Target
from .x86 import X86


def isa_of(target: Target) -> Isa:
    return X86(target)
