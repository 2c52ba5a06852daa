"""The 64-bit field of many STARKs. Ed448-Goldilocks is over another one, p448."""

from limbsmith import *

goldilocks = Field("2^64 - 2^32 + 1")
