"""The generator's own arithmetic agrees with the checker's, which was written apart from it."""

import random

import pytest

from limbcheck.fields import tower as their_field
from limbcheck.rules.divsteps.termination import steps_needed as steps_proved
from limbcheck.rules.gls.curve import Gls
from limbsmith.mathematics import towers
from limbsmith.mathematics.divsteps import steps_needed
from limbsmith.specs.lookup import load_spec


@pytest.mark.parametrize("polynomial", [2**127 + 2**63 + 1, 2**65 + 2**18 + 1, 2**127 + 2**126 + 1])
def test_towers(polynomial):
    ours, theirs, rng = towers.Tower(polynomial), their_field.tower(polynomial), random.Random(0)
    for _ in range(3):
        raw = rng.getrandbits(256)
        a, b, count = ours.reduced(raw), ours.reduced(rng.getrandbits(256)), rng.randrange(300)
        assert a == theirs.reduced(raw)
        assert ours.times(a, b) == theirs.times(a, b)
        assert ours.over(a, b) == theirs.times(a, theirs.inverse(b))
        assert ours.frobenius(a, count) == theirs.frobenius(a, count)
        assert (ours.trace(a), ours.halftrace(a)) == (theirs.trace(a), theirs.halftrace(a))
        assert ours.times(ours.root(a), ours.root(a)) == a


def test_irreducible_polynomials():
    found = [f for f in range(8, 1100) if towers.is_irreducible(f)]
    assert found == [f for f in range(8, 1100) if their_field.is_irreducible(f)] != []


def test_gls_group():
    ours = load_spec("gls254").group.points
    numbers = {"b": ours.b, "order": ours.order, "x": ours.base[0], "y": ours.base[1]}
    theirs = Gls(their_field.tower(ours.field.polynomial), numbers)
    assert ours.eigenvalue == theirs.eigenvalue
    table = [ours.with_lambda(point) for row in ours.rows(range(0, 6, 3), 2) for point in row]
    assert table == [tuple(x.number for x in theirs.multiple(odd, exponent)) for exponent in (0, 3) for odd in (1, 3)]


def test_the_checker_proves_our_count_of_divsteps_and_hardly_fewer():
    rng = random.Random(0)
    for bits in [64, 255, 256, 448, 1024, *rng.sample(range(64, 1024), 15)]:
        for modulus in (2**bits - 1, 2 ** (bits - 1) + rng.getrandbits(bits - 1)):
            assert 0 <= steps_needed(modulus) - steps_proved(modulus) <= 1
