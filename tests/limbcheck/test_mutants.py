"""No mutant of the committed output that is wrong on the CPU is accepted."""

import pytest

from limbcheck.reports.verdicts import Verdict
from tests.limbcheck import campaign, mutations
from tests.limbcheck.subjects import committed
from tests.native.harness import require_cpu


def assert_sound(figures):
    print(figures)
    assert not figures.unsound
    assert all(figures.kinds[kind.__name__] for kind in mutations.KINDS)


def test_sample():
    require_cpu("maa")
    pool = campaign.originals(["p25519"], ["to_bytes", "sub", "sqr", "cswap", "inv"])
    for original in pool:
        original.calls //= 5
    assert_sound(campaign.run_campaign(pool, 84, seed=1))


@pytest.mark.slow
def test_whole_campaign():
    require_cpu("maa")
    assert_sound(campaign.run_campaign(campaign.originals(["p25519", "p448"]), 5000, seed=0))


@pytest.mark.parametrize(
    "fault",
    [
        lambda subject: subject.edit(r"\tadcq\t", "\taddq\t"),
        lambda subject: subject.edit(r"\tandq\t\$\w+,", "\tandq\t$0,", which=-1),
        lambda subject: subject.starting_with("movq $0, (%rdi)"),
        lambda subject: subject.starting_with("movb $0, -1(%rdi)"),
        lambda subject: subject.starting_with("notq %r15"),
        lambda subject: subject.starting_with("ud2"),
    ],
    ids=["carry", "rare carry", "in place", "guard", "saved register", "crash"],
)
def test_campaign_would_expose_a_checker_that_accepts_anything(fault, monkeypatch):
    monkeypatch.setattr(campaign, "check_function", lambda code, contract, symbol: Verdict(symbol))
    subject = committed("mxaa", "add")
    assert campaign.judge(campaign.Original(subject), fault(subject), mutations.delete) == campaign.UNSOUND
