"""What a spec says of `curve.scalars`, and what the commands make of it."""

import pytest

from limbsmith import pipeline
from limbsmith.cli.options import without_exports
from limbsmith.design.parts import has_exports, parts
from limbsmith.errors import BadInput
from limbsmith.explanations import explanation, spec_text
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import avx2, maa, maax
from tests.dropin.toys import SCALAR_FORMULA, toy_spec

ON_TWO_TARGETS = "export(f, 'add', target=maa)", "export(curve.scalars, 'add', target=maax)"


def loaded(tmp_path, *lines):
    return load_spec(str(toy_spec(tmp_path, "twisted", *lines)))


def assembly(spec, tmp_path, *targets):
    return [name for name in pipeline.draft(spec, targets, tmp_path, lambda *_: None, False)[0] if name.endswith(".S")]


def test_the_scalars_may_have_a_variable(tmp_path):
    spec = loaded(tmp_path, "scalars = curve.scalars")
    assert spec.name == "f" and [part.field.prime for part in parts(spec)] == [spec.field.prime, spec.group.order]


def test_the_scalars_may_have_a_target_of_their_own(tmp_path):
    spec = loaded(tmp_path, *ON_TWO_TARGETS)
    assert assembly(spec, tmp_path) == ["f_maa.S", "f_scalar_maax.S"]
    with pytest.raises(BadInput, match="only the scalars' functions on maax, so add the target maa"):
        assembly(spec, tmp_path, maax)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("export(curve.scalars, 'add', target=maa, layout=Saturated(2))", r"mine.py:4: .* curve.scalars.layout\(\)"),
        (SCALAR_FORMULA.replace("muladd", "WORDS"), "keep names like f_scalar_WORDS"),
    ],
    ids=["layout", "name"],
)
def test_what_cannot_be_given_is_refused(tmp_path, line, message):
    with pytest.raises(BadInput, match=message):
        assembly(loaded(tmp_path, line), tmp_path)


def test_bench_and_tune_pass_over_the_scalars_exports(tmp_path):
    spec = loaded(tmp_path, *ON_TWO_TARGETS)
    assert [has_exports(part) for part in (*parts(without_exports(spec)), *parts(spec))] == [False, False, True, True]


def test_explain_keeps_the_scalars_layouts_and_formulas(tmp_path):
    spec = loaded(tmp_path, "curve.scalars.layout(maa, Unsaturated([35, 33]))", SCALAR_FORMULA)
    (tmp_path / "again.py").write_text(text := spec_text(spec, [maa, avx2]))
    again = load_spec(str(tmp_path / "again.py"))
    assert spec_text(again, [maa, avx2]) == text
    scalars = "\n".join(explanation(again, [maa, avx2])).partition("f_scalar: p = ")[2]
    assert "Unsaturated([35, 33])" in scalars and "formula muladd" in scalars and "avx2" not in scalars
