"""Fills in what a spec leaves open. Each candidate is built on trial; the cheapest one that has room wins."""

from collections.abc import Iterator
from dataclasses import replace

from .algorithms.cost import cost
from .algorithms.field_functions import formula_function
from .algorithms.scalarmult import rounds_for
from .chains import library
from .chains.blocks import Chain, fold
from .chains.shape import Shape, folds_well, is_trinomial, union
from .chains.trace import Overflow
from .dsl import (
    Choice,
    Field,
    Montgomery,
    MontgomeryCurve,
    Saturated,
    Strategy,
    Unsaturated,
    karatsuba,
    mulSLDCC,
    schoolbook,
    suits_karatsuba,
)
from .errors import BadInput
from .fields.base import SMALL, Element
from .fields.code import field_code
from .fields.plan import Bounds, Plan, contains
from .ir import Block, Function, Memory
from .targets import TARGETS, Target

_LIMB_COUNTS_TRIED = 2  # of those that have room


def suitable_targets(field: Field) -> list[Target]:
    return [target for target in TARGETS.values() if target.lanes == 1 or folds_well(field.prime)]


def choose(field: Field, curve: MontgomeryCurve | None, target: Target) -> Plan:
    if target not in suitable_targets(field):
        raise BadInput(f"{target} needs a prime just below a power of two; this one suits maa, mxaa and maax")
    if target not in field.choices:
        return _unconstrained(field.prime, curve, target)
    try:
        return _cheapest(list(_completions(field.choices[target], field.prime, target)), field.prime, curve, target)[1]
    except Overflow as error:
        fitting = layout_line(_unconstrained(field.prime, curve, target))
        raise Overflow(f"{error}\n  This would fit: {fitting}") from None


def layout_line(plan: Plan) -> str:
    """The plan as a spec would state it."""
    parts = [str(plan.target), repr(plan.layout)]
    if plan.reduce:
        parts += [
            f"multiply={plan.multiply.text}",
            *([f"square={plan.square.text}"] * (plan.square != plan.multiply)),
        ]
        parts += [f"reduce={plan.reduce.text}"]
    return f"layout({', '.join(parts + ([f'ladder={plan.ladder!r}'] if plan.ladder else []))})"


def _unconstrained(prime: int, curve: MontgomeryCurve | None, target: Target) -> Plan:
    bits = prime.bit_length()
    words, found = -(-bits // 64), []
    families: list[list[Saturated | Unsaturated]] = []
    if target.lanes == 1:
        families.append([Saturated(words), Montgomery(words)] if folds_well(prime) else [Montgomery(words)])
    if folds_well(prime):
        widest = 61 if target.lanes == 1 else 29
        fewest = max(2, -(-bits // widest))
        families += [_layouts(bits, count) for count in range(fewest, fewest + (2 if target.lanes == 1 else 14))]
    for layouts in families:
        choices = [full for layout in layouts for full in _completions(Choice(layout), prime, target)]
        try:
            found.append(_cheapest(choices, prime, curve, target))
        except Overflow:
            continue
        if len(found) == _LIMB_COUNTS_TRIED:
            break
    if not found:
        raise BadInput(f"no layout of this prime has room on {target}")
    return min(found, key=lambda option: option[0])[1]


def _layouts(bits: int, count: int) -> list[Saturated | Unsaturated]:
    """Equal limbs under a shorter top one, and limbs spread evenly."""
    width = -(-bits // count)
    equal = (width,) * (count - 1) + (bits - width * (count - 1),)
    spread = tuple(-(-bits * (i + 1) // count) + -bits * i // count for i in range(count))
    return [Unsaturated(widths) for widths in dict.fromkeys([equal, spread]) if widths[-1] > 0]


def _completions(choice: Choice, prime: int, target: Target) -> Iterator[Choice]:
    shape = choice.shape(prime)
    if isinstance(choice.layout, Montgomery):
        yield replace(choice, multiply=mulSLDCC(), square=mulSLDCC())
        return
    stated = choice.multiply or choice.square
    for strategy in [stated] if stated else _strategies(choice, shape):
        for chain in [choice.reduce] if choice.reduce else _chains(strategy, shape, target):
            yield replace(choice, multiply=choice.multiply or strategy, square=choice.square or strategy, reduce=chain)


def _strategies(choice: Choice, shape: Shape) -> list[Strategy]:
    if isinstance(choice.layout, Saturated):
        return [mulSLDCC()]
    lower = (shape.count + 1) // 2
    worthwhile = shape.count >= 8 and suits_karatsuba(shape, lower)
    return [schoolbook(), *([karatsuba(lower, shape.count - lower)] if worthwhile else [])]


def _chains(strategy: Strategy, shape: Shape, target: Target) -> list[Chain]:
    if strategy.columns:
        return [library.reduceSL(), library.reduceSL(full=True)]
    if not strategy.saturated:
        return [library.interleaved(2 if target.lanes > 1 else 1)]
    once = fold(shape.bits)
    chains = [library.reduceSLPMP(), library.reduceSLPMP(full=True)]
    chains += [library.trinomial_fold()] if is_trinomial(shape.prime) else []
    chains += [library.reduceSLMP()] if shape.delta == 1 else [once + once]
    return [*chains, once + once + once, once + once + once + once]


def _cheapest(choices: list[Choice], prime: int, curve: MontgomeryCurve | None, target: Target) -> tuple[float, Plan]:
    options, errors = [], []
    for choice in choices:
        try:
            plan = _with_bounds(choice, prime, target)
            if curve and len(choices) + (not choice.stated) > 1:
                price = cost(rounds_for(Function("", ()), plan, curve, False).round, target)
            else:
                price = sum(cost(formula_function(plan, name).blocks()[0], target) for name in ("mul", "sqr"))
            options.append((price, plan))
        except Overflow as error:
            errors.append(error)
    if not options:
        raise errors[0]
    return min(options, key=lambda option: option[0])


def _with_bounds(choice: Choice, prime: int, target: Target) -> Plan:
    """The plan, with exported bounds that every operation keeps."""
    assert choice.multiply and choice.square
    shape = choice.shape(prime)
    bounds: Bounds = tuple((0, (1 << width) - 1) for width in shape.widths)
    if isinstance(choice.layout, Saturated):
        bounds = (
            (
                0,
                prime - 1
                if isinstance(choice.layout, Montgomery)
                else (1 << min(shape.bits + 1, 64 * shape.count)) - 1,
            ),
        )
    plan = Plan(
        target,
        choice.layout,
        shape,
        choice.multiply,
        choice.square,
        choice.reduce,
        bounds,
        choice.where,
        choice.stated,
        choice.ladder,
    )
    for _ in range(10):
        code = field_code(plan, Block())
        a, b = (code.input(Memory(0), name) for name in "ab")
        small = Element([code.numbers.load(Memory(0), (0, SMALL - 1))], a.meaning, "c", is_cut=True)
        results = [code.mul("r", a, b), code.sqr("r", a)]
        results += map(
            code.reduce,
            [code.add("r", a, b), code.sub("r", a, b), code.linear("r", (a, -1)), code.times_small(a, small)],
        )
        if all(contains(plan.bounds, result.bounds) for result in results):
            return plan
        if isinstance(choice.layout, Saturated):
            break
        grown = tuple(union(*limbs) for limbs in zip(plan.bounds, *(result.bounds for result in results), strict=True))
        wider = zip(plan.bounds, grown, code.widen(grown), strict=True)
        plan = replace(plan, bounds=tuple(old if old == new else wide for old, new, wide in wider))
    raise Overflow(f"{choice.where}: the limbs keep growing from one operation to the next")
