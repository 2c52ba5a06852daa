"""Primes and curves that the catalog does not have."""

import itertools
import random

from sympy import isprime, nextprime, prevprime

KNOWN = {
    "poly1305": "2^130 - 5",
    "goldilocks": "2^64 - 2^32 + 1",
    "p224": "2^224 - 2^96 + 1",
    "above_a_power": "2^511 + 111",
    "sike434": "2^216 * 3^137 - 1",
    "bls12_381": "0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
    "order25519": "2^252 + 27742317777372353535851937790883648493",
}


def first_prime(candidates):
    return next(filter(isprime, candidates))


def pseudo_mersenne(bits, rng):
    return prevprime(2**bits - rng.getrandbits(rng.choice((1, 10, 31, bits // 4, bits // 2 - 1))))


def montgomery_friendly(bits, rng):
    """One more or one less than a multiple of a large power of two."""
    zeros, sign = rng.randint(min(64, bits // 2), bits - 24), rng.choice((-1, -1, 1))
    return first_prime(((rng.getrandbits(bits) | 1 << bits - 1) >> zeros << zeros) + sign for _ in itertools.count())


def sparse(bits, rng):
    def candidate():
        terms = [rng.choice((1, -1)) << shift for shift in (0, *rng.sample(range(1, bits - 2), 3))]
        return sum(terms) + (1 << bits - (sum(terms) > 0))

    return first_prime(candidate() for _ in itertools.count())


def generic(bits, rng):
    return nextprime(rng.getrandbits(bits) | 1 << bits - 1)


RANDOM_SHAPES = {shape.__name__: shape for shape in (pseudo_mersenne, montgomery_friendly, sparse, generic)}
# These two shapes have so few primes of a supported size that the sweep takes them all.
MERSENNE_BITS = (89, 107, 127, 521, 607)
TRINOMIAL_BITS = (76, 90, 100, 114, 216, 322, 416, 448, 450, 480, 708)


def swept_prime(shape, bits):
    if shape in RANDOM_SHAPES:
        return RANDOM_SHAPES[shape](bits, random.Random(f"{shape} {bits}"))
    return 2**bits - 1 - (2 ** (bits // 2) if shape == "trinomial" else 0)


OWN_CURVES = {  # prime, A, base_u, cofactor
    "small": ("2^130 - 5", 6, 2, 4),
    "negative_A": ("2^127 - 1", -10, 3, 8),
    "A_of_30_bits": ("2^127 - 1", 2**30 + 2, 2**31 - 1, 4),
    "odd_A": ("2^89 - 1", 7, 5, 16),
    "large_A": ("2^130 - 5", 3**80, 4, 4),
    "large_base": ("2^128 - 159", 486662, 5**55, 256),
    "large_both": ("2^114 - 2^57 - 1", 3**70, 5**49, 4),
    "montgomery_form": ("2^127 + 29", 486662, 9, 8),
    "montgomery_form_large": (KNOWN["order25519"], 3**150, 5**100, 4),
    "11_bytes": ("2^85 - 19", 6, 3, 4),
    "13_bytes": ("2^100 - 15", 6, 3, 4),
    "14_bytes": ("2^107 - 1", 6, 3, 4),
    "one_word": ("2^64 - 59", 10, 3, 4),
    "curve383187": ("2^383 - 187", 229969, 5, 8),
}
