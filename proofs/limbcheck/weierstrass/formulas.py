"""What each kind of step must compute, as polynomials in its inputs.

A point (x, y) at the scale Z is held as X = x Z^2 and Y = y Z^3, with Z not zero. Affine points have the scale 1.
All comes from the chord and the tangent, except for the last addition, which is Bosma and Lenstra's complete law.
"""

from collections.abc import Mapping

from ..meanings import Meaning

Values = Mapping[str, Meaning]
Pair = tuple[Meaning, Meaning]
COZ = ("XP", "YP", "XQ", "YQ")  # two points at one scale
GAPS = ("A", "T")  # (XQ - XP)^2 and (XQ - XP)^3, which a ladder carries from round to round
START, DOUBLING, ADDITION, LAST_ADDITION = "first point", "point doubling", "point addition", "last point addition"
COZ_DOUBLING, COZ_ADDITION, RESCALING = "co-Z doubling", "co-Z addition", "rescaling"
ROUND, LADDER_END = "co-Z ladder", "end of co-Z ladder"
# Each role's inputs. "negate" and "swap" are bits, and (x, y) is affine.
INPUTS = {
    START: ("x", "y", "negate"),
    DOUBLING: ("X", "Y", "Z"),
    ADDITION: ("X", "Y", "Z", "x", "y", "negate"),
    LAST_ADDITION: ("X", "Y", "Z", "x", "y", "negate"),
    COZ_DOUBLING: ("x", "y"),
    COZ_ADDITION: (*COZ, "Z"),
    RESCALING: ("X", "Y", "inverse", "H"),
    ROUND: (*COZ, *GAPS, "swap"),
    LADDER_END: (*COZ, *GAPS, "y", "swap"),
}


def _scaled(point: Pair, factor: Meaning) -> Pair:
    return point[0] * factor**2, point[1] * factor**3


def _third(point: Pair, other_x: Meaning, slope: Meaning) -> Pair:
    """The sum of two points, from the slope of the line through them."""
    x = slope**2 - point[0] - other_x
    return x, slope * (point[0] - x) - point[1]


def _chord(first: Pair, second: Pair) -> tuple[Pair, Meaning]:
    """The sum of two points at one scale, and the factor by which its scale is larger. That must not be zero."""
    factor = second[0] - first[0]
    return _third(_scaled(first, factor), second[0] * factor**2, second[1] - first[1]), factor


def _tangent(point: Pair, z: Meaning) -> tuple[Pair, Meaning]:
    """Likewise for twice a point at the scale z. The factor is Y, and no point of odd order has y = 0."""
    scaled = _scaled(point, point[1])
    return _third(scaled, scaled[0], 3 * (point[0] ** 2 - z**4) / 2), point[1]


def _complete_sum(v: Values, x: Meaning, y: Meaning, b: int) -> tuple[Meaning, ...]:
    """Projective, so that the result is (X / Z, Y / Z), or infinity where Z is zero."""
    x1, y1, z1 = v["X"] * v["Z"], v["Y"], v["Z"] ** 3
    xy, yz, xz = x1 * y + x * y1, y1 + y * z1, x1 + x * z1
    minus, plus = y1 * y + 3 * xz - 3 * b * z1, y1 * y - 3 * xz + 3 * b * z1
    first, second = 3 * (b * xz - x1 * x - 3 * z1), 3 * (x1 * x - z1)
    return xy * minus - yz * first, second * first + plus * minus, yz * plus + xy * second


def with_gaps(v: Values) -> dict[str, Meaning]:
    return {**v, "A": (v["XQ"] - v["XP"]) ** 2, "T": (v["XQ"] - v["XP"]) ** 3}


def _named(names: tuple[str, ...] | str, *values: Meaning) -> dict[str, Meaning]:
    return dict(zip(names, values, strict=True))


def reference(role: str, v: Values, bit: int, b: int) -> dict[str, Meaning]:
    """The outputs that a step in this role may have, by name. `bit` is the value of its "negate" or "swap"."""
    if role == RESCALING:
        return _named(("x", "y", "inverse"), *_scaled((v["X"], v["Y"]), v["inverse"]), v["inverse"] * v["H"])
    if role == DOUBLING:
        double, factor = _tangent((v["X"], v["Y"]), v["Z"])
        return _named("XYZ", *double, v["Z"] * factor)
    if "XP" in INPUTS[role]:
        p, q = (v["XP"], v["YP"]), (v["XQ"], v["YQ"])
        return _of_two_points(role, v, *((q, p) if bit else (p, q)))
    entry = v["x"], -v["y"] if bit else v["y"]
    if role == START:
        return _named("XYZ", *entry, v["x"] ** 0)
    if role == COZ_DOUBLING:
        double, factor = _tangent(entry, 1)
        return with_gaps(_named((*COZ, "Z"), *_scaled(entry, factor), *double, factor))
    if role == ADDITION:
        total, factor = _chord((v["X"], v["Y"]), _scaled(entry, v["Z"]))
        return _named("XYZ", *total, v["Z"] * factor)
    return _named("XYZ", *_complete_sum(v, *entry, b))


def _of_two_points(role: str, v: Values, p: Pair, q: Pair) -> dict[str, Meaning]:
    total, factor = _chord(p, q)
    if role == COZ_ADDITION:  # (P + Q, Q)
        return _named((*COZ, "Z", "H"), *total, *_scaled(q, factor), v["Z"] * factor, factor)
    difference, _ = _chord(p, (q[0], -q[1]))
    if role == ROUND:  # (P + Q, 2 P)
        double, factor = _chord(total, difference)
        return with_gaps(_named(COZ, *_scaled(total, factor), *double))
    # P + Q, with its scale Z made explicit. Each point has Y^2 - X^3 = -3 Z^4 X + b Z^6, so the two give Z^4.
    # P - Q is the affine point whose y is the input, so its Y gives Z^3. Their quotient holds for x = 0 too.
    (x1, y1), (x2, y2) = total, difference
    numerator, denominator = v["y"] * (y1**2 - x1**3 - y2**2 + x2**3), 3 * y2 * (x2 - x1)
    return _named("XYZ", *_scaled(total, denominator), numerator)
