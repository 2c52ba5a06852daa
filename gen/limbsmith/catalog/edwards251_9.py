"""The complete Edwards form of Nath's curve M[4698]."""

from limbsmith import *

edwards251_9 = Field("2^251 - 9")
edwards251_9.layout([maa, mxaa, maax], Saturated(4))
edwards251_9.layout(ifma, Unsaturated([51] + [50] * 4))
p = edwards251_9.prime
curve = EdwardsCurve(
    edwards251_9,
    a=1,
    d=1175 * pow(1174, -1, p),
    base=(
        0x7041B51E6BA32717251C362C02E585B432111AADA1DBFF4AF44146B123363FC,
        2,
    ),
    order=2**249 - 0x8869A3B202CF8CB76BB2BA02E99368F,
    cofactor=4,
    name="E[1175/1174]",
)
