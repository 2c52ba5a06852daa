"""X25519 on AVX2 in the nine limbs of Nath's thesis: Karatsuba on 5 + 4 limbs, and Algorithms 6.1, 7.6 and 7.7."""

from limbsmith import *

p25519_nath9 = Field("2^255 - 19")
p25519_nath9.layout(
    avx2,
    Unsaturated([29] * 8 + [23]),
    multiply=karatsuba(5, 4, expand=True),
    square=schoolbook(expand=True),
    reduce=two_runs(),
    ladder="thesis",
)
x25519 = MontgomeryCurve(p25519_nath9, A=486662, base_u=9, cofactor=8)
