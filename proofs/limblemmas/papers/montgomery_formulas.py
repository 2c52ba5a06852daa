"""Ladder steps on B y^2 = x^3 + A x^2 + x. Nath's (2.1) is compared with the group law, and each step with (2.1).

A step takes R = (x2 : z2), S = (x3 : z3) and the affine x1 of S - R, and returns x(2R) and x(R + S).
"""

from collections.abc import Callable, Iterator
from functools import partial

from ..claims import Claim
from ..identities import Equations, Family, Identity, Ratio
from ..primes import WITH_MONTGOMERY_CURVES

MONTGOMERY = Family("Montgomery curves", WITH_MONTGOMERY_CURVES)
Pair = tuple[Ratio, Ratio]
Step = Callable[[Ratio, Ratio, Ratio, Ratio, Ratio, Ratio], Pair]


def _formulas_2_1(x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio) -> Pair:
    r, s, e = (x2 - z2) * (x3 + z3), (x2 + z2) * (x3 - z3), 4 * x2 * z2
    double = (x2 + z2) ** 2 * (x2 - z2) ** 2 / (e * ((x2 - z2) ** 2 + (A + 2) / 4 * e))
    return double, (r + s) ** 2 / (x1 * (r - s) ** 2)


def group_law(v2: Ratio, v3: Ratio, u2: Ratio, u3: Ratio, z2: Ratio, z3: Ratio, A: Ratio) -> Equations:
    """Chord and tangent at (u2, v2) and (u3, v3). B only rescales v, over an extension if need be, so it is 1."""

    def third_point(slope: Ratio, other: Ratio) -> Ratio:
        return slope**2 - A - u2 - other

    double = third_point((3 * u2**2 + 2 * A * u2 + 1) / (2 * v2), u2)
    total, difference = (third_point((v3 - v) / (u3 - u2), u3) for v in (v2, -v2))
    results = _formulas_2_1(difference, u2 * z2, z2, u3 * z3, z3, A)
    on_curve = [v**2 - u**3 - A * u**2 - u for u, v in ((u2, v2), (u3, v3))]
    return Equations(list(zip(results, (double, total), strict=True)), on_curve)


def agrees_with_2_1(step: Step) -> Identity:
    def identity(x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio) -> Equations:
        arguments = x1, x2, z2, x3, z3, A
        return Equations(list(zip(step(*arguments), _formulas_2_1(*arguments), strict=True)))

    return identity


def _algorithms_2_2_and_2_3(
    x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio, printed: bool = False
) -> Pair:
    a, b, c, d = x2 + z2, x2 - z2, x3 + z3, x3 - z3
    r, s = (b + c, b - c) if printed else (b * c, a * d)
    e = a**2 - b**2
    return a**2 * b**2 / (e * (b**2 + (A + 2) / 4 * e)), (r + s) ** 2 / (x1 * (r - s) ** 2)


def _usual_step(x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio, overwrites: bool = False) -> Pair:
    """Algorithms 3.2, 3.6, 7.1 and 7.2 order and batch these same operations differently."""
    a, b, c, d = x2 + z2, x2 - z2, x3 + z3, x3 - z3
    aa, bb, da, cb = a * a, b * b, d * a, c * b
    e, f = aa - bb, da + cb
    g = (f if overwrites else da) - cb
    return aa * bb / ((bb + (A + 2) / 4 * e) * e), f**2 / (g**2 * x1)


def _algorithm_7_3(x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio) -> Pair:
    a, b, c, d, a24 = x2 + z2, x2 - z2, x3 + z3, x3 - z3, (A + 2) / 4
    aa, bb, da, cb = a * a, b * b, d * a, c * b
    return aa * bb / ((aa - bb) * (a24 * aa - (a24 - 1) * bb)), (da + cb) ** 2 / ((da - cb) ** 2 * x1)


def _hisil_step(
    x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio, leading: int = 1, plain_dup: bool = False
) -> Pair:
    """Algorithm 7.4. `leading` is the stray factor of (7.1), and `plain_dup` the lane order (0, 1, 0, 1)."""
    a, b, c, d = x2 + z2, x2 - z2, x3 + z3, x3 - z3
    third, fourth = (c * a, d * b) if plain_dup else (c * b, d * a)
    s, e = a * a + b * b, a * a - b * b
    return (leading * s**2 - e**2) / (2 * e * s + A * e**2), (third + fourth) ** 2 / (x1 * (third - fourth) ** 2)


def _hisil_1(x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio) -> Pair:
    double = (x2**2 - z2**2) ** 2 / (4 * x2 * z2 * (x2**2 + A * x2 * z2 + z2**2))
    return double, (x2 * x3 - z2 * z3) ** 2 / (x1 * (x2 * z3 - z2 * x3) ** 2)


def _cheng_step(x1: Ratio, x2: Ratio, z2: Ratio, x3: Ratio, z3: Ratio, A: Ratio) -> Pair:
    """The constant is (A - 2)/4 here, and goes with the square of the sum."""
    a, b = x2 + z2, x2 - z2
    aa, bb, cb, da = a**2, b**2, (x3 + z3) * b, (x3 - z3) * a
    e = aa - bb
    return aa * bb / ((e * (A - 2) / 4 + aa) * e), (da + cb) ** 2 / ((da - cb) ** 2 * x1)


def claims() -> Iterator[Claim]:
    yield MONTGOMERY.claim("Nath, (2.1)", "The formulas give x(2R) and x(R + S) by the group law.", group_law)
    steps: list[tuple[str, str, Step, bool]] = [
        ("Nath, Algorithms 2.2 and 2.3", "As printed, the pair", partial(_algorithms_2_2_and_2_3, printed=True), False),
        ("Nath, Algorithms 2.2 and 2.3", "With products in steps 4 and 5, the pair", _algorithms_2_2_and_2_3, True),
        ("Nath, Algorithm 3.2", "As printed, the step", partial(_usual_step, overwrites=True), False),
        ("Nath, Algorithm 3.2", "With steps 10 and 11 reading the same values, the step", _usual_step, True),
        ("Nath, Algorithms 3.6, 7.1 and 7.2", "The step that they share", _usual_step, True),
        ("Nath, Algorithm 7.3", "The step", _algorithm_7_3, True),
        ("Nath, (7.1)", "As printed, the doubling", partial(_hisil_step, leading=2), False),
        ("Nath, (7.1)", "Without the leading 2, the doubling", _hisil_step, True),
        ("Nath, Algorithm 7.4", "With DUP as it is defined, the step", partial(_hisil_step, plain_dup=True), False),
        ("Nath, Algorithm 7.4", "With lanes (0, 1, 1, 0) in step 3, Hisil, Egrice and Yassi's step", _hisil_step, True),
        ("Hisil, Egrice and Yassi, (1)", "The pair of formulas", _hisil_1, True),
        ("Cheng et al., Figure 3", "The step", _cheng_step, True),
    ]
    for source, subject, step, holds in steps:
        yield MONTGOMERY.claim(source, f"{subject} agrees with (2.1) of Nath.", agrees_with_2_1(step), holds)
