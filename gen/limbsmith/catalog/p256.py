"""The field of NIST P-256."""

from limbsmith import *

p256 = Field("2^256 - 2^224 + 2^192 + 2^96 - 1")
