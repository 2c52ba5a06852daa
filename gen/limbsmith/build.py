"""Builds one target of a spec: plan, IR, instructions. Nothing here is trusted, and nothing is written."""

from dataclasses import dataclass

from .algorithms.field_functions import field_functions
from .algorithms.scalarmult import scalarmult
from .backend.function import Compiled, compile_function
from .backend.operands import ConstantPool
from .chains.program import Program
from .choose import advice_on_overflow, choose
from .dsl import Spec
from .fields.plan import Plan
from .ir import Function
from .targets import Target, mxaa


@dataclass(frozen=True)
class Design:
    """A target's functions in IR, and the chains that they rely on."""

    plan: Plan
    functions: list[Function]

    @property
    def lemmas(self) -> list[Program]:
        blocks = (block for function in self.functions for block in function.blocks())
        return list(dict.fromkeys(lemma for block in blocks for lemma in block.lemmas))


@dataclass(frozen=True)
class Built:
    plan: Plan
    functions: list[Compiled]
    constants: ConstantPool


def design(spec: Spec, target: Target) -> Design:
    plan = choose(spec.field, spec.curve, target)
    scalar_plan = choose(spec.field, spec.curve, mxaa) if spec.curve and target.lanes > 1 else plan
    with advice_on_overflow(spec.field, spec.curve, target):
        functions = field_functions(plan)
        if spec.curve:
            functions += [scalarmult(plan, scalar_plan, spec.curve, fixed_base) for fixed_base in (True, False)]
    return Design(plan, functions)


def build(name: str, designed: Design) -> Built:
    target = designed.plan.target
    constants, compiled = ConstantPool(f"{name}_{target}"), []
    for function in designed.functions:
        per_lane = target.lanes > 1 and not function.operation.startswith("scalarmult")
        symbol = f"{name}_{target}_{function.operation}{f'_x{target.lanes}' if per_lane else ''}"
        compiled.append(compile_function(function, symbol, target, constants))
    return Built(designed.plan, compiled, constants)
