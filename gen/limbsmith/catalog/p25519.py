"""Curve25519's field."""

from limbsmith import *

p25519 = Field("2^255 - 19")
p25519.layout([mxaa, maax], Saturated(4), multiply=mulSLDCC(), reduce=reduceSLPMP())
p25519.layout(maa, Unsaturated([51] * 5), multiply=mulUSL(), reduce=reduceUSLA())
p25519.layout(
    avx2,
    Unsaturated([26, 25] * 5),
    multiply=toeplitz(1),
    square=schoolbook(),
    reduce=side_by_side(carry(0, to=5), carry(5, to=10)) + side_by_side(carry(5), carry(0)),
)
p25519.layout(avx512, Unsaturated([26, 25] * 5), multiply=toeplitz(1), square=schoolbook())
p25519.layout(ifma, Unsaturated([51] * 5))
x25519 = MontgomeryCurve(
    p25519,
    A=486662,
    base_u=9,
    cofactor=8,
    order=2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED,
    name="Curve25519",
)
