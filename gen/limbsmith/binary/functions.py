"""The exported functions of a binary spec, in IR."""

from collections.abc import Callable
from functools import partial

from limbcheck.binary.contract import SUBFIELD
from limbcheck.binary.curve import Curve
from limbcheck.binary.field import Tower, tower

from ..ir import Function
from .elements import Code, Element
from .ladders import left_to_right, right_to_left
from .spec import BinarySpec
from .windows import by_windows

_OPERATIONS: dict[str, tuple[str, Callable[..., Element]]] = {
    "from_bytes": ("r in", lambda code, a: a),
    "to_bytes": ("out a", Code.canonical),
    "add": ("r a b", lambda code, a, b: a + b),
    "mul": ("r a b", lambda code, a, b: (a * b).named("r")),
    "sqr": ("r a", lambda code, a: a.squared().named("r")),
    "inv": ("r a", Code.inverse),
    "sqrt": ("r a", Code.root),
    "halftrace": ("r a", lambda code, a: code.linear("halftrace" if a.extended else "subfield_halftrace", a)),
}
# Each takes the curve, and whether the base is fixed.
METHODS: dict[str, Callable[[Curve, bool], Function]] = {
    "windows": by_windows,
    "ladder": left_to_right,
    "halve": partial(right_to_left, halving=True, dimension=1),
    "halve-glv": partial(right_to_left, halving=True, dimension=2),
    "double": partial(right_to_left, halving=False, dimension=1),
    "double-glv": partial(right_to_left, halving=False, dimension=2),
}


def field_functions(field: Tower, extended: bool) -> list[Function]:
    functions = []
    for prefix, in_extension in [("", extended), *([(SUBFIELD, False)] if extended else [])]:
        for operation, (arguments, formula) in _OPERATIONS.items():
            output, *inputs = arguments.split()
            function = Function(prefix + operation, (output, *inputs))
            code = Code(field, function.block(hinted=True, note=operation))
            operands = [code.argument(function.buffer(code.block, name), name, in_extension) for name in inputs]
            code.result(function.buffer(code.block, output), formula(code, *operands))
            functions.append(function)
    return functions


def functions_of(spec: BinarySpec) -> list[Function]:
    functions = field_functions(tower(spec.field.polynomial), spec.field.extended)
    if curve := spec.curve:
        functions += [
            METHODS[curve.base_method](curve.parameters, True),
            METHODS[curve.method](curve.parameters, False),
        ]
    return functions
