"""Tracing, and the rounds that are found for a formula."""

import pytest

from limbsmith.curves import edwards, montgomery, weierstrass
from limbsmith.formulas.rounds import rounds_of
from limbsmith.formulas.terms import SMALL, select
from limbsmith.formulas.tracing import formula, trace


@formula("x y")
def example(x, y, bit, *, c):
    total = x + y
    unused = total * total  # noqa: F841
    square = select(bit, total, y) ** 2
    return square - c * x, y


def test_terms_keep_their_order_and_their_variables_names():
    traced = example(c=5)
    assert [(term.kind, term.name) for term in traced.terms if term.kind != "select"] == [
        ("sum", "total"),
        ("product", "square"),
        ("sum", "x"),
        ("sum", "y"),
    ]
    assert ([term.name for term in traced.inputs], traced.bits) == (["x", "y"], ["bit"])


def test_small_multiple_joins_its_sum_and_large_one_is_a_product():
    assert example(c=SMALL - 1).outputs[0].numbers == (1, 1 - SMALL)
    traced = example(c=SMALL)
    assert traced.is_sum_of_products(traced.outputs[0])


def test_input_can_be_fixed():
    assert [term.name for term in example(c=1, y=7).inputs] == ["x"]


def test_part_of_a_formula_needs_only_its_own_inputs():
    assert [term.name for term in montgomery.selecting_round(a24=3).only("X2").inputs] == ["X2", "Z2", "X3", "Z3"]


def test_branch_on_an_element():
    with pytest.raises(TypeError, match="use select"):
        trace("f", lambda a: [a if a else -a], "a", "r")


@pytest.mark.parametrize(
    ("traced", "width", "products"),
    [
        (montgomery.selecting_round(a24=121666), 4, 3),
        (edwards.signed_addition(), 4, 2),
        (weierstrass.doubling(half=2**255, third=-1), 4, 5),
        (weierstrass.coz_addition(), 2, 4),
    ],
    ids=lambda case: getattr(case, "name", case),
)
def test_found_rounds_have_as_few_products_as_can_be(traced, width, products):
    rounds = [[term for term in terms if term is not None] for terms in rounds_of(traced, width)]
    assert sum(terms[0].kind == "product" for terms in rounds) == products
