"""The scalars of BN254: its groups have this prime order."""

from limbsmith import *

bn254_scalar = Field("0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001")
bn254_scalar.layout([maa, mxaa, maax], Montgomery(4))
