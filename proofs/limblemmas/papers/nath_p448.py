"""Nath, chapter 5: arithmetic modulo 2^448 - 2^224 - 1, in seven words and in eight 56-bit limbs."""

from collections.abc import Iterator
from functools import partial

from limbsmith.chains import library
from limbsmith.chains.blocks import carry, carry_all, fold
from limbsmith.chains.shape import Shape
from limbsmith.chains.trace import Trace

from ..claims import Claim, bound_claims, false_claims
from ..derivation import Derivation
from ..limbs import Writer, bits, reduces, widths
from ..primes import layout, saturated

WORDS = saturated("p448")
LIMBS = [layout("p448", 56)]
_LAST_TWO_FOLDS = fold(448) + fold(448, stop=256)  # steps 27 to 38 of Algorithm 5.1


def _printed_5_1(trace: Trace) -> None:
    """Step 18 keeps all of word 7 in the rotation, and step 20 then takes its upper half again."""
    trace.split(0, 448, 0, "upper")
    trace.split("upper", 224, "c", "d")
    trace.split("upper", 64, "word 7", "rest")
    trace.split("word 7", 32, "low half", "counted twice")
    trace.sum("rotated", ("d", 1), ("c", 1 << 224), ("counted twice", 1 << 256))
    trace.sum(0, (0, 1), ("upper", 1), ("d", 1 << 224), ("rotated", 1))
    _LAST_TWO_FOLDS.expand(trace)


def theorem_5_1(d: Derivation, shape: Shape, write: Writer) -> None:
    reduces(d, shape, write, [d.input("h", bits(896))], [bits(448)])


def eighth_word(d: Derivation, shape: Shape, most: int) -> None:
    reduces(d, shape, _LAST_TWO_FOLDS.expand, [d.input("h", (0, (most + 1 << 448) - 1))], [bits(448)])


def theorem_5_2(d: Derivation, shape: Shape, write: Writer) -> None:
    difference = d.sum([(d.input("f", bits(448)), 1), (d.input("g", bits(448)), -1)])
    reduces(d, shape, write, [difference], [bits(448)])


def _lap_that_drops_carries(trace: Trace) -> None:
    """Steps 9 to 13 of Algorithm 5.3: each carry comes from the old limb, and that of the new sum is lost."""
    for i in range(8):
        trace.split(i, 56, f"low {i}", f"carry {i}")
    for i in range(1, 8):
        trace.sum(i, (i, 1), (f"carry {i - 1}", 1))
        trace.split(i, 56, i, "lost")
    trace.sum(0, ("low 0", 1), ("carry 7", 1))
    trace.sum(4, (4, 1), ("carry 7", 1))


def _printed_5_3(trace: Trace, full: bool) -> None:
    carry_all().expand(trace)
    _lap_that_drops_carries(trace)
    if full:
        _lap_that_drops_carries(trace)
        (carry(0) + carry(4)).expand(trace)


def theorem_5_3(d: Derivation, shape: Shape, write: Writer, full: bool) -> None:
    reduces(d, shape, write, d.limbs("h", [bits(128)] * 8), widths(shape, [] if full else [0, 4]))


def theorem_5_3_as_printed(d: Derivation, shape: Shape, full: bool) -> None:
    theorem_5_3(d, shape, partial(_printed_5_3, full=full), full)
    # One bit of limb 0 that reaches limb 2 only in the second round, whatever that limb holds.
    boxes = [(2**112, 2**112), (0, 0), bits(56), *[(0, 0)] * 5]
    d.search_within = dict(zip(d.inputs, boxes, strict=True))


def claims() -> Iterator[Claim]:
    source, result = "Nath, Theorem 5.1", "takes 14 words to a congruent number in 7."
    statement = f"As printed, read on unbounded integers, Algorithm 5.1 {result}"
    yield from false_claims(source, statement, WORDS, partial(theorem_5_1, write=_printed_5_1))
    statement = f"trinomial_fold, where step 18 takes half of word 7 and the last carry stops in word 3, {result}"
    yield from bound_claims(source, statement, WORDS, partial(theorem_5_1, write=library.trinomial_fold().expand))

    source = "Nath, section 5.3"
    statement = "Steps 27 to 38 of Algorithm 5.1 reduce 8 words to 7, whatever the eighth is."
    yield from false_claims(source, statement, WORDS, partial(eighth_word, most=2**64 - 1))
    statement = "Corrected: they do if the eighth is at most 2^32 - 2."
    yield from bound_claims(source, statement, WORDS, partial(eighth_word, most=2**32 - 2))

    statement = "Two folds take a difference of 7-word numbers to a congruent one, and no borrow leaves word 3."
    state = partial(theorem_5_2, write=lambda trace: trace.settle_number(2**448 - 1))
    yield from bound_claims("Nath, Theorem 5.2", statement, WORDS, state)

    source = "Nath, Theorem 5.3"
    for full, promise in [(False, "with an extra bit in limbs 0 and 4"), (True, "of 56 bits")]:
        result = f"takes 128-bit columns to congruent limbs {promise}."
        state = partial(theorem_5_3_as_printed, full=full)
        yield from false_claims(source, f"As printed, Algorithm 5.3 {result}", LIMBS, state)
        if full:
            stops_early = library.trinomial_carries() + carry(0, to=8) + carry(0) + carry(4)
            statement = f"With no carry dropped, but ending at steps 19 and 20, Algorithm 5.3 {result}"
            yield from false_claims(source, statement, LIMBS, partial(theorem_5_3, write=stops_early.expand, full=True))
        chain = library.trinomial_carries(full)
        state = partial(theorem_5_3, write=chain.expand, full=full)
        yield from bound_claims(source, f"{chain.text}, the corrected algorithm, {result}", LIMBS, state)
