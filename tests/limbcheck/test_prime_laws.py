"""The laws that the rules over prime fields take on trust, tried on every pair of points of small curves."""

from contextlib import suppress
from itertools import product

import pytest
from sympy import isprime, primefactors

from limbcheck.contracts.contract import Curve, EdwardsHint
from limbcheck.engine.rule import BASE
from limbcheck.fields.base import PrimeField
from limbcheck.fields.polynomials import constant
from limbcheck.refusal import Refusal
from limbcheck.rules.edwards.curve import CompleteEdwards
from limbcheck.rules.montgomery.edwards import Edwards
from limbcheck.rules.square_roots import tonelli_shanks
from limbcheck.rules.weierstrass.curve import Weierstrass


def chord_and_tangent(p, a2, a4, first, second, b=1):
    """On b y^2 = x^3 + a2 x^2 + a4 x + a6, where None is infinity."""
    if not (first and second):
        return first or second
    (x1, y1), (x2, y2) = first, second
    if x1 == x2 and (y1 + y2) % p == 0:
        return None
    rise, run = (3 * x1 * x1 + 2 * a2 * x1 + a4, 2 * b * y1) if first == second else (y2 - y1, x2 - x1)
    slope = rise * pow(run, -1, p)
    x = (b * slope * slope - a2 - x1 - x2) % p
    return x, (slope * (x1 - x) - y1) % p


def weierstrass_curve(a, p=31):
    """A rule of prime order, and its base point's multiples."""
    for b in range(1, p):
        points = [(x, y) for x in range(p) for y in range(p) if (x**3 + a * x + b - y * y) % p == 0]
        if isprime(order := len(points) + 1) and (4 * a**3 + 27 * b * b) % p and 2 * order > p + 13:
            multiples = [None]
            while len(multiples) < order:
                multiples.append(chord_and_tangent(p, 0, a, multiples[-1], points[0]))
            return Weierstrass(p, {"a": a, "b": b, "x": points[0][0], "y": points[0][1], "order": order}), multiples
    raise AssertionError


@pytest.mark.parametrize("a", [-3, 0, 5])
@pytest.mark.parametrize("name", ["negate", "double", "add", "complete_add"])
def test_weierstrass_law(name, a):
    rule, multiples = weierstrass_curve(a)
    law, zero, refused = rule.laws[name], rule.a * 0, 0
    for factors in product(range(1, rule.order), repeat=len(law.takes)):
        try:
            result = law.effect(*map(rule.combination, factors))
        except Refusal:
            refused += 1
            continue
        found = rule.compute(name, *([zero + x for x in multiples[factor]] for factor in factors))
        if name == "complete_add":
            found = found[2] and (found[0] / found[2], found[1] / found[2])
        assert (tuple(x.number for x in found) if found else None) == multiples[result["P"].constant % rule.order]
    assert refused == (2 * (rule.order - 1) if name == "add" else 0)


@pytest.mark.parametrize(
    ("name", "a"),
    [
        *product(["projective", "negate_projective"], [-3, 0, 5]),
        *(pytest.param("add_projective", a, marks=pytest.mark.slow) for a in (-3, 5)),
        *(("add_projective", 0), ("psi", 0)),
    ],
)
def test_projective_law(name, a):
    """On every point, with infinity, and at scales that vary."""
    rule, multiples = weierstrass_curve(a)
    law, zero = rule.laws[name], rule.a * 0

    def coordinates(kind, factor, scale):
        point = multiples[factor]
        return [
            zero + x
            for x in (point if kind == rule.affine else [scale * x for x in ((*point, 1) if point else (0, 1, 0))])
        ]

    for factors in product(range(law.takes[0] == rule.affine, rule.order), repeat=len(law.takes)):
        operands = (coordinates(law.takes[i], x, 1 + (sum(factors) + i) % 30) for i, x in enumerate(factors))
        x, y, z = rule.compute(name, *operands)
        wanted = multiples[law.effect(*map(rule.combination, factors))["P"].constant % rule.order]
        assert ((x / z).number, (y / z).number) == wanted if wanted else y and not (x or z)
        assert len({*rule.projective.equation(x, y, z)}) == 1


@pytest.mark.parametrize("a", [-3, 5])
def test_psi_is_a_law_only_where_a_is_zero(a):
    assert "psi" not in weierstrass_curve(a)[0].laws


def test_chord_is_allowed_only_where_no_argument_makes_it_exceptional():
    """The argument can be any multiple of the base."""
    rule, allowed = weierstrass_curve(0)[0], set()
    for a, b, c, d in product(range(-2, 3), repeat=4):
        try:
            rule.laws["add"].effect(*(rule.combination(x) + rule.combination(y, 0, BASE) for x, y in ((a, b), (c, d))))
        except Refusal:
            continue
        allowed.add((a, b, c, d))
        for logarithm, sign in product(range(1, rule.order), (1, -1)):
            assert (a * logarithm + b + sign * (c * logarithm + d)) % rule.order
    assert {(1, 0, 2, 0), (0, 1, 0, 2)} <= allowed


def complete_curve(p, a):
    """The rule for the first d that it admits with this a, and all the curve's points."""
    roots = {x * x % p: {x, -x % p} for x in range(p)}
    for d in (d for d in range(p) if d not in roots):
        points = [(x, y) for y in range(p) for x in roots.get((1 - y * y) * pow(a - d * y * y, -1, p) % p, ())]
        order = primefactors(len(points))[-1]
        for x, y in points if order**2 > 16 * p else ():
            with suppress(Refusal):
                numbers = {"a": a, "d": d, "x": x, "y": y, "order": order, "cofactor": len(points) // order}
                return CompleteEdwards(p, numbers), points
    raise AssertionError


@pytest.mark.parametrize(
    ("p", "a", "stride"),
    [(293, 292, 59), *(pytest.param(p, a, 1, marks=pytest.mark.slow) for p, a in ((293, 4), (307, 1)))],
)
def test_complete_edwards_law_is_that_of_the_montgomery_curve(p, a, stride):
    """On points of every order. With a stride of 1 it tries every pair."""
    rule, points = complete_curve(p, a)
    d, zero = rule.d.number, rule.d * 0
    A, B = (top * pow(a - d, -1, p) for top in (2 * (a + d), 4))
    images = {(x, y): (u := (1 + y) * pow(1 - y, -1, p) % p, u * pow(x, -1, p) % p) for x, y in points if x}
    images |= {(0, 1): None, (0, p - 1): (0, 0)}

    def image(name, *operands):
        return images[tuple(x.number for x in rule.compute(name, *([zero + x for x in at] for at in operands)))]

    for first in points:
        assert rule.contains([zero + x for x in first])
        assert chord_and_tangent(p, A, 1, images[first], image("negate", first), B) is None
        assert image("double", first) == chord_and_tangent(p, A, 1, images[first], images[first], B)
        for second in points[::stride]:
            assert image("add", first, second) == chord_and_tangent(p, A, 1, images[first], images[second], B)


@pytest.mark.parametrize("p", [19, 13, 41, 17], ids=lambda p: f"{(p - 1) & (1 - p)} divides p - 1")
def test_root_of_a_ratio(p):
    field, squares = PrimeField(p), {x * x % p for x in range(p)}
    for u, v in product(range(p), range(1, p)):
        root = tonelli_shanks(constant(field, u), constant(field, v), lambda value: value).number
        assert ((v * root * root - u) % p == 0) == (u * v % p in squares)


def edwards_curves(p):
    """For each Montgomery curve and each of its two Edwards forms, the rule for a point of the largest odd order."""
    for A, flipped in product(range(3, p - 2), (False, True)):
        d = pow(-(A - 2) * pow(A + 2, -1, p), -1 if flipped else 1, p)
        points = [(x, y) for x in range(1, p) for y in range(p) if (y * y - x * x - 1 - d * x * x * y * y) % p == 0]
        for (x, y), order in product(points[:6], (7, 11, 13)):
            try:
                u = (-1 if flipped else 1) * (1 + y) * pow(1 - y, -1, p) % p
                yield Edwards(p, Curve(A, u, 4), EdwardsHint(d, x, y, order)), A, u
            except (Refusal, ValueError):
                continue
            break


@pytest.mark.parametrize("p", [41, 43])
def test_edwards_law_has_no_exception_and_maps_to_the_montgomery_curve(p):
    signs = set()
    for rule, A, u in edwards_curves(p):
        points = [rule.times(j, rule.base) for j in range(1, rule.order + 1)]
        for i, j in product(range(rule.order), repeat=2):
            assert rule.compute("add", points[i], points[j]) == points[(i + j + 1) % rule.order]
        multiple = None
        for _, y in points[:-1]:
            multiple = chord_and_tangent(p, A, 1, multiple, (u, 1), b=u**3 + A * u * u + u)
            assert (rule.sign * (1 + y) / (1 - y)).number == multiple[0]
        signs.add(rule.sign)
    assert signs == {1, -1}
