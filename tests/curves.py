"""Montgomery curves for tests that care about the size of the numbers, and not about which curve it is."""

from limbsmith.dsl.primes import parse_prime
from limbsmith.mathematics.montgomery import XLine


def toy_numbers(prime, A, base_u, cofactor):
    """With the first of A, A + 4, A + 8 and so on that has this cofactor. If p is 1 modulo 4, that is at least 8."""
    p = parse_prime(str(prime))
    cofactor = max(cofactor, 8 if p % 4 == 1 else 4)
    while max(XLine(p, A % p).two_part(side, cofactor).size for side in (1, -1)) != cofactor:
        A += 4
    return A, base_u, cofactor


def toy_curve(prime, A, base_u, cofactor):
    """A line for a spec whose field is `f`."""
    return "curve = MontgomeryCurve(f, A={}, base_u={}, cofactor={})".format(*toy_numbers(prime, A, base_u, cofactor))
