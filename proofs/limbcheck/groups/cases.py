"""Finds which words a constant-time selection gives, for every value of the few secret bits that steer it."""

from collections.abc import Mapping, Sequence
from itertools import repeat

from ..graph import MEANING, Node
from ..refusal import Obligation, Refusal

Word = int | Node  # a number, or a word about which the bits say nothing more
_MOST_BITS = 8


def by_cases(roots: Sequence[Node], numbers: Mapping[Node, int]) -> tuple[list[int], list[tuple[Word, ...]]]:
    """The numbers of the bits that the roots depend on, and the roots' values in each case.

    `numbers` has a one-bit node for each secret bit. Bit j of a case's index is the value of the j-th of them.
    """
    order: dict[Node, None] = {}  # operands before results
    stack = list(roots)
    while stack:
        node = stack.pop()
        if node not in order and (waiting := [arg for arg in node.args if arg not in order]):
            stack += [node, *waiting]
        else:
            order[node] = None
    bits = sorted(numbers[node] for node in order if node in numbers)
    if len(bits) > _MOST_BITS:
        raise Refusal(Obligation.RESULT, f"a selection depends on more than {_MOST_BITS} bits of the scalar")
    count = 1 << len(bits)
    values: dict[Node, list[Word]] = {}
    for node in order:
        operands = [values[arg] for arg in node.args]
        if node in numbers:
            values[node] = [case >> bits.index(numbers[node]) & 1 for case in range(count)]
        elif not operands:
            values[node] = [node.n if node.op == "const" else node] * count
        elif node.op == "pick":
            rows = zip(*operands, strict=True)
            values[node] = [row[1 + row[0]] if isinstance(row[0], int) else node for row in rows]
        else:
            values[node] = list(map(_value, repeat(node), zip(*operands, strict=True)))
    return bits, list(zip(*(values[root] for root in roots), strict=True))


def _value(node: Node, operands: tuple[Word, ...]) -> Word:
    """Where nothing simpler is known, the node stands for itself."""
    known, ones = [operand for operand in operands if isinstance(operand, int)], (1 << node.width) - 1
    if len(known) < len(operands):
        if node.op == "and" and known == [0]:
            return 0
        if node.op in ("and", "or", "xor") and known == [ones if node.op == "and" else 0]:
            return next(operand for operand in operands if isinstance(operand, Node))
        return node
    if node.op == "bits":
        return known[0] >> node.n & ones
    if node.op == "join":
        total = 0
        for part, value in zip(node.args[::-1], known[::-1], strict=True):
            total = total << part.width | value
        return total
    return MEANING[node.op](node.args[0].width, *known) & ones
