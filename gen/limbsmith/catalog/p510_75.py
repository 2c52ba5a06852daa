"""The field of Nath's curve M[952902]."""

from limbsmith import *

p510_75 = Field("2^510 - 75")
p510_75.layout([maa, mxaa, maax], Saturated(8))
p510_75.layout(avx2, Unsaturated([29] * 17 + [17]))
curve = MontgomeryCurve(p510_75, A=952902, base_u=4, cofactor=8)
