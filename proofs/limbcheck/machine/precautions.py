"""What a contract of format 2 claims against leaks, beyond secret-independent branches and addresses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Precautions:
    listed_instructions: bool = False  # secrets meet only instructions that the maker lists as data-independent
    wipes: bool = False  # nothing that depends on a secret stays on the stack or in a register
    sets_timing_mode: bool = False  # it turns on the mode in which those instructions keep their time
