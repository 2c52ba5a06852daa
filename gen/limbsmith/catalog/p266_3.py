"""A prime from Nath's thesis."""

from limbsmith import *

p266_3 = Field("2^266 - 3")
