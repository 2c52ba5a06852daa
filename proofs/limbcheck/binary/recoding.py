"""The words whose bits steer a scalar multiplication: those of k, and integers that are recoded from them.

A recoded integer is claimed to be a linear form in earlier words. It is proved congruent to that modulo its own size,
and the form is shown to stay in range, so the two are equal. Its top word is then a rational linear form in its lower
words and in earlier ones. So every word is such a form in free words, and the rounding of a quotient is accounted for.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from ..congruence import expand
from ..cuts import Case, Element, weighted
from ..forms import words_form
from ..graph import Node
from ..polynomials import combine, constant
from ..refusal import Obligation, Refusal

Linear = dict[str, Fraction]  # by the name of a free word; the constant has the name ""
_TERM = re.compile(r"(-?0x[0-9a-f]{1,160})(?:\*(\w+\.\d))?", re.ASCII)
_WORD = 1 << 64


def parse_claim(text: str) -> list[tuple[int, str]]:
    """Like `0x5*k.0 + -0x3*q.2 + 0x1`, where q.2 is word 2 of q."""
    matches = [_TERM.fullmatch(term) for term in text.split(" + ")]
    if not all(matches):
        raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a linear form in words")
    return [(int(match[1], 16), match[2] or "") for match in matches if match]


def prove_congruent(result: Element, claim: Sequence[tuple[int, str]], known: Mapping[str, Element]) -> None:
    """Modulo 2^64 for each word of the result."""
    words = {
        f"{name}.{i}": Element(words_form(1), (limb,)) for name, x in known.items() for i, limb in enumerate(x.limbs)
    }
    if missing := {word for _, word in claim if word} - words.keys():
        raise Refusal(Obligation.HINT, f"{min(missing)} is not known")
    modulus = _WORD ** len(result.limbs)
    case = Case({word: words[word] for _, word in claim if word}, {}, modulus)
    terms = [(-factor, case.sums[word] if word else constant(1)) for factor, word in claim]
    if expand(case.atoms, combine((1, weighted(result.form, case.result_limbs(result))), *terms), modulus):
        raise Refusal(Obligation.RESULT, "it is not congruent to that modulo its size")


def _combined(terms: Iterable[tuple[int | Fraction, Linear]]) -> Linear:
    total: Linear = {}
    for factor, form in terms:
        for name, coefficient in form.items():
            total[name] = total.get(name, 0) + factor * coefficient
    return total


class Scalars:
    """Bit j of the word with number i has the number 64 i + j."""

    def __init__(self, k: Sequence[Node]) -> None:
        self.numbers = {word: i for i, word in enumerate(k)}
        self._free = 0
        self._values = [self._free_word() for _ in k]
        self._k = _combined((_WORD**i, word) for i, word in enumerate(self._values))

    def _free_word(self) -> Linear:
        self._free += 1
        return {f"w{self._free}": Fraction(1)}

    def recode(
        self,
        inputs: Mapping[str, Sequence[Node]],
        results: Sequence[tuple[str, int, str]],
        outputs: Mapping[str, Sequence[Node]],
    ) -> None:
        """Each result is a name, a count of words and a claim that prove_congruent has proved."""
        values: dict[str, Linear] = {"": {"": Fraction(1)}}
        for name, words in inputs.items():
            if any(word not in self.numbers for word in words):
                raise Refusal(Obligation.RESULT, f"the place of {name} does not hold words of the scalar")
            values |= {f"{name}.{i}": self._values[self.numbers[word]] for i, word in enumerate(words)}
        for name, count, claim in results:
            total = _combined((factor, values[word]) for factor, word in parse_claim(claim))
            extremes = [coefficient * (_WORD - 1) for word, coefficient in total.items() if word]
            low = total.get("", 0) + sum(x for x in extremes if x < 0)
            high = total.get("", 0) + sum(x for x in extremes if x > 0)
            if not 0 <= low <= high < _WORD**count:
                raise Refusal(Obligation.CARRY, f"{name} may be negative, or too large for its {count} words")
            lower = [self._free_word() for _ in range(count - 1)]
            rest = _combined([(1, total), *((-(_WORD**i), word) for i, word in enumerate(lower))])
            top = _combined([(Fraction(1, _WORD ** (count - 1)), rest)])
            values |= {f"{name}.{i}": value for i, value in enumerate([*lower, top])}
        for name, words in outputs.items():
            for i, word in enumerate(words):
                self.numbers[word] = len(self._values)
                self._values.append(values[f"{name}.{i}"])

    def discrepancy(self, offset: int, weights: Mapping[int, int], order: int) -> str:
        """How the offset plus each bit times its weight differs from k modulo the order, or nothing."""
        for bit in range(64 * len(self._values)):
            if (weights.get(bit, 0) - (weights.get(bit // 64 * 64, 0) << bit % 64)) % order:
                return f"bit {bit % 64} of word {bit // 64} of the scalar's digits does not count as it should"
        terms = [(weights.get(64 * i, 0), word) for i, word in enumerate(self._values)]
        difference = _combined([*terms, (offset, {"": Fraction(1)}), (-1, self._k)])
        # Every denominator is a power of two, and so has an inverse modulo the order.
        if any(coefficient.numerator % order for word, coefficient in difference.items() if word):
            return "the digits do not add up to the scalar"
        return "the sum is off by a constant point" if difference[""].numerator % order else ""
