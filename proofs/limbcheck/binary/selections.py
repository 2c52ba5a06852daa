"""Evaluates the code between steps, which selects words with masks, in each of a few cases."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from ..graph import MEANING, Node


class Vague(Enum):
    NOT_ZERO = 1
    UNKNOWN = 2


@dataclass(frozen=True)
class Sum:
    """The exclusive-or of a constant and of words about which nothing is known."""

    words: frozenset[Node]
    constant: int = 0


Value = int | Sum | Vague


def in_order(roots: Sequence[Node], is_leaf: Callable[[Node], bool]) -> list[Node]:
    """The roots and all that they are computed from, operands first."""
    order: dict[Node, None] = {}
    stack = list(roots)
    while stack:
        node = stack.pop()
        if node not in order and not is_leaf(node) and (waiting := [arg for arg in node.args if arg not in order]):
            stack += [node, *waiting]
        else:
            order[node] = None
    return list(order)


def evaluate(roots: Sequence[Node], given: Mapping[Node, Sequence[Value]], count: int) -> list[tuple[Value, ...]]:
    """The roots' values in each of `count` cases, from the values that some nodes are given in each."""
    values = dict(given)
    for node in in_order(roots, given.__contains__):
        if node in given:
            continue
        if node.args:
            cases = list(zip(*(values[arg] for arg in node.args), strict=True))
            results = {operands: _value(node, operands) for operands in set(cases)}
            values[node] = [results[operands] for operands in cases]
        else:
            values[node] = [node.n if node.op == "const" else Sum(frozenset([node]))] * count
    return list(zip(*(values[root] for root in roots), strict=True))


def _value(node: Node, operands: tuple[Value, ...]) -> Value:
    ones, numbers = (1 << node.width) - 1, [x for x in operands if isinstance(x, int)]
    if len(numbers) == len(operands):
        return _number(node, numbers) & ones
    if node.op == "and" and numbers == [0]:
        return 0
    if node.op in ("and", "or", "xor") and numbers == [ones if node.op == "and" else 0]:
        return next(x for x in operands if not isinstance(x, int))
    if node.op == "or" and (any(numbers) or Vague.NOT_ZERO in operands):
        return Vague.NOT_ZERO
    if node.op == "borrow" and operands == (0, Vague.NOT_ZERO, 0):
        return 1
    sums = [Sum(frozenset(), x) if isinstance(x, int) else x for x in operands if not isinstance(x, Vague)]
    if node.op == "xor" and len(sums) == 2:
        words, constant = sums[0].words ^ sums[1].words, sums[0].constant ^ sums[1].constant
        return Sum(words, constant) if words else constant
    return Vague.UNKNOWN


def _number(node: Node, numbers: list[int]) -> int:
    if node.op == "bits":
        return numbers[0] >> node.n
    if node.op == "join":
        return sum(number << sum(part.width for part in node.args[:i]) for i, number in enumerate(numbers))
    return MEANING[node.op](node.args[0].width, *numbers)
