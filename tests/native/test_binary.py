"""Binary fields and GLS curves, generated and run."""

import random

import pytest

from limbsmith.dsl.binary import BASE_METHODS, METHODS
from limbsmith.pipeline import generate
from limbsmith.specs.lookup import load_spec
from tests.drafts import gls254_draft, gls254_spec
from tests.native import gls, gls_checks
from tests.native.harness import Library, byte_buffer, load, require_cpu
from tests.support import ROOT, STRICT, first_block, require_program, selftest


@pytest.fixture(scope="module")
def curve():
    return gls.curve_of(load_spec("gls254"))


def check_curve(library, curve, spec):
    rng, order, root = random.Random(0), curve.order, spec.group.points.eigenvalue
    centres = [0, order, 2 * order, 7 * order, 2**256, root, 2 * root, 6 * root % order]
    gls_checks.check_scalars_near(library, curve, centres, 34)
    gls_checks.check_refusals(library, curve)
    gls_checks.check_in_place(library, curve)
    for _ in range(5):
        k, point = rng.getrandbits(256), curve.times(rng.getrandbits(64), curve.base)
        assert gls_checks.multiply(library, k, gls.encode(*point)) == curve.expected(k, point)
        assert gls_checks.multiply(library, k) == curve.expected(k, curve.base)


def test_default_methods(curve):
    library = load(gls254_draft())
    gls_checks.check_vectors(library, curve)
    gls_checks.check_scalars_near(library, curve, [curve.order], 8)
    gls_checks.check_refusals(library, curve)
    gls_checks.check_in_place(library, curve)
    gls_checks.check_field(library, curve.field, 2, rounds=2)
    gls_checks.check_field(library, curve.field, 1, "subfield_", rounds=2)


@pytest.mark.slow
def test_dispatcher(curve):
    require_cpu("clmul")
    gls_checks.check_vectors(load(gls254_draft()), curve, prefix="")


@pytest.mark.slow
@pytest.mark.parametrize(("model", "status"), [("corei7_haswell_4770", 0), ("corei7_sandy_bridge_2600k", -1)])
def test_dispatcher_on_the_oldest_cpu_and_one_older(curve, model, status):
    expected = curve.expected(9, curve.base) if status == 0 else gls.REFUSED
    assert gls_checks.multiply(Library(gls254_draft(), model=model), 9, prefix="") == expected


@pytest.mark.slow
@pytest.mark.parametrize("base_method", BASE_METHODS)
def test_each_method(curve, base_method, tmp_path):
    spec = gls254_spec(base_method if base_method in METHODS else "windows", base_method)
    library = Library(generate(spec, [], tmp_path).folder)
    gls_checks.check_vectors(library, curve)
    check_curve(library, curve, spec)


@pytest.mark.slow
def test_specs_in_the_docs(tmp_path):
    (tmp_path / "mine.py").write_text(first_block((ROOT / "docs/binary.md").read_text(), "python"))
    for path in (tmp_path / "mine.py", ROOT / "docs/specs/gls254_oliveira.py"):
        stated = load_spec(str(path)).group
        assert (stated.points, stated.method) == (load_spec("gls254").group.points, "ladder")


@pytest.mark.slow
def test_another_curve(tmp_path):
    """Aardal and Aranha's, with b = z^27 + 1. Its order is above 2^253, and the root of its b takes two words."""
    field, b, rng = gls.Field(2**127 + 2**63 + 1), 2**27 + 1, random.Random(0)
    while True:  # y = x t, where t^2 + t = x + u + b / x^2
        x = (rng.getrandbits(127), rng.getrandbits(127) | 1)
        c = gls.plus(x, gls.U, field.over((b, 0), field.square(x)))
        t = byte_buffer(gls.encode(c))
        load(gls254_draft()).call("gls254_clmul_halftrace", t, t)
        if gls.plus(field.square(t := gls.decode(t.data)), t) == c:
            break
    order = 2**253 + 83877821160623817322862211711964450037
    (tmp_path / "mine.py").write_text(
        'from limbsmith import *\nmine = BinaryField("z^127 + z^63 + 1", extended=True)\n'
        f"curve = GLSCurve(mine, {b}, ({x}, {field.times(x, t)}), {order}, base_method='halve-glv')\n"
    )
    spec = load_spec(str(tmp_path / "mine.py"))
    check_curve(Library(generate(spec, [], tmp_path).folder), gls.curve_of(spec), spec)


@pytest.mark.slow
@pytest.mark.parametrize("extended", [False, True])
@pytest.mark.parametrize("polynomial", ["z^127 + z + 1", "z^113 + z^9 + 1", "z^65 + z^18 + 1", "z^127 + z^126 + 1"])
def test_other_fields(polynomial, extended, tmp_path):
    (tmp_path / "mine.py").write_text(f"from limbsmith import *\nf = BinaryField({polynomial!r}, extended={extended})")
    spec = load_spec(str(tmp_path / "mine.py"))
    folder = generate(spec, [], tmp_path).folder
    gls_checks.check_field(Library(folder), gls.Field(spec.field.polynomial), 1 + extended)
    require_cpu("clmul")
    assert f"{8 + 8 * extended} passed, 0 failed" in selftest(folder, tmp_path, STRICT)


@pytest.mark.parametrize("compiler", ["cc", pytest.param("clang", marks=pytest.mark.slow)])
def test_self_test(compiler, tmp_path):
    require_cpu("clmul")
    assert "19 passed, 0 failed" in selftest(gls254_draft(), tmp_path, f"CC={require_program(compiler)}", STRICT)
