"""How many divsteps bring g to 0, from f = p and 0 <= g <= p.

Let delta be 0, and let g have k trailing zeros. Then k halvings, one swap and k more divsteps bring delta back to 0.
This lap of 2k + 1 divsteps takes (f, g) to (g / 2^k, ((2m + 1) g / 2^k - f) / 2^(k + 1)), for some 0 <= m < 2^k.
Each lap is checked to take the polygon H into RATE^(2k + 1) H. So a lap that ends after n divsteps in all ends in
p RATE^n H, and it ends with f odd. Once that polygon lies within |f| < 1, no lap is under way, and so g is 0.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from ...refusal import Obligation, Refusal

Point = tuple[int, int]
RATE = Fraction(7402, 10000)
UNIT = 1 << 20
# (f, g) in units of 1 / UNIT, anticlockwise. Found by applying laps to (1, 0) and (1, 1) until the hull stops growing.
_HALF = (
    *((-1555311, -262893), (-1555278, -279844), (-1538180, -384886), (-1535550, -399243), (-1401390, -714709)),
    *((-1307389, -835623), (-1277960, -862744), (-1076450, -1026300), (-1048577, -1048577), (-1015475, -1065081)),
    *((-848215, -1131966), (-762035, -1151210), (-736916, -1151185), (-568760, -1138530), (-545560, -1136583)),
    *((-235070, -1060344), (-155276, -1036476), (355174, -873044), (492261, -823590), (804234, -687936)),
    *((940294, -618040), (970812, -597668), (1154855, -461287), (1179922, -442471), (1292879, -323220)),
    *((1313229, -297725), (1395697, -173994), (1419426, -114932)),
)
POLYGON = (*_HALF, *((-f, -g) for f, g in _HALF))
_LONG_LAP = 20  # from this k on, one bound serves


def lap(k: int, m: int, f: int, g: int) -> Point:
    """Where the lap ends, times 2^(2k + 1)."""
    return g << k + 1, (2 * m + 1) * g - (f << k)


@cache
def is_certificate(polygon: tuple[Point, ...], rate: Fraction) -> bool:
    """Whether H holds every start, and each lap takes H into rate^(2k + 1) H.

    H is the convex hull of the vertices. It holds each point that is to the left of all the edges.
    """
    ends = zip(polygon, (*polygon[1:], polygon[0]), strict=True)
    edges = [(g1 - g0, f0 - f1, f0 * g1 - f1 * g0) for (f0, g0), (f1, g1) in ends]

    def inside(points: Sequence[Point], scale: Fraction) -> bool:
        top, bottom = scale.as_integer_ratio()
        return all(max(a * f + b * g for f, g in points) * bottom <= c * top for a, b, c in edges)

    # A lap is linear in the point and affine in m, so the vertices and the two extreme m suffice.
    short_laps = all(
        inside([lap(k, m, *vertex) for vertex in polygon for m in (0, 2**k - 1)], (2 * rate) ** (2 * k + 1))
        for k in range(_LONG_LAP)
    )
    # Any lap ends within 2^-k times this square, and 2^-k falls faster than rate^(2k + 1).
    side = 2 * max(abs(coordinate) for vertex in polygon for coordinate in vertex)
    square = [(f, g) for f in (-side, side) for g in (-side, side)]
    long_laps = 2 * rate**2 >= 1 and inside(square, 2**_LONG_LAP * rate ** (2 * _LONG_LAP + 1))
    holds_start = all(c > 0 for _, _, c in edges) and inside([(UNIT, 0), (UNIT, UNIT)], Fraction(1))
    return 0 < rate < 1 and holds_start and short_laps and long_laps


@cache
def steps_needed(prime: int) -> int:
    """Establishes that the polygon is a certificate, and gives a count after which g is 0 for every input."""
    if not is_certificate(POLYGON, RATE):
        raise Refusal(Obligation.RESULT, "the polygon does not bound the number of divsteps")
    steps, largest_f = 0, prime * RATE * Fraction(max(abs(f) for f, _ in POLYGON), UNIT)
    while largest_f >= 1:  # at the end of a lap that is still under way after so many steps
        steps, largest_f = steps + 1, largest_f * RATE
    return steps
