"""The text of every file in a binary spec's folder, from the templates that prime fields use."""

from functools import partial
from types import SimpleNamespace

from limbcheck.binary.contract import SUBFIELD

from ..backend.function import compile_function
from ..backend.operands import ConstantPool
from ..companions import USUAL, file_lists
from ..contract import laid_out
from ..render import IN_A_GROUP, base_environment, prototype
from ..selftest import Case
from ..targets import clmul
from .contract import contract
from .functions import functions_of
from .selftest import known_answer
from .spec import BinarySpec

_MEANINGS = {
    "from_bytes": "r = in. Bits from the polynomial's degree up are accepted, and count modulo the polynomial.",
    "to_bytes": "out = a, with no bits from the polynomial's degree up.",
    "add": "r = a + b",
    "mul": "r = a * b",
    "sqr": "r = a^2",
    "inv": "r = 1 / a, or 0 if a is 0.",
    "sqrt": "r^2 = a",
    "halftrace": "r = the half-trace of a, so r^2 + r = a + trace(a).",
}
_ENCODING = (
    "k is little-endian. A point is x0, x1, y0, y1 for (x0 + x1 u, y0 + y1 u), each in 16 little-endian bytes "
    "whose top bit is clear."
)


def layout(spec: BinarySpec) -> list[str]:
    words = "is 2 words, with bit i for z^i."
    if not spec.field.extended:
        return [f"An element {words} Any bits are allowed, and this layout is stable."]
    return [
        f"An element of the subfield {words} An element c0 + c1 u is c0 and then c1.",
        "The subfield_ functions take the former, in 16 bytes. Any bits are allowed, and this layout is stable.",
    ]


def methods(spec: BinarySpec) -> str:
    curve = spec.curve
    return f'method="{curve.method}", base_method="{curve.base_method}"' if curve else "Field functions only."


def _meanings(spec: BinarySpec) -> dict[str, str]:
    solver = {"halftrace": "r^2 + r = a + trace(a) u, and r is linear in a."} if spec.field.extended else {}
    return _MEANINGS | solver | {SUBFIELD + name: text for name, text in _MEANINGS.items()} | IN_A_GROUP


def draft(spec: BinarySpec, frame_pointer: bool) -> tuple[dict[str, str], int]:
    """The files by name, and the count of functions, which are not yet proved."""
    stem, functions, size = f"{spec.name}_{clmul}", functions_of(spec), 32 if spec.field.extended else 16
    constants = ConstantPool(stem)
    compiled = [compile_function(f, f"{stem}_{f.operation}", clmul, constants, None, frame_pointer) for f in functions]
    plan = SimpleNamespace(target=clmul, element_bytes=size)
    built = SimpleNamespace(plan=plan, functions=compiled, constants=constants, tuned={}, bounds={})
    environment = base_environment(spec.name, spec.source)
    environment.filters.update(layout=lambda _: layout(spec), prototype=partial(prototype, with_status=IN_A_GROUP))
    group = spec.curve and SimpleNamespace(equation=spec.curve.equation, encoding=_ENCODING)
    environment.globals.update(field=str(spec.field), curve=None, group=group, size=size, meanings=_meanings(spec))
    environment.globals.update(dispatches=bool(spec.curve))

    def filled(template: str, **variables: object) -> str:
        return environment.get_template(template).render(variables)

    files = {
        f"{spec.name}.h": filled("header.h.j2", targets=[built]),
        f"{stem}.S": filled("target.S.j2", built=built, target=clmul, choice=methods(spec), lemmas=[]),
        f"{stem}.json": laid_out(contract(spec, functions, compiled), "") + "\n",
        **({f"{spec.name}.c": filled("dispatch.c.j2", targets=[clmul])} if spec.curve else {}),
    }
    variables = {
        **file_lists(list(files)),
        "targets": [clmul],
        "field_cases": [],
        "binary_cases": [known_answer(spec, f) for f in compiled if f.operation not in IN_A_GROUP],
        "curve_cases": [Case(f.symbol, f.operation, clmul, 1) for f in compiled if f.operation in IN_A_GROUP],
    }
    companions = {
        output.replace("NAME", spec.name): filled(template, **variables) for template, output in USUAL.items()
    }
    return files | companions, len(compiled)
