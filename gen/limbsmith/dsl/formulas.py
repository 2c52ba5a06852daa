"""The DSL's @formula, which traces its function at once, so that a fault is reported at its own line."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from ..errors import BadInput
from .fields import Field
from .names import FIELD_OPERATIONS, check_name
from .symbols import MOST_OPERATIONS
from .traced import UserFormula

MOST_FORMULAS = 64
_Function = Callable[..., Any]


def _check_name(field: Field, name: str) -> None:
    check_name(name, "a formula takes its name from its function, and ")
    if name in FIELD_OPERATIONS or name.startswith("scalarmult") or re.search("_x[48]$|_array$|_abi_", name):
        raise BadInput(
            f"the name {name} is one that limbsmith gives its own functions. Call it point_{name} or the like"
        )
    if earlier := next((other for other in field.formulas if other.name.lower() == name.lower()), None):
        raise BadInput(f"{earlier.where} has a formula called {earlier.name} already")


def formula(field: Field, /, *, means: _Function | None = None, **lengths: int) -> Callable[[_Function], UserFormula]:
    """Exports the function that it decorates. Each keyword makes an argument an array of that length."""
    if not isinstance(field, Field):
        raise BadInput("@formula takes a prime field, as in @formula(f) or @formula(f, a=2)")
    if means is not None and not callable(means):
        raise BadInput("means= takes a function: the plain version of the formula")

    def decorate(function: _Function) -> UserFormula:
        if not inspect.isfunction(function):
            raise BadInput("@formula goes before a function that is written with def")
        _check_name(field, function.__name__)
        made = UserFormula(field, function, means, lengths)
        operations = sum(x.kind != "constant" for one in (*field.formulas, made) for x in one.code.terms)
        if len(field.formulas) == MOST_FORMULAS or operations > 2 * MOST_OPERATIONS:
            raise BadInput(
                f"a spec has at most {MOST_FORMULAS} formulas, with {2 * MOST_OPERATIONS:,} operations in all. "
                "Leave the decorator off those that only other formulas call, or move some to another spec"
            )
        field.formulas.append(made)
        return made

    return decorate
