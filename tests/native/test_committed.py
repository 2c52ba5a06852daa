"""The committed output, run on this CPU or under Bochs."""

import pytest

from tests.native import batch_checks, curve_checks, field_checks
from tests.native.catalog import reference_curve
from tests.native.curve_checks import Ladder
from tests.native.harness import load
from tests.native.reference import Curve
from tests.support import ROOT

LANES = {"maa": 1, "mxaa": 1, "maax": 1, "avx2": 4}


@pytest.fixture(params=["p448", "p25519"])
def folder(request):
    return ROOT / "out" / request.param


@pytest.mark.parametrize(
    ("target", "check"),
    [(target, check) for target, lanes in LANES.items() for check in field_checks.checks_for(lanes)],
)
def test_field(folder, target, check):
    check(load(folder).target(target))


@pytest.mark.parametrize("check", curve_checks.ANY_CURVE + curve_checks.RFC_7748_CURVES)
@pytest.mark.parametrize("target", [*LANES, pytest.param(None, id="dispatcher")])
def test_curve(folder, target, check):
    check(Ladder(load(folder), target))


@pytest.mark.parametrize("check", batch_checks.ALL)
@pytest.mark.parametrize("target", ["avx2", pytest.param(None, id="dispatcher")])
def test_batches(folder, target, check):
    check(batch_checks.Batch(load(folder), target))


@pytest.mark.parametrize("target", [*LANES, pytest.param(None, id="dispatcher")])
def test_built_with_clang(folder, target):
    curve_checks.check_known_answers(Ladder(load(folder, "clang"), target))


@pytest.mark.parametrize("target", ["avx512", "ifma"])
def test_known_answers_on_wide_targets(folder, target):
    """test_catalog.py has the other checks."""
    curve_checks.check_known_answers(Ladder(load(folder), target))


def test_contracts_name_the_standard_curves(folder):
    """The checks read the curve from the contract, so pin it here."""
    for contract in load(folder).contracts.values():
        assert Curve.of(contract) == reference_curve(folder.name)
