"""Specs that are ill-formed, or whose arithmetic is wrong. Each is refused with its line, and changes no output."""

import re

import pytest

from limbsmith import pipeline
from limbsmith.errors import BadInput, NotProved
from limbsmith.specs.lookup import load_spec
from tests.support import contents, write_spec

POLY, P192, P256 = "2^130 - 5", "2^192 - 237", "2^256 - 2^224 + 2^192 + 2^96 - 1"
LANES, WORDS = "avx2, Unsaturated([26] * 5)", "maax, Saturated(3)"


@pytest.fixture
def out(tmp_path):
    """A folder with earlier output."""
    (tmp_path / "out/f").mkdir(parents=True)
    (tmp_path / "out/f/f.h").write_text("earlier")
    return tmp_path / "out"


def generate(out, prime, *lines):
    spec = load_spec(str(write_spec(out.parent, prime, *lines)))
    return pipeline.generate(spec, list(spec.field.choices), out)


def refusal(kind, out, prime, *lines):
    before = contents(out)
    with pytest.raises(kind) as caught:
        generate(out, prime, *lines)
    assert contents(out) == before
    return str(caught.value)


@pytest.mark.parametrize(
    ("prime", "layout", "cause"),
    [
        (POLY, "'maax', Saturated(3)", "not a target"),
        (POLY, "[maax, maax], Saturated(3)", "already has a layout"),
        (POLY, "[], Saturated(3)", "at least one target"),
        (POLY, "maax, Saturated(2)", "takes 3 words"),
        (POLY, "maax, Saturated", "a layout is"),
        (POLY, "maax, [44, 43, 43]", "a layout is"),
        (POLY, "avx2, Saturated(3)", "needs an Unsaturated layout"),
        (POLY, "avx2, Unsaturated(26)", "a list of"),
        (POLY, "avx2, Unsaturated([26.0] * 5)", "whole number"),
        (POLY, "maa, Unsaturated([65, 65])", "from 1 to 64"),
        (POLY, "maa, Unsaturated([43, 44, 43])", "fall between columns"),
        ("2^255 + 95", "avx2, Unsaturated([32] * 8)", r"needs Montgomery\(4\) on a scalar target"),
        (P256, "maax, Saturated(4)", r"needs Montgomery\(4\)"),
        (P256, "maax, Montgomery(4), reduce=reduceSLPMP()", "its own multiplication and reduction"),
        (POLY, f"{WORDS}, reduce=reduceSLPMP", "takes a chain"),
        (POLY, f"{WORDS}, multiply=mulSLDCC", "take a strategy"),
        (POLY, f"{WORDS}, multiply=schoolbook()", "does not suit"),
        (POLY, f"{WORDS}, multiply=mulSLa(), square=sqrSLDCC()", "go together"),
        (POLY, f"{WORDS}, ladder='thesis'", "for vector targets"),
        (POLY, f"{LANES}, multiply=karatsuba(2, 2)", "does not cover"),
        (POLY, f"{WORDS}, reduce=reduceUSL()", "needs an unsaturated layout"),
        (POLY, f"{WORDS}, reduce=carry(0)", "use fold"),
        (POLY, f"{WORDS}, reduce=carry_all()", "use fold"),
        (POLY, f"{WORDS}, reduce=reduceSLMP()", "needs a Mersenne prime"),
        (POLY, f"{WORDS}, reduce=trinomial_fold()", "needs a prime"),
        (POLY, f"{LANES}, reduce=reduceSLPMP()", "needs a saturated layout"),
        (POLY, f"{LANES}, reduce=fold(130)", "use carry"),
        (POLY, f"{LANES}, reduce=carry(0, to=7)", "limbs are 0 to 4"),
        (POLY, f"{LANES}, reduce=split(0, 26, 0, 5) + carry(5)", "limbs are 0 to 4"),
        (POLY, f"{LANES}, reduce=carry(3, to=1)", "to must be"),
        (POLY, f"{LANES}, reduce=add(0, 0, 9)", "reads limb 9"),
        (POLY, f"{LANES}, reduce=add(0, 0, 'c')", "reads temporary 'c'"),
        (POLY, f"{LANES}, reduce=split(0, 26, 0, 0)", "two different registers"),
        (POLY, f"{LANES}, reduce=carry(0) + 1", "TypeError"),
    ],
)
def test_ill_formed(out, prime, layout, cause):
    assert re.search(f"mine.py:3: .*{cause}", refusal(BadInput, out, prime, f"f.layout({layout})"))


@pytest.mark.parametrize(
    ("curve", "cause"),
    [
        ("f, A=2, base_u=3, cofactor=4", "singular"),
        ("f, A=6, base_u=0, cofactor=4", "order 2"),
        ("f, A=6, base_u=3, cofactor=12", "power of two"),
        ("f, A='6', base_u=3, cofactor=4", "whole numbers"),
        ("2**130 - 5, A=6, base_u=3, cofactor=4", "is a Field"),
    ],
)
def test_ill_formed_curve(out, curve, cause):
    assert re.search(f"mine.py:3: .*{cause}", refusal(BadInput, out, POLY, f"c = MontgomeryCurve({curve})"))


@pytest.mark.parametrize(
    ("prime", "layout", "cause"),
    [
        (POLY, f"{LANES}, reduce=carry(0, to=5)", r"limb 0 can reach 2\^3\d\.\d\d.*another carry"),
        (POLY, f"{WORDS}, reduce=fold(130)", r"can reach 2\^134\.\d\d.*another carry or fold"),
        (P192, f"{WORDS}, reduce=fold(192) + fold(192)", r"can reach 2\^192 \+ 2\^15\.\d\d"),
        (P192, f"{WORDS}, reduce=fold(192) + fold(192, stop=64) + fold(192)", "a carry is lost for the input 0x"),
        (P192, f"{WORDS}, reduce=fold(192) + fold(192) + add(0, 0, fits=192)", "a carry is lost for the input 0x"),
        (POLY, f"{LANES}, reduce=carry(0, to=5) + add(0, 0, fits=26)", "a carry is lost for the input 0x"),
        (POLY, f"{WORDS}, reduce=split(0, 130, 0, 'h') + add(0, 0, times('h', 3)) + fold(130)", "changes the value"),
        (POLY, f"{LANES}, reduce=interleaved() + add(0, 0, times(1, -1))", r"limb 0 can reach -2\^26"),
    ],
)
def test_wrong_chain(out, prime, layout, cause):
    assert re.search(f"mine.py:3: .*{cause}", refusal(NotProved, out, prime, f"f.layout({layout})"))


def test_names_the_line_of_the_step_at_fault(out):
    lines = ["chain = fold(192)", "chain += fold(192, stop=64)", "chain += fold(192)"]
    assert "mine.py:4: " in refusal(NotProved, out, P192, *lines, f"f.layout({WORDS}, reduce=chain)")


@pytest.mark.parametrize(
    ("prime", "layout"),
    [
        ("2^127 - 1", "avx2, Unsaturated([32, 32, 32, 31])"),
        ("2^128 - 159", "maa, Unsaturated([64, 64])"),
        ("2^89 - 1", "maax, Saturated(2), reduce=fold(128)"),
    ],
)
def test_overflow_names_the_limb_and_a_layout_that_fits(out, prime, layout):
    message = refusal(NotProved, out, prime, f"f.layout({layout})")
    assert re.match(r"mine.py:3: .*limb \d.* can reach 2\^\d+", message)
    fitting = message.partition("This would fit: ")[2]
    assert all(report.proved for report in generate(out, prime, f"f.{fitting}").reports)


def test_advice_keeps_limbs_that_have_room(out):
    message = refusal(NotProved, out, POLY, "f.layout(avx2, Unsaturated([22] * 5 + [20]), reduce=carry(0))")
    assert "This would fit: layout(avx2, Unsaturated([22] * 5 + [20])" in message


def test_refusal_by_the_checker_writes_nothing(out, monkeypatch):
    """A fault in the generator, which no lemma about a chain can see."""
    render = pipeline.render

    def dropping_a_carry(*arguments):
        return {name: text.replace("\tadc", "\tadd", 1) for name, text in render(*arguments).items()}

    monkeypatch.setattr(pipeline, "render", dropping_a_carry)
    assert re.match(r"f_maa_\w+ is not proved", refusal(NotProved, out, "2^89 - 1", "f.layout(maa, Saturated(2))"))
