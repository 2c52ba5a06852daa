"""A Montgomery curve over Python's integers, and the known answers for it."""

import json
from dataclasses import dataclass

from tests.support import ROOT

_RFC_CURVES = {(2**255 - 19, 486662): "Curve25519", (2**448 - 2**224 - 1, 156326): "Curve448"}


@dataclass(frozen=True)
class Curve:
    p: int
    A: int
    base_u: int
    cofactor: int

    @classmethod
    def of(cls, contract):
        curve = contract["curve"]
        numbers = (int(text, 16) for text in (contract["prime"], curve["A"], curve["base_u"]))
        return cls(*numbers, curve["cofactor"])

    @property
    def name(self):
        return _RFC_CURVES.get((self.p, self.A), f"M[{self.A}]")

    @property
    def size(self):
        return (self.p.bit_length() + 7) // 8

    def encode(self, number):
        return number.to_bytes(self.size, "little")

    def clamp(self, scalar):
        """RFC 7748's clamping, carried over to any size and cofactor."""
        bits = self.p.bit_length()
        scalar = scalar % (1 << bits) | 1 << bits - 1
        return scalar - scalar % (self.cofactor & -self.cofactor)

    def scalarmult(self, k, u):
        """RFC 7748's function, from bytes to bytes."""
        p, bits = self.p, self.p.bit_length()
        scalar = self.clamp(int.from_bytes(k, "little"))
        x = int.from_bytes(u, "little") % (1 << bits)

        def double(X, Z):
            return (X * X - Z * Z) ** 2 % p, 4 * X * Z * (X * X + self.A * X * Z + Z * Z) % p

        def add(X, Z, X2, Z2):
            return (X * X2 - Z * Z2) ** 2 % p, x * (X * Z2 - Z * X2) ** 2 % p

        low, high = (1, 0), (x, 1)
        for bit in f"{scalar:b}":
            both = add(*low, *high)
            low, high = (both, double(*high)) if bit == "1" else (double(*low), both)
        return self.encode(low[0] * pow(low[1], p - 2, p) % p)

    def known_answers(self):
        """(label, k, u, result) for each stored vector. A user's own curve has none."""
        curves = json.loads((ROOT / "tests/data/vectors.json").read_text())["montgomery"]["curves"]
        vectors = curves.get(self.name, []) + self.rfc7748().get("vectors", [])
        return [(v["label"], *(bytes.fromhex(v[key]) for key in ("scalar", "u", "result"))) for v in vectors]

    def rfc7748(self):
        return json.loads((ROOT / "tests/data/rfc7748.json").read_text()).get(self.name, {})
