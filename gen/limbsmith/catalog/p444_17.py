"""The field of Nath's curve M[4058]."""

from limbsmith import *

p444_17 = Field("2^444 - 17")
curve = MontgomeryCurve(p444_17, A=4058, base_u=3, cofactor=4)
