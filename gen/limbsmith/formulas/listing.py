"""A user's formula as lines of text, as a contract holds it."""

from .graph import Formula
from .terms import Term

_LONGEST = 100  # a longer expression gets a line of its own
_SUM, _PRODUCT, _ATOM = range(3)  # how tightly an expression binds


def _number(value: int) -> str:
    return str(value) if abs(value) < 1 << 64 else hex(value)


def listing(formula: Formula) -> tuple[list[str], list[str]]:
    """Its lines, and an expression for each result. A term has a line if it had a variable or is used twice."""
    texts = {term: (term.name, _ATOM) for term in formula.arguments}
    lines, named = [], set(formula.variables.values())

    def operand(term: Term, binding: int = _SUM) -> str:
        text, own = texts[term]
        return text if own >= binding else f"({text})"

    def expression(term: Term) -> tuple[str, int]:
        match term.kind, term.operands, term.numbers:
            case "constant", _, (value,):
                return _number(value), _ATOM if value >= 0 else _SUM
            case "sum", (x,), (factor,):
                return f"{'-' if factor == -1 else f'{factor} * '}{operand(x, _ATOM)}", _PRODUCT if factor > 0 else _SUM
            case "sum", (x, y), (_, sign):
                return f"{operand(x)} {'+' if sign > 0 else '-'} {operand(y, _PRODUCT)}", _SUM
            case "power", (x,), (exponent,):
                return f"{operand(x, _ATOM)}**{_number(exponent)}", _PRODUCT
            case "select", (test, if_zero, otherwise), _:
                parts = operand(test.operands[0]), operand(otherwise), operand(if_zero)
                return f"is_zero({parts[0]})" if parts[1:] == ("0", "1") else f"select({', '.join(parts)})", _ATOM
        first, second = term.operands
        return (
            f"{operand(first, _PRODUCT)} * {operand(second, _PRODUCT if second.kind == 'power' else _ATOM)}",
            _PRODUCT,
        )

    for term in (term for term in formula.terms if term.kind != "is_zero"):
        text, _ = texts[term] = expression(term)
        is_shared = formula.uses[term] > 1 and (term.kind != "constant" or len(text) > 20)
        if term in named or is_shared or len(text) > _LONGEST:
            lines.append(f"{term.name} = {text}")
            texts[term] = term.name, _ATOM
    return lines, [operand(term) for term in formula.outputs]
