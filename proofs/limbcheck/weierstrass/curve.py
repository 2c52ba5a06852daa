"""The curve over Python's integers: the check of its parameters, and which multiple of the base a table's point is."""

from collections.abc import Mapping
from math import isqrt

from sympy import isprime

from ..contract import Contract
from ..refusal import Obligation, Refusal

Point = tuple[int, int] | None  # None is infinity
_ODD_MULTIPLES = 64  # of each 2^j G, among which a table's points are looked for

STANDARD_CURVES = {
    "SM2 (GB/T 32918)": (
        2**256 - 2**224 - 2**96 + 2**64 - 1,
        0x28E9FA9E9D9F5E344D5A9E4BCF6509A7F39789F515AB8F92DDBCBD414D940E93,
        0x32C4AE2C1F1981195F9904466A39C9948FE30BBFF2660BE1715A4589334C74C7,
        0xBC3736A2F4F6779C59BDCEE36B692153D0A9877CC62A474002DF32E52139F0A0,
    ),
    "NIST P-256": (
        2**256 - 2**224 + 2**192 + 2**96 - 1,
        0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
        0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
        0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
    ),
}


class Curve:
    """By Hasse's theorem there are fewer than 2n points. The base has the prime order n, so there are just n."""

    def __init__(self, p: int, numbers: Mapping[str, int]) -> None:
        require = Obligation.CONTRACT.require
        require(numbers.keys() == {"b", "x", "y", "order"}, "a Weierstrass curve is given by b, x, y and order")
        self.p, self.b, self.order = p, numbers["b"], numbers["order"]
        self.base = x, y = numbers["x"], numbers["y"]
        require(all(0 <= value < p for value in (self.b, x, y)), "b, x and y are not all from 0 to p - 1")
        require((self.b**2 - 4) % p != 0, "the curve is singular")
        require((y * y - x**3 + 3 * x - self.b) % p == 0, "the base point is not on the curve")
        most = p + 2 * isqrt(p) + 3
        require(self.order <= most < 2 * self.order, "the order is not that of the whole curve")
        require(isprime(self.order), "the order is not prime")
        self._powers: list[Point] = [self.base]
        total: Point = None
        for bit in range(self.order.bit_length()):
            total = self.add(total, self._powers[bit]) if self.order >> bit & 1 else total
            self._powers.append(self.add(self._powers[bit], self._powers[bit]))
        require(total is None, "the base point does not have that order")
        self._logarithms: dict[Point, int] = {}
        self._unlisted = set(range(len(self._powers) - 1))

    def add(self, first: Point, second: Point) -> Point:
        if first is None or second is None:
            return first or second
        (x1, y1), (x2, y2), p = first, second, self.p
        if x1 == x2 and (y1 + y2) % p == 0:
            return None
        slope = (y2 - y1) * pow(x2 - x1, -1, p) if x1 != x2 else 3 * (x1 * x1 - 1) * pow(2 * y1, -1, p)
        x3 = (slope * slope - x1 - x2) % p
        return x3, (slope * (x1 - x3) - y1) % p

    def logarithm(self, point: tuple[int, int], near: int) -> int:
        """The number d 2^j, with d odd and small, that gives the point. The search starts from j = `near`."""
        while point not in self._logarithms:
            if not self._unlisted:
                raise Refusal(Obligation.RESULT, "a table entry is not a small multiple of 2^j times the base point")
            j = min(self._unlisted, key=lambda j: abs(j - near))
            self._unlisted.remove(j)
            multiple = self._powers[j]
            for d in range(1, 2 * _ODD_MULTIPLES, 2):
                self._logarithms.setdefault(multiple, d << j)
                multiple = self.add(multiple, self._powers[j + 1])
        return self._logarithms[point]

    def describe(self) -> list[str]:
        name = next((n for n, known in STANDARD_CURVES.items() if known == (self.p, self.b, *self.base)), None)
        return [
            f"curve y^2 = x^3 - 3 x + {self.b:#x}: {name or 'not a standard curve'}",
            f"  base point ({self.base[0]:#x}, {self.base[1]:#x})",
            f"  of prime order {self.order:#x}, which is the whole group",
            "  k, x and y are big-endian; a point is x and then y, each below p",
        ]


def curve_of(contract: Contract) -> Curve:
    """Raises a Refusal unless the contract's group is such a curve."""
    assert contract.group
    if contract.group.kind != "weierstrass":
        raise Refusal(Obligation.CONTRACT, f"the kind of group {contract.group.kind[:40]!r} is unknown")
    return Curve(contract.prime, contract.group.numbers)
