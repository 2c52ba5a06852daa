"""Specs that are ill-formed, or whose arithmetic is wrong. Each is refused with its line, and changes no output."""

import re

import pytest

from limbsmith import pipeline
from limbsmith.build import design
from limbsmith.design.prime import plan_of
from limbsmith.errors import BadInput, NotProved
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS, ifma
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


@pytest.mark.parametrize(
    ("prime", "arguments", "message"),
    [
        ("2^255 - 19", "maax, Unsaturated([51] * 5)", "takes a vector target"),
        ("2^255 - 19", "avx2, Saturated(4)", "takes a vector target, and Unsaturated"),
        ("2^255 - 19", "avx2, Unsaturated([28] * 9)", "sum to 252, but p has 255 bits"),
        ("2^255 - 19", "avx2, Unsaturated([29] * 10)", "sum to 290, which is too far above the 255 bits"),
        ("2^255 - 19", "avx2, Unsaturated([])", "2 to 48 widths"),
        ("2^448 - 2^224 - 1", "avx2, Unsaturated([29] * 16)", "too far above"),
        ("2^255 - 19", "[avx2, avx2], Unsaturated([29] * 9)", "already has a layout"),
    ],
)
def test_bad_batch_layout(prime, arguments, message, tmp_path):
    with pytest.raises(BadInput, match=f"mine.py:3: .*{message}"):
        load_spec(str(write_spec(tmp_path, prime, f"f.batch_layout({arguments})")))


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("Unsaturated([53, 53, 24])", "a limb's width must be a whole number from 1 to 52, not 53"),
        ("Unsaturated([44, 44, 42]), multiply=karatsuba(2, 1)", r"ifma multiplies by schoolbook\(\) only"),
        ("Saturated(3)", "ifma needs an Unsaturated layout"),
    ],
)
def test_bad_ifma_layout(layout, message, tmp_path):
    with pytest.raises(BadInput, match=f"mine.py:3: {message}"):
        load_spec(str(write_spec(tmp_path, "2^130 - 5", f"f.layout(ifma, {layout})")))


def test_chain_that_leaves_a_limb_too_wide_for_the_multiplier(tmp_path):
    spec = write_spec(tmp_path, "2^130 - 5", "f.layout(ifma, Unsaturated([52, 52, 26]), reduce=carry_all())")
    with pytest.raises(NotProved, match=r"(?s)mine.py:3: after the chain, limb 0 can reach 2\^52.*This would fit"):
        design(load_spec(str(spec)), ifma)


@pytest.mark.parametrize(
    ("prime", "layout"),
    [
        ("2^130 - 5", "avx2, Unsaturated([26] * 5)"),
        ("2^130 - 5", "maax, Unsaturated([44, 44, 42])"),
        ("2^255 - 19", "avx2, Unsaturated([29] * 3 + [28] * 6)"),
        ("2^216 - 2^108 - 1", "avx2, Unsaturated([24] * 9)"),
    ],
)
def test_layout_without_thirds(prime, layout, tmp_path):
    with pytest.raises(BadInput, match=r"mine.py:3: karatsuba3\(\) needs a vector target, limbs that fall into 3"):
        load_spec(str(write_spec(tmp_path, prime, f"f.layout({layout}, multiply=karatsuba3())")))


@pytest.mark.parametrize(
    "line",
    [
        "avx2, Unsaturated([26] * 5), multiply=toeplitz(1)",
        "avx2, Unsaturated([22] * 5 + [20]), multiply=toeplitz(2)",
        "maax, Unsaturated([33, 33, 33, 31]), multiply=toeplitz(1)",
    ],
)
def test_layout_that_does_not_split(line, tmp_path):
    with pytest.raises(BadInput, match=r"mine.py:3: toeplitz\(\d\) needs a vector target, and limbs"):
        load_spec(str(write_spec(tmp_path, "2^130 - 5", f"f.layout({line})")))


def test_unknown_inversion_method(tmp_path):
    with pytest.raises(BadInput, match="invert= is one of 'divsteps', 'fermat'"):
        load_spec(str(write_spec(tmp_path, "2^127 - 1", "f.layout(maa, Saturated(2), invert='euclid')")))


ORDER = 2**252 + 27742317777372353535851937790883648493  # of Curve25519's base point


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (f"order={ORDER + 2}", "mine.py:4: `order` is not the order"),
        (f"order={2 * ORDER}", "must be odd"),
        (f"order={ORDER}, table_bytes=100", "at least 2,048"),
        (f"order={ORDER}, table_bytes=2**30", "table_bytes must be"),
    ],
)
def test_bad_table_settings(out, options, message):
    lines = "f.layout(maax, Saturated(4))", f"c = MontgomeryCurve(f, 486662, 9, 8, {options})"
    assert re.search(message, refusal(BadInput, out, "2^255 - 19", *lines))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("field=3", "is a Field"),
        ("b=2", "singular"),
        ("b=7", "not on the curve"),
        ("b=1.5", "whole numbers"),
        ("base=5", "a pair"),
        ("base=(1, 2, 3)", "a pair"),
        ("order=c.order + 1", "and prime"),
        ("order=2**127 - 1", "a cofactor is not supported"),
        ("order=f.prime", "does not have this order"),
        ("method='ladder'", "'windows', 'co-z'"),
        ("method=[]", "'windows', 'co-z'"),
        ("table_bytes=100", "at least 2,048"),
        ("field=Field('2^607 - 1')", "at most 528 bits"),
    ],
)
def test_ill_formed_weierstrass_curve(change, cause, tmp_path):
    good = load_spec("p256").group
    lines = [
        f"class c: b, base, order = {good.b}, {good.base}, {good.order}",
        f"WeierstrassCurve(**dict(field=f, b=c.b, base=c.base, order=c.order) | dict({change}))",
    ]
    with pytest.raises(BadInput, match=f"mine.py:4: .*{cause}"):
        load_spec(str(write_spec(tmp_path, good.field.prime, *lines)))


def test_a_spec_has_one_curve(tmp_path):
    good = load_spec("p256").group
    other = "other = MontgomeryCurve(f, A=6, base_u=3, cofactor=4)"
    curve = f"curve = WeierstrassCurve(f, b={good.b}, base={good.base}, order={good.order})"
    with pytest.raises(BadInput, match="only one curve, but this has other, curve"):
        load_spec(str(write_spec(tmp_path, P256, other, curve)))


def test_target_that_does_not_suit_the_curve():
    with pytest.raises(BadInput, match="avx512 does not suit this curve, which takes maa, mxaa, maax, avx2"):
        plan_of(load_spec("sm2"), TARGETS["avx512"])
