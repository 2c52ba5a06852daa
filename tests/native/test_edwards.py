"""Edwards curves, from a spec to running code."""

import hashlib
import random
from dataclasses import replace
from itertools import count

import pytest
from sympy import isprime

from limbsmith.specs.lookup import load_spec
from tests.curves import TOY_EDWARDS, TOY_UNTWISTED
from tests.native import libcrypto
from tests.native.catalog import CURVES, EDWARDS, PRIMES
from tests.native.edwards import Curve, Multiplier
from tests.native.whole import generate_and_run
from tests.support import LIMBSMITH, STRICT, cases, gen_command, run, selftest, write_spec

# The secret and public keys of the first test in sections 7.1 and 7.4 of RFC 8032.
RFC_8032 = {
    "edwards25519": (
        "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60",
        "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
    ),
    "edwards448": (
        "6c82a562cb808d10d632be89c8513ebf6c929f34ddfa8c9f63c9960ef6e348a3528c8a3fcc2f044e39a3fc5b94492f8f032e7549a20098f95b",
        "5fd7449b59b461fd2ce787ec616ad46a1da1342485a70e1f8a0ea75d80e96778edf124769b46c7061bd6783df1e50f6cd1fa1abeafe8256180",
    ),
}
TOYS = {"twisted": TOY_EDWARDS, "untwisted": TOY_UNTWISTED}


def secret_scalar(secret):
    if len(secret) == 32:
        return int.from_bytes(hashlib.sha512(secret).digest()[:32], "little") & (2**254 - 8) | 2**254
    return int.from_bytes(hashlib.shake_256(secret).digest(57), "little") & (2**447 - 4) | 2**447


def toy_spec(folder, toy, options="", layout=""):
    p, numbers = TOYS[toy]
    return write_spec(folder, p, layout, Curve(p, **numbers).spec_line(options))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "target"),
    [
        *((name, "maax") for name in EDWARDS),
        *((name, target) for name in RFC_8032 for target in ("maa", "avx2", "ifma")),
        ("edwards25519", "mxaa"),
        ("edwards251_9", "ifma"),
        ("edwards510_75", "avx2"),
    ],
)
def test_catalog_curve(name, target, tmp_path):
    summary, library = generate_and_run(name, [target], tmp_path)
    about = [line for report in summary.reports for line in report.about]
    assert any(f": {load_spec(name).group.name} (" in line or ": Nath's E[" in line for line in about)
    if name in RFC_8032:
        multiply, (secret, public) = Multiplier(library, target), map(bytes.fromhex, RFC_8032[name])
        assert multiply(secret_scalar(secret)) == (0, public)
        for other in (random.Random(seed).randbytes(len(secret)) for seed in range(20)):
            assert multiply(secret_scalar(other)) == (0, libcrypto.eddsa_public_key(other))


@pytest.mark.parametrize("prime", sorted({*CURVES} - {"p25519", "p448"}))
def test_complete_form_of_a_montgomery_curve(prime):
    curve, p, (A, _, cofactor) = load_spec(f"edwards{prime[1:]}").group, PRIMES[prime], CURVES[prime]
    a, d = (-1, (2 - A) * pow(A + 2, -1, p)) if prime == "p510_75" else (1, (A + 2) * pow(A - 2, -1, p))
    assert (curve.points.a, curve.points.d) == (a % p, d % p)
    sizes = curve.order * cofactor, 2 * p + 2 - curve.order * cofactor  # the base of p506_45 is on the twist
    assert load_spec(prime).curve.order * cofactor == sizes[prime == "p506_45"]


@pytest.mark.parametrize(
    ("toy", "target", "options", "layout"),
    cases(
        [
            ("twisted", "maax", "table_bytes=2048", ""),
            ("twisted", "maa", "table_bytes=0", "f.layout(maa, Unsaturated([36, 35]))"),
            ("twisted", "mxaa", "table_bytes=1 << 20", "f.layout(mxaa, Montgomery(2), invert='fermat')"),
            ("twisted", "ifma", "", ""),
            ("untwisted", "ifma", "table_bytes=0", ""),
            ("untwisted", "maa", "", ""),
            ("untwisted", "maax", "table_bytes=0", ""),
        ],
        quick=["twisted-maax"],
        name=lambda case: "-".join(case[:2]),
    ),
)
def test_own_curve(toy, target, options, layout, tmp_path):
    _, library = generate_and_run(toy_spec(tmp_path, toy, options, layout), [target], tmp_path)
    assert Multiplier(library).curve.base == TOYS[toy][1]["base"]


@pytest.mark.slow
@pytest.mark.parametrize("target", ["maax", "ifma"])
def test_a_of_full_size_over_a_prime_of_no_special_form(target, tmp_path):
    """Baby Jubjub, from EIP-2494, with x scaled so that a is large. Its field has 2^28 roots of unity."""
    p, scale = PRIMES["bn254_scalar"], 3**100
    x = 5299619240641551281634865583518297030282874472190772894086521144482721001553
    y = 16950150798460657717958625567821834550301663161624707787222815936182638968203
    order = 2736030358979909402780800718157159386076813972158567259200215660948447373041
    curve = Curve(p, 168700 * scale**2 % p, 168696 * scale**2 % p, (x * pow(scale, -1, p) % p, y), order, 8)
    _, library = generate_and_run(write_spec(tmp_path, p, curve.spec_line()), [target], tmp_path)
    assert Multiplier(library).curve == curve


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "a"), [(3**63, 1), (3**63, 5**2), (3**64, 411**2), (3**96, 50_000**2), (2**100 - 2**48, 411**2)]
)
def test_lanes_have_room_for_any_coefficients(start, a, tmp_path):
    """Where p is 3 modulo 4 and d = -a, the curve has p + 1 points. These primes nearly fill their limbs."""
    order = next(n for n in count(start // 4) if isprime(n) and isprime(4 * n - 1))
    curve = Curve(4 * order - 1, a, -a, None, order, 4)
    curve = replace(curve, base=curve.times(4, next(filter(None, map(curve.point_at, range(2, 99))))))
    _, library = generate_and_run(write_spec(tmp_path, curve.p, curve.spec_line()), ["ifma"], tmp_path)
    assert Multiplier(library).curve.base == curve.base


@pytest.mark.slow
def test_whole_folder(tmp_path):
    """From the spec that `explain` prints: proved again, and self-tested."""
    printed = tmp_path / "printed.py"
    printed.write_text(run(LIMBSMITH, "explain", toy_spec(tmp_path, "untwisted"), "--spec"))
    folder = gen_command(printed, ["maa"], tmp_path)
    assert "not a standard curve" in run(LIMBSMITH, "check", folder)
    assert " 0 failed" in selftest(folder, tmp_path, STRICT)
