"""Proves bounds on polynomials: by intervals where they suffice, and otherwise with Z3.

Z3 sees linear arithmetic only. Each product of atoms is a bounded variable, and every constraint sent is true
of the integers, so `unsat` is a proof. Small slices of the constraints are tried first, over the reals.
"""

from collections import deque
from functools import lru_cache

import z3

from .polynomials import Atoms, Monomial, Poly, combine

RESOURCE_LIMIT = 3_000_000  # counted by Z3 and not by the clock, so a slow machine gives the same verdict
_ALL = 1 << 30
# (depth of the slice, whether to split on quotients being zero)
_ATTEMPTS = ((1, False), (2, True), (4, True), (_ALL, False), (_ALL, True))
_LARGEST_SPLIT = 1 << 33


@lru_cache(maxsize=4096)
def unsatisfiable(query: str) -> bool:
    solver = z3.SimpleSolver()
    solver.set("rlimit", RESOURCE_LIMIT)
    solver.from_string(query)
    return bool(solver.check() == z3.unsat)


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


class Solver:
    def __init__(self, atoms: Atoms) -> None:
        self.atoms = atoms
        self.facts: list[tuple[Poly, int, int]] = []  # (polynomial, low, high), each known to hold
        self.goals = 0

    def within(self, poly: Poly, low: int, high: int) -> bool:
        """Whether low <= poly <= high is proved."""
        self.goals += 1
        least, most = self.atoms.interval(poly)
        above = most <= high or self._at_most(poly, high)
        return above and (least >= low or self._at_most(combine((-1, poly)), -low))

    def impossible(self, *conditions: tuple[Poly, int]) -> bool:
        """Whether it is proved that the polynomials cannot all reach their thresholds at once."""
        start = {atom for poly, _ in conditions for monomial in poly for atom in monomial}
        return any(
            unsatisfiable(self._query(conditions, self._slice(start, depth), split)) for depth, split in _ATTEMPTS
        )

    def _at_most(self, poly: Poly, high: int) -> bool:
        return self.impossible((poly, high + 1))

    def _slice(self, start: set[int], depth: int) -> list[int]:
        """The defined atoms within `depth` steps back from `start`. Following a carry bit is free."""
        atoms, found = self.atoms.atoms, {}
        queue = deque((atom, 0) for atom in sorted(start))
        while queue:
            number, distance = queue.popleft()
            number = atoms[number].remainder if atoms[number].division else number
            definition = atoms[number].definition
            if definition is not None and number not in found and distance < depth:
                found[number] = distance
                for atom in (atom for monomial in definition for atom in monomial):
                    if self.atoms.is_bit(atom):
                        queue.appendleft((atom, distance))
                    else:
                        queue.append((atom, distance + 1))
        return list(found)

    def _query(self, conditions: tuple[tuple[Poly, int], ...], defined: list[int], split: bool) -> str:
        """SMT-LIB text. Variables are numbered as they are met, so that like problems give the same text."""
        names: dict[Monomial, str] = {}
        declarations: list[str] = []
        constraints: list[str] = []

        def variable(monomial: Monomial) -> str:
            if monomial not in names:
                name = names[monomial] = f"v{len(names)}"
                low, high = self.atoms.monomial_interval(monomial)
                declarations.append(f"(declare-const {name} Real)")
                constraints.append(f"(<= {_number(low)} {name} {_number(high)})")
                bits = [atom for atom in monomial if self.atoms.is_bit(atom)]
                if len(monomial) > 1 and bits:
                    bit = variable((bits[0],))
                    other = linear({tuple(atom for atom in monomial if atom != bits[0]): 1})
                    constraints.append(f"(or (and (= {bit} 0) (= {name} 0)) (and (= {bit} 1) (= {name} {other})))")
                elif split and low <= 0 < high < _LARGEST_SPLIT and (bits or self.atoms.atoms[monomial[0]].division):
                    constraints.append(f"(or (<= {name} 0) (>= {name} 1))")
            return names[monomial]

        def linear(poly: Poly) -> str:
            terms = [f"(* {_number(c)} {variable(m)})" if m else _number(c) for m, c in poly.items()]
            return f"(+ 0 0 {' '.join(terms)})"

        for poly, threshold in conditions:
            constraints.append(f"(>= {linear(poly)} {_number(threshold)})")
        for atom in defined:
            constraints.append(f"(= {variable((atom,))} {linear(self.atoms.atoms[atom].definition or {})})")
        for poly, low, high in self.facts:
            if 2 * sum(monomial in names for monomial in poly) >= len(poly):
                constraints.append(f"(<= {_number(low)} {linear(poly)} {_number(high)})")
        return "\n".join([*declarations, *(f"(assert {constraint})" for constraint in constraints)])
