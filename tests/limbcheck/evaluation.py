"""Checks the algebra's reading of a graph against the graph's value at one point."""

from functools import partial
from math import prod

from limbcheck.arithmetic.algebra import Algebra
from limbcheck.arithmetic.atoms import Atoms
from limbcheck.machine.graph import Graph, const, to_signed


def value_at(poly, values):
    """`values` has the value of each atom, by its number."""
    return sum(coefficient * prod(values[atom] for atom in monomial) for monomial, coefficient in poly.items())


def in_order(roots):
    """Every node below the roots, operands first."""
    done = {}

    def visit(node):
        if node not in done:
            for arg in node.args:
                visit(arg)
            done[node] = None

    for root in roots:
        visit(root)
    return list(done)


def _bounds_around(value, width, rng):
    """The value read as unsigned or signed, and a range that holds it: all of the width, or something narrow."""
    least = rng.choice((0, 0, -(1 << width - 1)))
    value = to_signed(value, width) if least else value
    low, high = (rng.choice((0, 1, 1 << rng.randrange(width), 1 << width, 1 << width)) for _ in range(2))
    return value, max(least, value - low), min(least + (1 << width) - 1, value + high)


def assert_algebra_agrees(roots, point, rng):
    """`point` gives a value to each leaf of the roots that is not a constant."""
    nodes = in_order(Graph(simplify=True).rebuild(roots, {}))
    concrete = Graph(simplify=True).rebuild(nodes, {leaf: const(value, leaf.width) for leaf, value in point.items()})
    atoms, values, inputs = Atoms(), [], {}
    for leaf in (node for node in nodes if node in point):
        value, low, high = _bounds_around(point[leaf], leaf.width, rng)
        inputs[leaf] = atoms.new(low, high)
        values.append(value)

    evaluate = partial(value_at, values=values)  # `values` grows with the atoms

    algebra = Algebra(atoms, inputs)
    for node, expected in zip(nodes, concrete, strict=True):
        residue, unsigned, signed = algebra.residue(node), algebra.value(node), algebra.signed(node)
        for atom in atoms.atoms[len(values) :]:
            if atom.division:
                values.append(evaluate(atom.division[0]) >> atom.division[1])
            else:  # an atom with no definition stands for a node that the algebra does not understand
                values.append(expected.n if atom.definition is None else evaluate(atom.definition))
            assert atom.low <= values[-1] <= atom.high, f"an atom of {node.op} leaves its range"
        assert evaluate(residue) % (1 << node.width) == evaluate(unsigned) == expected.n, node.op
        assert evaluate(signed) == to_signed(expected.n, node.width), node.op
        for poly in (residue, unsigned, signed):
            low, high = atoms.interval(poly)
            assert low <= evaluate(poly) <= high, node.op
