"""Refuses a Montgomery curve whose base point, order or cofactor can be shown wrong without counting points."""

from math import isqrt, prod

from ..errors import BadInput
from ..mathematics.montgomery import XLine

MOST_COFACTOR = 256


def check_subgroups(line: XLine, base_u: int, cofactor: int, order: int | None) -> None:
    from sympy import isprime  # slow to import

    has_order = order is not None and line.times(order, base_u) is None
    if not (has_order and isprime(order)):
        _check_base(line, base_u, order if order and has_order else line.p + 1)
    if order and not has_order:
        raise BadInput(f"`order` is not the order of the base point{_likely_slip(line, base_u, order)}")
    _check_cofactor(line, line.side(base_u), cofactor, order)


def _check_base(line: XLine, base_u: int, likely_multiple: int) -> None:
    """A supersingular curve has p + 1 points, so that is worth trying as a multiple of the order."""
    if line.times(MOST_COFACTOR, base_u) is None:
        order = next(1 << i for i in range(MOST_COFACTOR) if line.times(1 << i, base_u) is None)
        raise BadInput(f"base_u is a point of small order, {order}, so public keys would be zero or easy to guess")
    small = min(1 << 32, isqrt(isqrt(line.p)))
    if line.has_smooth_order(base_u) or line.times(_smooth_part(likely_multiple, small), base_u) is None:
        raise BadInput(
            "base_u is a point of small order, or of an order with only small factors, "
            "so a public key would give its secret away"
        )


def _smooth_part(number: int, bound: int) -> int:
    """The product of those factors below the bound that a short search finds."""
    from sympy import factorint

    return prod(int(factor**power) for factor, power in factorint(number, limit=1 << 16).items() if factor < bound)


def _check_cofactor(line: XLine, side: int, cofactor: int, order: int | None) -> None:
    """A peer may send a point of the curve or of its twist, so clamping must clear the power of two in both."""
    own, other = line.two_part(side, MOST_COFACTOR), line.two_part(-side, MOST_COFACTOR)
    own_name, other_name = ("the curve", "its twist") if side > 0 else ("the twist, where base_u lies,", "the curve")
    if max(own.size, other.size) > MOST_COFACTOR:
        raise BadInput(
            f"no cofactor suits this A: the number of points on the curve or its twist is a multiple of "
            f"{2 * MOST_COFACTOR}, and clamping clears at most {MOST_COFACTOR}"
        )
    if order and not line.may_have_points(own.size * order):
        raise BadInput(
            f"`order` and the cofactor do not account for every point: the power of two in their number is "
            f"{own.size}, and {own.size} * order is outside Hasse's interval"
        )
    least, most = max(own.size, other.exponent), max(own.size, other.size)
    if not least <= cofactor <= most:
        reason = f"the power of two in the number of points on {own_name} is {own.size}"
        if least > own.size:
            reason += f", and {other_name} has a point of order {least}"
        leak = ", so a peer could learn bits of a key" if cofactor < max(own.exponent, other.exponent) else ""
        raise BadInput(f"the cofactor is not {cofactor}: {reason}{leak}. Check A, or write cofactor={least}")


def _likely_slip(line: XLine, base_u: int, order: int) -> str:
    """Ladders are often given by (A - 2)/4 or (A + 2)/4."""
    for sign, A in (("-", 4 * line.A + 2), ("+", 4 * line.A - 2)):
        if XLine(line.p, A).times(order, base_u) is None:
            return f". It would be with A={A % line.p}: the spec gives (A {sign} 2)/4 in the place of A"
    return ": check A, base_u and order"
