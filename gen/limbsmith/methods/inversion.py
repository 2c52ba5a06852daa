"""Inverts an element of the frame in place, by divsteps or by Fermat's little theorem. Either way 0 gives 0."""

from .. import roles
from ..arithmetic.pieces import Piece
from ..arithmetic.rows import word_count
from ..arithmetic.wide import Wide
from ..dsl.layouts import Montgomery
from ..fields.code import scalar_code
from ..fields.elements import Element
from ..fields.plan import Plan
from ..ir import Block, Function, Loop, Memory, Subroutine, hints
from ..ir.hints import word_form
from .divsteps import State, batch, last_update, schedule_for
from .powers import Powers

# Divsteps are faster on words at every size. They take vectors lane by lane, which pays from this many limbs on.
_FEWEST_VECTOR_LIMBS = 10


def invert(function: Function, plan: Plan, slot: Memory) -> None:
    """The element is within the plan's bounds, before and after. A function can do this once."""
    small_vector = plan.target.lanes > 1 and not plan.montgomery and plan.shape.count < _FEWEST_VECTOR_LIMBS
    if plan.invert == "fermat" or (plan.invert is None and small_vector):
        Powers(function, plan, slot).raise_to(plan.prime - 2)
        return
    state, counter = State(function, schedule_for(plan.prime)), function.slot(8)
    batches = Loop(state.schedule.batches, counter, [Subroutine("divsteps", batch(state))])
    last = Subroutine("last_update", last_update(state))
    for element in (slot + 8 * lane for lane in range(plan.target.lanes)):
        function.body += [_start(plan, state, element), batches, last, _end(plan, state, element)]


def _excess(plan: Plan) -> int:
    """d ends as the inverse times 2 to this power."""
    return plan.montgomery * (2 if isinstance(plan.layout, Montgomery) else 1)


def _start(plan: Plan, state: State, slot: Memory) -> Block:
    """In Montgomery form g is x R. Then e = R^2 makes d end as R / x. Full words take one more R, for a reduction."""
    block = Block(hinted=True, role=roles.DIVSTEPS_START, note="(delta, f, g, d, e) = (1/2, p, x, 0, a constant)")
    code, schedule, p = scalar_code(plan, block), state.schedule, plan.prime
    number = code.packing.number_of(code.input(slot, "x").limbs)
    g = hints.linear((hints.named("x"), pow(2, plan.montgomery, p)))
    if number.bounds[1] >= p:
        number, g = code.canonical(number, g, 0)
        number, g = code.named_number("least", number, word_form(plan.shape.words, p - 1), hints.as_claim(g))
    for i in range(schedule.limbs):
        limb, number = code.wide.split(number, schedule.width) if i + 1 < schedule.limbs else (number, number)
        code.wide.store(state.slots["g"] + 8 * i, limb)
    e, one = pow(2, plan.montgomery + _excess(plan), p), 1 << schedule.width
    numbers = {name: schedule.digits(value) for name, value in (("f", p), ("d", 0), ("e", e))}
    for name, words_of in {"delta": [-1], "matrix": [one, 0, 0, one], **numbers}.items():
        state.store(block, name, [block.constant(word) for word in words_of])
    claims = {"g": hints.as_claim(g), "e": str(e)}
    block.results += [state.hint(name, "new_", claims.get(name, "")) for name in state.forms]
    return block


def _end(plan: Plan, state: State, slot: Memory) -> Block:
    block = Block(hinted=True, role=roles.DIVSTEPS_END, note="1 / x = d f, where f is 1 or -1")
    code, schedule, p = scalar_code(plan, block), state.schedule, plan.prime
    block.inputs += map(state.hint, "fd")
    *limbs, top = state.load(block, "d")
    limbs.append(block.add(top, schedule.top))
    sizes = [schedule.width] * (schedule.limbs - 1) + [(2 * schedule.top - 1).bit_length()]
    pieces = (Piece(*limb, 0, limb[1], schedule.width * i) for i, limb in enumerate(zip(limbs, sizes, strict=True)))
    bias = schedule.top << schedule.form.shifts[-1]
    biased = Wide((0, 2 * bias - 1), tuple(pieces))
    d = code.wide.sum([(biased, 1)], -bias % p)
    minus_d = code.wide.sum([(biased, -1)], 2 * bias + -bias % p)
    sign = block.pure("shr", state.load(block, "f")[-1], number=63)
    (number,) = code.wide.select(sign, [minus_d], [d])

    form = word_form(word_count(number.bounds[1]), number.bounds[1], _excess(plan))
    scale = pow(2, -_excess(plan), p)
    claim = hints.as_claim({("d",): scale, ("d", "sign"): -2 * scale})
    number, meaning = code.named_number("signed", number, form, claim)
    if isinstance(plan.layout, Montgomery):
        code.output(slot, Element([code.least_residue(Element([number], [meaning], "signed"))], [meaning], "inverse"))
    else:
        code.output(slot, code.from_number(*code.canonical(number, meaning, plan.montgomery), "inverse"))
    return block
