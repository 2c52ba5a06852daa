"""The scalars of BLS12-381: its groups have this prime order."""

from limbsmith import *

bls12_381_scalar = Field("0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001")
bls12_381_scalar.layout([maa, mxaa, maax], Montgomery(4))
