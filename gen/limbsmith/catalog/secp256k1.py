"""The field of secp256k1."""

from limbsmith import *

secp256k1 = Field("2^256 - 2^32 - 977")
