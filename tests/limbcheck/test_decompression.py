"""Mutants of the rule for SEC 1's compressed points, and of the parity by which it picks a root."""

import pytest

from limbcheck.refusal import Obligation
from limbsmith.arithmetic.wide import WideArithmetic
from limbsmith.curves import weierstrass as formulas
from limbsmith.functions.numbers import Numbers
from limbsmith.functions.points import PointFunction
from tests.limbcheck.subjects import assert_proved, assert_refused
from tests.limbcheck.toys import assert_wrong, generated, ignore_check, is_right_on_the_cpu, return_only, right, wrapped

slow = pytest.mark.slow
NOT_THE_X, NOT_THE_Y = (f"the point's {name} is not the one that `in` stands for" for name in "xy")


@pytest.mark.parametrize("toy", ["koblitz", pytest.param("two_adic", marks=slow)])
def test_right_code_proves(toy):
    assert_proved(right(toy, "decompress"))
    assert is_right_on_the_cpu(right(toy, "decompress"))


@pytest.mark.parametrize("check", [*(pytest.param(x, marks=slow) for x in ("x_fits", "on_curve")), "is_tagged"])
def test_check_that_is_ignored(check, monkeypatch):
    ignore_check(monkeypatch, check)
    assert_wrong(generated("koblitz", "decompress"), NOT_THE_X)


@slow
@pytest.mark.parametrize("mask", [-3, 63], ids=["6 and 7", "0x82 and 0x83"])
def test_other_first_bytes_let_through(mask):
    subject = right("koblitz", "decompress").edit(r"shrq\t\$1, (%\w+)", rf"\g<0>\n\tandq\t${mask}, \1")
    assert_wrong(subject, "the place of tag does not hold a proved element")


@slow
def test_range_check_that_lets_more_through(monkeypatch):
    wrapped(
        monkeypatch, WideArithmetic, "is_below", lambda real, self, x, limit: real(self, x, limit + 9 * (limit > 1))
    )
    assert_wrong(generated("koblitz", "decompress"), "does not say whether the number is below p")


@slow
def test_root_on_another_curve(monkeypatch):
    wrapped(monkeypatch, formulas, "square_of_y", lambda real, a, b: real(a=a, b=b + 1))
    assert_wrong(generated("koblitz", "decompress"), NOT_THE_X)


def test_other_root(monkeypatch):
    def negated(real, numbers, code, name, element):
        real(numbers, code, name, code.cut(code.linear("other", (element, -1))) if name == "least_root" else element)

    wrapped(monkeypatch, Numbers, "output", negated)
    assert_wrong(generated("koblitz", "decompress"), NOT_THE_Y)


@slow
def test_first_bytes_parity_ignored(monkeypatch):
    wrapped(monkeypatch, PointFunction, "find_coordinate", lambda real, m, *x: real(m, *x[:2], m.words.bit("on_curve")))
    assert_wrong(generated("koblitz", "decompress"), NOT_THE_Y)


def test_parity_of_a_root_that_may_be_p():
    def widen(subject):
        contract, steps = subject.contract, subject.entry["steps"]
        [root] = (x for step in steps for x in step["results"] if x["name"] == "least_root")
        contract["forms"]["wider"] = contract["forms"][root["form"]] | {"max": contract["prime"]}
        root["form"] = "wider"

    subject = right("koblitz", "decompress").with_contract(widen)
    assert_refused(subject, Obligation.RESULT, "odd does not hold a proved element")


@slow
def test_parity_from_the_upper_word(monkeypatch):
    wrapped(monkeypatch, PointFunction, "lowest_bit", lambda real, m, b, x, at: real(m, b, x, at + 8 * (x == "odd")))
    assert_wrong(generated("koblitz", "decompress"), "odd does not hold a proved element")


@slow
def test_refused_point_that_is_not_zero(monkeypatch):
    def keep(real, m, f, element):
        real(m, f, element)
        return element

    wrapped(monkeypatch, PointFunction, "zero_unless_checked", keep)
    assert_wrong(generated("koblitz", "decompress"), NOT_THE_X)


@slow
def test_status_that_follows_another_bit(monkeypatch):
    return_only(monkeypatch, "on_curve")
    assert_wrong(generated("koblitz", "decompress"), "the return value is not -1 for a string that is no point")
