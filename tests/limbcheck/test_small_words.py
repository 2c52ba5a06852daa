"""With 3-bit words every input can be tried. Nothing that the solver or the congruence prover says may be false."""

import random
from itertools import product

import pytest

from limbcheck.arithmetic.algebra import Algebra
from limbcheck.arithmetic.atoms import Atoms, combine, constant
from limbcheck.arithmetic.congruence import prove_congruent
from limbcheck.arithmetic.solver import Solver
from limbcheck.machine.graph import Graph, const, unknown
from limbcheck.refusal import Refusal

WIDTH = 3
NO_CARRY = const(0, 1)


def random_program(inputs, rng):
    """The words and carries of a few carry chains, products, masks and selections."""
    graph, words, carries = Graph(simplify=True), [*inputs, const(rng.getrandbits(WIDTH), WIDTH)], [NO_CARRY]
    for _ in range(rng.randint(2, 7)):
        a, b, carry = rng.choice(words[-3:]), rng.choice(words), rng.choice((carries[-1], carries[-1], NO_CARRY))
        match rng.choice(("add", "add", "sub", "mul", "mask", "pick", "shift")):
            case "add" | "sub" as op:
                words.append(graph.apply(op, WIDTH, a, b, carry))
                carries.append(graph.apply("carry" if op == "add" else "borrow", 1, a, b, carry))
            case "mul":
                words += [graph.apply(op, WIDTH, a, b) for op in ("mul", "mulhi")]
            case "mask":
                mask = graph.apply("sub", WIDTH, a, a, carry)
                words.append(graph.apply(rng.choice(("and", "or", "xor")), WIDTH, mask, b))
            case "pick":
                words.append(graph.apply("pick", WIDTH, carry, a, b))
            case "shift":
                count = rng.randrange(1, WIDTH)
                words += [graph.shift_left(a, count), graph.shift_right(a, count, signed=rng.random() < 0.3)]
    return words + carries[1:]


@pytest.mark.parametrize("count", [100, pytest.param(10_000, marks=pytest.mark.slow)])
def test_what_is_proved_holds_at_every_input(count):
    rng, tight_bounds, congruences = random.Random(count), 0, 0
    for _ in range(count):
        ranges = {unknown(WIDTH): range(rng.choice((0, 0, 1)), rng.choice((2, 4, 8, 8))) for _ in range(2)}
        nodes = random_program(list(ranges), rng)
        points = (dict(zip(ranges, (const(x, WIDTH) for x in xs), strict=True)) for xs in product(*ranges.values()))
        table = [[value.n for value in Graph(simplify=True).rebuild(nodes, point)] for point in points]
        atoms = Atoms()
        algebra = Algebra(atoms, {node: atoms.new(values[0], values[-1]) for node, values in ranges.items()})
        polynomials, solver = [algebra.value(node) for node in nodes], Solver(atoms)
        for _ in range(3):
            weights = {rng.randrange(len(nodes)): rng.choice((1, 1, -1, 8, -8)) for _ in range(rng.randint(1, 3))}
            poly = combine(*((weight, polynomials[i]) for i, weight in weights.items()))
            values = {sum(weight * row[i] for i, weight in weights.items()) for row in table}
            low, high = min(values), max(values)
            assert not solver.within(poly, low + 1, 1 << 20)
            assert not solver.within(poly, -1 << 20, high - 1)
            tight_bounds += atoms.interval(poly) != (low, high) and solver.within(poly, low, high)
            prime = rng.choice((3, 5, 7))
            try:
                prove_congruent(atoms, solver, combine((1, poly), (-1, constant(low))), prime)
            except Refusal:
                continue
            assert all((value - low) % prime == 0 for value in values)
            congruences += 1
    assert min(tight_bounds, congruences) > count // 10
