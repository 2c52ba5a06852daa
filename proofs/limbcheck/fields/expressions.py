"""Reads a polynomial that is written as in Python, like `(1 - 2*negate) * P.y * z**3`. Nothing is run."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache

from ..refusal import Obligation, Refusal
from .base import Field
from .polynomials import Polynomial, constant

Names = Mapping[str, Polynomial]
_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_LONGEST = 400


@lru_cache(maxsize=1024)
def _parsed(text: str) -> ast.expr:
    """The syntax tree, or a refusal."""
    try:
        if len(text) <= _LONGEST:
            return ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError):
        pass
    raise Refusal(Obligation.HINT, f"{text[:80]!r} is not an expression of up to {_LONGEST} characters")


def names_in(text: str) -> set[str]:
    """Each name that the expression uses. For `P.x` that is P."""
    return {node.id for node in ast.walk(_parsed(text)) if isinstance(node, ast.Name)}


def evaluate(
    text: str,
    field: Field,
    names: Names,
    functions: Mapping[str, Callable[..., Polynomial]] | None = None,
    short: Callable[[Polynomial], Polynomial] = lambda value: value,
) -> Polynomial:
    """The expression's value. It may use only the given names and functions, and divide only by units.

    Each part of it goes through `short`, which must give a polynomial of the same value.
    """

    def value(node: ast.expr) -> Polynomial:
        return short(whole(node))

    def whole(node: ast.expr) -> Polynomial:
        match node:
            case ast.Constant(int(number)):
                return constant(field, number)
            case ast.Name(name) if name in names:
                return names[name]
            case ast.Attribute(ast.Name(point), coordinate) if f"{point}.{coordinate}" in names:
                return names[f"{point}.{coordinate}"]
            case ast.Subscript(ast.Name(array), ast.Constant(int(i))) if f"{array}[{i}]" in names:
                return names[f"{array}[{i}]"]
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.BinOp(base, ast.Pow(), ast.Constant(int(exponent))):
                return value(base) ** exponent
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                result: Polynomial = _OPERATORS[type(sign)](value(left), value(right))
                return result
            case ast.Call(ast.Name(name), arguments, []) if functions and name in functions:
                if len(arguments) == functions[name].__code__.co_argcount:
                    return functions[name](*map(value, arguments))
        raise Refusal(Obligation.HINT, f"in {text[:80]!r}, {ast.unparse(node)[:40]!r} has no meaning")

    return value(_parsed(text))
