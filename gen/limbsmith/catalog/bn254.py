"""The field that BN254, also called alt_bn128, is defined over. Its quadratic extension has i^2 = -1."""

from typing import Any

from limbsmith import *

Fp2 = tuple[Any, Any]  # a[0] + a[1] i

bn254 = Field("0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47")
bn254.layout([maa, mxaa, maax], Montgomery(4))


def product(a: Fp2, b: Fp2) -> Fp2:
    return a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]


@formula(bn254, a=2, b=2, means=product)
def fp2_mul(a: Fp2, b: Fp2) -> Fp2:
    low, high = a[0] * b[0], a[1] * b[1]
    return low - high, (a[0] + a[1]) * (b[0] + b[1]) - low - high


@formula(bn254, a=2, means=lambda a: product(a, a))
def fp2_sqr(a: Fp2) -> Fp2:
    return (a[0] + a[1]) * (a[0] - a[1]), (a[0] + a[0]) * a[1]
