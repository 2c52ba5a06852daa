"""X25519 on AVX2 after Hisil, Egrice and Yassi: three digits of 85 bits, each in three limbs, and their ladder step."""

from limbsmith import *

p25519_hisil = Field("2^255 - 19")
p25519_hisil.layout(avx2, Unsaturated([29, 28, 28] * 3), multiply=karatsuba3(), reduce=two_runs(), ladder="hisil")
x25519 = MontgomeryCurve(p25519_hisil, A=486662, base_u=9, cofactor=8)
