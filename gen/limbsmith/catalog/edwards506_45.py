"""The complete Edwards form of Nath's curve M[996558].

The published base, y = 2, is not on it. This one is the image of u = 4.
"""

from limbsmith import *

edwards506_45 = Field("2^506 - 45")
edwards506_45.layout([maa, mxaa, maax], Saturated(8))
edwards506_45.layout(avx2, Unsaturated([29] * 17 + [13]))
edwards506_45.layout(ifma, Unsaturated([51] * 9 + [47]))
p = edwards506_45.prime
curve = EdwardsCurve(
    edwards506_45,
    a=1,
    d=249140 * pow(249139, -1, p),
    base=(
        0xD77F74D231645F8D0D753943FB90 << 384
        | 0x7F2B607C6192F189077FAD4BC8ABB506B3FD3F398A98DC257C95D76E6C5F2808143915A37107C736D1D350D30B55FF52,
        5 * pow(3, -1, p),
    ),
    order=2**504 + 0xAD38D86B36C8B5E8E0453E03DC2EBAB7730C7F9284519FAA43EF9A0CFC469C7,
    cofactor=4,
    name="E[249140/249139]",
)
