"""Functions on the toy curves, from a generator that a test may first have made wrong."""

import functools

from limbcheck.refusal import Obligation
from limbsmith import maax
from limbsmith.functions.points import PointFunction
from tests import curves
from tests.drafts import draft
from tests.limbcheck.subjects import assert_refused, subjects_in
from tools.campaign.oracle import oracle_for


def generated(toy, operation):
    """`toy` names a curve of tests/curves.py, as "edwards" does TOY_EDWARDS."""
    return subjects_in(draft(curves.toy_spec(getattr(curves, f"TOY_{toy.upper()}")), maax, [operation]))[operation]


right = functools.cache(generated)


def wrapped(monkeypatch, owner, name, change):
    """`change` gets the real function and its arguments."""
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments, **named: change(real, *arguments, **named))


def ignore_check(monkeypatch, check):
    """Its bit is still computed."""

    def without(real, m, *rest):
        m.checks.remove(check)
        return real(m, *rest)

    wrapped(monkeypatch, PointFunction, "zero_unless_checked", without)


def return_only(monkeypatch, check):
    """The result stays right, and the status follows that check's bit."""

    def other_bit(real, m):
        m.function._places["refused"] = m.words.bit(check)
        return real(m)

    wrapped(monkeypatch, PointFunction, "finish", other_bit)


def with_k_and_j_exchanged(subject):
    return subject.starting_with("movq %rsi, %rax; movq %rcx, %rsi; movq %rax, %rcx")


def is_right_on_the_cpu(subject):
    return bool(oracle_for(subject).run(subject.assemble(), subject.symbol))


def assert_wrong(subject, reason, obligations=Obligation.RESULT):
    """It is refused, and rightly: when it runs, it disagrees with Python's integers."""
    assert not is_right_on_the_cpu(subject)
    assert_refused(subject, obligations, reason)
