"""Recognises a field operation that has been proved already: the same dataflow, in another lane or another call."""

from collections.abc import Hashable, Mapping

from ..machine.graph import Node, in_order
from .claims import PrimeClaim
from .cuts import Element


def likeness(result: Element, claim: PrimeClaim, proved: Mapping[str, Element]) -> Hashable:
    """All that `prove_cut` reads, with numbers for names and nodes. Where two are equal, one proof serves both."""
    names = claim.names
    operands = [proved[name] for name in names]
    numbers: dict[Node, int] = {}
    nodes: list[Hashable] = []
    for word in (word for operand in operands for word, _, _ in operand.limbs):
        if word not in numbers:  # the proof does not look behind an operand
            numbers[word] = len(nodes)
            nodes.append(word.n if word.op == "const" else None)
    for node in in_order([word for word, _, _ in result.limbs], numbers):
        numbers[node] = len(nodes)
        nodes.append((node.op, node.width, node.n, node.region, *[numbers[arg] for arg in node.args]))
    elements = [(x.form, *[(numbers[word], *bits) for word, *bits in x.limbs]) for x in (*operands, result)]
    terms = [(coefficient, *map(names.index, factors)) for coefficient, factors in claim.terms]
    return tuple(nodes), tuple(elements), tuple(terms), claim.is_zero_test, tuple(map(names.index, claim.rows))
