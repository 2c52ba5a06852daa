"""A prime from Nath's thesis."""

from limbsmith import *

p127_1 = Field("2^127 - 1")
