"""A quick upper bound for the carries and totals of long additions, which are slow work for Z3.

Any multiple of an atom's equation, definition - atom = 0, may be added to a goal. The multiples are chosen so that
each carry cancels between the word it leaves and the word it enters. A poor choice only gives a weaker bound.
"""

from collections.abc import Sequence

from .atoms import Atoms, Poly

Fact = tuple[Poly, int, int]  # a polynomial with its bounds
_SCALE = 4096  # the goal is multiplied by 2 to this power, so that whole multiples are fine enough


def upper_bound(atoms: Atoms, goal: Poly, facts: Sequence[Fact], enough: int | None = None) -> int:
    """The least bound found. The search stops once that is at most `enough`."""
    form: Poly = {}
    bound = 0  # of the scaled goal, from the intervals of the terms in `form`

    def add(poly: Poly, factor: int) -> None:
        nonlocal bound
        for monomial, coefficient in poly.items():
            old = form.get(monomial, 0)
            new = form[monomial] = old + factor * coefficient
            ends = atoms.monomial_interval(monomial)
            bound += new * ends[new > 0] - old * ends[old > 0]

    add(goal, 1 << _SCALE)
    best = bound
    for number in reversed(range(1, len(atoms.atoms))):
        if enough is not None and best >> _SCALE <= enough:
            break
        quotient = atoms.atoms[number - 1]
        if quotient.division and quotient.remainder == number:
            of_quotient, of_remainder = form.get((number - 1,), 0), form.get((number,), 0)
            dropped_carry = not of_quotient and of_remainder > 0 and quotient.high - quotient.low <= 1
            factor = (
                of_remainder if dropped_carry or quotient.low == quotient.high else of_quotient >> quotient.division[1]
            )
            if factor:
                add(atoms.atoms[number].definition or {}, factor)
                add({(number,): 1}, -factor)
                best = min(best, bound)
    for poly, _, high in facts:  # adding a positive multiple of high - poly can only raise the goal
        factor = min(form.get(monomial, 0) // coefficient for monomial, coefficient in poly.items()) if poly else 0
        if factor > 0:
            add(poly, -factor)
            add({(): high}, factor)
    return min(best, bound) >> _SCALE
