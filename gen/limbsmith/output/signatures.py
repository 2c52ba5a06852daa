"""Each function's arguments, as a caller in C sees them."""

from dataclasses import dataclass, replace

from ..backend.function import Compiled
from ..design.base import Terms
from ..dsl.names import ON_ONE_POINT
from .identifiers import TAKEN_IN_C, identifiers

ELEMENTS, BYTES = "uint64_t *", "uint8_t *"
_TYPES = {
    "r": ELEMENTS,
    "out": BYTES,
    **dict.fromkeys(("in", "k", "j", "u", "point"), f"const {BYTES}"),
    **{"c": "uint32_t ", "bit": "uint64_t ", "n": "size_t "},
}


@dataclass(frozen=True)
class Argument:
    name: str  # in a definition, where a user's name could hide another
    shown: str  # in a prototype and in comments
    type: str
    length: int | None = None  # of an array of elements


@dataclass(frozen=True)
class Signature:
    arguments: tuple[Argument, ...]
    returns: str = "void"
    must_check: bool = False  # its status says whether the input was valid

    @property
    def shown(self) -> str:
        return ", ".join(x.type + x.shown for x in self.arguments)

    @property
    def parameters(self) -> str:
        return ", ".join(x.type + x.name for x in self.arguments)

    @property
    def names(self) -> str:
        return ", ".join(x.name for x in self.arguments)


def usual_arguments(*names: str) -> tuple[Argument, ...]:
    return tuple(Argument(name, name, _TYPES.get(name, f"const {ELEMENTS}")) for name in names)


def signature(function: Compiled, terms: Terms) -> Signature:
    if formula := terms.formula:
        results, shown = len(formula.code.outputs), identifiers(formula.parameters, TAKEN_IN_C, beside=["r"])
        inputs = zip(function.arguments[1:], shown, formula.parameters.values(), strict=True)
        first = Argument("r", "r", ELEMENTS, results if results > 1 else None)
        return Signature((first, *(Argument(name, own, f"const {ELEMENTS}", length) for name, own, length in inputs)))
    written = {"cswap": ("a", "b"), "decompress": ("point",)}.get(function.operation, ())
    arguments = tuple(
        replace(x, type=x.type.removeprefix("const ")) if x.name in written else x
        for x in usual_arguments(*function.arguments)
    )
    must_check = function.returns_value and function.operation.startswith(("decode", *ON_ONE_POINT))
    return Signature(arguments, "int" if function.returns_value else "void", must_check)
