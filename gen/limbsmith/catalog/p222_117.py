"""A prime from Nath's thesis."""

from limbsmith import *

p222_117 = Field("2^222 - 117")
