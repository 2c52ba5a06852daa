"""Guesses the scale at which a formula gives its result, as a product of the factors that are known not to be zero.

It evaluates the formula on a few points of the curve, and looks for exponents that fit the numbers.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from random import Random

from ..engine.generic import Generic
from ..engine.rule import Rule
from ..fields.expressions import Names, evaluate, names_in
from ..fields.polynomials import Polynomial, Unit, Variable, constant, fresh, variable
from ..refusal import Refusal

Sample = dict[Variable, Polynomial]
_EXPONENTS = range(-3, 13)
_MOST_FACTORS = 8


def new_values(
    rule: Rule, generic: Generic, names: Names, wanted: Sequence[str], outputs: Sequence[tuple[str, Polynomial]]
) -> dict[str, Polynomial]:
    """A value that an output holds by itself may be a spare. Any other must be the one new scale."""
    values = {text.strip(): actual for text, actual in outputs if text.strip() in wanted}
    for name in wanted:
        own = [(text, actual) for text, actual in outputs if names_in(text) & {*wanted} == {name}]
        with suppress(Refusal):  # such as a division by zero, where the formula is wrong
            if scale := _scale(rule, generic, names, name, own):
                values[name] = scale
        if name not in values:  # the formula is refused, and each vain search takes seconds
            break
    return values


def _scale(
    rule: Rule, generic: Generic, names: Names, name: str, outputs: Sequence[tuple[str, Polynomial]]
) -> Polynomial | None:
    field, random = rule.field, Random(0)
    unknown = fresh(field, is_unit=True)
    by_degree: dict[int, tuple[Polynomial, Polynomial]] = {0: (constant(field, 1),) * 2}
    for text, actual in outputs:
        expected = evaluate(text, field, {**names, name: unknown})
        degrees = {dict(monomial).get(unknown.variables.pop(), 0) for monomial in expected.terms}
        if len(degrees) == 1:
            degree = degrees.pop()
            by_degree.setdefault(degree, (actual, expected / unknown**degree))
    lower = min((degree for degree in by_degree if degree + 1 in by_degree), key=abs, default=None)
    if lower is None:
        return None
    (actual_low, expected_low), (actual_high, expected_high) = by_degree[lower], by_degree[lower + 1]

    def scale_at(sample: Sample) -> Polynomial:
        parts = [x.substituted(sample) for x in (actual_high, expected_low, expected_high, actual_low)]
        return parts[0] * parts[1] / (parts[2] * parts[3])

    free = {x for value in names.values() for x in value.variables} - generic.definitions.keys()
    first, second = (_sample(rule, generic, free, random) for _ in range(2))
    value, scale = scale_at(first), constant(field, 1)
    for unit in (x for x in free if isinstance(x, Unit)):
        factor = constant(field, random.getrandbits(250))
        ratio = scale_at(first | {unit: first[unit] * factor}) / value
        exponents = [*range(-8, 33), _square_root(field.size)]  # the last is a conjugation
        scale *= variable(field, unit) ** next((e for e in exponents if factor**e == ratio), 0)
    ratio = value / scale.substituted(first) / (scale_at(second) / scale.substituted(second))
    factors = _product_equal_to(ratio, {x: first[x] / second[x] for x in [*generic.definitions][:_MOST_FACTORS]})
    return factors and scale * factors * (value / (scale * factors).substituted(first))


def _square_root(size: int) -> int:
    return 1 << (size.bit_length() - 1) // 2


def _sample(rule: Rule, generic: Generic, free: set[Variable], random: Random) -> Sample:
    """Multiples of the base for points that must meet an equation, and any numbers for the rest."""
    sample = {name: constant(rule.field, random.getrandbits(250)) for name in free}
    for kind, coordinates in generic.points:
        if kind.equation:
            point = rule.times(random.randrange(2, 1 << 10), rule.base)
            point = point if kind == rule.affine else rule.compute(kind.name, point)
            sample.update({x.variables.pop(): value for x, value in zip(coordinates, point, strict=True)})
    for name, definition in generic.definitions.items():
        sample[name] = definition.substituted(sample)
    return sample


def _product_equal_to(target: Polynomial, numbers: Mapping[Variable, Polynomial]) -> Polynomial | None:
    """A product of the variables' powers that has this value. The two halves of them meet in the middle."""
    field, names = target.field, list(numbers)
    for greatest in (1, 3, _EXPONENTS[-1] if len(names) < 7 else 4):  # most formulas have small exponents
        exponents = sorted(range(max(_EXPONENTS[0], 1 - greatest), greatest + 1), key=abs)
        halves = []
        for half, sign in ((names[::2], 1), (names[1::2], -1)):
            powers = [[(name, e, (numbers[name] ** (sign * e)).number or 0) for e in exponents] for name in half]
            products: dict[int, tuple[tuple[Variable, int, int], ...]] = {}
            for choice in product(*powers):
                total = (target.number or 0) if sign < 0 else 1
                for _, _, power in choice:
                    total = field.times(total, power)
                products.setdefault(total, choice)
            halves.append(products)
        for number in (number for number in halves[0] if number in halves[1]):
            chosen = (*halves[0][number], *halves[1][number])
            return prod((variable(field, name) ** e for name, e, _ in chosen), start=constant(field, 1))
    return None
