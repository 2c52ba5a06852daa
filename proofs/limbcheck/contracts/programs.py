"""A user's formula: a straight-line program over the field, which is the whole meaning of one function."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from keyword import iskeyword
from typing import Any

from ..fields.base import Field
from ..fields.expressions import evaluate
from ..fields.polynomials import Polynomial
from .entries import entry, only
from .operations import FORMULA_BUFFERS, Argument, Holds, Judge, Operation

MOST_LINES, MOST_ELEMENTS = 10_000, 256
_NAME = r"[A-Za-z_]\w{0,79}"
_PARAMETER = re.compile(rf"({_NAME})(?:\[([1-9]\d{{0,2}})\])?", re.ASCII)
_EXPRESSION = r"(?:[\w\[\]()+*,-] ?)+"  # as printed, no part is a comment, a look-alike, or pushed out of sight
_LINE = re.compile(rf"({_NAME}) = ({_EXPRESSION})", re.ASCII)
_FUNCTIONS: dict[str, Callable[..., Polynomial]] = {
    "is_zero": lambda a: a.is_zero(),
    "select": lambda test, if_not_zero, if_zero: if_not_zero + test.is_zero() * (if_zero - if_not_zero),
}


@dataclass(frozen=True)
class Program:
    name: str
    parameters: tuple[tuple[str, int | None], ...]  # each with its length, if it is an array
    lines: tuple[tuple[str, str], ...]  # a new name, and its expression
    results: tuple[str, ...]

    @property
    def operation(self) -> Operation:
        """The results come first, in one array. Its statement is the whole program."""
        buffers = zip(FORMULA_BUFFERS, self.parameters, strict=False)
        taken = (Argument(buffer, Holds.ELEMENT, length=length or 1) for buffer, (_, length) in buffers)
        result = Argument("r", Holds.ELEMENT, is_read=False, is_written=True, length=len(self.results))
        heading = ", ".join(name + (f"[{length}]" if length else "") for name, length in self.parameters)
        body = [*(" = ".join(line) for line in self.lines), f"return {', '.join(self.results)}"]
        statement = "\n      ".join([f"r = {self.name}({heading}), where r may overlap any argument", *body])
        return Operation((result, *taken), statement, judge=Judge.FORMULA)

    def evaluate(
        self, field: Field, arguments: Sequence[Sequence[Polynomial]], short: Callable[[Polynomial], Polynomial]
    ) -> list[Polynomial]:
        """The results, from the elements of each argument. `short` must give a polynomial of the same value."""
        names: dict[str, Polynomial] = {}
        for (name, length), elements in zip(self.parameters, arguments, strict=True):
            names |= {f"{name}[{i}]" if length else name: element for i, element in enumerate(elements)}
        for name, text in self.lines:
            names[name] = evaluate(text, field, names, _FUNCTIONS, short)
        return [evaluate(text, field, names, _FUNCTIONS, short) for text in self.results]


def read_program(data: Mapping[str, Any]) -> Program:
    """Establishes its shape and size, and that each name stands for one value."""
    only(data, "name", "arguments", "lines", "results")

    def parsed(key: str, pattern: str | re.Pattern[str], least: int, most: int, example: str) -> list[re.Match[str]]:
        texts = entry(data, key, list, [])
        matches = [isinstance(text, str) and re.fullmatch(pattern, text) for text in texts]
        if not least <= len(texts) <= most or not all(matches):
            raise ValueError(f"a formula's {key!r} has from {least} to {most:,} strings like {example!r}")
        return [match for match in matches if match]

    name = entry(data, "name", str)
    arguments = parsed("arguments", _PARAMETER, 1, len(FORMULA_BUFFERS), "a[2]")
    parameters = tuple((match[1], int(match[2]) if match[2] else None) for match in arguments)
    lines = tuple((match[1], match[2]) for match in parsed("lines", _LINE, 0, MOST_LINES, "t = a * b"))
    results = tuple(match[0] for match in parsed("results", f"(?a){_EXPRESSION}", 1, MOST_ELEMENTS, "t + 1"))
    names = [name for name, _ in (*parameters, *lines)]
    if not re.fullmatch(_NAME, name, re.ASCII) or len(set(names)) < len(names):
        raise ValueError("a formula's name is an identifier, and its arguments and lines each have a name of their own")
    if keywords := [*filter(iskeyword, names)]:  # in an expression, True is 1 whatever has that name
        raise ValueError(f"a formula cannot give a value the name {keywords[0]!r}")
    if sum(length or 1 for _, length in parameters) > MOST_ELEMENTS:
        raise ValueError(f"a formula takes at most {MOST_ELEMENTS} elements")
    return Program(name, parameters, lines, results)
