"""Numbers as other tools and languages print them, respelled as expressions."""

import re
from collections.abc import Callable
from typing import NoReturn

from ..errors import BadInput
from .expressions import MAX_LENGTH, quoted, to_plain

_Rules = list[tuple[str, str | Callable[[re.Match[str]], str]]]

_MOST_DIGITS = 320  # more than any prime in range has
_HEX = "[0-9a-f]+(?:[ _][0-9a-f]+)*"
_LABEL = r"[a-z%_][\w {}\[\]<>&.:]*"
_FIELD = "gf|finite ?field|galoisfield|zmod|integers|integermodring"
_INTEGER = r"int|integer|zz|mpz|(?:new )?big(?:int|integer)"

# Before typography is respelled, which drops `$` and turns a subscript into a digit.
_RAW: _Rules = [
    (r"(?<=\w)\\\r?\n\s*(?:> +)?(?=\w)", ""),  # a line that bc, PARI or Mathematica continues
    (r"/\*.*?\*/|[\"“”`]|(?<!\w)['‘]|['’](?!\w)", " "),  # comments and quotes
    (r"\s+", " "),
    (r"^\d+:d=\d+ .* integer ?:(?=[0-9a-f]+$)", "0x"),  # openssl asn1parse
    (r"^.*?\b(?:prime|p): ([0-9a-f]{2}(?:: ?[0-9a-f]{2})+) (?:a|g|q|generator): .*", r"\1"),  # all of openssl -text
    (r"^\$\d+ =", ""),  # gdb
    (rf"(?:^|(?<==)) ?\$({_HEX})[ ;]*$", r"0x\1"),
    (rf"\b(?:0x)?({_HEX})(?:₁₆|_\{{16\}})", r"0x\1"),
    (r"(?<=\d)(?:₁₀|_\{10\})", ""),
    (r"(\d{8})([₀-₉]+)", r"\1 base \2"),
]
# In turn, on each side of any equals sign.
_PLAIN: _Rules = [
    (r"^(?:>>> |sage: |\? |out\[\d+\]: |# ?define \w+ )", ""),
    (r"^([0-9a-f]+) \(\w+\) is (?:not )?prime$", r"0x\1"),  # openssl prime
    (r"^(?:prime|modulus|[pq]) ?: ?", ""),
    (r"^(\d+) \(0x[0-9a-f]+\)$", r"\1"),  # how openssl prints one word
    (r"^(?:finite field of size|ring of integers modulo) ", ""),
    (rf"^(?:{_FIELD}) ?[([](.*)[])]$", r"\1"),
    (rf"^(?:{_INTEGER}) ?\( ?(?:0x)?({_HEX}) ?, ?16 ?\)$", r"0x\1"),
    (rf"\b(?:{_INTEGER}) ?\( ?(\w+) ?(?:, ?10 ?)?\)", r"\1"),
    (r"\bpow(?:er)?[([](\d+), ?(\d+)[])]", r"(\1^\2)"),
    (r"//", "/"),
    (r"\b16#(\w+)#|(?:#x|&h|#?\b16(?:r|#|\^\^)|\b\d+'h)(\w+)", r"0x\1\2"),  # Ada, Lisp, BASIC, Mathematica, Verilog
    (rf"^({_HEX})h$", r"0x\1"),
    (r"\b(0x[0-9a-f_]+?|[0-9][0-9_]*?)_?(?:u?ll?|ll?u|u|[ui](?:8|16|32|64|128|256|size)|n)\b", r"\1"),  # suffixes
    (r"^[0-9a-f]{2}(?:: ?[0-9a-f]{2})+:?$", lambda match: "0x" + re.sub("[: ]", "", match[0])),
]
_NUMBER = "(?:0x[0-9a-f_]+|[0-9]+)(?:[ul]+|_?u[0-9]+)?"
_LIST = rf"""[\[{{]\ ?{_NUMBER}(?:[,;\ ]+{_NUMBER})+,?\ ?[\]}}] | 0x\w+[,\ ]+0x | (?:{_NUMBER},\ ){{2}} | \\x\w\w\\x
           | ^(?:[0-9]{{15,20}}[,\ ]+)+[0-9]{{1,20}}$"""


def expressions_in(text: str) -> list[str]:
    """Several if the text is an equation, such as `p = 0x7f = 2^7 - 1`."""
    if len(text) > MAX_LENGTH:
        _fail(text, f"it is too long: {len(text)} characters, and the limit is {MAX_LENGTH}")
    plain = to_plain(_respelled(text, _RAW))
    sides = [side.strip() for side in re.split(":?=", plain)]
    if len(sides) > 1 and re.fullmatch(_LABEL, sides[0], re.IGNORECASE) and not is_bare(sides[0]):
        del sides[0]
    sides = [_respelled(side, _PLAIN) for side in sides]
    for side in sides:
        if re.search(_LIST, side, re.IGNORECASE | re.VERBOSE):
            _fail(text, "it is a list of limbs or bytes, which does not say their order or width. Give one number")
        if re.fullmatch(r"[0-9][0-9.]*(?: ?e[-+]?|\*\^)[0-9]{1,3}", side, re.IGNORECASE):
            _fail(text, "it looks like a rounded number with an exponent. Give every digit, and 0x before hexadecimal")
    return [_with_base(side, text) for side in sides]


def is_bare(text: str) -> bool:
    """Whether it is a long run of digits that does not say its base."""
    return bool(re.fullmatch(_HEX, text, re.IGNORECASE)) and len(re.sub("[ _]", "", text)) >= 16


def _with_base(side: str, text: str) -> str:
    """Letters make bare digits hexadecimal, highest first. Where another reading is a likely one, this refuses."""
    if not is_bare(side):
        return side
    groups = re.split("[ _]", side)
    digits, widths = "".join(groups), {len(group) for group in groups[1:-1] or groups[1:]}
    if digits.isdigit():
        looks_hexadecimal = digits[0] == "0" or widths in ({2}, {4}, {8}, {16})
        if _is_prime(digits, 16) and (looks_hexadecimal or not _is_prime(digits, 10)):
            advice = "Put 0x first for hexadecimal, which gives a prime; decimal needs no groups and no leading zero"
            _fail(text, f"its digits may be decimal or hexadecimal. {advice}")
        return side
    if len(widths) > 1:
        _fail(text, "its groups of digits differ in length, so zeros may be missing. Give one number, with 0x first")
    backwards = "".join(reversed(groups))
    if backwards != digits and _is_prime(backwards, 16) and (widths == {2} or not _is_prime(digits, 16)):
        _fail(text, "it is a prime if read from the last group to the first. Write it highest first, after 0x")
    return f"0x{digits}"


def _is_prime(digits: str, base: int) -> bool:
    from sympy import isprime  # slow to import

    return len(digits) <= _MOST_DIGITS and bool(isprime(int(digits, base)))


def _respelled(text: str, rules: _Rules) -> str:
    for pattern, plain in rules:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE).strip()
    return text


def _fail(text: str, reason: str) -> NoReturn:
    raise BadInput(f"cannot read {quoted(text)} as a prime: {reason}")
