"""The exported functions of a binary field."""

from collections.abc import Callable

from ..dsl.binary import SUBFIELD
from ..fields.binary import BinaryCode, BinaryElement
from ..ir.functions import Function
from ..mathematics.towers import Tower

_OPERATIONS: dict[str, tuple[str, Callable[..., BinaryElement]]] = {
    "from_bytes": ("r in", lambda code, a: a),
    "to_bytes": ("out a", lambda code, a: code.mapped("canonical", a)),
    "add": ("r a b", lambda code, a, b: a + b),
    "mul": ("r a b", lambda code, a, b: code.mul("r", a, b)),
    "sqr": ("r a", lambda code, a: code.mul("r", a, a)),
    "inv": ("r a", lambda code, a: code.mapped("inverse", a)),
    "sqrt": ("r a", lambda code, a: code.mapped("root", a)),
    "halftrace": ("r a", lambda code, a: code.mapped("halftrace", a)),
}


def field_functions(field: Tower, extended: bool) -> list[Function]:
    functions = []
    for prefix, in_extension in [("", extended), *([(SUBFIELD, False)] if extended else [])]:
        for operation, (arguments, compute) in _OPERATIONS.items():
            output, *inputs = arguments.split()
            function = Function(prefix + operation, (output, *inputs))
            code = BinaryCode(field, function.block(hinted=True, note=operation))
            operands = [code.argument(function.buffer(code.block, name), name, in_extension) for name in inputs]
            code.result(function.buffer(code.block, output), compute(code, *operands))
            functions.append(function)
    return functions
