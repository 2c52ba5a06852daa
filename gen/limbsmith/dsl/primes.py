"""Reading, checking, writing and naming the prime of a field."""

import hashlib
import re

from ..errors import BadInput
from .expressions import evaluate, quoted, to_plain
from .notations import expressions_in

MIN_BITS = 64
MAX_BITS = 1024

_TRIAL_DIVISION_LIMIT = 1 << 16
_SMALL = 1 << 31  # a term below this is written in decimal
_MAX_POWERS = 6


def parse_prime(text: str) -> int:
    """The prime that an expression such as `2^255 - 19` stands for."""
    value, *others = map(evaluate, expressions_in(text))
    if any(other != value for other in others):
        raise BadInput(f"the sides of the equation {quoted(text)} differ")
    try:
        return check_prime(value)
    except BadInput as error:
        raise BadInput(f"{error}{_likely_slip(to_plain(text))}") from None


def check_prime(value: int) -> int:
    """Return `value` if it is a prime of a supported size."""
    bits = value.bit_length()
    supported = f"the prime must have {MIN_BITS} to {MAX_BITS} bits"
    if value < 0:
        raise BadInput(f"the value is negative, so out of range: {supported}")
    if bits < MIN_BITS:
        raise BadInput(f"{value} is too small: it has {bits} bits, and {supported}")
    if bits > MAX_BITS:
        raise BadInput(f"the value is too large: it has {bits} bits, and {supported}")
    for factor in range(2, _TRIAL_DIVISION_LIMIT):
        if value % factor == 0:
            raise BadInput(f"{format_prime(value)} is not prime: it is divisible by {factor}")

    from sympy import isprime  # slow to import, and most bad input is refused without it

    if not isprime(value):
        raise BadInput(f"{format_prime(value)} is not prime: it is composite, with no small factor")
    return value


def format_prime(p: int) -> str:
    """A short sum of powers of two, or else hexadecimal. `parse_prime` reads either."""
    forms = []
    powers, rest = "", p
    for _ in range(_MAX_POWERS):
        size = abs(rest)
        exponent = (size + size // 3).bit_length() - 1  # of the nearest power of two
        powers += f" {_sign(rest)} 2^{exponent}"
        rest += -(1 << exponent) if rest > 0 else 1 << exponent
        if rest == 0:
            forms.append(powers)
            break
        if abs(rest) < _SMALL:
            forms.append(f"{powers} {_sign(rest)} {abs(rest)}")
    return min(forms, key=len).removeprefix(" + ") if forms else hex(p)


def default_name(p: int) -> str:
    """A C identifier for the field: pM_D for 2^M - D, or else the size and a short digest."""
    bits = p.bit_length()
    delta = (1 << bits) - p
    if delta < _SMALL:
        return f"p{bits}_{delta}"
    return f"p{bits}_x{hashlib.sha256(hex(p).encode()).hexdigest()[:6]}"


def _sign(value: int) -> str:
    return "-" if value < 0 else "+"


def _likely_slip(plain: str) -> str:
    if re.search(r"<< ?\d+ ?[-+]", plain):
        return ". << binds more loosely than + and -, so write brackets, as in (1 << 127) - 1"
    if re.match(r"2\d{2,4} ?[-+]", plain):
        return ". If a paste lost the superscripts, write them with ^, as in 2^255 - 19"
    return ""
