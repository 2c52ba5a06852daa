"""The field of Nath's curve M[4058]."""

from limbsmith import *

p444_17 = Field("2^444 - 17")
p444_17.layout([maa, mxaa, maax], Saturated(7))
p444_17.layout(avx2, Unsaturated([28] * 15 + [24]))
curve = MontgomeryCurve(p444_17, A=4058, base_u=3, cofactor=4)
