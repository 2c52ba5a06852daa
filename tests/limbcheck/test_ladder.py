"""The bookkeeping on ladder rounds and on exponents, given claims that are taken as proved."""

from types import SimpleNamespace

import pytest

from limbcheck.arithmetic.claims import PrimeClaim
from limbcheck.arithmetic.forms import words_form
from limbcheck.contracts.contract import Curve
from limbcheck.contracts.hints import Located, Place, Step
from limbcheck.fields.base import PrimeField
from limbcheck.fields.polynomials import Unit, constant, variable
from limbcheck.machine.state import Machine
from limbcheck.refusal import Refusal
from limbcheck.rules.montgomery.ladder import Ladder
from tests.limbcheck.subjects import P25519

INNER = {"a": "X2 + Z2", "b": "X2 + -1*Z2", "aa": "a*a", "bb": "b*b", "e": "aa + -1*bb", "h": "aa + 121665*e"}
FIELD, WORD = PrimeField(P25519), words_form(1)
U = variable(FIELD, "u_0")


def doubling(x="aa*bb", z="e*h", more=()):
    def results(claims, label):
        return [Located(name, WORD, (Place("rax", 0, label=label),), PrimeClaim.parse(text)) for name, text in claims]

    inputs = tuple(Located(name, WORD, ()) for name in ("X2", "Z2", *more))
    return Step("start", "end", inputs, (*results(INNER.items(), "inner"), *results([("x", x), ("z", z)], None)))


@pytest.fixture
def ladder():
    """At its last round, which only doubles."""
    run = SimpleNamespace(
        field=FIELD,
        contract=SimpleNamespace(prime=P25519, byte_length=32),
        signature=SimpleNamespace(lanes=1),
        arguments={"u_0": U},
        machine=Machine(None, {}, None),
    )
    ladder = Ladder(run, Curve(486662, 9, 8))
    ladder.rounds[0] = ladder.length - 1
    return ladder


def follow(ladder, step, rounds=254, names=("X2", "Z2"), **others):
    """The step, on these coordinates as they are after so many rounds."""
    meanings = {"X2": ladder.coordinate(names[0], 0, rounds), "Z2": ladder.coordinate(names[1], 0, rounds), **others}
    ladder.run.meaning = lambda located: meanings[located.name]
    return ladder.follow(step, 0)


@pytest.mark.parametrize("step", [doubling(), doubling("3*aa*bb", "3*e*h")])
def test_last_round_gives_the_result(ladder, step):
    assert follow(ladder, step) == ladder.fraction(0)
    with pytest.raises(Refusal, match="more than 255 rounds"):
        follow(ladder, step, 255)


@pytest.mark.parametrize(
    "claims", [("3*aa*bb", "e*h"), ("0", "0"), ("e*h", "aa*bb"), ("u*aa*bb", "u*e*h"), ("aa*bb + X3", "e*h")]
)
def test_wrong_formula_or_a_factor_that_may_be_zero(ladder, claims):
    with pytest.raises(Refusal, match="not that of the reference"):
        follow(ladder, doubling(*claims, ["u"]), u=U)


@pytest.mark.parametrize(("rounds", "names"), [(253, ("X2", "Z2")), (254, ("X3", "Z3")), (254, ("Z2", "X2"))])
def test_stale_or_exchanged_point(ladder, rounds, names):
    with pytest.raises(Refusal, match="starts from a wrong"):
        follow(ladder, doubling(), rounds, names)


def test_idle_point_cannot_stand_in_for_a_constant(ladder):
    """Its meaning is set aside, so the round must not depend on it."""
    with pytest.raises(Refusal, match="not that of the reference"):
        follow(ladder, doubling("aa*bb + X3", more=["X3"]), X3=constant(FIELD, 0))


def test_element_named_swap_keeps_its_own_meaning(ladder):
    with pytest.raises(Refusal, match="not that of the reference"):
        follow(ladder, doubling("aa*bb + swap", more=["swap"]), swap=U)


def test_matched_round_is_matched_again_with_other_operands(ladder):
    ladder.rounds[0] -= 1
    step = doubling("aa*bb + t", more=["t"])
    follow(ladder, step, 253, t=constant(FIELD, 0))
    with pytest.raises(Refusal, match="not that of the reference"):
        follow(ladder, step, t=constant(FIELD, 1))


def test_exponents_reduce_as_on_all_of_the_field():
    one, p = constant(FIELD, 1), P25519
    assert U**p == U
    assert U ** (2 * p - 3) == U ** (p - 2)
    assert U ** (p - 1) != one  # they differ at 0
    assert U ** (p + 1) != U
    assert U ** ((p + 1) // 2) != U
    assert U.is_zero() != U


def test_only_a_unit_cancels():
    unit = variable(FIELD, Unit("w"))
    assert unit * unit.inverse() == constant(FIELD, 1) != U * U.inverse()
    for divisor in (U, unit + 1, unit * U, unit - unit):
        with pytest.raises(Refusal, match="may be zero"):
            unit / divisor
