"""Looks for an input on which a refused function is wrong. No proof depends on this package.

It is called only after a refusal, and all that it can return is an input to print beside it.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from random import Random

from ...contracts.contract import Contract
from ...objects.image import ObjectFile
from ...refusal import Counterexample, Refusal
from .guessed import guessed_inputs
from .solved import solved_inputs
from .trials import Inputs, Trials

_MOST_GUESSES = 100
_MOST_SOLVED = 400
_INSTRUCTIONS = 150_000  # for each of the two sources of inputs: no trial starts once they are spent


def find_counterexample(image: ObjectFile, contract: Contract, symbol: str) -> Counterexample | None:
    trials, random = Trials(image, contract, symbol), Random(0)
    with suppress(Refusal, RecursionError):  # the code cannot be run, or is too much for the algebra
        found = _first_failure(trials, islice(guessed_inputs(trials, random), _MOST_GUESSES))
        return found or _first_failure(trials, islice(solved_inputs(trials, random), _MOST_SOLVED))
    return None


def _first_failure(trials: Trials, candidates: Iterable[Inputs]) -> Counterexample | None:
    limit = trials.executed + _INSTRUCTIONS
    for inputs in candidates:
        if (found := trials.attempt(inputs)) or trials.executed > limit:
            return found
    return None
