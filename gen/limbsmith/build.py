"""One target of a spec, from its design to instructions. Nothing here is trusted, and nothing is written."""

from collections.abc import Sequence
from dataclasses import dataclass

from .backend.constants import ConstantPool
from .backend.function import Compiled, compile_function
from .design.base import Design, Layout, Terms
from .design.binary import binary_design
from .design.prime import prime_design
from .design.settings import tuned_heuristics
from .dsl.names import ON_ONE_POINT
from .dsl.spec import BinarySpec, Spec
from .isa import isa_of
from .targets import Target


@dataclass(frozen=True)
class Built:
    layout: Layout
    functions: list[tuple[Compiled, Terms]]
    constants: ConstantPool
    lemmas: Sequence[str] = ()  # the names of those that it relies on

    @property
    def target(self) -> Target:
        return self.layout.target


def design(spec: Spec, target: Target) -> Design:
    return binary_design(spec) if isinstance(spec, BinarySpec) else prime_design(spec, target)


def usual_symbol(name: str, target: Target, operation: str) -> str:
    per_lane = target.lanes > 1 and operation not in ON_ONE_POINT
    own = operation.removesuffix("_batch") if operation.startswith("scalarmult") else operation
    return f"{name}_{target}_{own}" + (f"_x{target.lanes}" if per_lane else "")


def build(name: str, designed: Design, frame_pointer: bool = False) -> Built:
    target, isa = designed.layout.target, isa_of(designed.layout.target)
    constants, compiled = ConstantPool(f"{name}_{target}"), []
    for function, terms in designed.functions.items():
        symbol = terms.symbol or usual_symbol(name, target, terms.formula.name if terms.formula else function.operation)
        heuristics = tuned_heuristics(target, terms.settings)
        compiled.append((compile_function(function, symbol, isa, constants, heuristics, frame_pointer), terms))
    return Built(designed.layout, compiled, constants, sorted({program.name for program in designed.lemmas}))
