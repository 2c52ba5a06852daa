"""X25519 with the batches of Cheng et al.: nine limbs of 29 bits, modulo 64 p = 2^261 - 1216."""

from limbsmith import *

p25519_cheng = Field("2^255 - 19")
# Listing 1: the columns from 8 up are cut to 29 bits and folded, and one lap of carries follows.
p25519_cheng.batch_layout(
    avx2, Unsaturated([29] * 9), multiply=schoolbook(expand=True), reduce=carry(8) + carry(0, to=9)
)
x25519 = MontgomeryCurve(
    p25519_cheng, A=486662, base_u=9, cofactor=8, order=2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED
)
