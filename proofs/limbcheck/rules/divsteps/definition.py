"""The half-delta divstep, on Z3's integers or on signed bit-vectors that are wide enough not to wrap.

The state is (delta, f, g) with f odd. `delta` is the usual one less 1/2, so it is whole, and starts at 0.
"""

from dataclasses import dataclass
from typing import Any

import z3

Term = Any
_RESOURCE_LIMIT = 20_000_000


@dataclass(frozen=True)
class Divstep:
    """The divstep that is taken at this delta, where g is odd or even."""

    delta: Term
    odd: Term

    @property
    def swaps(self) -> Term:
        """Whether g takes the place of f."""
        return z3.And(self.odd, self.delta >= 0)

    @property
    def next_delta(self) -> Term:
        """In the whole numbers that this module uses."""
        return z3.If(self.swaps, -self.delta, self.delta + 1)

    def doubled(self, f: Term, g: Term) -> tuple[Term, Term]:
        """Twice the next f and g. This linear map also takes each column of the matrix to the next."""
        return 2 * z3.If(self.swaps, g, f), z3.If(self.swaps, g - f, z3.If(self.odd, g + f, g))


def is_valid(statement: Term, solver: z3.Solver) -> bool:
    """Whether Z3 proves it for all values of its variables. Giving up counts as no."""
    solver.set("rlimit", _RESOURCE_LIMIT)
    solver.add(z3.Not(statement))
    return bool(solver.check() == z3.unsat)
