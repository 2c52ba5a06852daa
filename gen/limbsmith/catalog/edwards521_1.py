"""The complete Edwards form of Nath's curve M[1504058]."""

from limbsmith import *

edwards521_1 = Field("2^521 - 1")
edwards521_1.layout([mxaa, maax], Saturated(9))
edwards521_1.layout(maa, Unsaturated([58] * 8 + [57]))
edwards521_1.layout(avx2, Unsaturated([29] * 17 + [28]))
edwards521_1.layout(ifma, Unsaturated([48, 47, 48, 47, 47, 48, 47, 47, 48, 47, 47]))
p = edwards521_1.prime
curve = EdwardsCurve(
    edwards521_1,
    a=1,
    d=376015 * pow(376014, -1, p),
    base=(
        0x8952CEC9663C4AE67A138C0E3FC042DDF7 << 384
        | 0x2B08A1A3E5508793A037416699F05608C73BCA5D45CB2FF611E9549DABA7BAA47F9ED2134A844B00B35F0CE8DD0CBAB8,
        9 * pow(7, -1, p),
    ),
    order=2**519 - 0x2EA4939B8B9037A08C94750A1813AC0FB04273BA96570E0BABF15DBCA0AE7F295,
    cofactor=4,
    name="E[376015/376014]",
)
