"""Builds one target of a spec: plan, IR, instructions. Nothing here is trusted, and nothing is written."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import repeat

from .algorithms.batch.scalarmult import scalarmult_batch
from .algorithms.field_functions import field_functions, formula_function
from .algorithms.scalarmult import scalarmult
from .backend.function import Compiled, compile_function
from .backend.operands import ConstantPool
from .chains.program import Program
from .choose import advice_on_overflow, choose, choose_for_batches, suitable_targets
from .dsl import Field, MontgomeryCurve, Spec
from .errors import BadInput, NotProved, warn
from .exports.chosen import Terms, exported, is_wanted
from .fields.code import field_code
from .fields.plan import Plan
from .hints import Form
from .ir import Block, Function, Memory
from .targets import TARGETS, Target, mxaa
from .tuning.settings import OPERATIONS, Settings, is_offered, tuned_heuristics, tuned_plan


@dataclass(frozen=True)
class Design:
    """A target's functions in IR, and the chains that they rely on."""

    plan: Plan
    functions: list[Function]
    tuned: dict[str, Settings] = field(default_factory=dict)  # by operation
    terms: list[Terms] = field(default_factory=list)  # one for each function, or none

    @property
    def lemmas(self) -> list[Program]:
        blocks = (block for function in self.functions for block in function.blocks())
        return list(dict.fromkeys(lemma for block in blocks for lemma in block.lemmas))


@dataclass(frozen=True)
class Built:
    plan: Plan
    functions: list[Compiled]
    constants: ConstantPool
    tuned: dict[str, Settings] = field(default_factory=dict)
    bounds: dict[str, dict[str, Form]] = field(default_factory=dict)  # those that exports state, by symbol and side


@lru_cache(maxsize=16)
def plan_for(field: Field, curve: MontgomeryCurve | None, target: Target) -> Plan:
    return choose(field, curve, target)


def targets_of(spec: Spec) -> list[Target]:
    if spec.group:
        return [target for target in TARGETS.values() if target in spec.group.targets()]
    return suitable_targets(spec.field)


def plan_of(spec: Spec, target: Target) -> Plan:
    if not spec.group:
        return plan_for(spec.field, spec.curve, target)
    if target not in targets_of(spec):
        raise BadInput(f"{target} does not suit this curve, which takes {', '.join(map(str, targets_of(spec)))}")
    return spec.group.plan(target)


def _scalar_plan(spec: Spec, plan: Plan) -> Plan:
    if not spec.curve or plan.target.lanes == 1:
        return plan
    return replace(plan_for(spec.field, spec.curve, mxaa), invert=plan.invert)


def tuned_function(spec: Spec, plan: Plan, operation: str, settings: Settings) -> Function:
    """Raises Overflow or BadInput if the settings do not suit the plan."""
    tuned = tuned_plan(plan, settings)
    if operation == "scalarmult":
        assert spec.curve
        return scalarmult(tuned, _scalar_plan(spec, plan), spec.curve, False)
    code = field_code(tuned, Block())
    a, b = (code.input(Memory(0), name) for name in "ab")
    code.require(code.reduce(code.mul("r", a, a if operation == "sqr" else b)).bounds, plan.bounds, plan.where)
    return formula_function(tuned, operation)


def _tuned_functions(spec: Spec, plan: Plan) -> dict[str, tuple[Function, Settings]]:
    """What this release does not know, or cannot use, is left out with a warning."""
    found: dict[str, tuple[Function, Settings]] = {}
    for operation, given in (spec.tuning or {}).get(plan.target.name, {}).items():
        if not is_wanted(spec.field, plan.target, operation):
            continue
        what = f"the tuning of {operation[:40]!r} on {plan.target}"
        if operation not in OPERATIONS or (operation == "scalarmult" and not spec.curve):
            warn(f"{what} is ignored: this release tunes no such function")
            continue
        settings = {name: given[name] for name in sorted(given) if is_offered(spec, plan, operation, name, given[name])}
        if ignored := [f"{name[:40]!r}: {given[name]!r:.40}" for name in given if name not in settings]:
            warn(f"{what} has settings that this release does not offer, which are ignored: {', '.join(ignored[:8])}")
        try:
            found |= {operation: (tuned_function(spec, plan, operation, settings), settings)} if settings else {}
        except (NotProved, BadInput) as error:
            warn(f"{what} is ignored, since it does not fit: {error}")
    return found


def design(spec: Spec, target: Target) -> Design:
    plan = plan_of(spec, target)
    scalar_plan = _scalar_plan(spec, plan)
    with advice_on_overflow(spec.field, spec.curve, target):
        functions = field_functions(plan)
        for operation, fixed_base in ("scalarmult_base", True), ("scalarmult", False):
            if spec.curve and is_wanted(spec.field, target, operation):
                functions.append(scalarmult(plan, scalar_plan, spec.curve, fixed_base))
        functions += spec.group.functions(target) if spec.group else []
    for operation, fixed_base in ("scalarmult_base_batch", True), ("scalarmult_batch", False):
        if spec.curve and target.lanes > 1 and is_wanted(spec.field, target, operation):
            functions.append(
                scalarmult_batch(choose_for_batches(spec.field, plan), scalar_plan, spec.curve, fixed_base)
            )
    tuned = _tuned_functions(spec, plan)
    functions = [tuned[f.operation][0] if f.operation in tuned else f for f in functions]
    chosen = exported(spec.field, plan, functions)
    kept = {function.operation for function, terms in chosen if not terms.bounds}
    settings = {operation: tuned[operation][1] for operation in OPERATIONS if operation in tuned and operation in kept}
    return Design(plan, [function for function, _ in chosen], settings, [terms for _, terms in chosen])


def build(name: str, designed: Design, frame_pointer: bool = False) -> Built:
    target = designed.plan.target
    constants, compiled, bounds = ConstantPool(f"{name}_{target}"), [], {}
    for function, terms in zip(designed.functions, designed.terms or repeat(Terms()), strict=False):
        per_lane = target.lanes > 1 and function.operation not in ("scalarmult", "scalarmult_base")
        suffix = f"_x{target.lanes}" if per_lane else ""
        symbol = terms.symbol or f"{name}_{target}_{function.operation.removesuffix('_batch')}{suffix}"
        heuristics = tuned_heuristics(designed.plan, designed.tuned.get(function.operation, {}))
        compiled.append(compile_function(function, symbol, target, constants, heuristics, frame_pointer))
        bounds[symbol] = terms.bounds
    return Built(designed.plan, compiled, constants, designed.tuned, bounds)
