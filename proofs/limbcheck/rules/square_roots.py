"""Judges `sqrt`: r^2 = a wherever a is a square, and whether r^2 = a is returned. So that says whether a is one."""

from collections.abc import Callable
from itertools import count

from ..engine.advice import Adviser
from ..engine.run import Run
from ..fields.polynomials import Polynomial
from .field import FieldFunction
from .programs import ProgramFunction


class RootByPowers(FieldFunction):
    """For a root that is a polynomial in a, which it can be where p is not 1 modulo 8."""

    def check_results(self) -> None:
        """r^2 = a wherever a is 0 or a^((p - 1) / 2) = 1, which by Euler's criterion is on the squares."""
        run, period = self.run, (self.field.size - 1) // 2
        root, returned = run.signature.results
        error = run.meaning(root) ** 2 - run.arguments["a_0"]
        self.require(error.variables <= {"a_0"}, root)
        on_squares = (
            (frozenset((name, (exponent - 1) % period + 1) for name, exponent in monomial), coefficient)
            for monomial, coefficient in error.terms.items()
        )
        self.require(not Polynomial(self.field, on_squares), root)
        self.require(run.meaning(returned) == error.is_zero(), returned)


def tonelli_shanks(u: Polynomial, v: Polynomial | int, short: Callable[[Polynomial], Polynomial]) -> Polynomial:
    """A root of u / v, if v is not 0 and that is a square. `short` must give a polynomial of the same value.

    Let a = u v and p - 1 = q 2^s with q odd, and let g have the order 2^s. Then z = u a^((q - 1) / 2) has v z^2 = u t,
    where t = a^q. On a square that is not 0, t = g^(2e) for some e, and z / g^e is a root.
    """
    a, p = short(u * v), u.field.size
    s = ((p - 1) & -(p - 1)).bit_length() - 1
    g = pow(next(n for n in count(2) if pow(n, (p - 1) // 2, p) != 1), p >> s, p)
    inverses = [pow(g, -1, p)]
    while len(inverses) < s:
        inverses.append(inverses[-1] ** 2 % p)

    def divided(x: Polynomial, clear: list[Polynomial], first: int) -> Polynomial:
        """x / g^(e 2^first), where `clear` says which bits of e are 0."""
        for is_clear, inverse in reversed([*zip(clear, inverses[first:], strict=False)]):
            x = short(x * short(inverse + is_clear * (1 - inverse)))
        return x

    def logarithm(t: Polynomial, bits: int) -> list[Polynomial]:
        """For t = g^(e 2^(s - bits)), whether each bit of e is 0, from the lowest up. It halves the problem."""
        if bits <= 1:
            return [short(t - 1).is_zero()] * bits
        lower = logarithm(short(t ** (1 << bits - bits // 2)), bits // 2)
        return lower + logarithm(divided(t, lower, s - bits), bits - bits // 2)

    return divided(short(u * a ** (p >> s + 1)), logarithm(short(a ** (p >> s)), s - 1), 0)


class RootByLogarithm(ProgramFunction):
    """Where p is 1 modulo 8, the root must be the one that `tonelli_shanks` finds."""

    def __init__(self, run: Run, adviser: Adviser) -> None:
        super().__init__(run, adviser)
        self._root = tonelli_shanks(run.arguments["a_0"], 1, self.names.short)

    def check_results(self) -> None:
        """Establishes the module's statement."""
        root, returned = self.run.signature.results
        self.require_value(root, self._root)
        self.require_value(returned, self.names.short(self._root**2 - self.run.arguments["a_0"]).is_zero())


def square_root(run: Run, adviser: Adviser) -> FieldFunction:
    """The judge that suits the prime."""
    return RootByLogarithm(run, adviser) if run.field.size % 8 == 1 else RootByPowers(run, adviser)
