"""Every built-in prime and curve, on every target that suits it."""

import pytest

from limbsmith.dsl.spec import targets_of
from limbsmith.specs.lookup import catalog_names, load_spec
from tests.native.catalog import CURVES, EDWARDS, PRIMES, TARGETS, WEIERSTRASS, reference_curve
from tests.native.curve_checks import Ladder
from tests.native.whole import generate_and_run
from tests.support import cases


def test_parameters():
    specs = [load_spec(name) for name in catalog_names() if name != "gls254"]
    assert {spec.name: spec.field.prime for spec in specs} == PRIMES
    assert {s.name: (s.curve.A, s.curve.base_u, s.curve.cofactor) for s in specs if s.curve} == CURVES
    assert {spec.name: tuple(map(str, targets_of(spec))) for spec in specs} == TARGETS


@pytest.mark.parametrize("name", CURVES)
def test_each_curve_has_vectors_for_both_kinds_of_base(name):
    curve = reference_curve(name)
    assert {u == curve.encode(curve.base_u) for _, _, u, _ in curve.known_answers()} == {True, False}


@pytest.mark.parametrize(
    ("name", "target"),
    cases(
        [(name, target) for name in PRIMES if name not in (*WEIERSTRASS, *EDWARDS) for target in TARGETS[name]],
        quick=["p251_9-maax"],
    ),
)
def test_generates_proves_and_runs(name, target, tmp_path):
    _, library = generate_and_run(name, [target], tmp_path)
    if name in CURVES:
        assert Ladder(library, target).curve == reference_curve(name)


@pytest.mark.slow
def test_dispatcher_over_all_targets(tmp_path):
    _, library = generate_and_run("p251_9", TARGETS["p251_9"], tmp_path)
    assert sorted(library.contracts) == sorted(TARGETS["p251_9"])
