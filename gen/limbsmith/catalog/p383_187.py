"""A prime from Nath's thesis."""

from limbsmith import *

p383_187 = Field("2^383 - 187")
