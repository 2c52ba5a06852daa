"""The bookkeeping on ladder rounds and on exponents, given claims that are taken as proved."""

import pytest

from limbcheck.contracts.prime import Curve
from limbcheck.arithmetic.forms import BIT
from limbcheck.machine.graph import const
from limbcheck.contracts.hints import Located, Place, Step, parse_claim
from limbcheck.rules.ladder import COORDINATES, Coordinate, Ladder
from limbcheck.machine.state import Machine
from limbcheck.meanings import IsZero, Meanings
from limbcheck.refusal import Refusal
from tests.limbcheck.subjects import P25519

INNER = {"a": "X2 + Z2", "b": "X2 + -1*Z2", "aa": "a*a", "bb": "b*b", "e": "aa + -1*bb", "h": "aa + 121665*e"}


def doubling(x="aa*bb", z="e*h"):
    inner = [Located(name, BIT, (Place("rax", 0, label="inner"),), parse_claim(text)) for name, text in INNER.items()]
    outputs = [Located(name, BIT, (Place("rax", 0),), parse_claim(text)) for name, text in (("x", x), ("z", z))]
    return Step("start", "end", (), (*inner, *outputs), role="ladder")


@pytest.fixture
def meanings():
    return Meanings(P25519, ["u", *COORDINATES])


@pytest.fixture
def ladder(meanings):
    """At its last round, which only doubles."""
    u, *result = (meanings.variables[name] for name in ("u", "X2", "Z2"))
    ladder = Ladder(Curve(486662, 9, 8), meanings, u, Machine(None, {}, None), 0, result)
    ladder.rounds = ladder.length - 1
    return ladder


def point(rounds, names=("X2", "Z2")):
    return {"X2": Coordinate(names[0], 0, rounds), "Z2": Coordinate(names[1], 0, rounds)}


@pytest.mark.parametrize("step", [doubling(), doubling("3*aa*bb", "3*e*h")])
def test_last_round_gives_the_result(ladder, meanings, step):
    assert ladder.advance(step, point(254), const(0)) == [meanings.variables["X2"], meanings.variables["Z2"]]
    with pytest.raises(Refusal, match="more than 255 rounds"):
        ladder.advance(step, point(255), const(0))


@pytest.mark.parametrize(
    "claims", [("3*aa*bb", "e*h"), ("0", "0"), ("e*h", "aa*bb"), ("u*aa*bb", "u*e*h"), ("aa*bb + X3", "e*h")]
)
def test_wrong_formula_or_a_factor_that_may_be_zero(ladder, meanings, claims):
    with pytest.raises(Refusal, match="not that of the reference"):
        ladder.advance(doubling(*claims), {**point(254), "u": meanings.variables["u"]}, const(0))


@pytest.mark.parametrize("inputs", [point(253), point(254, ("X3", "Z3")), point(254, ("Z2", "X2"))])
def test_stale_or_exchanged_point(ladder, inputs):
    with pytest.raises(Refusal, match="starts from a wrong"):
        ladder.advance(doubling(), inputs, const(0))


def test_idle_point_that_is_no_coordinate(ladder, meanings):
    """Its meaning is set aside, so its bounds could come from anywhere."""
    with pytest.raises(Refusal, match="X3 and Z3 are not coordinates"):
        ladder.advance(doubling(), {"X3": meanings.variables["u"]}, const(0))


def test_element_named_swap_keeps_its_own_meaning(ladder, meanings):
    with pytest.raises(Refusal, match="not that of the reference"):
        ladder.advance(doubling("aa*bb + swap"), {**point(254), "swap": meanings.variables["u"]}, const(0))


def test_matched_round_is_matched_again_with_other_operands(ladder, meanings):
    ladder.rounds -= 1
    step = doubling("aa*bb + t")
    ladder.advance(step, {**point(253), "t": meanings.ring.zero}, const(0))
    with pytest.raises(Refusal, match="not that of the reference"):
        ladder.advance(step, {**point(254), "t": meanings.ring.one}, const(0))


def test_exponents_reduce_as_on_all_of_the_field(meanings):
    u, one, p = meanings.variables["u"], meanings.ring.one, P25519
    assert meanings.same_function(u**p, u)
    assert meanings.same_function(u ** (2 * p - 3), u ** (p - 2))
    assert not meanings.same_function(u ** (p - 1), one)  # they differ at 0
    assert not meanings.same_function(u ** (p + 1), u)
    assert not meanings.same_function(u ** ((p + 1) // 2), u)
    assert not meanings.same_function(IsZero(u), u)
    assert not meanings.same_function(u, IsZero(u))
