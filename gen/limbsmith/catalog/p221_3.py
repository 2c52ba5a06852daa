"""A prime from Nath's thesis."""

from limbsmith import *

p221_3 = Field("2^221 - 3")
