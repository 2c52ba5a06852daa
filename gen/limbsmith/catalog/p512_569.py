"""A prime from Nath's thesis."""

from limbsmith import *

p512_569 = Field("2^512 - 569")
