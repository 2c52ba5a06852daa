"""The complete Edwards form of Nath's curve M[4058]."""

from limbsmith import *

edwards444_17 = Field("2^444 - 17")
edwards444_17.layout([maa, mxaa, maax], Saturated(7))
edwards444_17.layout(avx2, Unsaturated([28] * 15 + [24]))
edwards444_17.layout(ifma, Unsaturated([50, 49, 49] * 3))
p = edwards444_17.prime
curve = EdwardsCurve(
    edwards444_17,
    a=1,
    d=1015 * pow(1014, -1, p),
    base=(
        0x8225DA358F817D3 << 384
        | 0xFE557BF6007CBD8531F26F8C64DE6BB9D6E1A0D3C8D1125320FC350B49DD569136E58B31A6421E3F9994B9B8A5C0876A,
        2,
    ),
    order=2**442 - 0x38167D4519563FADDECE6D9961929732E68DE678F88E7C8523E9025,
    cofactor=4,
    name="E[1015/1014]",
)
