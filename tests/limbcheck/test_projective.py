"""Mutants of the projective laws, the endomorphism and the second generator, on a Weierstrass curve with a = 0."""

import pytest

from limbcheck.refusal import Obligation
from limbsmith.curves import projective
from limbsmith.curves import weierstrass as jacobian
from limbsmith.formulas.tracing import constants, formula
from limbsmith.functions import weierstrass
from limbsmith.functions.points import PointFunction
from limbsmith.mathematics.weierstrass import WeierstrassGroup
from limbsmith.methods.shared_doublings import SharedDoublings
from limbsmith.roles import NEGATE, OnPoints
from tests.curves import TOY_KOBLITZ
from tests.limbcheck.subjects import assert_proved, assert_refused
from tests.limbcheck.toys import assert_wrong, generated, is_right_on_the_cpu, right, with_k_and_j_exchanged, wrapped

slow = pytest.mark.slow
P, ORDER = TOY_KOBLITZ[0], TOY_KOBLITZ[1]["order"]
WRONG_DIGITS = "the digits do not add up to the scalar"


@pytest.mark.parametrize("operation", [pytest.param("scalarmult", marks=slow), "scalarmult_double"])
def test_right_code_proves_with_a_harmless_edit(operation):
    subject = right("koblitz", operation).edit_in("complete doubling", r"^\tm", "\tnop\n\tm")
    assert_proved(subject)
    assert is_right_on_the_cpu(subject)


# The projective laws.


@slow
def test_addition_with_another_b(monkeypatch):
    wrapped(monkeypatch, projective, "addition", lambda real, a, b: real(a=a, b=b + 1))
    assert_wrong(generated("koblitz", "scalarmult"), "is not that of a complete addition")


@slow
def test_addition_that_takes_infinity_to_three_zeros(monkeypatch):
    """It is the law's sum times Z1 Z2, which is the same point wherever neither is zero."""
    wrapped(monkeypatch, projective, "complete_sum", lambda real, *x: [x[2] * coordinate for coordinate in real(*x)])
    assert_refused(generated("koblitz", "scalarmult_double"), Obligation.RESULT, "not that of a complete addition")


@slow
def test_three_zeros_as_a_point(monkeypatch):
    def zeros(real, total):
        total.function.body.append(total.lowering.step_with(constants("zeros", dict.fromkeys("XYZ", 0)), {}))
        return real(total)

    wrapped(monkeypatch, SharedDoublings, "odd_multiples", zeros)
    assert_wrong(generated("koblitz", "scalarmult"), "no known point has the X, Y, Z")


@slow
def test_scale_that_may_be_zero():
    def spare(subject):
        hint = subject.step("complete doubling")["formula"]
        hint["scales"].remove("w")
        hint["spares"] = ["w"]

    assert_refused(right("koblitz", "scalarmult").with_contract(spare), Obligation.RESULT, "no known point")


# The endomorphism, and the scalar's split.


def with_pair(monkeypatch, beta_power, lambda_power):
    real = WeierstrassGroup.endomorphism.func

    def pair(group):
        beta, eigenvalue = real(group)
        return beta**beta_power % P, eigenvalue**lambda_power % ORDER

    monkeypatch.setattr(WeierstrassGroup, "endomorphism", property(pair))


def described_as_psi_twice(monkeypatch):
    taken, given = (projective._at_scale("U V W", point, "z") for point in "QR")
    role = OnPoints("endomorphism", {"Q": "projective", "S": "psi Q", "R": "psi S"}, [taken], given)

    def psi(U, V, W, *, beta):
        return beta * U, V, W

    monkeypatch.setattr(projective, "psi", formula("U V W", role)(psi))


@slow
def test_other_beta_described_as_psi(monkeypatch):
    with_pair(monkeypatch, 2, 1)
    assert_wrong(generated("koblitz", "scalarmult"), "U_ is not that of a endomorphism")


@slow
def test_other_beta_described_truly(monkeypatch):
    with_pair(monkeypatch, 2, 1)
    described_as_psi_twice(monkeypatch)
    assert_wrong(generated("koblitz", "scalarmult"), WRONG_DIGITS)


def test_other_lambda(monkeypatch):
    with_pair(monkeypatch, 1, 2)
    assert_wrong(generated("koblitz", "scalarmult"), WRONG_DIGITS)


@slow
def test_the_other_pair_proves(monkeypatch):
    with_pair(monkeypatch, 2, 2)
    described_as_psi_twice(monkeypatch)
    assert_proved(generated("koblitz", "scalarmult"))


@slow
def test_vector_that_is_not_in_the_lattice(monkeypatch):
    def moved(real, *given):
        (first, second), other = real(*given)
        return (first + 1, second), other

    wrapped(monkeypatch, weierstrass, "short_basis", moved)
    assert_wrong(generated("koblitz", "scalarmult"), WRONG_DIGITS)


@slow
def test_halves_with_more_bits_than_the_windows(monkeypatch):
    wrapped(monkeypatch, weierstrass, "recode", lambda real, *x: real(*x[:3], x[3] + 1, *x[4:]))
    assert_wrong(generated("koblitz", "scalarmult"), "does not count as it should|more than 8 bits|not linear")


def test_extra_point_chosen_by_a_bit_beside_the_short_word(monkeypatch):
    """k's top word is one byte. In memory it shares a word with bits 8 to 63 of k, which steer this addition."""

    def add_twice(real, total, addends, m):
        real(total, addends)
        for is_secret in (True, False):
            block = total.function.block()
            total._tables.copy(block, total._tables.entry(tables[0]), total._tables.entry())
            bit = block.pure("shr", block.load(m.scalars.slot("k")), number=63) if is_secret else block.constant(1)
            block.store(total.lowering.bit(NEGATE), bit)
            total.function.body.append(total._step(total.model.given.add))

    def multiply(real, m, *given):
        wrapped(monkeypatch, SharedDoublings, "sum", lambda *given: add_twice(*given, m))
        real(m, *given)

    tables = []
    wrapped(monkeypatch, SharedDoublings, "odd_multiples", lambda real, total: tables.append(real(total)) or tables[0])
    wrapped(monkeypatch, weierstrass, "_by_shared_doublings", multiply)
    assert_wrong(generated("koblitz", "scalarmult"), "bit 15 of word 1 .* does not count as it should")


# The second generator.


@slow
def test_k_and_j_exchanged():
    assert_wrong(with_k_and_j_exchanged(right("koblitz", "scalarmult_double")), WRONG_DIGITS)


@slow
def test_j_ignored():
    assert_wrong(right("koblitz", "scalarmult").renamed("f", operation="scalarmult_double"), WRONG_DIGITS)


@slow
def test_k_in_the_place_of_j(monkeypatch):
    wrapped(monkeypatch, PointFunction, "recoded", lambda real, m, _, offset: real(m, "k", offset))
    assert_wrong(generated("koblitz", "scalarmult_double"), WRONG_DIGITS)


@slow
def test_upper_half_of_j_from_another_row(monkeypatch):
    wrapped(monkeypatch, SharedDoublings, "of_base", lambda real, total, digits, e: real(total, digits, e + (e > 0)))
    assert_wrong(generated("koblitz", "scalarmult_double"), "does not count as it should")


@pytest.mark.parametrize(
    ("operation", "reason"),
    [("scalarmult_double", "may be equal"), pytest.param("scalarmult", "no known point", marks=slow)],
)
def test_chord_through_the_argument_and_the_base(operation, reason, monkeypatch):
    def chord(m, curve, _):
        block = m.function.block()
        block.store(m.words.bit(NEGATE), block.constant(0))
        m.run(jacobian.first_point(), m.input)
        m.run(constants("base", dict(zip("xy", curve.base, strict=True))))
        m.run(jacobian.addition())

    monkeypatch.setattr(weierstrass, "_by_shared_doublings", chord)
    assert_refused(generated("koblitz", operation), Obligation.RESULT, reason)
