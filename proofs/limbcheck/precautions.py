"""What a contract of format 2 claims against leaks, beyond secret-independent branches and addresses."""

from dataclasses import dataclass
from typing import Any

from .entries import entry

KEYS = ("wipes", "sets_mxcsr")  # of a function's entry


@dataclass(frozen=True)
class Precautions:
    listed_instructions: bool = False  # secrets meet only instructions on Intel's data-independent list
    wipes: bool = False  # nothing that depends on a secret stays on the stack or in a register
    sets_mxcsr: bool = False  # vector multiplications run under the MXCSR that keeps their time constant


def read_precautions(function: Any, version: int) -> Precautions:
    """Format 1 claims none, and cannot."""
    wipes, sets_mxcsr = (entry(function, key, bool, False) for key in KEYS)
    if version == 1 and (wipes or sets_mxcsr):
        raise ValueError("'wipes' and 'sets_mxcsr' need \"format\": 2")
    return Precautions(version > 1, wipes, sets_mxcsr)
