"""The field of SM2."""

from limbsmith import *

sm2 = Field("2^256 - 2^224 - 2^96 + 2^64 - 1")
