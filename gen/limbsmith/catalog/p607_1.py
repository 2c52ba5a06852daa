"""A prime from Nath's thesis."""

from limbsmith import *

p607_1 = Field("2^607 - 1")
