"""Integer polynomials over bounded variables ("atoms"), and exact division with remainder on them."""

from dataclasses import dataclass

from ..refusal import check_size

Monomial = tuple[int, ...]  # atom numbers in ascending order; () is the constant term
Poly = dict[Monomial, int]  # never changed once built; no coefficient is zero
Interval = tuple[int, int]


def constant(value: int) -> Poly:
    """The polynomial that has this value everywhere."""
    return {(): value} if value else {}


def combine(*terms: tuple[int, Poly]) -> Poly:
    """The sum of each factor times its polynomial."""
    total: Poly = {}
    for factor, poly in terms:
        for monomial, coefficient in poly.items():
            total[monomial] = total.get(monomial, 0) + factor * coefficient
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


@dataclass
class Atom:
    """An integer from `low` to `high`. It is an input, a quotient, or stands for its `definition`."""

    low: int
    high: int
    address: int | None = None
    definition: Poly | None = None  # over earlier atoms
    division: tuple[Poly, int] | None = None  # (P, k) where this is floor(P / 2^k)
    remainder: int = -1  # a quotient's partner: the atom for P mod 2^k


class Atoms:
    """Those of one proof, numbered in the order in which they are made."""

    def __init__(self) -> None:
        self.atoms: list[Atom] = []
        self.address: int | None = None
        self._quotients: dict[tuple[frozenset[tuple[Monomial, int]], int], int] = {}
        self._intervals: dict[Monomial, Interval] = {(): (1, 1)}

    def new(self, low: int, high: int, definition: Poly | None = None) -> Poly:
        """A new atom, as a polynomial. The caller vouches for its bounds."""
        self.atoms.append(Atom(low, high, self.address, definition))
        return {(len(self.atoms) - 1,): 1}

    def narrow(self, atom: int, low: int, high: int) -> None:
        """Records bounds that have been proved."""
        self.atoms[atom].low, self.atoms[atom].high = self._intervals[atom,] = low, high

    def is_bit(self, atom: int) -> bool:
        """Whether its bounds leave it only 0 and 1."""
        return self.atoms[atom].low >= 0 and self.atoms[atom].high <= 1

    def monomial_interval(self, monomial: Monomial) -> Interval:
        """Bounds that the product keeps, from those of its atoms."""
        if monomial not in self._intervals:
            atom = self.atoms[monomial[-1]]
            corners = [x * y for x in self.monomial_interval(monomial[:-1]) for y in (atom.low, atom.high)]
            self._intervals[monomial] = min(corners), max(corners)
        return self._intervals[monomial]

    def interval(self, poly: Poly) -> Interval:
        """Bounds that the polynomial keeps, by bounding each term alone."""
        low = high = 0
        for monomial, coefficient in poly.items():
            least, most = self.monomial_interval(monomial)
            if coefficient < 0:
                least, most = most, least
            low += coefficient * least
            high += coefficient * most
        return low, high

    def times(self, first: Monomial, second: Monomial) -> Monomial:
        """The product of two monomials, in which a bit is its own square."""
        return tuple(sorted([*first, *(atom for atom in second if atom not in first or not self.is_bit(atom))]))

    def multiply(self, first: Poly, second: Poly) -> Poly:
        """The exact product, or a refusal if it has too many terms."""
        check_size(len(first) * len(second))
        product: Poly = {}
        for one, a in first.items():
            for other, b in second.items():
                monomial = self.times(one, other)
                product[monomial] = product.get(monomial, 0) + a * b
        return combine((1, product))

    def in_window(self, poly: Poly, bits: int, start: int = 0) -> Poly | None:
        """`poly` moved by a constant multiple of 2^bits into [start, start + 2^bits), if that is possible."""
        low, high = self.interval(poly)
        window = (low - start) >> bits
        if window != (high - start) >> bits:
            return None
        return combine((1, poly), (-window << bits, {(): 1})) if window else poly

    def on_one_bit(self, poly: Poly) -> tuple[Poly, int, int] | None:
        """(b, poly at b = 0, poly at b = 1), where `poly` depends on nothing but the bit b."""
        if len(poly) <= 2:
            varying = [monomial for monomial in poly if monomial]
            if len(varying) == 1 and all(map(self.is_bit, varying[0])):
                return {varying[0]: 1}, poly.get((), 0), sum(poly.values())
        return None

    def divide(self, poly: Poly, bits: int) -> tuple[Poly, Poly]:
        """The floor of poly / 2^bits, and the remainder."""
        if cases := self.on_one_bit(poly):
            bit, if_clear, if_set = cases
            quotient = combine((if_clear >> bits, {(): 1}), ((if_set >> bits) - (if_clear >> bits), bit))
            return quotient, combine((1, poly), (-1 << bits, quotient))
        indivisible = {monomial: c for monomial, c in poly.items() if c % (1 << bits)}
        if cases := self.on_one_bit(indivisible):  # such as the parity of 19 * (2 * x + bit)
            bit, if_clear, if_set = cases[0], cases[1] % (1 << bits), cases[2] % (1 << bits)
            indivisible = combine((if_clear, {(): 1}), (if_set - if_clear, bit))
        for part in (poly, indivisible):
            if (remainder := self.in_window(part, bits)) is not None:
                return {monomial: c >> bits for monomial, c in combine((1, poly), (-1, remainder)).items()}, remainder
        key = frozenset(poly.items()), bits
        if key not in self._quotients:
            if inner := self._as_quotient(poly):
                # floor(floor(P / 2^j) / 2^k) is floor(P / 2^(j + k)): one atom must serve both.
                quotient = self.divide(inner[0], inner[1] + bits)[0]
            else:
                low, high = self.interval(poly)
                quotient = self.new(low >> bits, high >> bits)
                self.atoms[-1].division, self.atoms[-1].remainder = (poly, bits), len(self.atoms)
            self.new(0, (1 << bits) - 1, combine((1, poly), (-1 << bits, quotient)))
            self._quotients[key] = len(self.atoms) - 1
        atom = self._quotients[key]
        multiple = combine((1, poly), (-1, self.atoms[atom].definition or {}))
        return {monomial: c >> bits for monomial, c in multiple.items()}, {(atom,): 1}

    def _as_quotient(self, poly: Poly) -> tuple[Poly, int] | None:
        """(P, k), if the polynomial is just the atom for floor(P / 2^k)."""
        (monomial, coefficient), *others = poly.items()
        return self.atoms[monomial[0]].division if not others and coefficient == len(monomial) == 1 else None
