"""Mutants of each rule for complete Edwards curves. Most are wrong generators, whose hints describe the code truly."""

import pytest

from limbcheck.refusal import Refusal
from limbcheck.rules.edwards.curve import CompleteEdwards
from limbsmith.arithmetic.wide import WideArithmetic
from limbsmith.curves import complete_edwards
from limbsmith.curves.edwards import extended
from limbsmith.functions import edwards
from limbsmith.functions.numbers import Numbers
from limbsmith.functions.points import PointFunction
from limbsmith.methods.shared_doublings import SharedDoublings
from tests.curves import TOY_EDWARDS
from tests.limbcheck.subjects import assert_proved
from tests.limbcheck.toys import (
    assert_wrong,
    generated,
    ignore_check,
    is_right_on_the_cpu,
    return_only,
    right,
    with_k_and_j_exchanged,
    wrapped,
)
from tests.native.edwards import Curve

slow = pytest.mark.slow
P, CURVE = TOY_EDWARDS[0], Curve(TOY_EDWARDS[0], **TOY_EDWARDS[1])
NOT_THE_Y = "the result's y is not Y / Z"


@slow
@pytest.mark.parametrize("toy", ["edwards", "untwisted"])
@pytest.mark.parametrize("operation", ["scalarmult", "scalarmult_base", "scalarmult_double"])
def test_right_code_proves_with_a_harmless_edit(toy, operation):
    subject = right(toy, operation).edit_in("doubling", r"^\tm", "\tnop\n\tm")
    assert_proved(subject)
    assert is_right_on_the_cpu(subject)


# The contract.


def at(point):
    return dict(zip("xy", point, strict=True))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        # The same group, with the same base point, but with points at infinity.
        ({"a": P - 2, "d": P - 1, "y": pow(CURVE.base[1], -1, P)}, "not complete"),
        ({"d": 4}, "not complete"),
        ({"a": 2}, "not complete"),
        ({"a": 0}, "not complete"),
        ({"d": 0}, "not complete"),
        ({"a": -1}, "not all from 0 to p - 1"),
        ({"y": 13}, "not on the curve"),
        (at((0, 1)), "is neutral"),
        (at(CURVE.add(CURVE.base, (0, P - 1))), "does not have that order"),
        (at((0, P - 1)) | {"order": 2, "cofactor": 4 * CURVE.order}, "not those of the whole curve"),
        ({"order": 8 * CURVE.order, "cofactor": 1}, "not prime"),
        ({"order": -CURVE.order, "cofactor": -8}, "not those of the whole curve"),
        ({"cofactor": 4}, "not those of the whole curve"),
        ({"b": 0}, "is given by a, d, x, y"),
    ],
)
def test_wrong_parameters(change, reason):
    numbers = {"a": P - 1, "d": P - 2, **at(CURVE.base), "order": CURVE.order, "cofactor": 8}
    assert CompleteEdwards(P, numbers).order == CURVE.order
    with pytest.raises(Refusal, match=reason):
        CompleteEdwards(P, numbers | change)


@slow
def test_contract_with_another_base_point():
    negative = hex(P - CURVE.base[0])
    subject = right("edwards", "scalarmult_double").with_contract(lambda s: s.contract["group"].update(x=negative))
    assert_wrong(subject, "do not add up to the scalar")


# The law.


@slow
def test_addition_that_fails_for_equal_points(monkeypatch):
    """Hisil, Wong, Carter and Dawson's dedicated addition, for a = 1 and d = 1 / 2."""

    def dedicated(self, X, Y, Z, T, u, v, product, scale):
        xx, yy, zt, tz = X * u, Y * v, 2 * (Z * product), T * scale
        return extended(tz + zt, X * v - Y * u, yy + xx, tz - zt)

    wrapped(monkeypatch, complete_edwards._Formulas, "sum", lambda real, *x: (dedicated if x[8:] else real)(*x))
    assert_wrong(generated("untwisted", "scalarmult"), "at a scale that is known not to be zero")


@slow
def test_doubling_for_the_other_twist(monkeypatch):
    wrapped(monkeypatch, complete_edwards, "doubling", lambda real, a: real(a=-a))
    assert_wrong(generated("untwisted", "scalarmult"), "is not that of a doubling")


@slow
def test_point_of_order_two_as_the_neutral_point(monkeypatch):
    def entry_of(real, formulas, point):
        return real(formulas, (0, P - 1) if point == (0, 1) else point)

    wrapped(monkeypatch, complete_edwards._Formulas, "entry_of", entry_of)
    assert_wrong(generated("edwards", "scalarmult"), "no known point")


# The scalars.


def test_k_reduced_modulo_the_order(monkeypatch):
    """That is right in the base point's subgroup, and nowhere else."""

    def reduced(m, model, bits):
        total = SharedDoublings(m.words, model, bits)
        m.run(model.lift, m.input)
        table = total.odd_multiples()
        total.sum([total.of_argument(edwards._digits_modulo_the_order(m, "k", total.windows), table)])

    monkeypatch.setattr(edwards, "_of_the_argument", reduced)
    assert_wrong(generated("edwards", "scalarmult"), "not multiplied by exactly k")


@slow
def test_k_made_odd(monkeypatch):
    wrapped(monkeypatch, SharedDoublings, "sum", lambda real, self, addends, once: real(self, addends))
    assert_wrong(generated("edwards", "scalarmult"), "not multiplied by exactly k")


@slow
def test_k_without_its_top_bit(monkeypatch):
    wrapped(monkeypatch, PointFunction, "load", lambda real, m, slot, bits: real(m, slot, bits - 1))
    subject = generated("edwards", "scalarmult").edit(r"shrq\t\$56, (%\w+)", r"\g<0>\n\tandq\t$127, \1")
    assert_wrong(subject, "not multiplied by exactly k")


@slow
def test_k_and_j_exchanged():
    assert_wrong(with_k_and_j_exchanged(right("edwards", "scalarmult_double")), "not multiplied by exactly k")


@slow
def test_j_ignored():
    subject = right("edwards", "scalarmult").renamed("f", operation="scalarmult_double")
    assert_wrong(subject, "do not add up to the scalar")


@slow
@pytest.mark.parametrize(
    ("operation", "reason"), [("scalarmult", "no known point"), ("scalarmult_double", "not multiplied by exactly k")]
)
def test_base_point_in_the_place_of_the_argument(operation, reason, monkeypatch):
    monkeypatch.setattr(SharedDoublings, "of_argument", lambda self, digits, table: self.of_base(digits))
    assert_wrong(generated("edwards", operation), reason)


# Decoding.


@pytest.mark.parametrize("check", [*(pytest.param(x, marks=slow) for x in ("y_fits", "on_curve")), "sign_fits"])
def test_check_that_is_ignored(check, monkeypatch):
    ignore_check(monkeypatch, check)
    assert_wrong(generated("edwards", "scalarmult"), NOT_THE_Y)


@slow
def test_range_check_that_lets_p_through(monkeypatch):
    wrapped(monkeypatch, WideArithmetic, "is_below", lambda real, self, x, limit: real(self, x, limit + (limit > 1)))
    assert_wrong(generated("edwards", "scalarmult"), "does not say whether the number is below p")


@slow
def test_spare_bits_ignored():
    subject = right("untwisted", "scalarmult").edit(r"andq\t\$32767,", "andq\t$255,")
    assert_wrong(subject, "a range check takes the words of a number among the arguments")


@slow
def test_sign_from_another_bit():
    subject = right("edwards", "scalarmult").edit(r"shrq\t\$63,", "shrq\t$62,")
    assert_wrong(subject, "the place of sign does not hold a proved element")


@slow
def test_root_whose_parity_is_not_looked_at(monkeypatch):
    def zero(real, numbers, code, name, element):
        real(numbers, code, name, code.cut(code.sub("nothing", element, element)) if name == "least_root" else element)

    wrapped(monkeypatch, Numbers, "output", zero)
    assert_wrong(generated("edwards", "scalarmult"), "no known point has the x, y")


@slow
def test_root_on_another_curve(monkeypatch):
    wrapped(monkeypatch, edwards, "square_of_x", lambda real, a, d: real(a=a, d=4 * d))
    assert_wrong(generated("edwards", "scalarmult"), "no known point has the x, y")


# The result.


def test_result_with_the_parity_of_y(monkeypatch):
    def of_y(real, numbers, block, name, _, out):
        real(numbers, block, name, block.load(numbers.slot("y")), out)

    wrapped(monkeypatch, Numbers, "give_with_sign", of_y)
    assert_wrong(generated("edwards", "scalarmult_base"), "the result's top bit is not the parity of X / Z")


@slow
def test_coordinates_exchanged(monkeypatch):
    wrapped(monkeypatch, PointFunction, "scale", lambda real, m, names, by: real(m, names[::-1], by))
    assert_wrong(generated("edwards", "scalarmult_base"), NOT_THE_Y)


@slow
def test_status_that_follows_another_bit(monkeypatch):
    return_only(monkeypatch, "x_is_zero")
    assert_wrong(generated("edwards", "scalarmult"), "the return value is not -1 for a bad point")
