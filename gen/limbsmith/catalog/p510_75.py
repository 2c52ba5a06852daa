"""The field of Nath's curve M[952902]."""

from limbsmith import *

p510_75 = Field("2^510 - 75")
p510_75.layout([maa, mxaa, maax], Saturated(8))
p510_75.layout(avx2, Unsaturated([29] * 17 + [17]))
p510_75.layout(avx512, Unsaturated([29] * 17 + [17]))
p510_75.layout(ifma, Unsaturated([51] * 10))
curve = MontgomeryCurve(
    p510_75,
    A=952902,
    base_u=4,
    cofactor=8,
    order=2**507 + 0x57EC73908F01CEEB8AB3AB5530DB9BEBF8157E0278F9B2B210AE2D94007115D,
    name="M[952902]",
)
