"""The field of Nath's curve M[996558]."""

from limbsmith import *

p506_45 = Field("2^506 - 45")
p506_45.layout([maa, mxaa, maax], Saturated(8))
p506_45.layout(avx2, Unsaturated([29] * 17 + [13]))
p506_45.layout(avx512, Unsaturated([29] * 17 + [13]))
p506_45.layout(ifma, Unsaturated([51] * 9 + [47]))
# The published base point lies on the twist. Key agreement on u alone works all the same.
curve = MontgomeryCurve(
    p506_45,
    A=996558,
    base_u=3,
    cofactor=4,
    order=2**504 - 0xAD38D86B36C8B5E8E0453E03DC2EBAB7730C7F9284519FAA43EF9A0CFC469DD,
    name="M[996558]",
)
