"""A prime of the same shape as Curve448's."""

from limbsmith import *

p480 = Field("2^480 - 2^240 - 1")
