"""Batches in layouts and on curves that the catalog does not have."""

import pytest

from limbsmith.pipeline import generate
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.native.batch_checks import Batch, check_batches
from tests.native.harness import Library
from tests.support import ROOT, cases, write_spec

TABLE = "A=6, base_u=3, cofactor=4, order=2**64 - 1"
# The prime, the batches' layout and the curve.
SPECS = {
    "table": ("2^66 - 5", "", TABLE),
    "multiple_of_p": ("2^66 - 5", "[24] * 3", f"{TABLE}, table_bytes=2048"),
    "large_constants": ("2^79 - 67", "", "A=2**78 + 12449, base_u=2**70, cofactor=256"),
    "whole_words": ("2^128 - 159", "", "A=1238, base_u=9, cofactor=8"),
    "trinomial": ("2^216 - 2^108 - 1", "", "A=1242, base_u=9, cofactor=4"),
    "long_delta": ("2^256 - 2^32 - 977", "", "A=1250, base_u=9, cofactor=4"),
}


def batches_of(spec, target, out):
    library = Library(generate(load_spec(str(spec)), [TARGETS[target]], out).folder)
    check_batches(Batch(library, target))
    functions = library.contracts[target]["functions"].values()
    return library, {entry["operation"]: entry for entry in functions if entry["operation"].endswith("_batch")}


@pytest.mark.parametrize(
    ("case", "target"),
    cases([(case, t) for case in SPECS for t in TARGETS if TARGETS[t].lanes > 1], quick=[]),
)
def test_own_curve(case, target, tmp_path):
    prime, widths, curve = SPECS[case]
    layout = widths and f"f.batch_layout({target}, Unsaturated({widths}))"
    _, batches = batches_of(write_spec(tmp_path, prime, layout, f"c = MontgomeryCurve(f, {curve})"), target, tmp_path)
    assert ("edwards" in batches["scalarmult_base_batch"]) == ("order" in curve)


@pytest.mark.slow
def test_nine_limbs_modulo_64_p(tmp_path):
    library, batches = batches_of(ROOT / "docs/specs/p25519_cheng.py", "avx2", tmp_path)
    forms = library.contracts["avx2"]["forms"]
    (round_,) = (step for step in batches["scalarmult_batch"]["steps"] if step.get("role") == "ladder")
    form = forms[round_["results"][-1]["form"]]
    assert (form["shifts"], int(form["high"][-1], 16).bit_length() >= 29) == (list(range(0, 261, 29)), True)
    assert "0x00000000000004c0" in next(tmp_path.glob("*/*_avx2.S")).read_text()  # 1216
