"""Users' formulas and the whole field, generated, proved and run on every target."""

import pytest

from limbsmith import Field, export, formula, is_zero, select
from limbsmith.dsl.spec import PrimeSpec
from limbsmith.pipeline import generate
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.native.catalog import EVERY, PAIRING_FIELDS, PRIMES
from tests.native.field_checks import check_sqrt
from tests.native.formula_checks import add_random_formula, check_formula
from tests.native.harness import Library
from tests.native.whole import generate_and_run
from tests.support import ROOT, cases

slow = pytest.mark.slow
SMALL = {"folding": "2^89 - 1", "generic": "2^100 + 277", "full_words": "2^128 - 2^97 - 1"}


def library_of(spec, target, tmp_path, *names):
    """With only these functions, and by default only the formulas."""
    for name in names or [one.name for one in spec.field.formulas]:
        export(spec.field, name, target=TARGETS[target])
    return Library(generate(spec, [], tmp_path).folder).target(target)


def over(prime):
    return PrimeSpec("f", "a test", load_spec(prime).field if prime in PRIMES else Field(prime))


@pytest.mark.parametrize(
    ("prime", "target"),
    cases(
        [(prime, target) for prime in (*SMALL, "p25519", "p448", "bn254_scalar", "goldilocks") for target in EVERY],
        [*(f"folding-{x}" for x in ("maa", "maax", "avx512")), *(f"generic-{x}" for x in ("mxaa", "avx2", "ifma"))],
    ),
)
def test_random_formulas_agree_with_big_integers(prime, target, tmp_path):
    spec, first = over(SMALL.get(prime, prime)), 10 * EVERY.index(target)
    sizes = enumerate((3, 8, 20) if prime in SMALL else (4, 12, 60), first)
    meanings = {f"f{seed}": add_random_formula(spec.field, f"f{seed}", seed, size) for seed, size in sizes}
    code = library_of(spec, target, tmp_path)
    for name, meaning in meanings.items():
        check_formula(code, name, meaning)


@pytest.mark.parametrize(
    ("prime", "target"), cases([(x, y) for x in SMALL for y in EVERY], ["folding-mxaa", "generic-avx2"])
)
def test_awkward_formulas(prime, target, tmp_path):
    spec = over(SMALL[prime])
    f, p = spec.field, spec.field.prime

    @formula(f)
    def multiples(a, b):
        twice = 2 * a
        return twice * a, a * (19 * a) + b * twice, twice * twice + a * a, -a * a - b * b, (a + 5) * a

    @formula(f)
    def many(a, b, c, d, e, r, g, h, i):
        return a * i + h, g, 7, select(a - b, c, d), is_zero(e), a, r ** (p - 2)

    @formula(f, a=3)
    def moves(a):
        return a[2], a[0], a[2]

    code = library_of(spec, target, tmp_path)
    check_formula(code, "multiples", lambda x: multiples(*x))
    check_formula(
        code,
        "many",
        lambda x: [x[0] * x[8] + x[7], x[6], 7, x[2 + (x[0] == x[1])], x[4] == 0, x[0], pow(x[5], p - 2, p)],
    )
    check_formula(code, "moves", lambda x: [x[2], x[0], x[2]])


@pytest.mark.parametrize(("name", "target"), cases([(x, y) for x in PAIRING_FIELDS for y in EVERY], ["bn254-maax"]))
def test_the_catalog_s_quadratic_extensions(name, target, tmp_path):
    def product(a, b, c, d):
        return a * c - b * d, a * d + b * c

    code = library_of(load_spec(name), target, tmp_path)
    check_formula(code, "fp2_mul", lambda x: product(*x))
    check_formula(code, "fp2_sqr", lambda x: product(*x, *x))


def test_poseidon_gives_circomlib_s_hash():
    [permute] = load_spec(str(ROOT / "docs/specs/poseidon.py")).field.formulas
    assert permute([0, 1, 2])[0] == 0x115CC0F5E7D690413DF64C6B9662E9CF2A3617F2743245519E19607A4417189A


def test_the_pasted_point_formulas_agree_on_a_multiple():
    double, add = load_spec(str(ROOT / "docs/specs/jacobian.py")).field.formulas
    p, base = double.field.prime, (1, 2, 1)
    (x, y, z), (u, v, w) = double(*double(*base)), add(*add(*double(*base), *base), *base)
    assert z * w % p and (x * w**2 - u * z**2) % p == (y * w**3 - v * z**3) % p == (y * y - x**3 - 3 * z**6) % p == 0


@slow
@pytest.mark.parametrize("target", ["maax", "avx2", "ifma"])
@pytest.mark.parametrize("name", ["poseidon", "jacobian"])
def test_worked_specs(name, target, tmp_path):
    spec = load_spec(str(ROOT / f"docs/specs/{name}.py"))
    code = library_of(spec, target, tmp_path)
    for one in spec.field.formulas:
        check_formula(code, one.name, lambda x, one=one: one(x) if name == "poseidon" else one(*x))


@slow
def test_two_thousand_operations(tmp_path):
    spec = over(SMALL["generic"])

    @formula(spec.field)
    def lengthy(a, b):
        for i in range(400):
            a, b = a * b + i + 1, (a - b) ** 2 + a
        return a, b

    assert len(lengthy.code.terms) >= 2000
    check_formula(library_of(spec, "maax", tmp_path), "lengthy", lambda x: lengthy(*x))


@pytest.mark.parametrize("target", [pytest.param("avx2", marks=slow), pytest.param("avx512", marks=slow), "ifma"])
def test_montgomery_form_in_lanes(target, tmp_path):
    generate_and_run(SMALL["generic"], [target], tmp_path)


ROOTS = {"s=3": "2^64 + 393", "p224": "2^224 - 2^96 + 1", "stark": "2^251 + 17 * 2^192 + 1", "proth": "3 * 2^534 + 1"}


@pytest.mark.parametrize("name", [pytest.param(name, marks=[slow] * (name != "s=3")) for name in ROOTS])
def test_square_roots_at_any_two_adicity(name, tmp_path):
    spec = over(ROOTS[name])
    assert spec.field.prime % 8 == 1
    check_sqrt(library_of(spec, "maa", tmp_path, "sqrt"))
