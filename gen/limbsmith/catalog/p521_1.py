"""The field of Nath's curve M[1504058]."""

from limbsmith import *

p521_1 = Field("2^521 - 1")
curve = MontgomeryCurve(p521_1, A=1504058, base_u=8, cofactor=4)
