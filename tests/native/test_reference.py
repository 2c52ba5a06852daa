"""The yardsticks of the native tests, checked themselves."""

import random

import pytest

from tests.native.catalog import CURVES, reference_curve
from tests.native.elements import Layout, special_value

P = 2**255 - 19


@pytest.mark.parametrize("curve", [reference_curve(name) for name in CURVES], ids=lambda curve: curve.name)
def test_reference_ladder_gives_the_known_answers(curve):
    answers = curve.known_answers()
    assert len(answers) >= 16
    for label, k, u, result in answers:
        assert curve.scalarmult(k, u) == result, label


@pytest.mark.parametrize(
    ("width", "count", "low", "high", "extra"),
    [
        (64, 4, 0, 2**64 - 1, {}),
        (64, 4, 0, 2**64 - 1, {"max": hex(P - 1), "montgomery": 256}),
        (51, 5, 0, 2**54, {}),
        (51, 5, 2**51, 2**53, {"max": hex(3 * P)}),
    ],
)
def test_elements_are_allowed_and_reach_the_bounds(width, count, low, high, extra):
    shifts = [width * i for i in range(count)]
    layout = Layout({"shifts": shifts, "low": [hex(low)] * count, "high": [hex(high)] * count, **extra}, P)
    rng = random.Random(0)
    elements = layout.corners(rng) + [layout.draw(rng) for _ in range(200)]
    assert all(layout.allows(limbs) for limbs in elements)
    assert {layout.least, layout.most} <= {layout.total(limbs) for limbs in elements}
    for value in (special_value(P, rng) for _ in range(200)):
        limbs = layout.holding(value, rng)
        assert layout.allows(limbs) and layout.value(limbs) == value
