"""Nath, sections 4.5 and 4.6: reduction of saturated limbs modulo 2^m - delta.

A saturated element is one whole number here, as it is in the generator. The thesis's limbs are its 64-bit words.
"""

from collections.abc import Iterator
from functools import partial

from limbsmith.chains import library
from limbsmith.chains.blocks import carry
from limbsmith.chains.shape import Shape
from limbsmith.chains.trace import WORD, Trace

from ..claims import Claim, bound_claims, false_claims
from ..derivation import Derivation, Value
from ..limbs import Writer, bits, reduces, run_chain, widths
from ..primes import SATURATED, Layout, only

MERSENNE = only(SATURATED, "p127_1", "p521_1", "p607_1")
TWO_WORDS = only(SATURATED, "p127_1")
LONGER = [one for one in SATURATED if one not in TWO_WORDS]
WITH_A_SPARE_BIT = [one for one in SATURATED if one.shape.widths[-1] < WORD]
LARGE_FOLDING_FACTOR = only(SATURATED, "p221_3", "p222_117", "p266_3", "p414_17", "p521_1", "p607_1")


def product(d: Derivation, size: int) -> Value:
    """Of two numbers of `size` bits."""
    return d.product(d.input("g", bits(size)), d.input("f", bits(size)))


def _words(d: Derivation, number: Value, count: int) -> list[Value]:
    """The last takes all that is left."""
    words = []
    for _ in range(count - 1):
        word, number = d.split(number, WORD)
        words.append(word)
    return [*words, number]


# Algorithm 4.4.


def theorem_4_1(d: Derivation, shape: Shape) -> None:
    reduces(d, shape, library.reduceSLMP().expand, [product(d, shape.bits)], [bits(shape.bits)])


def claim_4_1(d: Derivation, shape: Shape) -> None:
    nu, count = shape.widths[-1], shape.count
    words = _words(d, product(d, shape.bits), 2 * count)
    for j in range(count - 1, 2 * count - 1):
        low, high = d.split(words[j], nu)
        d.require(low, bits(nu), f"the low part of word {j}")
        is_short = j == 2 * count - 2 and 2 * nu <= WORD
        d.require(high, bits(nu if is_short else WORD - nu), f"the high part of word {j}")


def claim_4_2(d: Derivation, shape: Shape) -> None:
    run_chain(d, shape, library.reduceSLMP().expand, [product(d, shape.bits)])
    d.require_limbs(_words(d, d.written["folded"][0], shape.count), widths(shape), "upper word")


def claim_4_3(d: Derivation, shape: Shape) -> None:
    run_chain(d, shape, library.reduceSLMP().expand, [product(d, shape.bits)])
    _, total, *_ = d.written[0]  # the lower half, and then its sum with the upper
    low, carried = d.split(total, shape.bits)
    d.require_if(carried, low, (0, (1 << shape.bits) - 2), "beneath a carry, the sum")


# Algorithms 4.5 and 4.6.


def lemma_4_1(d: Derivation, _: Shape) -> None:
    x = d.input("x", bits(WORD))
    y1, y2 = (d.input(name, (0, 1 << WORD - 1)) for name in ("y1", "y2"))
    low, carried = d.split(d.sum([(x, 1), (y1, 1)]), WORD)
    d.require_if(carried, d.sum([(low, 1), (y2, 1)]), bits(WORD), "after a carry, the second sum")


def _operand_bits(shape: Shape) -> int:
    return min(shape.bits + 1, WORD * shape.count)


def _branch_terms(shape: Shape) -> tuple[int, int]:
    """The two powers of two that the printed branch conditions compare with 2^63."""
    alpha, spare = shape.delta.bit_length(), WORD - shape.widths[-1]
    return 1 << spare + alpha, 1 << 2 * alpha + (2 if spare else 0)


def _printed_4_5(trace: Trace) -> None:
    """The last carry goes only as far as the test of step 24 says."""
    shape, (first, second) = trace.shape, _branch_terms(trace.shape)
    is_short = max(first, second) + first - (1 << shape.delta.bit_length()) <= 1 << WORD - 1
    library.reduceSLPMP().expand(trace)
    trace.fold(shape.bits, stop=WORD if is_short else 2 * WORD)


def _printed_4_5_in_two_words(trace: Trace) -> None:
    """Steps 15 and 19 both write word 1, and the second starts from its old value."""
    trace.fold(2 * WORD)
    trace.split(0, trace.shape.bits, 0, "r")
    trace.split(0, WORD, "u", "old")
    trace.sum("u", ("u", 1), ("r", trace.shape.delta))
    trace.split("u", WORD, "u", "q")
    trace.sum("v", ("old", 1), ("q", 1))
    trace.split("v", WORD, "v", "c")
    trace.sum(0, ("u", 1), ("old", 1 << WORD), ("c", 1 << WORD))
    trace.fold(trace.shape.bits)


def theorem_4_2(d: Derivation, shape: Shape, write: Writer, extra_bits: int = 0) -> None:
    reduces(d, shape, write, [product(d, _operand_bits(shape))], [bits(shape.bits + extra_bits)])


def claim_4_4(d: Derivation, shape: Shape) -> None:
    run_chain(d, shape, library.reduceSLPMP(full=True).expand, [product(d, _operand_bits(shape))])
    _, _, s = d.written["folded"]
    d.require(s, (0, 1), "s")


def _printed_4_6(trace: Trace, always_else: bool = False) -> None:
    """The last carry goes only as far as the test of step 21 says."""
    boundary = WORD * trace.shape.count
    is_short = max(_branch_terms(trace.shape)) <= 1 << WORD - 1 and not always_else
    trace.fold(boundary)
    trace.fold(boundary)
    trace.fold(boundary, stop=WORD if is_short else 2 * WORD)


def theorem_4_3(d: Derivation, shape: Shape, write: Writer) -> None:
    reduces(d, shape, write, [product(d, WORD * shape.count)], [bits(WORD * shape.count)])
    _, top_word, *_ = d.written["folded"]
    d.search_within[top_word] = (top_word.bounds[1] - 1,) * 2


# Algorithm 4.7.


def _printed_4_7(trace: Trace) -> None:
    """Steps 15 to 17 carry no further than word 1."""
    (library.reduceSL() + carry(trace.shape.count - 1) + carry(0)).expand(trace)


def _printed_4_7_in_two_words(trace: Trace) -> None:
    """Step 17 starts from word 1 as it was before step 15 masked it."""
    library.reduceSL().expand(trace)
    trace.split(1, trace.shape.widths[1], "masked", "c")
    trace.sum(0, (0, 1), ("c", trace.shape.delta))
    trace.carry(0)


def theorem_4_4(d: Derivation, shape: Shape, write: Writer, extra_bit: bool = False) -> None:
    limits = widths(shape, [shape.count - 1] if extra_bit else [])
    reduces(d, shape, write, d.limbs("h", [bits(128)] * shape.count), limits)


def theorem_4_4_in_full(d: Derivation, shape: Shape) -> None:
    columns = d.limbs("h", [bits(128)] * shape.count)
    reduces(d, shape, library.reduceSL(full=True).expand, columns, [bits(shape.bits)])


def claims() -> Iterator[Claim]:
    for number, statement, state in [
        ("Theorem 4.1", "reduceSLMP takes a product of m-bit numbers to a congruent m-bit number.", theorem_4_1),
        ("Claim 4.1", "The product's upper words, cut at the top limb's width, have the stated sizes.", claim_4_1),
        ("Claim 4.2", "The upper half that reduceSLMP folds fits the limbs of an m-bit number.", claim_4_2),
        ("Claim 4.3", "If the first fold carries out of m bits, those bits are not all ones.", claim_4_3),
    ]:
        yield from bound_claims(f"Nath, {number}", statement, MERSENNE, state)

    statement = "Adding two numbers of at most 2^63 to a word, one after the other, never carries twice."
    yield from bound_claims("Nath, Lemma 4.1", statement, SATURATED, lemma_4_1)
    statement = "The last fold of reduceSLPMP(full=True) moves at most one bit."
    yield from bound_claims("Nath, Claim 4.4", statement, SATURATED, claim_4_4)

    source, given = "Nath, Theorem 4.2", "takes a product of (m+1)-bit numbers (m-bit, if m fills the words)"
    statement = f"As printed, Algorithm 4.5 {given} to a congruent m-bit number."
    yield from false_claims(source, statement, TWO_WORDS, partial(theorem_4_2, write=_printed_4_5_in_two_words))
    yield from bound_claims(source, statement, LONGER, partial(theorem_4_2, write=_printed_4_5))
    statement = f"reduceSLPMP(full=True), which also serves two words, {given} to a congruent m-bit number."
    state_4_2 = partial(theorem_4_2, write=library.reduceSLPMP(full=True).expand)
    yield from bound_claims(source, statement, SATURATED, state_4_2)
    statement = "reduceSLPMP takes a product of (m+1)-bit numbers to a congruent (m+1)-bit number."
    state_4_2 = partial(theorem_4_2, write=library.reduceSLPMP().expand, extra_bits=1)
    yield from bound_claims(source, statement, WITH_A_SPARE_BIT, state_4_2)

    source, result = "Nath, Theorem 4.3", "takes a product of full words to a congruent number in as many words."
    versions: list[tuple[str, Writer, list[Layout]]] = [
        ("As printed, Algorithm 4.6", _printed_4_6, LARGE_FOLDING_FACTOR),
        ("Corrected to carry into word 1 always, Algorithm 4.6", partial(_printed_4_6, always_else=True), []),
        ("reduceSLPMPa, which carries as far as the bounds need,", library.reduceSLPMPa().expand, []),
    ]
    for subject, write, false_for in versions:
        yield from bound_claims(source, f"{subject} {result}", SATURATED, partial(theorem_4_3, write=write), false_for)

    source = "Nath, Theorem 4.4"
    statement = "reduceSL takes 128-bit columns to congruent limbs, with one extra bit in the top one."
    state_4_4 = partial(theorem_4_4, write=library.reduceSL().expand, extra_bit=True)
    yield from bound_claims(source, statement, SATURATED, state_4_4)
    statement = "As printed, Algorithm 4.7 in full takes 128-bit columns to a congruent m-bit number."
    yield from false_claims(source, statement, TWO_WORDS, partial(theorem_4_4, write=_printed_4_7_in_two_words))
    yield from bound_claims(source, statement, LONGER, partial(theorem_4_4, write=_printed_4_7))
    statement = "reduceSL(full=True), which also serves two words, takes 128-bit columns to a congruent m-bit number."
    yield from bound_claims(source, statement, SATURATED, theorem_4_4_in_full)
