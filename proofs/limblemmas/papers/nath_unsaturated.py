"""Nath, sections 4.7 and 4.8: products and reduction of unsaturated 64-bit limbs modulo 2^m - delta."""

from collections.abc import Callable, Iterator
from functools import partial

from limbsmith.chains import library
from limbsmith.chains.blocks import Chain
from limbsmith.chains.shape import Interval, Shape

from ..claims import Claim, bound_claims
from ..derivation import Derivation, Value
from ..limbs import bits, columns, folded_columns, reduces, weighted, whole_product, widths
from ..primes import PRIMES, TYPE_A, TYPE_B, TYPE_G, UNSATURATED, only

DELTA_TOO_LARGE = only(UNSATURATED, "p127_1", "secp256k1")
NOT_OF_TYPE_A = only(TYPE_A, "p221_3", "p222_117", "p251_9", "p266_3", "p414_17", "p521_1")
Condition = Callable[[Shape], list[Interval]]


def general_condition(shape: Shape) -> list[Interval]:
    return widths(shape, extra_bit=[1])


def condition_a(shape: Shape) -> list[Interval]:
    return widths(shape, extra_bit=[0])


def condition_b(shape: Shape) -> list[Interval]:
    return widths(shape, extra_bit=range(shape.count))


def _product(d: Derivation, shape: Shape, condition: Condition) -> list[Value]:
    """mulUSL; or mulUSLa (4.46), which splits each upper column first, for the one prime that needs it."""
    f, g = d.limbs("f", condition(shape)), d.limbs("g", condition(shape))
    if shape.prime != PRIMES["secp256k1"]:
        return folded_columns(d, shape, f, g)
    count, eta = shape.count, shape.widths[0]
    whole, factor = columns(d, shape, f, g), pow(2, count * eta, shape.prime)
    terms = [[(column, 1)] for column in whole[:count]]
    for k, column in enumerate(whole[count:]):
        for target, part in enumerate(d.split(column, eta), k):
            terms[target].append((part, factor))
    folded = [d.sum(column, what=f"column {k}") for k, column in enumerate(terms)]
    d.require_congruent(weighted(folded, shape), whole_product(d, f, g, shape), shape.prime)
    return folded


def condition_on_delta(d: Derivation, shape: Shape, exponent: int) -> None:
    """delta < 2^(2 eta + nu - exponent), with both sides times 2^exponent."""
    delta = d.input("delta", (shape.delta, shape.delta))
    limit = bits(2 * shape.widths[0] + shape.widths[-1])
    d.require(d.sum([(delta, 1 << exponent)]), limit, f"delta times 2^{exponent}")


def column_size(d: Derivation, shape: Shape, condition: Condition, size: Callable[[Shape], int]) -> None:
    d.require_limbs(_product(d, shape, condition), [bits(size(shape))] * shape.count, "column")


def _type_a_bits(shape: Shape) -> int:
    return 62 + shape.widths[-1]


def _theorem(d: Derivation, shape: Shape, chain: Chain, result: Condition, column: Callable[[Shape], Interval]) -> None:
    d.room = 128
    reduces(d, shape, chain.expand, d.limbs("h", [column(shape)] * shape.count), result(shape))


def _on_products(d: Derivation, shape: Shape, chain: Chain, result: Condition, operands: Condition) -> None:
    d.room = 128
    reduces(d, shape, chain.expand, _product(d, shape, operands), result(shape))


def _range_of_4_5(shape: Shape) -> Interval:
    return 0, 2**128 - 2 ** (128 - shape.widths[0]) - 1


def _both_forms(
    named: Callable[[bool], Chain], condition: Condition, loose: str
) -> Iterator[tuple[Chain, Condition, str]]:
    """The partial and the full reduction, each with the bounds that it promises and those in words."""
    yield named(False), condition, f"congruent limbs with an extra bit in {loose}, within 128 bits throughout."
    yield named(True), widths, "congruent limbs of their own widths, within 128 bits throughout."


def _theorem_4_5() -> Iterator[Claim]:
    source = "Nath, Theorem 4.5"
    statement = "The theorem's condition, delta < 2^(2 eta + nu - 129), holds as the text says."
    yield from bound_claims(source, statement, UNSATURATED, partial(condition_on_delta, exponent=129), DELTA_TOO_LARGE)
    for chain, result, promise in _both_forms(library.reduceUSL, general_condition, "limb 1"):
        statement = f"{chain.text} takes columns below 2^128 - 2^(128 - eta) to {promise}"
        state = partial(_theorem, chain=chain, result=result, column=_range_of_4_5)
        if result is widths:  # only where the theorem's condition holds
            yield from bound_claims(source, statement, [x for x in UNSATURATED if x not in DELTA_TOO_LARGE], state)
        else:
            yield from bound_claims(source, statement, UNSATURATED, state, false_for=DELTA_TOO_LARGE)
        statement = f"Corrected to need no condition: {chain.text} takes a product of its partial results to {promise}"
        state = partial(_on_products, chain=chain, result=result, operands=general_condition)
        yield from bound_claims(source, statement, UNSATURATED, state)


def _theorem_4_6() -> Iterator[Claim]:
    source = "Nath, Theorem 4.6"
    statement = "The theorem's condition, delta < 2^(2 eta + nu - 130), holds for each type A prime."
    yield from bound_claims(source, statement, TYPE_A, partial(condition_on_delta, exponent=130), DELTA_TOO_LARGE)
    statement = "A type A prime's product has columns below 2^(62 + nu), the theorem's range."
    state = partial(column_size, condition=condition_a, size=_type_a_bits)
    yield from bound_claims(source, statement, TYPE_A, state, false_for=NOT_OF_TYPE_A)
    for chain, result, promise in _both_forms(library.reduceUSLA, condition_a, "limb 0"):
        statement = f"{chain.text} takes columns below 2^(62 + nu) to {promise}"
        state = partial(_theorem, chain=chain, result=result, column=lambda shape: bits(_type_a_bits(shape)))
        yield from bound_claims(source, statement, TYPE_A, state)
        statement = f"Corrected to need no condition: {chain.text} takes a product of its partial results to {promise}"
        state = partial(_on_products, chain=chain, result=result, operands=condition_a)
        yield from bound_claims(source, statement, TYPE_A, state)


def _theorem_4_7() -> Iterator[Claim]:
    source = "Nath, Theorem 4.7"
    statement = "The theorem's condition, delta < 2^(2 eta + nu - 130), holds for each type B prime."
    yield from bound_claims(source, statement, TYPE_B, partial(condition_on_delta, exponent=130))
    statement = "With an extra bit in every limb, a type B prime's product has 128-bit columns."
    yield from bound_claims(source, statement, TYPE_B, partial(column_size, condition=condition_b, size=lambda _: 128))
    for chain, result, promise in _both_forms(library.reduceUSLB, condition_b, "each"):
        state = partial(_theorem, chain=chain, result=result, column=lambda _: bits(128))
        yield from bound_claims(source, f"{chain.text} takes 128-bit columns to {promise}", TYPE_B, state)


def claims() -> Iterator[Claim]:
    source = "Nath, section 4.7.2"
    statement = "A type G prime's product has columns below 2^127."
    state = partial(column_size, condition=general_condition, size=lambda _: 127)
    yield from bound_claims(source, statement, TYPE_G, state, false_for=only(TYPE_G, "p512_569", "p607_1"))
    statement = "Corrected: they are below 2^128."
    state = partial(column_size, condition=general_condition, size=lambda _: 128)
    yield from bound_claims(source, statement, TYPE_G, state)
    yield from _theorem_4_5()
    yield from _theorem_4_6()
    yield from _theorem_4_7()
