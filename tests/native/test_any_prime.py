"""Primes and curves that the catalog does not have, generated and run."""

import itertools

import pytest

from tests.curves import toy_numbers
from tests.native.catalog import SCALAR
from tests.native.primes import KNOWN, MERSENNE_BITS, OWN_CURVES, RANDOM_SHAPES, TRINOMIAL_BITS, swept_prime
from tests.native.reference import Curve
from tests.native.whole import generate_and_run
from tests.support import cases, write_spec

SIZES = [bits for words in range(1, 17) for bits in (64 * words, 64 * words + 1) if bits <= 1024]


def sweep():
    """Every shape at the small sizes, and the shapes in turn at the others. The targets take turns too."""
    sizes = {
        shape: [bits for turn, bits in enumerate(SIZES) if bits <= 257 or (turn + turn // 4) % 4 == i]
        for i, shape in enumerate(RANDOM_SHAPES)
    }
    sizes |= {"mersenne": MERSENNE_BITS, "trinomial": TRINOMIAL_BITS}
    for first, shape in enumerate(sizes):
        for turn, bits in enumerate(sizes[shape], first):
            yield shape, bits, SCALAR[turn % 3]
            if shape in ("pseudo_mersenne", "mersenne", "trinomial") and turn % 4 < 2:
                yield shape, bits, "avx2"


@pytest.mark.parametrize(
    ("name", "target"),
    cases(list(itertools.product(KNOWN, SCALAR)), quick=["poly1305-maa", "goldilocks-maax", "order25519-maax"]),
)
def test_known_primes(name, target, tmp_path):
    generate_and_run(KNOWN[name], [target], tmp_path)


WIDE_SWEEP = [
    *(("pseudo_mersenne", bits, "avx512") for bits in (64, 129, 193, 320, 449, 640, 1024)),
    *(("trinomial", bits, "avx512") for bits in (216, 322)),
    # In Montgomery form, at lengths that leave the most and the least room.
    *(("generic", bits, target) for bits in (64, 100, 101, 153, 256, 260, 768) for target in ("avx2", "ifma")),
    *(("montgomery_friendly", bits, target) for bits in (128, 321) for target in ("avx512", "ifma")),
    # Lengths at and beside whole numbers of 52-bit limbs.
    *(("pseudo_mersenne", bits, "ifma") for bits in (64, 103, 104, 105, 193, 207, 208, 320, 449, 520, 640, 1024)),
    *(("trinomial", bits, "ifma") for bits in TRINOMIAL_BITS if bits not in (448, 480)),
]
QUICK_SWEEP = [
    "pseudo_mersenne-64-maa",
    "pseudo_mersenne-65-avx2",
    "montgomery_friendly-128-maa",
    "sparse-129-maax",
    "generic-65-mxaa",
    "mersenne-89-mxaa",
    "trinomial-76-maax",
]


@pytest.mark.parametrize(("shape", "bits", "target"), cases([*sweep(), *WIDE_SWEEP], QUICK_SWEEP))
def test_sweep(shape, bits, target, tmp_path):
    prime = swept_prime(shape, bits)
    assert prime.bit_length() == bits
    generate_and_run(hex(prime), [target], tmp_path)


CURVE_TARGETS = [
    (n, t) for n in OWN_CURVES for t in (*SCALAR, "avx2", "avx512", "ifma") if t in SCALAR or "montgomery_form" not in n
]


@pytest.mark.parametrize(("name", "target"), cases(CURVE_TARGETS, quick=["large_A-avx2", "large_both-maa"]))
def test_own_curve(name, target, tmp_path):
    prime, *numbers = OWN_CURVES[name]
    A, base_u, cofactor = toy_numbers(prime, *numbers)
    spec = write_spec(tmp_path, prime, f"curve = MontgomeryCurve(f, A={A}, base_u={base_u}, cofactor={cofactor})")
    _, library = generate_and_run(spec, [target], tmp_path)
    p = library.target(target).p
    assert Curve.of(library.contracts[target]) == Curve(p, A % p, base_u, cofactor)


@pytest.mark.parametrize(
    ("prime", "target"),
    cases(
        list(itertools.product([2**66 - 5, 2**130 - 5], ["maa", "avx2"])),
        [],
        lambda c: f"{c[0].bit_length()}-{c[1]}",
    ),
)
def test_own_curve_with_a_table(prime, target, tmp_path):
    """With A = 0 and p = 3 mod 4, the curve has p + 1 points, so doubling leads to a point of a known odd order."""
    u, order = 5, prime + 1
    while order % 2 == 0:
        u, order = (u * u - 1) ** 2 * pow(4 * u * (u * u + 1), -1, prime) % prime, order // 2
    spec = write_spec(tmp_path, prime, f"curve = MontgomeryCurve(f, A=0, base_u={u}, cofactor=4, order={order})")
    _, library = generate_and_run(spec, [target], tmp_path)
    assert "edwards" in library.contracts[target]["functions"][f"f_{target}_scalarmult_base"]
