"""The carry-less multiplication, and the other forms that binary fields use."""

from . import vector
from .operands import Operands, forms

_THREE = "XMM_XMM_XMMM128"

forms("VEX_VMOVDQU", "XMM_XMMM128 XMMM128_XMM")(vector.move)
forms("VEX_VPBROADCASTQ", "XMM_XMMM64")(vector.broadcast)
forms("VEX_VPADDQ", _THREE)(vector.add_or_subtract)
forms("VEX_VPAND VEX_VPXOR", _THREE)(vector.bitwise)
forms("VEX_VPSLLQ", "XMM_XMM_IMM8")(vector.shift_left)
forms("VEX_VPSRLQ", "XMM_XMM_IMM8")(vector.shift_right)
forms("VEX_VPSHUFD", "XMM_XMMM128_IMM8")(vector.shuffle)
forms("VEX_VPUNPCKLQDQ VEX_VPUNPCKHQDQ", _THREE)(vector.interleave)


@forms("VEX_VPCMPEQQ", "YMM_YMM_YMMM256")
def compare(x: Operands) -> None:
    differences = (x.graph.apply("xor", 64, a, b) for a, b in zip(x.lanes(1), x.lanes(2), strict=True))
    x.write_lanes(0, [x.graph.apply("sext", 64, x.graph.apply("iszero", 1, word)) for word in differences])


@forms("VEX_VPCLMULQDQ", _THREE + "_IMM8")
def multiply(x: Operands) -> None:
    """Bits 0 and 4 of the immediate pick a lane of each source."""
    factors = x.lanes(1)[x.immediate(3) & 1], x.lanes(2)[x.immediate(3) >> 4 & 1]
    x.write_lanes(0, [x.graph.apply(op, 64, *factors) for op in ("clmul", "clmulhi")])
