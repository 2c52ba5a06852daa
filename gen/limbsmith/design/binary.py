"""The functions of a binary field and its curve."""

from collections.abc import Callable
from functools import partial

from ..dsl.spec import BinarySpec
from ..functions.binary_field import field_functions
from ..functions.gls_ladders import left_to_right, right_to_left
from ..functions.gls_windows import by_windows
from ..ir import Function
from ..ir.hints import word_form
from ..mathematics.gls import GLSGroup
from ..targets import clmul
from .base import Design, Layout, Terms

# Each takes the curve, and whether the base is fixed.
_METHODS: dict[str, Callable[[GLSGroup, bool], Function]] = {
    "windows": by_windows,
    "ladder": left_to_right,
    "halve": partial(right_to_left, halving=True, dimension=1),
    "halve-glv": partial(right_to_left, halving=True, dimension=2),
    "double": partial(right_to_left, halving=False, dimension=1),
    "double-glv": partial(right_to_left, halving=False, dimension=2),
}


def binary_design(spec: BinarySpec) -> Design:
    functions, group = field_functions(spec.field.tower, spec.field.extended), spec.group
    if group:
        functions += [
            _METHODS[group.base_method](group.points, True),
            _METHODS[group.method](group.points, False),
        ]
    form = word_form(spec.field.byte_length // 8)
    layout = Layout(clmul, form, True, group.methods() if group else "Field functions only.")
    return Design(layout, dict.fromkeys(functions, Terms()))
