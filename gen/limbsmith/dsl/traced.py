"""A user's formula once it has been traced: the graph that is compiled, and the one that it is proved to equal."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any

from ..chains.blocks import spec_line, whole_number
from ..errors import BadInput, NotProved
from ..formulas.graph import Formula
from ..formulas.values import difference, results_of
from .symbols import Modulus, Symbol, Tracer

MOST_ARGUMENTS, MOST_ELEMENTS = 16, 256
_TRACING: ContextVar[Tracer | None] = ContextVar("tracing", default=None)
_Function = Callable[..., Any]


class UserFormula:
    def __init__(
        self, field: Modulus, function: _Function, means: _Function | None, lengths: Mapping[str, int]
    ) -> None:
        self.field = field
        self.name = self.__name__ = function.__name__
        self.where = spec_line()
        self._function, self._means = function, means or function
        self.has_plain_version = means is not None
        self.parameters = _parameters(function, lengths)  # each with its length, if it is an array
        self.code, self.claim = self._traced(is_claim=False), self._traced(is_claim=True)
        if (given := len(self.code.outputs)) != (meant := len(self.claim.outputs)):
            raise BadInput(f"{self.name} has {given} results, but the function that it means has {meant}")
        if fault := difference(self.code, self.claim, field.prime):
            raise NotProved(f"{self.name} differs from the function that it means: {fault}")

    def _traced(self, is_claim: bool) -> Formula:
        tracer, arguments = Tracer(self.field, is_claim), list[Any]()
        for name, length in self.parameters.items():
            arguments.append(
                tuple(tracer.input(f"{name}[{i}]") for i in range(length)) if length else tracer.input(name)
            )
        token = _TRACING.set(tracer)
        try:
            returned = _flat((self._means if is_claim else self._function)(*arguments))
        finally:
            _TRACING.reset(token)
        if not 0 < len(returned) <= MOST_ELEMENTS or any(x is None for x in returned):
            raise BadInput(f"{self.name} must return an element, or a tuple of up to {MOST_ELEMENTS}")
        return tracer.formula(self.name, _flat(arguments), [tracer.symbol(x) for x in returned])

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        """Inside another formula, it becomes a part of that one. Outside, it computes on integers."""
        given = inspect.signature(self._function).bind(*arguments, **named).arguments
        if given.keys() != self.parameters.keys() and len(given) != len(self.parameters):
            raise BadInput(f"{self.name} takes just {', '.join(self.parameters)}")
        for (name, length), value in zip(self.parameters.items(), given.values(), strict=True):
            if (len(value) if isinstance(value, tuple | list) else None) != length:
                raise BadInput(f"in {self.name}, {name} is {f'an array of {length}' if length else 'one element'}")
        if (tracer := _TRACING.get()) is None:
            results = results_of(self.claim, self.field.prime, _flat([*given.values()]))
            return results[0] if len(results) == 1 else tuple(results)
        if tracer.field is not self.field:
            raise BadInput(
                f"{self.name} is over another Field, and a formula cannot mix fields. Give each field a spec of its "
                "own; to share the arithmetic, write it as a plain function that both formulas call"
            )
        taken = (
            tuple(map(tracer.symbol, x)) if isinstance(x, tuple | list) else tracer.symbol(x) for x in given.values()
        )
        return (self._means if tracer.is_claim else self._function)(*taken)


def _flat(value: Any) -> list[Any]:
    is_sequence = isinstance(value, Sequence) and not isinstance(value, str | bytes) or inspect.isgenerator(value)
    return [x for item in value for x in _flat(item)] if is_sequence and not isinstance(value, Symbol) else [value]


def _parameters(function: _Function, lengths: Mapping[str, int]) -> dict[str, int | None]:
    """One that has a default keeps it, and is no argument. The names are those that a contract can hold."""
    own = [x for x in inspect.signature(function).parameters.values() if x.default is x.empty]
    if any(x.kind not in (x.POSITIONAL_ONLY, x.POSITIONAL_OR_KEYWORD) for x in own):
        raise BadInput("a formula names each of its arguments. For several elements in one, write @formula(f, a=3)")
    names = [x.name for x in own]
    if unknown := lengths.keys() - names:
        raise BadInput(f"{function.__name__} has no argument called {min(unknown)}")
    if not 0 < len(names) <= MOST_ARGUMENTS:
        raise BadInput(
            f"a formula has 1 to {MOST_ARGUMENTS} arguments. Gather elements in arrays, as in @formula(f, a=3)"
        )
    found: dict[str, int | None] = {}
    for number, name in enumerate(names, 1):
        length = whole_number(lengths[name], f"the length of {name}", 1, MOST_ELEMENTS) if name in lengths else None
        if not re.fullmatch(r"[A-Za-z]\w{0,39}", name, re.ASCII):
            name = f"argument{number}"
            while name in names:
                name += "_"
        found[name] = length
    if sum(length or 1 for length in found.values()) > MOST_ELEMENTS:
        raise BadInput(f"a formula takes at most {MOST_ELEMENTS} elements in all. Export a part, and call it in a loop")
    return found
