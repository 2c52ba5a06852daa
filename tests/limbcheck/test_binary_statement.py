"""A contract over a binary field cannot promise less than a function's name does, or than what is printed."""

import pytest

from limbcheck.contracts.reading import read_contract
from limbcheck.refusal import Obligation
from limbcheck.reports.statement import describe
from tests.drafts import gls254_draft
from tests.limbcheck.subjects import Subject, assert_proved, written


def copying(symbol, target="clmul"):
    """A function that copies two words, with a contract that says so."""
    step = {
        "from": "start",
        "to": "end",
        "inputs": [{"name": "x", "at": ["in+0", "in+8"]}],
        "results": [{"name": "y", "at": ["r+0", "r+8"], "is": "x"}],
    }
    contract = {
        "target": target,
        "polynomial": hex(2**127 + 2**63 + 1),
        "extended": False,
        "functions": {symbol: {"operation": "from_bytes", "steps": [step]}},
    }
    code = f".L{symbol}_start:\n\tvmovdqu\t(%rsi), %xmm0\n\tvmovdqu\t%xmm0, (%rdi)\n.L{symbol}_end:\n\tret"
    return Subject(symbol, code, "", contract)


def assert_belied(subject):
    verdict = subject.check()
    assert verdict.failed == Obligation.CONTRACT and "belies" in verdict.reason


@pytest.mark.parametrize("symbol", ["f", "f_clmul_from_bytes"])
def test_name_that_agrees_or_says_nothing(symbol):
    assert_proved(copying(symbol))


@pytest.mark.parametrize("symbol", ["f_clmul_scalarmult", "f_clmul_subfield_mul", "f_clmul_sub", "f_avx2_mul_x4"])
def test_name_of_an_operation_that_the_contract_lacks(symbol):
    assert_belied(copying(symbol))


@pytest.mark.parametrize("symbol", ["f_clmul_from_bytes", "f_clmul_mul"])
def test_name_of_another_target(symbol):
    assert_belied(copying(symbol, target="avx512"))


def test_binary_name_under_a_prime_contract():
    assert_belied(written("add", "\tret").renamed("f_clmul_halftrace"))


def test_points_are_not_described_as_any_bits():
    lines = describe(read_contract(gls254_draft() / "gls254_clmul.json"))
    [points] = [line for line in lines if "points:" in line]
    assert "canonical" in points and "subgroup" in points
