"""A curve that can be shown wrong is refused at its line, and the mathematics agrees with counting points."""

from collections import Counter

import pytest

from limbsmith import BadInput, Field, MontgomeryCurve
from limbsmith.mathematics.montgomery import TwoPart, XLine
from limbsmith.specs.lookup import load_spec
from tests.curves import TOY_EDWARDS
from tests.support import limbsmith, write_spec

P = 2**255 - 19
ORDER = 2**252 + 27742317777372353535851937790883648493
TWIST_ORDER = (2 * P + 2 - 8 * ORDER) // 4
OF_ORDER_8 = 325606250916557431795983626356110631294008115727848805560023387167927233504
POLY = 2**130 - 5  # with A = 6, the curve and its twist have 4 (2^128 - 1) points


@pytest.mark.parametrize("order", ["", f"order={ORDER}", f"order={ORDER}, table_bytes=0"], ids=len)
@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ("121665, 9, 8", "with A=486662|a point of order 128"),
        ("121666, 9, 8", "with A=486662|a point of order 32"),
        ("486662, 1, 8", "small order, 4,"),
        ("486662, -1, 8", "small order, 4,"),
        (f"486662, {OF_ORDER_8}, 8", "small order, 8,"),
        ("486662, 9, 4", "not 4: .* learn bits .* cofactor=8"),
        ("486662, 9, 16", "not 16: .* cofactor=8"),
    ],
)
def test_slips_in_curve25519(numbers, cause, order, tmp_path):
    with pytest.raises(BadInput, match=f"mine.py:3: .*({cause})"):
        load_spec(str(write_spec(tmp_path, P, f"MontgomeryCurve(f, {numbers}, {order})")))


def test_explain_refuses_too(tmp_path):
    done = limbsmith("explain", write_spec(tmp_path, P, f"MontgomeryCurve(f, 486662, 9, 4, order={ORDER})"))
    assert done.returncode == 2 and "mine.py:3: the cofactor is not 4" in done.stderr


def test_a_base_on_the_twist_must_still_clear_the_curve():
    assert MontgomeryCurve(Field(P), 486662, 2, 8, order=TWIST_ORDER).cofactor == 8
    with pytest.raises(BadInput, match="the curve has a point of order 8"):
        MontgomeryCurve(Field(P), 486662, 2, 4, order=TWIST_ORDER)


@pytest.mark.parametrize("order", [3, 641, 6700417, 3 * 5 * 17 * 257 * 274177, 65537 * 274177 * 6700417])
def test_base_of_odd_smooth_order(order):
    base = next(filter(None, (XLine(POLY, 6).times((POLY + 1) // order, u) for u in range(2, 20))))
    for stated in (None, 2**128 - 1):
        with pytest.raises(BadInput, match="small order"):
            MontgomeryCurve(Field(POLY), 6, base, 4, order=stated)


def test_order_and_cofactor_must_account_for_every_point():
    base = XLine(POLY, 6).times(12, 3)
    with pytest.raises(BadInput, match="Hasse"):
        MontgomeryCurve(Field(POLY), 6, base, 4, order=(2**128 - 1) // 3)


def test_more_twos_than_clamping_can_clear():
    with pytest.raises(BadInput, match="no cofactor suits"):
        MontgomeryCurve(Field("2^79 - 67"), 2**78 + 12345, 9, 256)


@pytest.mark.parametrize("p", [97, 101, 103, 127])
def test_two_parts_against_counting(p):
    for A in {*range(p)} - {2, p - 2}:
        line = XLine(p, A)
        counts = Counter(map(line.side, range(p)))
        for side in (1, -1):
            points = 1 + counts[0] + 2 * counts[side]
            size, xs = points & -points, [x for x in range(p) if line.side(x) != -side]
            exponents = (1 << i for i in range(9) if all(line.times(points // size << i, x) is None for x in xs))
            assert line.may_have_points(points) and line.two_part(side, 256) == TwoPart(size, next(exponents))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("d=0", "singular"),
        ("a=0", "singular"),
        ("d=-1", "singular"),
        ("d=4", "not complete.*: d is a square"),
        ("a=2", "not complete.*: a is not a square modulo"),
        ("a=-2, d=-1", "a is not a square and d is a square.*Exchanging a and d"),
        ("a=1", "not on the curve .* give a="),
        ("base=(1, 2)", "not on the curve"),
        ("base=(0, 1)", "small order"),
        ("base=(0, -1)", "small order"),
        ("base=(-x, -y)", "does not have this order"),  # it has twice that
        ("order=8 * order", "`order` is not prime"),
        ("order=2**61 - 1", "does not have this order"),
        ("cofactor=4", r"not 4: the curve has 8 \* order"),
        ("cofactor=16", "not 16"),
        ("cofactor=8.0", "whole numbers"),
        ("base=y", "a pair"),
    ],
)
def test_slips_in_an_edwards_curve(change, cause, tmp_path):
    p, numbers = TOY_EDWARDS
    names = "(x, y), order = {base}, {order}".format(**numbers)
    with pytest.raises(BadInput, match=f"mine.py:4: .*{cause}"):
        load_spec(str(write_spec(tmp_path, p, names, f"EdwardsCurve(f, **{numbers} | dict({change}))")))
