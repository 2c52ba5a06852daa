"""What a caller relies on: the tag in each function's second name, its stack use, and the size of its output."""

import hashlib
import json
from collections.abc import Sequence

from ..backend.function import Compiled
from ..build import Built
from ..dsl.binary import SUBFIELD
from ..dsl.spec import BinarySpec, Spec
from ..ir.hints import Form
from ..isa import isa_of
from ..targets import Target

_DISPATCHER_FRAMES = 1024  # the compiler's choice, so it is tested against gcc and clang


def dispatcher_abi(spec: Spec) -> str:
    return _tag(_mathematics(spec))


def target_abi(spec: Spec, built: Built) -> str:
    """It stays the same for as long as the functions take and give the same, whatever their instructions."""
    exports = {
        function.symbol: [function.operation, {side: _values(form) for side, form in terms.bounds.items()}]
        for function, terms in built.functions
    }
    layout = None if isinstance(spec, BinarySpec) else _values(built.layout.form)
    return _tag([_mathematics(spec), built.target.lanes, layout, exports])


def _mathematics(spec: Spec) -> list[object]:
    field = [spec.field.polynomial, spec.field.extended] if isinstance(spec, BinarySpec) else spec.field.prime
    curve = spec.curve and [spec.curve.A, spec.curve.base_u, spec.curve.cofactor]
    return [field, curve, spec.group and spec.group.as_json()]


def _values(form: Form) -> list[object]:
    return [form.shifts, form.bounds, form.most, form.montgomery]


def _tag(facts: list[object]) -> str:
    return "abi_" + hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:8]


def stack_bytes(function: Compiled, target: Target) -> int:
    """The most that a call takes below its caller's frame, under either convention."""
    return isa_of(target).entry_bytes(len(function.arguments)) + function.stack_bytes


def dispatcher_stack_bytes(targets: Sequence[Built], *operations: str) -> int:
    """For a C function that may call these operations on any of the targets."""
    return _DISPATCHER_FRAMES + max(
        stack_bytes(function, built.target)
        for built in targets
        for function, _ in built.functions
        if function.operation in operations
    )


def output_bytes(spec: Spec, built: Built, function: Compiled) -> dict[str, int]:
    """How much the function writes, by the argument's name."""
    operation = function.operation
    share = 2 if operation.startswith(SUBFIELD) else 1
    lanes = 1 if operation in ("scalarmult", "scalarmult_base") else built.target.lanes
    coordinates = 2 if spec.group and operation.startswith("scalarmult") else 1
    element = 8 * built.layout.words // share
    sizes = {"r": element, "out": lanes * coordinates * spec.field.byte_length // share}
    sizes |= {"a": element, "b": element} if operation == "cswap" else {}
    return {name: size for name, size in sizes.items() if name in function.arguments}
