"""Linear forms in secret bits, and the Weierstrass reference formulas, against plain evaluation."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from limbcheck.groups.multiples import Multiple, merged
from limbcheck.refusal import Refusal
from limbcheck.weierstrass import formulas
from tests.native.weierstrass import Curve

BITS = [0, 1, 2, 3]
forms = st.builds(
    Multiple, st.integers(-99, 99), st.dictionaries(st.sampled_from(BITS), st.integers(-24, 24).filter(bool))
)


def values(form):
    return [form.constant + sum(w for bit, w in form.weights.items() if case >> bit & 1) for case in range(16)]


@given(forms, st.sampled_from([7, 31, 61]))
def test_never_divisible_is_never_wrong(form, order):
    assert not form.never_divisible(order) or all(value % order for value in values(form))


@given(forms, forms, st.integers(-3, 3))
def test_arithmetic(first, second, factor):
    assert values(first * factor - second) == [
        a * factor - b for a, b in zip(values(first), values(second), strict=True)
    ]


@given(forms, st.integers(0, 3))
def test_cases_merge_back_unless_one_is_changed(form, changed):
    cases = [form.given([1, 3], case) for case in range(4)]
    assert merged([1, 3], cases) == form
    cases[changed] += Multiple(1)
    with pytest.raises(Refusal, match="not linear"):
        merged([1, 3], cases)


def test_the_last_addition_is_complete_on_a_small_curve():
    """Every pair of finite points, equal and opposite ones included, each at a random scale."""
    p, rng = 59, random.Random(0)
    solutions = {
        b: [(x, y) for x in range(p) for y in range(p) if (x**3 - 3 * x + b - y * y) % p == 0] for b in range(3, 57)
    }
    b, points = next((b, points) for b, points in solutions.items() if len(points) + 1 in (53, 61, 67, 71))
    curve = Curve(p, b, points[0], len(points) + 1)
    for first in points:
        for second in points:
            z = rng.randrange(1, p)
            inputs = {"X": first[0] * z**2, "Y": first[1] * z**3, "Z": z, "x": second[0], "y": second[1]}
            total = formulas.reference(formulas.LAST_ADDITION, inputs, 0, b)
            result = tuple(total[name] * pow(total["Z"], -1, p) % p for name in "XY") if total["Z"] % p else None
            assert result == curve.add(first, second)
