"""A prime from Nath's thesis."""

from limbsmith import *

p414_17 = Field("2^414 - 17")
