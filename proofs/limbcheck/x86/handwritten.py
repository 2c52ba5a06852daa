"""Integer forms that hand-written libraries use, and the generator does not."""

from .integer import conditional_move
from .operands import forms

forms("CMOVS CMOVNS", "R64_RM64")(conditional_move)
