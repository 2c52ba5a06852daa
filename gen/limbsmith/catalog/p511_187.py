"""A prime from Nath's thesis."""

from limbsmith import *

p511_187 = Field("2^511 - 187")
