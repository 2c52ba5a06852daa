"""The theorems that the rules for binary curves take on trust, tried on every point of a curve with 58."""

import random
from itertools import product

import pytest

from limbcheck.fields.tower import U, is_irreducible, tower
from limbcheck.rules.gls_laws import OPERATIONS, Conditions
from limbcheck.binary.multiples import PRECISION, Combination, S, constant, merged
from limbcheck.fields.polynomials import ONE, Polynomial
from limbcheck.engine.combinations import Multiple
from limbcheck.refusal import Obligation, Refusal
from tests.native import gls

FIELD, ORDER, ZERO = gls.Field(0b1011), 29, (0, 0)
ELEMENTS = list(product(range(8), repeat=2))


def points_with(b):
    f = FIELD
    pairs = product(ELEMENTS, ELEMENTS)
    return [
        (x, y)
        for x, y in pairs
        if f.times(y, gls.plus(x, y)) == gls.plus(f.times(f.square(x), gls.plus(x, gls.U)), (b, 0))
    ]


class Small:
    def __init__(self):
        b, self.points = next((b, points) for b in range(2, 8) if len(points := points_with(b)) == 2 * ORDER - 1)
        self.curve = curve = gls.Curve(FIELD, b, ORDER, ())
        base = curve.times(2, self.points[-1])
        self.multiples = [curve.times(j, base) for j in range(ORDER)]
        x, y = ((c0 ^ c1, c1) for c0, c1 in base)
        self.eigenvalue = self.multiples.index((x, gls.plus(y, FIELD.times(gls.U, x))))
        self.c = curve.of_order_two[1]

    def point(self, combination):
        j = (combination.a.constant + self.eigenvalue * combination.b.constant) * pow(2, -PRECISION, ORDER)
        return self.curve.add(self.multiples[j % ORDER], self.curve.of_order_two if combination.with_s else None)

    def formula(self, name, *points):
        def polynomial(element):
            return Polynomial(tower(FIELD.polynomial), {ONE: element[0] | element[1] * U})

        operands = ([polynomial(coordinate) for coordinate in point] for point in points)
        results = OPERATIONS[name].formula(polynomial(gls.U), polynomial(self.c), *operands)
        return [divmod(result.terms.get(ONE, 0), U)[::-1] for result in results]


@pytest.fixture(scope="module")
def small():
    return Small()


def encoded(system, point, z, m):
    """None if the system cannot hold the point. `z` is not zero, and `m` is anything."""
    f = FIELD
    if point is None:
        return {"xz": (z, ZERO), "xs": (m, z, ZERO), "result": (m, z, ZERO)}.get(system)
    x, y = point
    s = gls.plus(y, f.times(x, gls.plus(x, gls.U)))
    anywhere = {"x": (x,), "xz": (f.times(x, z), z), "xs": (f.times(x, z), f.times(s, f.square(z)), z)}
    if system in anywhere or system == "result":
        return anywhere.get(system, (x, y, z))
    if gls.plus(*f.orbit(x, 6)) == ZERO:
        return None
    slope = gls.plus(x, f.over(y, x))
    return {
        "affine": point,
        "lambda affine": (x, slope),
        "lambda": (f.times(x, z), f.times(slope, z), z),
        "lambda with t": (
            f.times(x, z),
            f.times(slope, z),
            z,
            f.times(gls.plus(f.square(slope), slope, gls.U), f.square(z)),
        ),
        "split": (f.times(x, z), f.times(gls.plus(slope, m), z), z, m),
    }[system]


def holds(system, coordinates, point):
    z = {"xz": coordinates[-1], "lambda affine": (1, 0)}.get(system) or coordinates[2]
    if point is None:
        return z == ZERO and (system in ("xs", "result") or (system == "xz" and coordinates[0] != ZERO))
    return z != ZERO and tuple(coordinates) == encoded(system, point, z, coordinates[-1])


class Exact(Conditions):
    """Judges finiteness by the point itself, so that every case that the conditions allow is tried."""

    def __init__(self, small):
        self.small = small

    def _finite(self, why, *points):
        if None in map(self.small.point, points):
            raise Refusal(Obligation.RESULT, why)


@pytest.mark.parametrize("share", [0.01, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", [name for name in OPERATIONS if name != "validate"])
def test_operation(name, share, small):
    operation, rng, tried = OPERATIONS[name], random.Random(0), 0
    everything = [constant(j) + torsion for j in range(ORDER) for torsion in (constant(0), S)]
    for operands in product(everything, repeat=min(2, len(operation.takes))):
        p, q = operands[0], operands[-1]
        if len(operands) > 1 and rng.random() > share:
            continue
        if len(operation.takes) == 3:
            operands += (q - p if name == "recover" else p - q,)
        given = [
            encoded(system, small.point(x), rng.choice(ELEMENTS[1:]), rng.choice(ELEMENTS))
            for system, x in zip(operation.takes, operands, strict=True)
        ]
        try:
            result = None if None in given else operation.effect(Exact(small), *operands)
        except Refusal:
            continue
        if result:
            assert holds(operation.gives, small.formula(name, *given), small.point(result)), operands
            tried += 1
    assert tried >= (20 if share == 1 else 3)


def test_validation_accepts_exactly_the_finite_points_of_the_subgroup(small):
    valid = {point for point in product(ELEMENTS, ELEMENTS) if small.formula("validate", point) == [ZERO, ZERO]}
    assert valid == set(small.multiples[1:])


def test_points_are_normalised_together(small):
    points = small.multiples[1:4]
    given = [encoded("lambda", point, z, ZERO) for point, z in zip(points, ELEMENTS[20:], strict=False)]
    expected = [x for point in points for x in encoded("lambda affine", point, (1, 0), ZERO)]
    assert small.formula("normalise", *given) == expected


def random_form(rng, bits):
    weights = {bit: rng.choice((-4, -2, -1, 1, 2, 4, 8)) for bit in bits if rng.random() < 0.5}
    return Multiple(rng.randrange(-9, 10), weights) * rng.choice((1, 2, 8))


def test_a_combination_that_is_called_finite_always_is():
    order, root, rng, bits, verdicts = 101, 10, random.Random(0), range(3), set()
    for _ in range(5000):
        combination = Combination(random_form(rng, bits), random_form(rng, bits))
        values = (combination.given(bits, case) for case in range(8))
        meets_infinity = any((x.a.constant + root * x.b.constant) % order == 0 for x in values)
        verdicts.add((combination.is_finite(order), meets_infinity))
    assert verdicts == {(True, False), (False, False), (False, True)}


def test_merging_keeps_every_case():
    rng, bits, sizes = random.Random(0), [4, 7], set()
    for _ in range(500):
        forms = [random_form(rng, [1]) for _ in range(2)]
        cases = [
            Combination(rng.choice(forms) + Multiple(rng.randrange(3)), with_s=rng.random() < 0.1) for _ in range(4)
        ]
        found = merged(bits, cases)
        assert [found.given(bits, case) for case in range(4)] == cases
        sizes.add(len(found.bits))
    assert sizes == {0, 1, 2}


def test_irreducible_polynomials_are_counted_rightly():
    assert [sum(map(is_irreducible, range(1 << n, 2 << n))) for n in range(1, 10)] == [2, 1, 2, 3, 6, 9, 18, 30, 56]
