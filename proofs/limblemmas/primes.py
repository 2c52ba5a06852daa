"""The papers' primes, under their catalog names, and the limb layouts that the papers give them."""

from collections.abc import Sequence
from dataclasses import dataclass

from limbsmith.chains.shape import Shape

PRIMES = {
    "p127_1": 2**127 - 1,
    "p221_3": 2**221 - 3,
    "p222_117": 2**222 - 117,
    "p251_9": 2**251 - 9,
    "p25519": 2**255 - 19,
    "secp256k1": 2**256 - 2**32 - 977,
    "sm2": 2**256 - 2**224 - 2**96 + 2**64 - 1,
    "p256": 2**256 - 2**224 + 2**192 + 2**96 - 1,
    "p266_3": 2**266 - 3,
    "p382_105": 2**382 - 105,
    "p383_187": 2**383 - 187,
    "p414_17": 2**414 - 17,
    "p444_17": 2**444 - 17,
    "p448": 2**448 - 2**224 - 1,
    "p506_45": 2**506 - 45,
    "p510_75": 2**510 - 75,
    "p511_187": 2**511 - 187,
    "p512_569": 2**512 - 569,
    "p521_1": 2**521 - 1,
    "p607_1": 2**607 - 1,
}
WITH_MONTGOMERY_CURVES = ("p251_9", "p25519", "p444_17", "p448", "p506_45", "p510_75", "p521_1")  # Nath, Table 8.1


@dataclass(frozen=True)
class Layout:
    name: str
    shape: Shape
    label: str


def layout(name: str, width: int, label: str = "") -> Layout:
    """As few limbs of this width as hold the prime, the top one taking what is left."""
    lower, top = divmod(PRIMES[name].bit_length() - 1, width)
    return Layout(name, Shape(PRIMES[name], (width,) * lower + (top + 1,)), label or name)


def saturated(*names: str) -> list[Layout]:
    return [layout(name, 64) for name in names]


def only(layouts: Sequence[Layout], *labels: str) -> list[Layout]:
    by_label = {one.label: one for one in layouts}
    return [by_label[label] for label in labels]


# Nath, Table 4.3.
_UNSATURATED_WIDTHS = {
    "p127_1": 43,
    "p221_3": 56,
    "p222_117": 56,
    "p251_9": 51,
    "p25519": 51,
    "secp256k1": 52,
    "p266_3": 54,
    "p382_105": 55,
    "p383_187": 55,
    "p414_17": 52,
    "p511_187": 57,
    "p512_569": 57,
    "p521_1": 58,
    "p607_1": 61,
}
SATURATED = saturated(*_UNSATURATED_WIDTHS)
UNSATURATED = [layout(name, width) for name, width in _UNSATURATED_WIDTHS.items()]

# Nath, Table 4.4.
TYPE_B = only(UNSATURATED, "p382_105", "p383_187")
TYPE_G = only(UNSATURATED, "p511_187", "p512_569", "p607_1")
TYPE_A = [one for one in UNSATURATED if one not in TYPE_B + TYPE_G]

# Nath, Table 6.1 and section 6.2.1.
VECTOR = [
    layout("p251_9", 28),
    layout("p25519", 29, "p25519 in 9 limbs"),
    Layout("p25519", Shape(PRIMES["p25519"], (26, 25) * 5), "p25519 in 10 limbs"),
    layout("p444_17", 28),
    layout("p448", 28),
    layout("p506_45", 29),
    layout("p510_75", 29),
    layout("p521_1", 29),
]
