"""Follows which multiple of the input each point is, and shows that no addition meets an exceptional case.

All of this assumes that the input is on the curve. Until the last addition, no point that it names is infinity.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from ..hints import Step
from ..meanings import Meaning, Meanings
from ..multiples import Multiple, merged
from ..refusal import Obligation
from . import formulas as f
from .curve import Curve
from .formulas import Values

AFFINE = 0  # other scales are numbered as they arise
_require = Obligation.RESULT.require


@dataclass(frozen=True)
class Coordinate:
    """X or Y of one multiple, or A or T of two."""

    name: str
    of: tuple[Multiple, ...]
    scale: int


@dataclass(frozen=True)
class Ratio:
    """One scale divided by another. So a point's Z is its scale over AFFINE."""

    top: int
    bottom: int = AFFINE


class Tracker:
    def __init__(self, curve: Curve, meanings: Meanings, point: tuple[Meaning, Meaning]) -> None:
        self.curve = curve
        self.meanings = meanings
        self.point = point  # that is multiplied: two variables, or the base point's constants
        self.result: Multiple | None = None  # that the variables X, Y and Z stand for
        self._scales = count(AFFINE + 1)
        self._matched: set[int] = set()

    def advance(self, step: Step, bits: Sequence[int], cases: Sequence[Values]) -> list[Meaning]:
        """The meanings of the step's outputs, from those of its inputs for each value of these bits of the scalar."""
        role = step.role
        _require(self.result is None, f"a {role} comes after the last addition")
        self._match(step)
        if role == f.RESCALING:
            _require(not bits, "a rescaling depends on the scalar")
            outputs = self._rescaled(cases[0])
        else:
            found = [self._follow(role, inputs, bits, case) for case, inputs in enumerate(cases)]
            scales, *points = zip(*found, strict=True)
            _require(len(set(scales)) == 1, f"which points enter this {role} depends on the scalar")
            outputs = self._outputs(role, scales[0], [merged(bits, multiples) for multiples in points])
        return [outputs[output.name.rstrip("_")] for output in step.outputs]

    def _match(self, step: Step) -> None:
        """Compares the step's proved claims with the reference, for both values of its bit."""
        if id(step) in self._matched:
            return
        names = f.INPUTS[step.role]
        free = Meanings(self.curve.p, names)
        for bit in (0, 1) if {"negate", "swap"} & set(names) else (0,):
            values = {**free.variables, "negate": free.ring(bit), "swap": free.ring(bit)}
            values = f.with_gaps(values) if "A" in names else values
            expected = f.reference(step.role, values, bit, self.curve.b)
            actual = free.outputs(step, {name: values[name] for name in names})
            for output, value in zip(step.outputs, actual, strict=True):
                name = output.name.rstrip("_")
                _require(name in expected and expected[name] == value, f"{name} is not that of a {step.role}")
        self._matched.add(id(step))

    def _read(self, x: Meaning, y: Meaning, near: int = 0) -> tuple[Multiple, int]:
        """The multiple and the scale of the point with these coordinates."""
        if isinstance(x, Coordinate):
            _require(x.name == "X" and y == Coordinate("Y", x.of, x.scale), "X and Y are not of one point")
            return x.of[0], x.scale
        if (x, y) == self.point:
            return Multiple(1), AFFINE
        constant = all(getattr(value, "is_ground", False) for value in (x, y, *self.point))
        _require(constant, "a point is not known to be a multiple of the input")
        return Multiple(self.curve.logarithm((int(x.LC) % self.curve.p, int(y.LC) % self.curve.p), near)), AFFINE

    def _distinct(self, role: str, first: Multiple, second: Multiple) -> None:
        for multiple, fault in ((first - second, "equal"), (first + second, "opposite")):
            _require(multiple.never_divisible(self.curve.order), f"the points in this {role} may be {fault}")

    def _follow(self, role: str, v: Values, bits: Sequence[int], case: int) -> tuple[Meaning, ...]:
        """In one case: the scale of the inputs, and then the multiple that each point among the outputs is."""

        def read(x: str, y: str) -> tuple[Multiple, int]:
            multiple, scale = self._read(v[x], v[y], min(bits, default=0))
            return multiple.given(bits, case), scale

        if "XP" in v:
            (p, scale), (q, other) = read("XP", "YP"), read("XQ", "YQ")
            _require(scale == other, f"the points in this {role} do not share their Z")
            _require(v.get("Z", Ratio(scale)) == Ratio(scale), "Z is not that of the point")
            pair = tuple(self._read(v[f"X{name}"], v[f"Y{name}"])[0] for name in "PQ")
            gaps = all(v[name] == Coordinate(name, pair, scale) for name in f.GAPS if name in v)
            _require(gaps, "A and T are not those of the two points")
            p, q = (q, p) if v.get("swap") else (p, q)
            self._distinct(role, p, q)  # and P + Q is not P - Q or its negative, since neither P nor Q is infinity
            if role == f.LADDER_END:
                _require(p - q == Multiple(1) and v["y"] == self.point[1], "P - Q is not the point whose y is given")
                return scale, p + q
            return scale, p + q, p * 2 if role == f.ROUND else q
        if "x" in v:
            entry, scale = read("x", "y")
            _require(scale == AFFINE, f"a {role} takes an affine point")
            entry = entry * -1 if v.get("negate") else entry
            if "X" not in v:
                return (scale, entry) if role == f.START else (scale, entry, entry * 2)
        total, scale = read("X", "Y")
        _require(v["Z"] == Ratio(scale), "Z is not that of the point")
        if role == f.ADDITION:
            self._distinct(role, total, entry)
        return scale, total * 2 if role == f.DOUBLING else total + entry

    def _outputs(self, role: str, before: int, points: list[Multiple]) -> dict[str, Meaning]:
        if role == f.LAST_ADDITION:
            (self.result,) = points
            return self.meanings.variables
        scale = next(self._scales)
        outputs: dict[str, Meaning] = {"Z": Ratio(scale), "H": Ratio(scale, before)}
        for suffix, multiple in zip(("",) if len(points) == 1 else "PQ", points, strict=True):
            outputs |= {axis + suffix: Coordinate(axis, (multiple,), scale) for axis in "XY"}
        return outputs | {name: Coordinate(name, tuple(points), scale) for name in f.GAPS}

    def _rescaled(self, v: Values) -> dict[str, Meaning]:
        multiple, scale = self._read(v["X"], v["Y"])
        _require(v["inverse"] == Ratio(AFFINE, scale), "a point is rescaled by something other than 1 / Z")
        _require(isinstance(v["H"], Ratio) and v["H"].top == scale, "H is not a factor of the point's Z")
        x, y = (Coordinate(axis, (multiple,), AFFINE) for axis in "XY")
        return {"x": x, "y": y, "inverse": Ratio(AFFINE, v["H"].bottom)}
