"""Judges a step's formula by what it means. The checker knows no formula, but only each group's laws.

A hint writes each input and output as an expression in these:

    points   P.x is a coordinate of P, which is an operand, or is made from other points by a law
    scales   values that are not zero, such as the Z of Jacobian coordinates
    spares   any other values
    bits     inputs that are one bit, by their own names

The formula is right if, for all operands on the curve, the step's claims take the inputs' expressions to the
outputs'. A scale that only the outputs have must be a product of factors that are known not to be zero. Whether the
laws' conditions hold is for the tracker to show, each time that the step runs.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from ..arithmetic.forms import BIT
from ..contracts.hints import PointFormula, Step
from ..fields.expressions import evaluate, names_in
from ..fields.polynomials import Polynomial, constant, fresh
from ..refusal import Obligation
from .advice import Adviser, rebuilt
from .generic import Generic
from .rule import Coordinates, Kind, Law, Rule

_MOST_BITS = 2
_require = Obligation.HINT.require


@dataclass(frozen=True, eq=False)
class Expressions:
    """Those of one operand, or of all outputs, by the element's name; and the names that they use."""

    texts: dict[str, str]
    points: dict[str, Kind]
    scales: list[str]
    spares: list[str]
    bits: list[str]


class Formula:
    """A PointFormula that is well formed, and that the step is proved to compute."""

    def __init__(self, step: Step, hint: PointFormula, rule: Rule, adviser: Adviser) -> None:
        self.title = hint.title
        self._hint = hint
        self._rule = rule
        self._bits = [located.name for located in step.inputs if located.form == BIT]
        self.kinds: dict[str, Kind] = {}
        self.laws: dict[str, tuple[Law, list[str]]] = {}  # for each point that is no operand, in order
        for name, definition in hint.points:
            self._define(name, definition.split())
        self.is_complete = bool(self.laws) and all(law.is_complete for law, _ in self.laws.values())
        self.operands = [self._expressions(dict(pairs)) for pairs in hint.takes]
        self.outputs = self._expressions(dict(hint.gives))
        taken = [name for x in self.operands for name in (*x.points, *x.scales, *x.spares, *x.bits)]
        self.new_scales = [name for name in self.outputs.scales if name not in taken]
        self.new_spares = [name for name in self.outputs.spares if name not in taken]
        self._check_names(step, taken)
        for values in product((0, 1), repeat=len(self._bits)):
            self._prove(
                step, adviser, {name: constant(rule.field, x) for name, x in zip(self._bits, values, strict=True)}
            )

    def _define(self, name: str, words: list[str]) -> None:
        """A point is of a kind, or comes by a law from earlier points of the kinds that the law takes."""
        if len(words) == 1 and words[0] in self._rule.kinds:
            self.kinds[name] = self._rule.kinds[words[0]]
            return
        law = self._rule.laws.get(words[0]) if words else None
        _require(
            law is not None and law.takes == tuple(map(self.kinds.get, words[1:])), f"no law gives the point {name}"
        )
        assert law
        self.kinds[name], self.laws[name] = law.gives, (law, words[1:])

    def _expressions(self, texts: dict[str, str]) -> Expressions:
        """Sorts the names that the texts use."""
        used, hint = {name for text in texts.values() for name in names_in(text)}, self._hint
        points = {name: kind for name, kind in self.kinds.items() if name in used}
        scales, spares, bits = ([x for x in group if x in used] for group in (hint.scales, hint.spares, self._bits))
        return Expressions(texts, points, scales, spares, bits)

    def _check_names(self, step: Step, taken: list[str]) -> None:
        """Establishes that each name means one thing, which one operand settles, and that no element is left out."""
        hint = self._hint
        inputs = [name for pairs in hint.takes for name, _ in pairs]
        all_inputs = sorted(inputs) == sorted(located.name for located in step.inputs)
        _require(all_inputs, f"the inputs of a {self.title} are {', '.join(inputs)}")
        for output in step.outputs:
            _require(output.name in self.outputs.texts, f"{output.name} is not an output of a {self.title}")
        names = [*(name for name, _ in hint.points), *hint.scales, *hint.spares, *self._bits, *self._rule.constants]
        _require(len({*names}) == len(names) and len({*taken}) == len(taken), "a formula uses a name in two ways")
        _require(self.kinds.keys() - self.laws.keys() <= {*taken}, "a formula has an operand that no input holds")
        own_bits = all(bit in operand.texts for operand in self.operands for bit in operand.bits)
        _require(own_bits and not self.outputs.bits, "only its own operand can name a bit")
        _require(len(self._bits) <= _MOST_BITS, f"a formula takes at most {_MOST_BITS} bits")
        derived_inputs = (self.kinds[name] for name in taken if name in self.laws)
        _require(all(kind == self._rule.affine for kind in derived_inputs), "an input that a law gives must be affine")

    def names(self, points: Mapping[str, Coordinates], values: Mapping[str, Polynomial]) -> dict[str, Polynomial]:
        """All that an expression can use, where the points have these coordinates."""
        names = {**self._rule.constants, **values}
        for name, coordinates in points.items():
            names.update(zip((f"{name}.{x}" for x in self.kinds[name].coordinates), coordinates, strict=True))
        return names

    def _generic_points(self, generic: Generic) -> dict[str, Coordinates]:
        """Variables for the operands, and what the laws make of them."""
        points: dict[str, Coordinates] = {}
        for name, kind in self.kinds.items():
            if name in self.laws:
                law, operands = self.laws[name]
                points[name] = law.formula(generic.non_zero, *(points[operand] for operand in operands))
            else:
                points[name] = generic.point(kind)
            for coordinate in kind.never_zero:
                generic.non_zero(points[name][kind.coordinates.index(coordinate)])
        return points

    def _prove(self, step: Step, adviser: Adviser, bits: Mapping[str, Polynomial]) -> None:
        """Establishes the formula for these values of its bits."""
        field, values = self._rule.field, dict(bits)
        generic = Generic(field)
        for operand in self.operands:
            values |= {name: fresh(field, is_unit=name in operand.scales) for name in operand.scales + operand.spares}
        names = self.names(self._generic_points(generic), values)
        inputs = {name: evaluate(text, field, names) for x in self.operands for name, text in x.texts.items()}
        texts = [self.outputs.texts[output.name] for output in step.outputs]
        outputs = list(zip(texts, step.evaluate(field, inputs), strict=True))
        wanted = self.new_scales + self.new_spares
        answers = adviser.new_values(self._rule, generic, names, wanted, outputs)
        advised = {name: rebuilt(field, answer) for name, answer in answers.items()}
        Obligation.RESULT.require(
            all(name in advised for name in wanted) and all(advised[name].is_unit for name in self.new_scales),
            f"the result is not that of a {self.title}, at a scale that is known not to be zero",
        )
        names |= {name: advised[name] for name in wanted}
        for output, (text, actual) in zip(step.outputs, outputs, strict=True):
            is_right = generic.is_zero(actual - evaluate(text, field, names))
            Obligation.RESULT.require(is_right, f"{output.name} is not that of a {self.title}")
