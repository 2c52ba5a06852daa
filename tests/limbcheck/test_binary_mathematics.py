"""The laws that the rule for binary curves takes on trust, tried on every point of a curve with 58."""

import random
from itertools import product

import pytest

from limbcheck.engine.combinations import Combination, Multiple
from limbcheck.engine.rule import GENERATOR
from limbcheck.fields.polynomials import constant
from limbcheck.fields.tower import U, is_irreducible, tower
from limbcheck.refusal import Refusal
from limbcheck.rules.gls.curve import GlsLaws
from limbcheck.rules.gls.effects import PSI, Effects, S
from tests.native import gls

FIELD, ORDER, ZERO = gls.Field(0b1011), 29, (0, 0)
ELEMENTS = list(product(range(8), repeat=2))
TOWER = tower(FIELD.polynomial)


def points_with(b):
    f = FIELD
    pairs = product(ELEMENTS, ELEMENTS)
    return [
        (x, y)
        for x, y in pairs
        if f.times(y, gls.plus(x, y)) == gls.plus(f.times(f.square(x), gls.plus(x, gls.U)), (b, 0))
    ]


def polynomials(coordinates):
    return tuple(constant(TOWER, c0 | c1 * U) for c0, c1 in coordinates)


class Small:
    def __init__(self):
        b, self.points = next((b, points) for b in range(2, 8) if len(points := points_with(b)) == 2 * ORDER - 1)
        self.curve = curve = gls.Curve(FIELD, b, ORDER, ())
        base = curve.times(2, self.points[-1])
        self.multiples = [curve.times(j, base) for j in range(ORDER)]
        x, y = ((c0 ^ c1, c1) for c0, c1 in base)
        self.eigenvalue = self.multiples.index((x, gls.plus(y, FIELD.times(gls.U, x))))
        self.rule = GlsLaws(TOWER, b, ORDER)

    def point(self, combination):
        j = combination[GENERATOR].constant + self.eigenvalue * combination[PSI].constant
        multiple = self.multiples[j * pow(2, -self.rule.halvings, ORDER) % ORDER]
        return self.curve.add(multiple, self.curve.of_order_two if combination.plus_half else None)

    def compute(self, law, *points):
        return [divmod(x.number, U)[::-1] for x in self.rule.compute(law, *map(polynomials, points))]


SMALL = Small()


def encoded(kind, point, z, m):
    """None if the kind cannot hold the point. `z` is not zero, and `m` is anything."""
    f = FIELD
    if point is None:
        return {"xz": (z, ZERO), "xs": (m, z, ZERO)}.get(kind)
    x, y = point
    if kind == "affine":
        return (x, gls.plus(x, f.over(y, x))) if point in SMALL.multiples else None
    s = gls.plus(y, f.times(x, gls.plus(x, gls.U)))
    return {"xz": (f.times(x, z), z), "xs": (f.times(x, z), f.times(s, f.square(z)), z)}[kind]


def holds(kind, coordinates, point):
    z = (1, 0) if kind == "affine" else coordinates[-1]
    if point is None:
        return z == ZERO and (kind == "xs" or coordinates[0] != ZERO)
    return z != ZERO and tuple(coordinates) == encoded(kind, point, z, ZERO)


@pytest.mark.parametrize("share", [0.01, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", SMALL.rule.laws)
def test_law(name, share, monkeypatch):
    # Finiteness is judged by the point itself, so that every case that the conditions allow is tried.
    monkeypatch.setattr(Effects, "is_finite", lambda _, combination: SMALL.point(combination) is not None)
    law, rng, tried = SMALL.rule.laws[name], random.Random(0), 0
    everything = [SMALL.rule.combination(j) + torsion for j in range(ORDER) for torsion in (Combination({}), S)]
    for operands in product(everything, repeat=min(2, len(law.takes))):
        p, q = operands[0], operands[-1]
        if len(operands) > 1 and rng.random() > share:
            continue
        if len(law.takes) == 3:
            operands += (q - p if name == "recover" else p - q,)
        given = [
            encoded(kind.name, SMALL.point(x), rng.choice(ELEMENTS[1:]), rng.choice(ELEMENTS))
            for kind, x in zip(law.takes, operands, strict=True)
        ]
        try:
            result = None if None in given else law.effect(*operands)
        except Refusal:
            continue
        if result is not None:
            assert holds(law.gives.name, SMALL.compute(name, *given), SMALL.point(result)), operands
            tried += 1
    assert tried >= (20 if share == 1 else 3)


def test_affine_equation_holds_on_the_subgroup():
    assert all(SMALL.rule.contains(polynomials(encoded("affine", x, ZERO, ZERO))) for x in SMALL.multiples[1:])


def test_validation_accepts_exactly_the_finite_points_of_the_subgroup():
    valid = {point for point in product(ELEMENTS, ELEMENTS) if not any(SMALL.rule.faults(*polynomials(point)))}
    assert valid == set(SMALL.multiples[1:])


def random_form(rng, bits):
    weights = {bit: rng.choice((-4, -2, -1, 1, 2, 4, 8)) for bit in bits if rng.random() < 0.5}
    return Multiple(rng.randrange(-9, 10), weights) * rng.choice((1, 2, 8))


def test_a_combination_that_is_called_finite_always_is():
    order, root, rng, bits, verdicts = 101, 10, random.Random(0), range(3), set()
    for _ in range(5000):
        combination = Combination({GENERATOR: random_form(rng, bits), PSI: random_form(rng, bits)})
        values = (combination.given(bits, case) for case in range(8))
        meets_infinity = any((x[GENERATOR].constant + root * x[PSI].constant) % order == 0 for x in values)
        verdicts.add((Effects(order).is_finite(combination), meets_infinity))
    assert verdicts == {(True, False), (False, False), (False, True)}


def test_irreducible_polynomials_are_counted_rightly():
    assert [sum(map(is_irreducible, range(1 << n, 2 << n))) for n in range(1, 10)] == [2, 1, 2, 3, 6, 9, 18, 30, 56]
