"""`limbsmith tune`: changes one setting at a time, keeps what is faster, and proves the winners."""

import random
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product, zip_longest
from pathlib import Path
from typing import Any

from ..backend.heuristics import SEGMENTS
from ..design.settings import OPERATIONS, SEEDS, Settings, back_end_options
from ..dsl.spec import PrimeSpec
from ..errors import NotProved, warn
from ..pipeline import generate
from ..targets import Target
from .contest import Contest

_SHARES = {"scalarmult": 10, "mul": 1, "sqr": 1}  # of the time
_VECTOR_SHARE = 3  # a vector target has that much more to choose from
_FINAL_SHARE = 0.15
_HEAT = 5  # challengers that are timed together
_HEAT_SECONDS = 0.08
_FINALISTS = 4
_MARGIN = 0.997  # a smaller gain is taken for noise
_MOST_REPEATS = 200  # changes in a row that give nothing new


@dataclass(frozen=True)
class Result:
    settings: Settings
    ticks: float
    untuned_ticks: float
    tried: int


def _changes(contest: Contest, rng: random.Random) -> Iterator[tuple[str, Any]]:
    """Every value of every setting, algorithms in turn with the back end; then random ones, mostly of the order."""
    groups = [
        [(name, value) for name, values in options.items() for value in values]
        for options in (contest.algorithms, back_end_options(contest.plan))
    ]
    for group in groups:
        rng.shuffle(group)
    yield from (change for pair in zip_longest(*groups) for change in pair if change)
    while True:
        group = rng.choice([*groups, [], []])
        yield rng.choice(group) if group else ("seeds", (rng.randrange(SEGMENTS), rng.randrange(SEEDS)))


def _changed(settings: Settings, name: str, value: Any) -> Settings:
    if name == "seeds":
        (segment, seed), value = value, list(settings.get("seeds", [0] * SEGMENTS))
        value[segment] = seed
    return {**settings, name: value}


def search(contest: Contest, seconds: float, tick: Callable[[], None] = lambda: None) -> list[Result]:
    """The finalists, timed again as whole functions, fastest first. The last is the untuned code."""
    deadline, changes = time.monotonic() + seconds * (1 - _FINAL_SHARE), _changes(contest, random.Random(0))
    leaders: list[Settings] = [{"window": 0}]  # any setting spares the back end its own search
    contest.admits(leaders[0])
    tried = repeats = 0
    runners_up: list[tuple[str, Any]] = []  # they beat the last leader too, so they are tried on the new one
    while time.monotonic() < deadline and repeats < _MOST_REPEATS:
        heat: list[tuple[str, Any]] = []
        while len(heat) < _HEAT and time.monotonic() < deadline and repeats < _MOST_REPEATS:
            change, repeats = runners_up.pop() if runners_up else next(changes), repeats + 1
            if contest.admits(_changed(leaders[-1], *change)):
                heat, repeats = [*heat, change], 0
        entrants = [_changed(leaders[-1], *change) for change in heat]
        lead, *ticks = contest.ticks([leaders[-1], *entrants], _HEAT_SECONDS)
        better = sorted((i for i in range(len(heat)) if ticks[i] < _MARGIN * lead), key=ticks.__getitem__)
        if better:
            lead, again = contest.ticks([leaders[-1], entrants[better[0]]], _HEAT_SECONDS)
            leaders += [entrants[better[0]]] if again < _MARGIN * lead else []
            runners_up += [heat[i] for i in reversed(better[1:])]
        tried += len(heat)
        tick()
    finalists = [{}, *leaders[-_FINALISTS:]]
    final = contest.ticks(finalists, max(_HEAT_SECONDS, seconds * _FINAL_SHARE / 2), whole=True)
    untuned, *others = (Result(*entry, final[0], tried) for entry in zip(finalists, final, strict=True))
    return [*sorted((r for r in others if r.ticks < _MARGIN * untuned.ticks), key=lambda r: r.ticks), untuned]


def _proved(spec: PrimeSpec, target: Target, rankings: dict[str, list[Result]]) -> dict[str, Result]:
    """The winners. If the checker refuses them the next best are tried, down to the untuned code."""
    while True:
        best = {operation: ranking[0] for operation, ranking in rankings.items()}
        tuning = {target.name: {operation: result.settings for operation, result in best.items()}}
        try:
            with tempfile.TemporaryDirectory(prefix="limbsmith-tune-") as folder:
                generate(replace(spec, tuning=tuning), [target], Path(folder))
            return best
        except NotProved as error:
            if all(len(ranking) == 1 for ranking in rankings.values()):
                raise
            warn(f"{target}: the fastest code is not proved, so the next is tried: {str(error).splitlines()[0]}")
            rankings = {operation: ranking[1:] or ranking for operation, ranking in rankings.items()}


def tune(
    spec: PrimeSpec, targets: Sequence[Target], seconds: float, progress: Callable[[str, int, int], None]
) -> dict[Target, dict[str, Result]]:
    """`seconds` is for the search. The proofs come after it."""
    shares = {
        (target, name): _SHARES[name] * (_VECTOR_SHARE if target.lanes > 1 else 1)
        for target, name in product(targets, OPERATIONS)
        if name != "scalarmult" or (spec.curve and target in spec.fastest_first())
    }
    started, rankings = time.monotonic(), {target: dict[str, list[Result]]() for target in targets}
    for target, operation in list(shares):

        def tick(stage: str = f"timing {operation} on {target}") -> None:
            progress(stage, int(min(seconds, time.monotonic() - started)), int(seconds))

        tick()
        contest = Contest(spec, target, operation)
        left = max(0.0, started + seconds - time.monotonic())
        allowed = left * shares[target, operation] / sum(shares.values())
        rankings[target][operation] = search(contest, allowed, tick)
        del shares[target, operation]
    winners = {}
    for done, target in enumerate(targets):
        progress(f"proving {target}", done, len(targets))
        winners[target] = _proved(spec, target, rankings[target])
    return winners
