"""Facts about one divstep, for all integers. Each carries over to any number of divsteps by induction.

After i divsteps from (f0, g0), the matrix (u, v; q, r) has 2^i f = u f0 + v g0 and 2^i g = q f0 + r g0.
"""

from functools import cache

import z3
from z3 import Abs, And, Implies, Or

from ...refusal import Obligation, Refusal
from .definition import Divstep, Term, is_valid


def statements() -> dict[str, Term]:
    """Each lemma as a formula for Z3, by its name."""
    delta, f, g, f1, g1, u, v, q, r, a, b, bound, scale = z3.Ints("delta f g f1 g1 u v q r a b bound scale")
    step, either = Divstep(delta, g % 2 == 1), Divstep(delta, z3.Bool("odd"))
    twice_f1, twice_g1 = step.doubled(f, g)
    taken = And(f % 2 == 1, 2 * f1 == twice_f1, 2 * g1 == twice_g1)
    (u1, q1), (v1, r1) = either.doubled(u, q), either.doubled(v, r)
    combined = either.doubled(u * a + v * b, q * a + r * b)

    def rows_within(limit: Term, u: Term, v: Term, q: Term, r: Term) -> Term:
        return And(Abs(u) + Abs(v) <= limit, Abs(q) + Abs(r) <= limit)

    def within(*values: Term) -> Term:
        return And(*(And(-bound <= value, value < bound) for value in values))

    return {
        "halving is exact, and f stays odd": Implies(f % 2 == 1, And(twice_f1 % 4 == 2, twice_g1 % 2 == 0)),
        "the matrix follows f and g": And(combined[0] == u1 * a + v1 * b, combined[1] == q1 * a + r1 * b),
        # By linearity, a difference of 2^i (a, b) becomes 2^(i - 1) times whole numbers.
        "an even difference changes no decision": (g + 2 * b) % 2 == g % 2,
        "a row's absolute sum at most doubles": Implies(
            rows_within(scale, u, v, q, r), rows_within(2 * scale, u1, v1, q1, r1)
        ),
        "a row scales a bound by its absolute sum": Implies(
            And(Abs(a) <= bound, Abs(b) <= bound), Abs(u * a + v * b) <= (Abs(u) + Abs(v)) * bound
        ),
        "f and g never grow": Implies(And(taken, within(f, g)), within(f1, g1)),
        "delta grows by 1 at most": Abs(either.next_delta) <= Abs(delta) + 1,
        "a divisor of the next f and g divides these": Implies(
            taken, Or(And(f == f1 - 2 * g1, g == f1), And(f == f1, Or(g == 2 * g1, g == 2 * g1 - f1)))
        ),
        "once g is 0, the matrix is diagonal": Implies(
            g == 0, And(step.doubled(a, b)[0] == 2 * a, step.doubled(a, b)[1] == b)
        ),
    }


@cache
def prove_lemmas() -> int:
    """Establishes them all, and returns their count."""
    for name, statement in statements().items():
        if not is_valid(statement, z3.SimpleSolver()):
            raise Refusal(Obligation.RESULT, f"Z3 does not prove this lemma on divsteps: {name}")
    return len(statements())
