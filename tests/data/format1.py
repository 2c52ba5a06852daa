"""The spec that format1.tuning.json belongs to. Neither file may change: later releases must still read them."""

from limbsmith import Field, MontgomeryCurve, Saturated, Unsaturated, avx2, maa

f = Field("2^107 - 1")
f.layout(maa, Saturated(2))
f.layout(avx2, Unsaturated([27, 27, 27, 26]))
curve = MontgomeryCurve(f, A=486662, base_u=9, cofactor=4)
