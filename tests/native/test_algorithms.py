"""Each named algorithm, on primes and layouts that Nath's thesis uses it for."""

import pytest

from tests.native.catalog import PRIMES, curve_line
from tests.native.whole import generate_and_run
from tests.support import cases, write_spec


def limbs(count, width, top):
    return f"Unsaturated([{width}] * {count - 1} + [{top}])"


def saturated(prime):
    return f"Saturated({-(-PRIMES[prime].bit_length() // 64)})"


WORDS = {  # Tables 4.3 and 8.3
    "p127_1": limbs(3, 43, 41),
    "p221_3": limbs(4, 56, 53),
    "p222_117": limbs(4, 56, 54),
    "p251_9": limbs(5, 51, 47),
    "p25519": limbs(5, 51, 51),
    "secp256k1": limbs(5, 52, 48),
    "p266_3": limbs(5, 54, 50),
    "p382_105": limbs(7, 55, 52),
    "p383_187": limbs(7, 55, 53),
    "p414_17": limbs(8, 52, 50),
    "p444_17": limbs(8, 56, 52),
    "p448": limbs(8, 56, 56),
    "p511_187": limbs(9, 57, 55),
    "p512_569": limbs(9, 57, 56),
    "p521_1": limbs(9, 58, 57),
    "p607_1": limbs(10, 61, 58),
}
LANES = {  # Table 6.1
    "p251_9": limbs(9, 28, 27),
    "p25519": limbs(9, 29, 23),
    "p444_17": limbs(16, 28, 24),
    "p448": limbs(16, 28, 28),
    "p506_45": limbs(18, 29, 13),
    "p510_75": limbs(18, 29, 17),
    "p521_1": limbs(18, 29, 28),
}
MIXED = "Unsaturated([26, 25] * 5)"
SLDCC, SLA = "multiply=mulSLDCC(), square=sqrSLDCC()", "multiply=mulSLa(), square=sqrSLa()"
USL, USLA = "multiply=mulUSL(), square=sqrUSL()", "multiply=mulUSLa(), square=sqrUSLa()"

# The products, the chain, the lemma that it is proved under, the target, and the primes.
SCALAR_ALGORITHMS = [
    (SLDCC, "reduceSLMP()", "4.1", "maax", "p127_1 p521_1 p607_1"),
    (SLDCC, "reduceSLMP()", "4.1", "maa", "p127_1"),
    (SLDCC, "reduceSLPMP()", "4.2", "maax", "p221_3 p266_3 p383_187 p511_187"),
    (SLDCC, "reduceSLPMP(full=True)", "4.2", "maax", "p222_117 p25519 secp256k1 p512_569"),
    (SLDCC, "reduceSLPMPa()", "4.3", "maax", "p221_3 p25519 secp256k1 p414_17"),
    (SLA, "reduceSL()", "4.4", "maa", "p127_1 p221_3 p25519 p382_105"),
    (SLA, "reduceSL(full=True)", "4.4", "maa", "p127_1 p25519 secp256k1 p512_569"),
    (SLDCC, "trinomial_fold()", "5.1", "mxaa", "p448 p480"),
    (USL, "reduceUSL()", "4.5", "maa", "p127_1 p251_9 secp256k1 p444_17 p511_187 p512_569 p607_1"),
    (USL, "reduceUSL(full=True)", "4.5", "maa", "p221_3 p511_187"),
    (USL, "reduceUSLA()", "4.6", "maa", "p127_1 p221_3 p222_117 p266_3 p414_17 p521_1"),
    (USL, "reduceUSLA(full=True)", "4.6", "maa", "p25519"),
    (USLA, "reduceUSLA()", "4.6", "maa", "secp256k1"),
    (USL, "reduceUSLB()", "4.7", "maa", "p382_105 p383_187"),
    (USL, "reduceUSLB(full=True)", "4.7", "maa", "p382_105"),
    ("multiply=karatsuba(4, 4), square=schoolbook()", "trinomial_carries(full=True)", "5.3", "maa", "p448"),
]
SCALAR_CASES = [(prime, *rest) for *rest, primes in SCALAR_ALGORITHMS for prime in primes.split()]
QUICK_SCALAR = [
    "p127_1-reduceSLMP()-maax",
    "p221_3-reduceSLPMPa()-maax",
    "p127_1-reduceSL(full=True)-maa",
    "p127_1-reduceUSL()-maa",
    "secp256k1-reduceUSLA()-maa",
]


@pytest.mark.parametrize(
    ("prime", "products", "chain", "theorem", "target"),
    cases(SCALAR_CASES, QUICK_SCALAR, name=lambda case: "-".join(case[::2])),
)
def test_scalar(prime, products, chain, theorem, target, tmp_path):
    layout = saturated(prime) if products in (SLDCC, SLA) else WORDS[prime]
    spec = write_spec(tmp_path, PRIMES[prime], f"f.layout({target}, {layout}, {products}, reduce={chain})")
    summary, _ = generate_and_run(spec, [target], tmp_path)
    assert any(f"Theorem {theorem}" in name for name in summary.lemmas)
    assert f"reduce={chain}" in (summary.folder / f"f_{target}.S").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("prime", ["p251_9", "p444_17", "p448"])
def test_unsaturated_ladder(prime, tmp_path):
    """Section 8.6.1. The multiplication by the curve's constant is Algorithm 5.4."""
    chain = "trinomial_carries()" if prime == "p448" else "reduceUSL()"
    layout = f"f.layout(maa, {WORDS[prime]}, {USL}, reduce={chain})"
    generate_and_run(write_spec(tmp_path, PRIMES[prime], layout, curve_line(prime)), ["maa"], tmp_path)


ODD_INTERLEAVED = "side_by_side(carry(0, to=5), carry(4, to=9) + carry(0))"
VECTOR = {
    "p251_9-simple": (LANES["p251_9"], "multiply=schoolbook(), reduce=reduceUSL()"),
    "p251_9-interleaved": (LANES["p251_9"], f"multiply=schoolbook(), reduce={ODD_INTERLEAVED}"),
    "p25519-nine_limbs": (
        LANES["p25519"],
        f"multiply=karatsuba(5, 4, expand=True), square=schoolbook(expand=True), reduce={ODD_INTERLEAVED}",
    ),
    "p25519-mixed_radix": (MIXED, "multiply=schoolbook(), reduce=interleaved()"),
    "p444_17-expand": (LANES["p444_17"], "multiply=karatsuba(8, 8, expand=True), reduce=interleaved()"),
    "p448-simple": (LANES["p448"], "multiply=karatsuba(8, 8), reduce=reduceUSL()"),
    "p506_45-expand": (LANES["p506_45"], "multiply=karatsuba(9, 9, expand=True), reduce=interleaved()"),
    "p510_75-expand": (LANES["p510_75"], "multiply=karatsuba(9, 9, expand=True), reduce=reduceUSL()"),
    "p521_1-karatsuba": (LANES["p521_1"], "multiply=karatsuba(9, 9), reduce=interleaved()"),
}


@pytest.mark.parametrize("case", cases([(case,) for case in VECTOR], quick=[]))
def test_vector_ladder(case, tmp_path):
    """Algorithms 7.6 and 7.7 over the arithmetic of chapter 6."""
    prime, (layout, algorithms) = case.split("-")[0], VECTOR[case]
    line = f"f.layout(avx2, {layout}, {algorithms}, ladder='thesis')"
    generate_and_run(write_spec(tmp_path, PRIMES[prime], line, curve_line(prime)), ["avx2"], tmp_path)


OTHER = {
    "karatsuba_2_3": ("2^130 - 5", "avx2", "Unsaturated([26] * 5), multiply=karatsuba(2, 3)"),
    "karatsuba_4_1": ("2^130 - 5", "avx2", "Unsaturated([26] * 5), multiply=karatsuba(4, 1)"),
    "karatsuba_1_2_in_words": ("2^130 - 5", "maa", "Unsaturated([44, 44, 42]), multiply=karatsuba(1, 2)"),
    "karatsuba_3_2_in_words": ("2^255 - 19", "maax", "Unsaturated([51] * 5), multiply=karatsuba(3, 2, expand=True)"),
    "long_delta_in_lanes": ("2^224 - 2^96 + 1", "avx2", "Unsaturated([28] * 8)"),
    "karatsuba_mixed_radix": ("2^255 - 19", "avx2", f"{MIXED}, multiply=karatsuba(6, 4)"),
    "mixed_radix_in_words": ("2^255 - 19", "mxaa", MIXED),
    "radix_28_and_a_third": ("2^255 - 19", "avx2", "Unsaturated([29, 28, 28] * 3)"),
    "montgomery_by_request": ("2^127 - 1", "maax", "Montgomery(2)"),
    "four_ways": ("2^221 - 3", "avx2", "Unsaturated([28] * 7 + [25]), reduce=interleaved(4)"),
    "all_at_once": ("2^130 - 5", "avx2", "Unsaturated([26] * 5), reduce=carry_all() + carry_all()"),
    "word_steps_saturated": (
        "2^130 - 5",
        "maax",
        "Saturated(3), reduce=split(0, 130, 0, 'h') + add(0, 0, 'h', shift('h', 2))"
        " + split(0, 130, 0, 'h') + add(0, 0, times('h', 5), fits=131)",
    ),
    "word_steps_in_lanes": (
        "2^130 - 5",
        "avx2",
        "Unsaturated([26] * 5), reduce=carry(0, to=4) + split(4, 26, 4, 'c') + add(0, 0, 'c', shift('c', 2))"
        " + carry(0)",
    ),
    "word_steps_p192": (
        "2^192 - 2^64 - 1",
        "mxaa",
        "Saturated(3), reduce=split(0, 192, 0, 'h') + add(0, 0, times('h', 2**64 + 1))"
        " + split(0, 192, 0, 'h') + add(0, 0, shift('h', 64), 'h') + fold(192)",
    ),
    "short_carry": ("2^192 - 237", "maax", "Saturated(3), reduce=fold(192) + fold(192) + fold(192, stop=64)"),
}


@pytest.mark.parametrize(
    "case", cases([(case,) for case in OTHER], quick=["karatsuba_2_3", "word_steps_saturated", "short_carry"])
)
def test_own_layout(case, tmp_path):
    prime, target, layout = OTHER[case]
    summary, _ = generate_and_run(write_spec(tmp_path, prime, f"f.layout({target}, {layout})"), [target], tmp_path)
    assert "The spec states these weights" in (summary.folder / "f.h").read_text()
