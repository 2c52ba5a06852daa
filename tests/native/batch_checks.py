"""Batches against known answers and Python's integers, with different inputs in every lane."""

import random

from tests.native.elements import edgy
from tests.native.harness import byte_buffer
from tests.native.reference import Curve


class Batch:
    """The two batches of one vector target or, without a target, of the dispatcher."""

    def __init__(self, library, target=None):
        self.library = library
        self.target = target and library.target(target)
        self.curve = Curve.of(next(iter(library.contracts.values())))
        self.lanes = self.target.lanes if target else 13  # the dispatcher then needs 8, 4 and 1

    def __call__(self, scalars, points=None, into=None):
        """The results, as a list. `into` is the index of an input to overwrite."""
        size, count = self.curve.size, len(scalars)
        inputs = [byte_buffer(b"".join(side)) for side in (scalars, points) if side is not None]
        out = byte_buffer(b"\xcc" * size * count) if into is None else inputs[into]
        operation = "scalarmult_base" if points is None else "scalarmult"
        if self.target:
            assert count == self.lanes
            self.target.call_field(operation, out, *inputs)
        else:
            status = self.library.call(f"{self.library.name}_{operation}_batch", out, *inputs, count)
        results = [out.data[at : at + size] for at in range(0, size * count, size)]
        assert self.target or status == (0 if all(map(any, results)) else -1)
        return results

    def random_cases(self, count, seed=0):
        """(k, u, result) for each lane."""
        curve, rng, top = self.curve, random.Random(seed), 256**self.curve.size - 1
        pairs = (
            [curve.encode(rng.choice((edgy(0, top, rng), rng.randint(0, top)))) for _ in "ku"] for _ in range(count)
        )
        return [(k, u, curve.scalarmult(k, u)) for k, u in pairs]

    def check(self, cases, into=None):
        scalars, points, results = ([case[i] for case in cases] for i in range(3))
        assert self(scalars, points, into) == results, [(k.hex(), u.hex()) for k, u, _ in cases]

    def check_base(self, scalars, into=None):
        base = self.curve.encode(self.curve.base_u)
        assert self(scalars, into=into) == [self.curve.scalarmult(k, base) for k in scalars], [k.hex() for k in scalars]


def check_batches(batch):
    for check in ALL:
        check(batch)


def check_known_answers(batch):
    known, base = [case[1:] for case in batch.curve.known_answers()], batch.curve.encode(batch.curve.base_u)
    for cases in _in_batches(batch, known):
        batch.check(cases)
    for cases in _in_batches(batch, [case for case in known if case[1] == base]):
        assert batch([k for k, _, _ in cases]) == [result for _, _, result in cases]


def check_against_integers(batch):
    """Also with the output in the place of each input."""
    for into in (None, 0, 1):
        cases = batch.random_cases(batch.lanes, seed=into or 0)
        batch.check(cases, into)
        batch.check_base([k for k, _, _ in cases], into=None if into else into)


def check_low_order_points(batch):
    """In one lane at a time, in every other lane, and in all. The other lanes must not notice."""
    curve, lanes = batch.curve, range(batch.lanes)
    ordinary = [case for case in batch.random_cases(2 * batch.lanes, seed=2) if any(case[2])]
    low = [curve.encode(u) for u in (0, 1, curve.p - 1, curve.p)]
    assert not any(any(curve.scalarmult(ordinary[0][0], u)) for u in low)
    for chosen in [*([lane] for lane in lanes), lanes[::2], lanes]:
        zeros = {lane: (ordinary[lane][0], low[lane % len(low)], bytes(curve.size)) for lane in chosen}
        batch.check([zeros.get(lane, ordinary[lane]) for lane in lanes])


ALL = [check_known_answers, check_against_integers, check_low_order_points]


def _in_batches(batch, cases):
    """The last one is filled up from the start."""
    for start in range(0, len(cases), batch.lanes):
        yield [cases[(start + lane) % len(cases)] for lane in range(batch.lanes)]
