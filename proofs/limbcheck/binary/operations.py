"""What each operation over a binary field must do."""

from collections.abc import Callable

from .polynomials import Polynomial

SUBFIELD = "subfield_"


def _halftrace(degree: int, a: Polynomial) -> Polynomial:
    return a.mapped("subfield_halftrace" if degree % 2 else "halftrace")


# operation: (its arguments, the statement in words, the result from the field's degree n and the inputs)
FIELD_OPERATIONS: dict[str, tuple[str, str, Callable[..., Polynomial]]] = {
    "from_bytes": ("r in", "r = the element in `in`", lambda n, a: a),
    "to_bytes": ("out a", "out = a, canonical", lambda n, a: a),
    "add": ("r a b", "r = a + b", lambda n, a, b: a + b),
    "mul": ("r a b", "r = a * b", lambda n, a, b: a * b),
    "sqr": ("r a", "r = a^2", lambda n, a: a * a),
    "inv": ("r a", "r = 1 / a, or 0 for 0", lambda n, a: a ** (2**n - 2)),
    "sqrt": ("r a", "r^2 = a", lambda n, a: a.frobenius(n - 1)),
    "halftrace": ("r a", "r^2 + r = a + trace(a), or in an extension a + trace(a) u", _halftrace),
}
