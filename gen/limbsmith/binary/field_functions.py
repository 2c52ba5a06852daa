"""The exported functions of a binary field."""

from collections.abc import Callable

from ..dsl.binary import SUBFIELD
from ..fields.binary import Code, Element
from ..ir.functions import Function
from ..mathematics.towers import Tower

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
