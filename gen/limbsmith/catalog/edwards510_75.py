"""The complete Edwards form of Nath's curve M[952902]."""

from limbsmith import *

edwards510_75 = Field("2^510 - 75")
edwards510_75.layout([maa, mxaa, maax], Saturated(8))
edwards510_75.layout(avx2, Unsaturated([29] * 17 + [17]))
edwards510_75.layout(ifma, Unsaturated([51] * 10))
p = edwards510_75.prime
curve = EdwardsCurve(
    edwards510_75,
    a=-1,
    d=-238225 * pow(238226, -1, p),
    base=(
        0x2BE3A0406940A3377A2DF4AAA0262ACB << 384
        | 0x7F089BB1DB66FCA2C2DC517B6F98A95D6DFC6A1E7A34B86A8149B1DCF95DFB7E595A7443FB016E02A63E1F7625626F34,
        3 * pow(5, -1, p),
    ),
    order=2**507 + 0x57EC73908F01CEEB8AB3AB5530DB9BEBF8157E0278F9B2B210AE2D94007115D,
    cofactor=8,
    name="E[-238225/238226]",
)
