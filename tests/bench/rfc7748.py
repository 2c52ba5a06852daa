"""RFC 7748's function on big integers: the result that every contestant must give."""

from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Curve:
    name: str
    field_name: str
    prime: int
    a24: int  # (A - 2) / 4
    base_u: int
    cofactor: int

    @property
    def bits(self) -> int:
        return self.prime.bit_length()

    @property
    def size(self) -> int:
        return (self.bits + 7) // 8

    def encode(self, value: int) -> bytes:
        return value.to_bytes(self.size, "little")

    def clamp(self, scalar: int) -> int:
        top_bit = 1 << (self.bits - 1)
        return top_bit | (scalar % top_bit & -self.cofactor)


X448 = Curve("x448", "p448", 2**448 - 2**224 - 1, a24=39081, base_u=5, cofactor=4)
X25519 = Curve("x25519", "p25519", 2**255 - 19, a24=121665, base_u=9, cofactor=8)
THESIS_CURVES = [
    Curve(name, name, 2**bits - delta, (A - 2) // 4, base_u, cofactor)
    for name, bits, delta, A, base_u, cofactor in (
        ("p251_9", 251, 9, 4698, 3, 4),
        ("p444_17", 444, 17, 4058, 3, 4),
        ("p506_45", 506, 45, 996558, 3, 4),
        ("p510_75", 510, 75, 952902, 4, 8),
        ("p521_1", 521, 1, 1504058, 8, 4),
    )
]


@cache
def scalarmult(curve: Curve, scalar: int, u: int) -> int:
    p = curve.prime
    u %= 1 << curve.bits

    def double(point: tuple[int, int]) -> tuple[int, int]:
        x, z = point
        plus, minus = (x + z) ** 2 % p, (x - z) ** 2 % p
        return plus * minus % p, (plus - minus) * (plus + curve.a24 * (plus - minus)) % p

    def add(first: tuple[int, int], second: tuple[int, int]) -> tuple[int, int]:
        (x1, z1), (x2, z2) = first, second
        return (x1 * x2 - z1 * z2) ** 2 % p, u * (x1 * z2 - z1 * x2) ** 2 % p

    low, high = (1, 0), (u, 1)
    for bit in f"{curve.clamp(scalar):b}":
        low, high = (add(low, high), double(high)) if bit == "1" else (double(low), add(low, high))
    x, z = low
    return x * pow(z, p - 2, p) % p
