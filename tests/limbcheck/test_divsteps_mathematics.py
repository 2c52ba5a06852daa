"""The definitions that the proof of an inversion rests on, against plain integers."""

import random
from fractions import Fraction

import pytest
import z3
from sympy import primerange

from limbcheck.machine.graph import Graph, const
from limbcheck.refusal import Refusal
from limbcheck.rules.divsteps import lemmas
from limbcheck.rules.divsteps.definition import Divstep
from limbcheck.rules.divsteps.termination import POLYGON, RATE, is_certificate, lap, steps_needed
from limbcheck.rules.divsteps.words import bit_vector
from tests.native.elements import edgy
from tests.native.slow_inverses import divstep, steps_to_zero


def test_definition_is_the_half_delta_divstep():
    rng = random.Random(1)
    for _ in range(100):
        delta, f, g = rng.randint(-3, 3), rng.randrange(-99, 99, 2), rng.randint(-99, 99)
        step = Divstep(z3.IntVal(delta), z3.BoolVal(g % 2 == 1))
        terms = step.next_delta, *step.doubled(z3.IntVal(f), z3.IntVal(g))
        twice_delta, f, g = divstep(2 * delta + 1, f, g)
        assert [z3.simplify(term).as_long() for term in terms] == [twice_delta // 2, 2 * f, 2 * g]


def test_lemmas_fail_for_another_step(monkeypatch):
    monkeypatch.setattr(Divstep, "doubled", lambda step, f, g: (2 * f, z3.If(step.odd, g + 3 * f, g)))
    with pytest.raises(Refusal, match="at most doubles"):
        lemmas.prove_lemmas.__wrapped__()


@pytest.mark.parametrize("k", range(7))
def test_laps_are_as_stated(k):
    rng = random.Random(k)
    for _ in range(50):
        f, g = rng.getrandbits(40) - 2**39 | 1, (rng.getrandbits(40) - 2**39 | 1) << k
        state = 1, f, g
        for _ in range(2 * k + 1):
            state = divstep(*state)
        assert state[0] == 1
        assert (state[1] << 2 * k + 1, state[2] << 2 * k + 1) in [lap(k, m, f, g) for m in range(2**k)]


def test_steps_needed():
    assert [steps_needed(p) for p in (2**255 - 19, 2**448 - 2**224 - 1, 2**521 - 1)] == [588, 1033, 1201]
    for p in primerange(3, 400):
        assert max(steps_to_zero(p, x) for x in range(p)) <= steps_needed(p)


@pytest.mark.parametrize(
    ("polygon", "rate"),
    [
        (POLYGON, Fraction(74, 100)),
        (POLYGON, Fraction(1)),
        (POLYGON[::-1], RATE),
        (POLYGON[:12] + POLYGON[20:], RATE),
        (tuple((f // 2, g // 2) for f, g in POLYGON), RATE),
        (((0, 0),) * 3, RATE),
    ],
)
def test_false_certificate(polygon, rate):
    assert not is_certificate(polygon, rate)


@pytest.mark.parametrize(
    ("op", "width", "widths"),
    [
        *((op, 64, (64, 64, 1)) for op in ("add", "sub")),
        *((op, 1, (size, size, 1)) for op in ("carry", "borrow") for size in (32, 64)),
        *((op, 64, (64, 64)) for op in ("and", "or", "xor")),
        ("sext", 64, (20,)),
        ("iszero", 1, (64,)),
        ("pick", 64, (1, 64, 64)),
        ("bits", 7, (64,)),
        ("join", 64, (3, 60, 1)),
    ],
)
def test_bit_vectors_agree_with_the_graph(op, width, widths):
    rng, graph = random.Random(op), Graph(simplify=True)
    special = {"bits": lambda x: graph.bits(x, 5, width), "join": lambda *parts: graph.join(parts)}
    for _ in range(60):
        args = [const(edgy(0, 2**size - 1, rng), size) for size in widths]
        expected = special[op](*args) if op in special else graph.apply(op, width, *args)
        term = bit_vector(op, width, 5, [bit_vector("const", arg.width, arg.n, []) for arg in args])
        assert (z3.simplify(term).as_long(), term.size()) == (expected.n, width)
