"""Sums of products that are each reduced once, where the bounds leave room for that."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from ..chains.room import Overflow
from ..chains.shape import linear_bounds
from ..formulas.tasks import Products
from ..ir import hints
from ..ir.hints import word_form
from .elements import Element, FieldCode, product_meaning
from .packings.words import WordPacking
from .reductions.montgomery import MontgomeryReduction


def sums_of_products(
    code: FieldCode[Any], names: Sequence[str], products: Products, operands: Sequence[Element[Any]]
) -> tuple[list[Element[Any]], int]:
    """The sums, and how many reductions of a product they took."""
    if len(products.pairs) > 1:
        for prepare in (code.as_factor, lambda element: code.as_factor(code.reduce(element))):
            ready = [code.cut(prepare(operand)) for operand in operands]
            with suppress(Overflow), code.block.attempt():
                at_once = _in_words if isinstance(code.packing, WordPacking) else _in_columns
                return at_once(code, names, products, ready), len(names)
    reduced = [
        code.mul(names[0] if products.sums == ((1,),) else "product", operands[i], operands[j])
        for i, j in products.pairs
    ]
    each = zip(names, products.sums, strict=True)
    return [code.total(name, [x for x in zip(reduced, own, strict=True) if x[1]]) for name, own in each], len(reduced)


def _in_columns(
    code: FieldCode[Any], names: Sequence[str], products: Products, operands: Sequence[Element[Any]]
) -> list[Element[Any]]:
    """Columns of two words are only added: a product that is subtracted has a factor negated."""
    columns, meanings, sums = [], [], [list(own) for own in products.sums]
    for k, (i, j) in enumerate(products.pairs):
        first, second = operands[i], operands[j]
        if code.numbers.lanes == 1 and any(own[k] < 0 for own in sums):
            if any(own[k] > 0 for own in sums):
                raise Overflow("a product is both added and subtracted")
            first = code.cut(code.linear("negated", (first, -1)))
            for own in sums:
                own[k] = -own[k]
        code.note("product", f"{first.names} * {second.names}")
        columns.append(code.reduction.columns(first.limbs, second.limbs))
        meanings.append(product_meaning(first, second))
    results = []
    for name, own in zip(names, sums, strict=True):
        code.note(name, "a sum of those products, reduced once")
        total = code.reduction.carried(
            code.reduction.sum_of_columns([x for x in zip(columns, own, strict=True) if x[1]])
        )
        by_lane = zip(*meanings, strict=True)
        results.append(Element(total, [hints.linear(*zip(lane, own, strict=True)) for lane in by_lane], name))
    return results


def _in_words(
    code: FieldCode[Any], names: Sequence[str], products: Products, operands: Sequence[Element[Any]]
) -> list[Element[Any]]:
    """Each long number is named for the checker, which then proves one product, sum or reduction at a time."""
    wide, plan, reduction = code.wide, code.plan, code.reduction

    def named(name: str, number: Any, meaning: hints.Polynomial) -> tuple[Any, hints.Polynomial]:
        form = word_form(-(-number.bounds[1].bit_length() // 64) or 1, number.bounds[1], 2 * plan.montgomery)
        return code.named_number(name, number, form, hints.as_claim(meaning))

    @cache
    def long_product(k: int) -> tuple[Any, hints.Polynomial]:
        """Made when first needed, so that it runs while the reduction before it waits."""
        first, second = (operands[i] for i in products.pairs[k])
        code.note("product", f"{first.names} * {second.names}")
        return named("product", wide.multiply(*first.limbs, *second.limbs), *product_meaning(first, second))

    results = []
    unit = plan.prime << 64 * (plan.shape.count - 1)  # a multiple of this leaves the lower words alone
    for name, own in zip(names, products.sums, strict=True):
        used = [(*long_product(k), factor) for k, factor in enumerate(own) if factor]
        code.note(name, "a sum of those products, reduced once")
        terms = [(number, factor) for number, _, factor in used]
        meaning = hints.linear(*((meaning, factor) for _, meaning, factor in used))
        least = linear_bounds([(number.bounds, factor) for number, factor in terms])[0]
        total, meaning = named("total", wide.sum(terms, -(least // unit) * unit), meaning)
        if isinstance(reduction, MontgomeryReduction):
            total, meaning = code.canonical(reduction.rounds(total), meaning, plan.montgomery)
            results.append(Element(code.packing.limbs_of(total), [meaning], name))
        else:
            results.append(Element(reduction.carried([total]), [meaning], name))
    return results
