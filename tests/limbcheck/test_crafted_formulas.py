"""Point formulas, and advice about them, that are made to mislead the checker."""

from dataclasses import replace

import pytest

from limbcheck.arithmetic.claims import PrimeClaim
from limbcheck.arithmetic.forms import BIT, words_form
from limbcheck.contracts.hints import POINT_FORMULA, Located, PointFormula, Step
from limbcheck.engine.advice import Logarithm
from limbcheck.engine.formulas import Formula
from limbcheck.fields.base import PrimeField
from limbcheck.fields.polynomials import constant, fresh
from limbcheck.objects.image import ObjectFile
from limbcheck.refusal import Obligation, Refusal
from limbcheck.rules.functions import prove_function
from limbcheck.rules.weierstrass.curve import Weierstrass
from limbcheck.search import scales
from tests.limbcheck.subjects import assert_refused, saturated, written

RESULT = Obligation.RESULT
P = 2**128 - 2**97 - 1
SECP128R1 = {
    "b": 0xE87579C11079F43DD824993C2CEE5ED3,
    "x": 0x161FF7528B899B2D0C28607CA52C5B86,
    "y": 0xCF5AC8395BAFEB13C02DA292DDED7A83,
    "order": 0xFFFFFFFE0000000075A30D1B9038A115,
}
X, Y = SECP128R1["x"], SECP128R1["y"]
RULE = Weierstrass(P, SECP128R1)
AFFINE = {"x": "P.x", "y": "P.y"}
JACOBIAN = {"X": "P.x * w**2", "Y": "P.y * w**3", "Z": "w"}


# A formula by itself. The step's claims stand for code that has been proved to compute them.


class Advising:
    """Gives these answers, and otherwise the search's."""

    def __init__(self, scale=None, point=None):
        self._scale, self._point = scale, point

    def new_values(self, rule, generic, names, wanted, outputs):
        if self._scale:
            return dict.fromkeys(wanted, self._scale(names))
        return scales.new_values(rule, generic, names, wanted, outputs)

    def constant_points(self, rule, kind, name, expressions, cases):
        return [[self._point] for _ in cases]


def judged(claims, gives, takes=(AFFINE,), points=None, spares=(), bits=(), scale=None):
    inputs = tuple(Located(name, BIT if name in bits else words_form(2), ()) for operand in takes for name in operand)
    results = tuple(Located(name, words_form(2), (), PrimeClaim.parse(text)) for name, text in claims.items())
    operands = tuple(tuple(operand.items()) for operand in takes)
    named = tuple((points or {"P": "affine"}).items())
    hint = PointFormula(POINT_FORMULA, named, ("w", "z"), tuple(spares), operands, tuple(gives.items()))
    return Formula(Step("s", "e", inputs, results), hint, RULE, Advising(scale))


def scaled_by(name):
    return {"X": f"x*{name}*{name}", "Y": f"y*{name}*{name}*{name}", "Z": name}


def test_scale_that_is_never_zero():
    assert judged(scaled_by("y"), JACOBIAN).new_scales == ["w"]


@pytest.mark.parametrize(
    ("claims", "scale"),
    [
        (scaled_by("x"), None),
        (scaled_by("x"), lambda names: names["P.x"]),
        (dict.fromkeys("XYZ", "0"), None),
        (dict.fromkeys("XYZ", "0"), lambda names: constant(RULE.field, 0)),
        (dict.fromkeys("XYZ", "0"), lambda names: fresh(RULE.field, is_unit=True)),
        (
            dict.fromkeys("XYZ", "0"),
            lambda names: names["P.y"] ** 2 - RULE.affine.equation(names["P.x"], names["P.y"])[1],
        ),
    ],
)
def test_scale_that_may_be_zero(claims, scale):
    with pytest.raises(Refusal, match="is not that of a point formula"):
        judged(claims, JACOBIAN, scale=scale)


def test_advised_scale_that_is_zero_only_once_it_is_reduced():
    with pytest.raises(Refusal, match="at a scale that is known not to be zero"):
        judged({"X": "0"}, {"X": "P.x * w"}, scale=lambda names: constant(PrimeField(2**521 - 1), P))


def test_spare_that_is_passed_off_as_a_scale():
    with pytest.raises(Refusal, match="at a scale that is known not to be zero"):
        judged(scaled_by("m"), JACOBIAN, [AFFINE | {"m": "m"}], spares=["m"], scale=lambda names: names["m"])


def test_division_by_what_may_be_zero():
    with pytest.raises(Refusal, match="divides by something that may be zero"):
        judged({"X": "1"}, {"X": "P.x / P.x"})


def test_formula_that_is_right_for_only_one_value_of_its_bit():
    takes = [{"x": "P.x", "y": "(1 - 2*negate) * P.y", "negate": "negate"}]
    assert judged({"Y": "y + -2*negate*y"}, {"Y": "P.y"}, takes, bits=["negate"])
    with pytest.raises(Refusal, match="Y is not that of"):
        judged({"Y": "y"}, {"Y": "P.y"}, takes, bits=["negate"])


@pytest.mark.parametrize(
    ("hint", "reason"),
    [
        ({"takes": [{"x": "P.x"}, {"y": "P.y"}]}, "uses a name in two ways"),
        ({"takes": [{"x": "P.x * z"}, {"y": "z"}]}, "uses a name in two ways"),
        ({"spares": ["w"]}, "uses a name in two ways"),
        ({"spares": ["b"]}, "uses a name in two ways"),
        ({"takes": [AFFINE | {"a": "a"}], "bits": ["a"]}, "uses a name in two ways"),
        ({"points": {"P": "affine", "Q": "affine"}}, "an operand that no input holds"),
        ({"points": {"P": "double P"}}, "no law gives the point P"),
        ({"points": {"P": "projective", "R": "double P"}}, "no law gives the point R"),
        ({"takes": [{"x": "P.x * s"}, {"s": "1"}], "bits": ["s"]}, "only its own operand can name a bit"),
        (
            {"points": {"P": "affine", "R": "complete_add P P"}, "takes": [AFFINE, {"Z": "R.Z"}]},
            "an input that a law gives must be affine",
        ),
    ],
)
def test_name_that_is_not_settled_by_one_operand(hint, reason):
    with pytest.raises(Refusal, match=reason):
        judged({"X": "x"}, {"X": "P.x"}, **hint)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "P",
        "P.z",
        "P.x.y",
        "1.5",
        "2**-1",
        "2**P.x",
        "1 / 0",
        "f(P.x)",
        "\0",
        "\ud800",
        "(" * 99 + ")" * 99,
        "1" * 201,
    ],
)
def test_malformed_expression(text):
    with pytest.raises(Refusal):
        judged({"X": "x"}, {"X": text})


def test_expression_that_grows_without_end():
    with pytest.raises(Refusal, match="grows too large"):
        judged({"X": "x"}, {"X": f"(P.x + P.y + 1)**{2**100}"})


# A formula where it runs: the one step of a function, whose inputs are constants.

FOLLOWED = "does not give a point of the kind 'projective'"  # the step was accepted, and the function is unfinished


def running(values, takes=(AFFINE,), points=None, gives="P.x", claim="x", **names):
    """The step's output is a copy of the input that `claim` names."""
    places = {name: [f"rsp+{16 * i}", f"rsp+{16 * i + 8}"] for i, name in enumerate(values)}
    words = [value >> shift & 2**64 - 1 for value in values.values() for shift in (0, 64)]
    pushes = "".join(f"movabsq ${word}, %rax; pushq %rax\n" for word in reversed(words))
    step = {
        "from": "s",
        "to": "e",
        "formula": {"points": points or {"P": "affine"}, "takes": list(takes), "gives": {"r": gives}, **names},
        "inputs": [{"name": name, "form": "any", "at": at} for name, at in places.items()],
        "results": [{"name": "r", "form": "any", "at": places[claim], "is": claim}],
    }
    code = f"{pushes}.Lf_s: nop\n.Lf_e: addq ${8 * len(words)}, %rsp\nret"
    subject = written("scalarmult_base", code, "", P, saturated(2), "maax", [step], {"any": saturated(2)})
    subject.contract["group"] = {"kind": "weierstrass", **{key: hex(value) for key, value in SECP128R1.items()}}
    return subject


TWO_POINTS = [AFFINE, {"u": "Q.x", "v": "Q.y"}]
TWICE = tuple(x.number for x in RULE.multiple(1, 1))


def two_points(second, **laws):
    return running({"x": X, "y": Y, "u": second[0], "v": second[1]}, TWO_POINTS, {"P": "affine", "Q": "affine"} | laws)


def test_known_points_are_followed():
    assert_refused(running({"x": X, "y": P - Y}), RESULT, FOLLOWED)
    assert_refused(two_points(TWICE, R="add P Q"), RESULT, FOLLOWED)


@pytest.mark.parametrize(("y", "fault"), [(Y, "equal"), (P - Y, "opposite")])
def test_law_that_no_output_uses_must_still_apply(y, fault):
    """It vouches that the two x differ, and a scale could rest on that."""
    assert_refused(two_points((X, y), R="add P Q"), RESULT, f"the points may be {fault}")


def test_law_that_vouches_for_zero():
    """With a unit that equals zero, any identity follows."""
    subject = running({"x": X, "y": Y}, points={"P": "affine", "R": "add P P"}, gives="R.x")
    assert_refused(subject, RESULT, "the points may be equal|is not that of")


def test_input_that_is_not_the_point_that_its_law_gives():
    assert_refused(two_points(TWICE, Q="double P"), RESULT, FOLLOWED)
    assert_refused(two_points((X, Y), Q="double P"), RESULT, "Q is not the point that this point formula needs")


def test_operand_at_the_scale_zero():
    takes = [{"x": "P.x * z**2", "y": "P.y * z**3", "Z": "z"}]
    subject = running(dict.fromkeys("xyZ", 0), takes, gives="z", claim="Z", scales=["z"])
    assert_refused(subject, RESULT, "no known point has")


@pytest.mark.parametrize(
    ("y", "advice"),
    [(Y, Logarithm(3, 0)), (Y, Logarithm(1, 1)), (Y + 1, Logarithm(1, 0)), (Y, RULE.base), (Y, Logarithm(-1, 0))],
)
def test_wrong_advice_on_a_constant_point(y, advice):
    subject = running({"x": X, "y": y})
    image, contract = ObjectFile(subject.assemble()), subject.read_contract()
    with pytest.raises(Refusal, match=r"no known point has|no such multiple"):
        prove_function(image, contract, "f", contract.functions["f"].steps, Advising(point=advice))


def test_more_bindings_than_memory_holds():
    spares = [f"m{i}" for i in range(32)]
    takes = [{"x": "P.x", "y": "P.y", "t": "+".join(spares)}]
    assert_refused(running({"x": X, "y": Y, "t": 1}, takes, spares=spares), RESULT, "no known point has")


def test_search_that_spells_out_a_claim_that_no_contract_can_make():
    """It would be proved as a times zero, and mean -a."""
    step = {"from": "s", "to": "e", "inputs": [{"name": "a", "form": "word", "at": ["a+0"]}]}
    step["results"] = [{"name": name, "form": "word", "at": ["r+0"], "is": "0"} for name in ("zero", "r")]
    code, word = ".Lf_s: movq $0, (%rdi)\n.Lf_e: ret", saturated(1)
    subject = written("neg", code, "", 2**64 - 59, word, "maax", [step], {"word": word})
    image, contract = ObjectFile(subject.assemble()), subject.read_contract()
    (read,) = contract.functions["f"].steps
    zero, result = read.results
    spelled = replace(read, results=(zero, replace(result, claim=PrimeClaim(((-1, ("a",)),), rows=("zero",)))))
    with pytest.raises(Refusal, match="differ from the contract's"):
        prove_function(image, contract, "f", [spelled], Advising())
