"""Shows what the generator would choose for a spec, and how much room each limb has along the chain."""

from collections.abc import Iterator, Sequence
from math import log2

from .algorithms.field_functions import formula_function
from .chains.program import Program, Register, Split
from .chains.shape import Interval, split_bounds
from .choose import choose_for_batches, layout_line
from .dsl import Saturated, Spec
from .fields.plan import Plan
from .primes import format_prime

_BAR = 32


def spec_text(spec: Spec, plans: Sequence[Plan]) -> str:
    """A spec file that states every choice."""
    lines = [
        "from limbsmith import *",
        "",
        f'field = Field("{format_prime(spec.field.prime)}", name="{spec.name}")',
    ]
    lines += [f"field.{layout_line(plan)}" for plan in plans]
    stated = (plan for plan in plans if plan.target in spec.field.batch_choices)
    lines += [f"field.batch_{layout_line(choose_for_batches(spec.field, plan))}" for plan in stated]
    if curve := spec.curve:
        table = f", order={curve.order:#x}, table_bytes={curve.table_bytes}" if curve.order else ""
        lines.append(
            f"curve = MontgomeryCurve(field, A={curve.A}, base_u={curve.base_u}, cofactor={curve.cofactor}{table})"
        )
    lines += [f"curve = {spec.group.spec_text()}"] if spec.group else []
    return "\n".join(lines)


def explanation(plan: Plan) -> Iterator[str]:
    origin = f"stated at {plan.where}" if plan.stated else "chosen by the generator"
    yield f"{plan.target}: {origin}"
    yield f"  {layout_line(plan)}"
    program = formula_function(plan, "mul").blocks()[0].lemmas[-1]
    history = _history(program)
    yield "  Bits needed through a multiplication's chain:"
    if isinstance(plan.layout, Saturated):
        room = 128 * plan.shape.count
        kept = 64 * plan.shape.count
        for stage, bits in enumerate(history[0]):
            yield f"    {'product' if not stage else 'then':8} {_bar(bits, room)} {bits:8.2f}"
        yield f"    {kept - history[0][-1]:.2f} bits to spare in {plan.shape.count} words"
        return
    room = 64 if plan.target.lanes > 1 else 128
    yield f"    limb  width  {f'peak, of {room} bits':{_BAR + 2}}  spare  column > ... > result"
    for limb, width in enumerate(plan.shape.widths):
        peak, path = max(history[limb]), " > ".join(f"{bits:.2f}" for bits in history[limb])
        yield f"    {limb:4}  {width:5}  {_bar(peak, room)}  {room - peak:5.2f}  {path}"


def _bar(bits: float, room: int) -> str:
    return f"[{'#' * round(_BAR * bits / room):.<{_BAR}}]"


def _history(program: Program) -> dict[Register, list[float]]:
    """For each register, the bits that it needs after each step that changes that."""
    history: dict[Register, list[float]] = {}
    bounds: dict[Register, Interval] = {}

    def record(register: Register, interval: Interval) -> None:
        bounds[register] = interval
        bits, seen = round(log2(interval[1] - min(0, interval[0]) + 1), 2), history.setdefault(register, [])
        seen += [] if seen[-1:] == [bits] else [bits]

    for limb, interval in enumerate(program.inputs):
        record(limb, interval)
    for step in program.steps:
        if isinstance(step, Split):
            low, high = split_bounds(bounds[step.source], step.bits)
            if len(program.inputs) > 1:
                record(step.low, low)
            bounds[step.low], bounds[step.high] = low, high
        else:
            record(step.target, step.bounds)
    return history
