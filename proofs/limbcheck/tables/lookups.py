"""Finds what a constant-time lookup gives, by evaluating it for every value of the few scalar bits that it reads."""

from collections.abc import Mapping, Sequence
from itertools import repeat

from ..graph import MEANING, Node
from ..refusal import Obligation, Refusal

_MOST_BITS = 8


def _operands(node: Node) -> tuple[Node, ...]:
    """Of a pick among constants, only the index needs to be evaluated."""
    return node.args[:1] if node.op == "pick" and all(arg.op == "const" for arg in node.args[1:]) else node.args


def tabulate(roots: Sequence[Node], scalar: Mapping[Node, int]) -> tuple[list[int], list[list[int]]]:
    """The numbers of the scalar bits that the roots depend on, and each root's value in each case.

    Bit j of a case's index is the value of the j-th of those bits. `scalar` has each word's first bit number.
    """
    order: dict[Node, None] = {}  # operands before results
    fields: dict[Node, int] = {}  # parts of the scalar, with their first bit numbers
    stack = list(roots)
    while stack:
        node = stack.pop()
        word = node.args[0] if node.op == "bits" else node
        if word in scalar:
            fields[node] = scalar[word] + (node.n if node.op == "bits" else 0)
        elif not node.args and node.op != "const":
            raise Refusal(Obligation.RESULT, "a table entry depends on more than the scalar and the file's constants")
        elif waiting := [arg for arg in _operands(node) if arg not in order and arg not in fields]:
            stack += [node, *waiting]
        else:
            order[node] = None
    bits = sorted({first + i for node, first in fields.items() for i in range(node.width)})
    if len(bits) > _MOST_BITS:
        raise Refusal(Obligation.RESULT, f"a table entry depends on more than {_MOST_BITS} bits of the scalar")
    if min(bits, default=0) < 0:
        raise Refusal(Obligation.RESULT, "a table entry depends on the scalar of another lane")
    cases = range(1 << len(bits))
    # A field's bits are neighbours in `bits`, since that is sorted and has them all.
    values = {
        node: [(case >> bits.index(first)) % (1 << node.width) for case in cases] for node, first in fields.items()
    }
    for node in order:
        operands, mask = [values[arg] for arg in _operands(node)], (1 << node.width) - 1
        if node.op == "const":
            values[node] = [node.n] * len(cases)
        elif node.op == "bits":
            values[node] = [value >> node.n & mask for value in operands[0]]
        elif node.op == "pick" and len(operands) == 1:
            values[node] = [node.args[1 + index].n for index in operands[0]]
        elif node.op == "join":
            values[node] = operands[-1]
            for part, below in zip(node.args[-2::-1], operands[-2::-1], strict=True):
                values[node] = [high << part.width | low for high, low in zip(values[node], below, strict=True)]
        else:
            values[node] = [value & mask for value in map(MEANING[node.op], repeat(node.args[0].width), *operands)]
    return bits, [values[root] for root in roots]
