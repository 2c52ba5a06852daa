"""The laws that the rules over prime fields take on trust, tried on every pair of points of small curves."""

from itertools import product

import pytest
from sympy import isprime

from limbcheck.contracts.contract import Curve, EdwardsHint
from limbcheck.refusal import Refusal
from limbcheck.rules.montgomery.edwards import Edwards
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
