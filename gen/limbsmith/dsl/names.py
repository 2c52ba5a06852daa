"""What a user may name a file's prefix or a symbol."""

import re

from ..errors import BadInput
from .expressions import quoted

MAX_NAME_LENGTH = 64
FIELD_OPERATIONS = (
    *("from_bytes", "to_bytes", "add", "sub", "neg", "mul", "sqr", "mul_small", "cswap", "select", "equal", "is_zero"),
    *("decode", "from_wide_bytes", "from_bytes_be", "to_bytes_be", "decode_be", "from_wide_bytes_be", "sqrt", "inv"),
)
IN_EACH_LANE = ("from_bytes", "to_bytes", "add", "sub", "neg", "mul", "sqr", "mul_small", "cswap", "select", "inv")
ON_ONE_POINT = ("scalarmult_base", "scalarmult", "scalarmult_double", "decompress")  # whatever the target's lanes
_C_KEYWORD = re.compile(
    "auto|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|if|inline|int|long"
    "|register|restrict|return|short|signed|sizeof|static|struct|switch|typedef|union|unsigned|void|volatile"
    "|while"
)
_TAKEN = re.compile(r"linux|unix|i386|sun|WIN32|WIN64|WINNT|main|asm|defined|NULL|__\w+__|(LS|LIMBSMITH)_[A-Z0-9_]+")


def check_name(name: object, place: str = "") -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        problem = "is not a C identifier: use ASCII letters, digits and _, and no digit first"
    elif _C_KEYWORD.fullmatch(name):
        problem = "is a keyword, so not a C identifier"
    elif len(name) > MAX_NAME_LENGTH:
        problem = f"is too long: the limit is {MAX_NAME_LENGTH} characters"
    else:
        return
    raise BadInput(f"{place}the name {quoted(str(name))} {problem}")


def check_symbol(symbol: object) -> None:
    """A prefix never stands alone in C, but a symbol does."""
    check_name(symbol)
    if _TAKEN.fullmatch(str(symbol)):
        raise BadInput(f"the symbol {quoted(str(symbol))} is taken, by the compiler or by limbsmith's own macros")
