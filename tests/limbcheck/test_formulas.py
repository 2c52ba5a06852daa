"""A formula is judged by what it means. The checker knows none of these, whose claims are taken as proved."""

import pytest
from sympy import Poly, sympify

from limbcheck.arithmetic.claims import PrimeClaim
from limbcheck.arithmetic.forms import words_form
from limbcheck.contracts.hints import Located, Place, PointFormula, Step
from limbcheck.engine.formulas import Formula
from limbcheck.refusal import Refusal
from limbcheck.rules.weierstrass.curve import Weierstrass
from limbcheck.search import scales

# secp128r1, secp128r1 carried to another a by x -> 4x, and secp160k1.
P = 2**128 - 2**97 - 1
B, ORDER = 0xE87579C11079F43DD824993C2CEE5ED3, 0xFFFFFFFE0000000075A30D1B9038A115
X, Y = 0x161FF7528B899B2D0C28607CA52C5B86, 0xCF5AC8395BAFEB13C02DA292DDED7A83
CURVES = {
    -3: Weierstrass(P, {"b": B, "x": X, "y": Y, "order": ORDER}),
    -48: Weierstrass(P, {"a": -48, "b": 64 * B % P, "x": 4 * X % P, "y": 8 * Y % P, "order": ORDER}),
    0: Weierstrass(
        2**160 - 2**32 - 21389,
        {
            "a": 0,
            "b": 7,
            "x": 0x3B4C382CE37AA192A4019E763036F4F5DD4D7EBB,
            "y": 0x938CF935318FDCED6BC28286531733C3F03C4FEE,
            "order": 0x0100000000000000000001B8FA16DFAB9ACA16B6B3,
        },
    ),
}
JACOBIAN = {"X": "{P}.x * {z}**2", "Y": "{P}.y * {z}**3", "Z": "{z}"}
PROJECTIVE = {"X": "{P}.x * {z}", "Y": "{P}.y * {z}", "Z": "{z}"}
MODIFIED = JACOBIAN | {"T": "a * {z}**4"}
XYZZ = {"X": "{P}.x * {z}**2", "Y": "{P}.y * {z}**3", "U": "{z}**2", "V": "{z}**3"}

TANGENT = "s = 4*X*Y**2; X_ = m**2 - 2*s; Y_ = m*(s - X_) - 8*Y**4"
DOUBLINGS = {
    "Jacobian, a = -3": (JACOBIAN, f"m = 3*(X - Z**2)*(X + Z**2); {TANGENT}; Z_ = (Y + Z)**2 - Y**2 - Z**2", {-3}),
    "Jacobian, a = 0": (JACOBIAN, f"m = 3*X**2; {TANGENT}; Z_ = 2*Y*Z", {0}),
    "Jacobian, any a": (JACOBIAN, f"m = 3*X**2 + a*Z**4; {TANGENT}; Z_ = 2*Y*Z", set(CURVES)),
    "Jacobian, at another scale": (
        JACOBIAN,
        "m = 3*X**2 + a*Z**4; s = 4*X*Y**2; u = m**2 - 2*s; X_ = 9*u; Y_ = 27*(m*(s - u) - 8*Y**4); Z_ = 6*Y*Z",
        set(CURVES),
    ),
    "modified Jacobian": (MODIFIED, f"m = 3*X**2 + T; {TANGENT}; Z_ = 2*Y*Z; T_ = 16*Y**4*T", set(CURVES)),
    "XYZZ": (XYZZ, f"m = 3*X**2 + a*U**2; {TANGENT}; U_ = 4*Y**2*U; V_ = 8*Y**3*V", set(CURVES)),
    "projective": (
        PROJECTIVE,
        "w = 3*X**2 + a*Z**2; s = Y*Z; c = X*Y*s; h = w**2 - 8*c; X_ = 2*h*s; Y_ = w*(4*c - h) - 8*(Y*s)**2; "
        "Z_ = 8*s**3",
        set(CURVES),
    ),
    # It is the tangent only on the curve, since it uses b.
    "projective, complete, a = 0": (
        PROJECTIVE,
        "u = Y**2; v = 3*b*Z**2; X_ = 2*X*Y*(u - 3*v); Y_ = (u - 3*v)*(u + v) + 8*u*v; Z_ = 8*u*Y*Z",
        {0},
    ),
}
CHORD = "h = x*Z**2 - X; r = y*Z**3 - Y; X_ = r**2 - h**3 - 2*X*h**2; Y_ = r*(X*h**2 - X_) - Y*h**3"


def judge(rule, system, program, law="double P", entry=None):
    """`program` gives each output's name an underscore. The law's second operand, Q, is the `entry`."""
    takes = [{name: text.format(P="P", z="z") for name, text in system.items()}, *([entry] if entry else [])]
    gives = {f"{name}_": text.format(P="R", z="w") for name, text in system.items()}
    results = []
    for name, text in (line.split(" = ") for line in program.split("; ")):
        value = sympify(text, {name: value.number for name, value in rule.constants.items()})
        polynomial = Poly(value, *(names := sorted(value.free_symbols, key=str) or [sympify("X")]))
        terms = [
            (int(c), sum(((str(x),) * e for x, e in zip(names, m, strict=True)), ())) for m, c in polynomial.terms()
        ]
        place = Place("rax", 0, label=None if name in gives else "inner")
        results.append(Located(name, words_form(1), (place,), PrimeClaim(tuple(terms))))
    inputs = tuple(Located(name, words_form(1), ()) for operand in takes for name in operand)
    points = [("P", "affine"), *([("Q", "affine")] if entry else []), ("R", law)]
    hint = PointFormula(
        "test", tuple(points), ("z", "w"), (), tuple(tuple(x.items()) for x in takes), (*gives.items(),)
    )
    return Formula(Step("start", "end", inputs, tuple(results)), hint, rule, scales)


@pytest.mark.parametrize("a", CURVES)
@pytest.mark.parametrize("name", DOUBLINGS)
def test_doubling_proves_just_on_the_curves_where_it_is_right(name, a):
    system, program, right_on = DOUBLINGS[name]
    if a in right_on:
        assert judge(CURVES[a], system, program).new_scales == ["w"]
    else:
        with pytest.raises(Refusal, match="not that of a test"):
            judge(CURVES[a], system, program)


@pytest.mark.parametrize("a", CURVES)
def test_mixed_addition(a):
    formula = judge(CURVES[a], JACOBIAN, f"{CHORD}; Z_ = Z*h", "add P Q", {"x": "Q.x", "y": "Q.y"})
    assert list(formula.laws) == ["R"]


@pytest.mark.parametrize("factor", ["X", "(X - Z**2)", "0"])
def test_scale_that_may_be_zero(factor):
    """Each is the doubling wherever the factor is not zero."""
    program = (
        f"m = 3*X**2 + a*Z**4; s = 4*X*Y**2; u = m**2 - 2*s; f = {factor}; "
        "X_ = f**2*u; Y_ = f**3*(m*(s - u) - 8*Y**4); Z_ = 2*f*Y*Z"
    )
    with pytest.raises(Refusal, match="not that of a test"):
        judge(CURVES[-3], JACOBIAN, program)
