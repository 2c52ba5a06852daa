"""The carry-less multiplication, and the 128-bit forms that go with it."""

from . import vector
from .operands import Operands, forms

_THREE = "XMM_XMM_XMMM128"

forms("VEX_VMOVDQU", "XMM_XMMM128 XMMM128_XMM")(vector.move)
forms("VEX_VPADDQ", _THREE)(vector.add_or_subtract)
forms("VEX_VPAND VEX_VPXOR", _THREE)(vector.bitwise)
forms("VEX_VPSLLQ", "XMM_XMM_IMM8")(vector.shift_left)
forms("VEX_VPSRLQ", "XMM_XMM_IMM8")(vector.shift_right)
forms("VEX_VPSHUFD", "XMM_XMMM128_IMM8")(vector.shuffle)


@forms("VEX_VPUNPCKLQDQ VEX_VPUNPCKHQDQ", _THREE)
def interleave(x: Operands) -> None:
    lane = x.mnemonic == "vpunpckhqdq"
    x.write_lanes(0, [x.lanes(1)[lane], x.lanes(2)[lane]])


@forms("VEX_VPCLMULQDQ", _THREE + "_IMM8")
def multiply(x: Operands) -> None:
    """Bits 0 and 4 of the immediate pick a lane of each source."""
    factors = x.lanes(1)[x.immediate(3) & 1], x.lanes(2)[x.immediate(3) >> 4 & 1]
    x.write_lanes(0, [x.graph.apply(op, 64, *factors) for op in ("clmul", "clmulhi")])
