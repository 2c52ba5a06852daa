"""The ladder step of Hisil, Egrice and Yassi, and the nine-limb layouts in docs/specs."""

import json

import pytest

from limbsmith.pipeline import generate
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import avx2
from tests.native.catalog import CURVES, PRIMES, curve_line
from tests.native.curve_checks import Ladder, check_curve
from tests.native.harness import Library
from tests.native.whole import generate_and_run
from tests.support import ROOT, cases, write_spec

HISIL = "Hisil, Egrice and Yassi, section 4"
HISIL_S_X = "ss + -1*ee"  # the claim for the new X2, which no other step has


def claims_of_the_round(summary):
    (contract,) = (json.loads(path.read_text()) for path in summary.folder.glob("*_avx2.json"))
    (steps,) = (entry["steps"] for entry in contract["functions"].values() if entry["operation"] == "scalarmult")
    return {result["is"] for step in steps if step.get("role") == "ladder" for result in step["results"]}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["p25519_hisil", "p25519_nath9"])
def test_spec(name, tmp_path):
    summary, _ = generate_and_run(ROOT / f"docs/specs/{name}.py", ["avx2"], tmp_path)
    assert HISIL in summary.lemmas
    assert (HISIL_S_X in claims_of_the_round(summary)) == (name == "p25519_hisil")


# The prime, the limbs and the curve.
STEPS = {
    "large_A": ("2^79 - 67", "[27, 27, 25]", "A=2**78 + 12349, base_u=2**70, cofactor=8"),
    "thirds_of_two": ("2^156 - 143", "[26] * 6", "A=1242, base_u=9, cofactor=8"),
    "short_top_limb": ("2^251 - 9", "[28] * 8 + [27]", "A=4698, base_u=3, cofactor=4"),
}


@pytest.mark.parametrize("case", cases([(case,) for case in STEPS], quick=["large_A"]))
def test_step_with_thirds(case, tmp_path):
    prime, widths, curve = STEPS[case]
    layout = f"f.layout(avx2, Unsaturated({widths}), multiply=karatsuba3(), ladder='hisil')"
    exports = "for operation in 'scalarmult', 'scalarmult_base': export(f, operation, target=avx2)"
    spec = write_spec(tmp_path, prime, layout, f"curve = MontgomeryCurve(f, {curve})", exports)
    summary = generate(load_spec(str(spec)), [avx2], tmp_path)
    check_curve(Ladder(Library(summary.folder), "avx2"))
    assert HISIL_S_X in claims_of_the_round(summary)


@pytest.mark.slow
@pytest.mark.parametrize("prime", CURVES)
def test_step_on_every_curve(prime, tmp_path):
    (layout,) = (choice.layout for target, choice in load_spec(prime).field.choices.items() if target.name == "avx2")
    spec = write_spec(tmp_path, PRIMES[prime], f"f.layout(avx2, {layout}, ladder='hisil')", curve_line(prime))
    assert HISIL_S_X in claims_of_the_round(generate_and_run(spec, ["avx2"], tmp_path)[0])
