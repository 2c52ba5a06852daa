"""A verdict gives a standard curve's name to that curve with its base point, and to no other."""

import pytest

from limbcheck.arithmetic.forms import words_form
from limbcheck.contracts.contract import Contract, Group
from limbcheck.reports.standards import curve_name
from limbsmith.specs.lookup import load_spec

NAMES = {
    "sm2": "SM2",
    "p256": "NIST P-256",
    "p384": "NIST P-384",
    "secp521r1": "NIST P-521",
    "secp256k1": "secp256k1",
    "edwards25519": "edwards25519",
    "edwards448": "edwards448",
    "edwards251_9": "Nath's E[1175/1174]",
    "edwards444_17": "Nath's E[1015/1014]",
    "edwards506_45": "Nath's E[249140/249139]",
    "edwards510_75": "Nath's E[-238225/238226]",
    "edwards521_1": "Nath's E[376015/376014]",
}


@pytest.mark.parametrize(
    "entry", [x if x in ("secp256k1", "edwards25519") else pytest.param(x, marks=pytest.mark.slow) for x in NAMES]
)
def test_name_covers_the_prime_each_coefficient_and_the_base(entry):
    group = load_spec(entry).group
    p, numbers, (x, y) = group.field.prime, group.numbers(), group.base

    def name(prime=p, **changes):
        return curve_name(Contract(2, "maax", prime, words_form(1), {}, group=Group(group.kind, numbers | changes)))

    assert name().startswith(NAMES[entry])
    twice = dict(zip("xy", group.points.add(group.base, group.base), strict=True))
    others = [name(p + 2), name(a=5), name(b=5, d=5), name(x=p - x), name(y=p - y), name(**twice)]
    assert set(others) == {"not a standard curve"}
