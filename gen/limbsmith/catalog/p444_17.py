"""The field of Nath's curve M[4058]."""

from limbsmith import *

p444_17 = Field("2^444 - 17")
p444_17.layout([maa, mxaa, maax], Saturated(7))
p444_17.layout(avx2, Unsaturated([28] * 15 + [24]))
p444_17.layout(avx512, Unsaturated([28] * 15 + [24]))
p444_17.layout(ifma, Unsaturated([50, 49, 49] * 3))
curve = MontgomeryCurve(
    p444_17,
    A=4058,
    base_u=3,
    cofactor=4,
    order=2**442 - 0x38167D4519563FADDECE6D9961929732E68DE678F88E7C8523E9025,
    name="M[4058]",
)
