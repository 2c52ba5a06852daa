"""The field of Nath's curve M[4698]."""

from limbsmith import *

p251_9 = Field("2^251 - 9")
p251_9.layout([maa, mxaa, maax], Saturated(4))
p251_9.layout(avx2, Unsaturated([28] * 8 + [27]))
p251_9.layout(avx512, Unsaturated([26] + [25] * 9))
p251_9.layout(ifma, Unsaturated([51] + [50] * 4))
curve = MontgomeryCurve(
    p251_9,
    A=4698,
    base_u=3,
    cofactor=4,
    order=2**249 - 0x8869A3B202CF8CB76BB2BA02E99368F,
    name="M[4698]",
)
