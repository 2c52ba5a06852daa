"""Inputs that cost nothing to find: random ones, and those whose limbs or values lie at an edge."""

from collections.abc import Iterator
from random import Random

from ...arithmetic.forms import Form
from .trials import Inputs, Trials
from .values import split


def guessed_inputs(trials: Trials, random: Random) -> Iterator[Inputs]:
    inputs, p = trials.signature.inputs, trials.contract.prime
    yield {x.name: random_limbs(x.form, random) for x in inputs}
    yield {x.name: x.form.high for x in inputs}
    same = {x.form: random_limbs(x.form, random) for x in inputs}
    yield {x.name: same[x.form] for x in inputs}
    while True:
        for draw in (_edge_limbs, _edge_limbs, _edge_value):
            yield {x.name: draw(x.form, p, random) for x in inputs}
        yield {x.name: random_limbs(x.form, random) for x in inputs}


def random_limbs(form: Form, random: Random) -> list[int]:
    limbs = [random.randint(low, high) for low, high in zip(form.low, form.high, strict=True)]
    return limbs if form.admits(limbs) else split(form, random.randint(0, form.greatest_sum))


def _edge_limbs(form: Form, p: int, random: Random) -> list[int]:
    ranges = zip(form.low, form.high, strict=True)
    limbs = [random.choice((low, 1, high // 2 + 1, high - 1, high, high, high)) for low, high in ranges]
    return limbs if form.admits(limbs) else [*limbs[:-1], (form.greatest_sum >> form.shifts[-1]) - 1]


def _edge_value(form: Form, p: int, random: Random) -> list[int]:
    near = random.choice((0, p, 2 * p, form.greatest_sum, 1 << random.choice(form.shifts))) + random.randint(-2, 2)
    return split(form, min(max(near, 0), form.greatest_sum))
