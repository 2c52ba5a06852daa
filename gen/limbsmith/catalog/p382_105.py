"""A prime from Nath's thesis."""

from limbsmith import *

p382_105 = Field("2^382 - 105")
