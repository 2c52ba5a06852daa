"""Converts between integers and a peer's field elements."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

from limbsmith.bench.native import Buffer


@dataclass(frozen=True)
class Layout:
    """64-bit words, of which word i has the weight 2^shifts[i]."""

    prime: int
    shifts: Sequence[int]
    montgomery: bool

    @property
    def _factor(self) -> int:
        return 1 << (64 * len(self.shifts)) if self.montgomery else 1

    def encode(self, value: int) -> Buffer:
        rest = value * self._factor % self.prime
        words = []
        for shift in reversed(self.shifts):
            word, rest = divmod(rest, 1 << shift)
            words.insert(0, word)
        return Buffer(8 * len(words), struct.pack(f"<{len(words)}Q", *words))

    def decode(self, element: Buffer) -> int:
        words = struct.unpack(f"<{len(self.shifts)}Q", element.read(8 * len(self.shifts)))
        total = sum(word << shift for word, shift in zip(words, self.shifts, strict=True))
        return total * pow(self._factor, -1, self.prime) % self.prime


def even_shifts(limbs: int, width: int = 64) -> range:
    return range(0, limbs * width, width)
