"""GLS254 by the methods that the paper times: the left-to-right ladder, and 2-GLV halve-and-add for the base point."""

from limbsmith import *

gls254_oliveira = BinaryField("z^127 + z^63 + 1", extended=True)
curve = GLSCurve(
    gls254_oliveira,
    b=0x54045144410401544101540540515101,
    base=(
        (0x4A21A3666CF9CAEBD812FA19DF9A3380, 0x358D7917D6E9B5A7550B1B083BC299F3),
        (0x6690CB7B914B7C4018E7475D9C2B1C13, 0x2AD4E15A695FD54011BA179D5F4B44FC),
    ),
    order=0x1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA6B89E49D3FECD828CA8D66BF4B88ED5,
    method="ladder",
    base_method="halve-glv",
)
