"""Integer expressions as people type them or paste them from a paper. Nothing is run as Python."""

import re
import unicodedata
from typing import NoReturn

from ..errors import BadInput

MAX_LENGTH = 4000
MAX_DEPTH = 50
MAX_VALUE_BITS = 8192

_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾]+")
_RESPELLINGS = [
    (r"\\cdot|\\times|[×·⋅∗∙•]", "*"),
    (r"\\ll|≪", "<<"),
    (r"\*\*|[ˆ∧↑]", "^"),
    (r"−", "-"),
    (r"\{,\}", ","),
    (r"\\left|\\right|\\[,;:!\s]|~", " "),
    (r"\$|\\[][()]", " "),  # the delimiters of a TeX formula
    (r"\s+", " "),
    (r"[.,;] ?$", ""),  # the end of the sentence
]
_TOKEN = re.compile(
    r"""0[xX](?:[_' ]?[0-9a-fA-F])+ | 0[bB](?:[_' ]?[01])+ | 0[oO](?:_?[0-7])+
      | [0-9](?:(?:[_' ]|,(?=[0-9]{3}))?[0-9])*
      | << | [A-Za-z]+ | \S""",
    re.VERBOSE,
)
_BRACKETS = {"(": ")", "{": "}", "[": "]"}


def evaluate(text: str) -> int:
    """The value of `text`. Precedence is Python's, with ^ for a power; division must be exact."""
    return _Parser(text).parse()


def quoted(text: str) -> str:
    """User text for a message: on one line, short, with control characters escaped."""
    text = " ".join(text.split())
    return repr(text if len(text) <= 70 else f"{text[:45]}...{text[-20:]}")


def to_plain(text: str) -> str:
    """Respell typography and TeX in ASCII."""
    # Before NFKC, which would turn 2²⁵⁵ into 2255.
    text = _SUPERSCRIPTS.sub(r"^(\g<0>)", text)
    by_category = {"Pd": "-", "Cf": ""}  # dashes, and invisible characters
    text = "".join(by_category.get(unicodedata.category(c), c) for c in unicodedata.normalize("NFKC", text))
    for pattern, plain in _RESPELLINGS:
        text = re.sub(pattern, plain, text)
    return text.strip()


class _Parser:
    """Recursive descent, one method for each level of precedence."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = [*_TOKEN.findall(to_plain(text)), ""]
        self.position = 0
        self.depth = 0

    def parse(self) -> int:
        if not self.next:
            self.fail("it is empty")
        value = self.shift()
        if self.next:
            self.fail_expecting("an operator")
        return value

    def shift(self) -> int:
        value = self.sum()
        while self.accept("<<"):
            value = self.bounded(value * self.raised(2, self.sum()))
        return value

    def sum(self) -> int:
        value = self.product()
        while sign := self.accept("+", "-"):
            value = self.bounded(value + self.product() if sign == "+" else value - self.product())
        return value

    def product(self) -> int:
        value = self.signed()
        while True:
            if self.accept("*") or self.at_implied_product():
                value = self.bounded(value * self.signed())
            elif self.accept("/"):
                divisor = self.signed()
                if divisor == 0 or value % divisor:
                    self.fail("a division in it is not exact")
                value //= divisor
            else:
                return value

    def signed(self) -> int:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.fail("it is nested too deeply")
        if sign := self.accept("+", "-"):
            value = self.signed() if sign == "+" else -self.signed()
        else:
            value = self.power()
        self.depth -= 1
        return value

    def power(self) -> int:
        base = self.atom()
        if not self.accept("^"):
            return base
        # In "2^255 19" the space is a lost sign, and no digit separator.
        if " " in self.next:
            self.fail(f"an operator is missing in {quoted(self.next)}")
        return self.raised(base, self.signed())

    def atom(self) -> int:
        if opening := self.accept(*_BRACKETS):
            value = self.shift()
            if not self.accept(_BRACKETS[opening]):
                self.fail_expecting(repr(_BRACKETS[opening]))
            return value
        if not self.at_number():
            self.fail_expecting("a number")
        digits = re.sub("[_', ]", "", self.next).lower()
        if len(digits) > MAX_LENGTH:  # normalisation can lengthen the text
            self.fail_too_large()
        self.position += 1
        return self.bounded(int(digits, {"0x": 16, "0o": 8, "0b": 2}.get(digits[:2], 10)))

    def raised(self, base: int, exponent: int) -> int:
        if exponent < 0:
            self.fail("an exponent or shift in it is negative")
        if exponent * max(base.bit_length() - 1, 1) > MAX_VALUE_BITS:
            self.fail_too_large()
        return self.bounded(base**exponent)

    def bounded(self, value: int) -> int:
        if value.bit_length() > MAX_VALUE_BITS:
            self.fail_too_large()
        return value

    @property
    def next(self) -> str:
        return self.tokens[self.position]

    def accept(self, *choices: str) -> str | None:
        if self.next not in choices:
            return None
        self.position += 1
        return self.tokens[self.position - 1]

    def at_number(self) -> bool:
        return self.next[:1].isdigit() and self.next.isascii()

    def at_implied_product(self) -> bool:
        """As in 2^32(2^64 - 1) and 2^{216}3^{137}."""
        after_bracket = self.tokens[self.position - 1] in _BRACKETS.values()
        return self.next in _BRACKETS or (after_bracket and self.at_number())

    def fail_expecting(self, expected: str) -> NoReturn:
        found = quoted(self.next) if self.next else "the end"
        hint = " (hexadecimal needs 0x in front)" if re.fullmatch("[a-fA-F]+", self.next) else ""
        self.fail(f"expected {expected} but found {found}{hint}")

    def fail_too_large(self) -> NoReturn:
        self.fail(f"it is too large: a value in it has over {MAX_VALUE_BITS} bits")

    def fail(self, reason: str) -> NoReturn:
        raise BadInput(f"cannot read the expression {quoted(self.text)}: {reason}")
