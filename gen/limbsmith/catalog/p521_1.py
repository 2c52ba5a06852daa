"""The field of Nath's curve M[1504058]."""

from limbsmith import *

p521_1 = Field("2^521 - 1")
p521_1.layout([mxaa, maax], Saturated(9))
p521_1.layout(maa, Unsaturated([58] * 8 + [57]))
p521_1.layout(avx2, Unsaturated([29] * 17 + [28]))
p521_1.layout(avx512, Unsaturated([29] * 17 + [28]))
p521_1.layout(ifma, Unsaturated([48, 47, 48, 47, 47, 48, 47, 47, 48, 47, 47]))
curve = MontgomeryCurve(
    p521_1,
    A=1504058,
    base_u=8,
    cofactor=4,
    order=2**519 - 0x2EA4939B8B9037A08C94750A1813AC0FB04273BA96570E0BABF15DBCA0AE7F295,
    name="M[1504058]",
)
