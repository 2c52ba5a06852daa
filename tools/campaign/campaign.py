"""Shares the mutants out among the targets and families, and adds up the outcomes."""

import json
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

from tools.campaign import hints, judging, mutations, together
from tools.campaign.families import Family

KINDS = [*mutations.OF_CODE, *hints.OF_HINTS, *together.OF_BOTH]
_TRIES = 100  # to find a new mutant of one kind, before a part gives that kind up


@dataclass(frozen=True)
class Part:
    """One family on one target. Its mutants depend on nothing else, so it can be run again alone."""

    family: Family
    target: str
    count: int
    seed: int

    def __str__(self):
        return f"{self.family.name}, {self.target}"


@dataclass
class Figures:
    counts: Counter = field(default_factory=Counter)  # by target, family, kind and outcome
    faults: list = field(default_factory=list)

    def by(self, column):
        """For each value in the column, the outcomes' counts."""
        rows = {}
        for key, count in self.counts.items():
            rows.setdefault(key[column], Counter())[key[-1]] += count
        return rows

    def __str__(self):
        lines = []
        for column, title in enumerate(("target", "family", "kind", "outcome")):
            lines += ["", f"mutants  accepted  {title}"]
            for name, outcomes in sorted(self.by(column).items()):
                accepted = sum(count for outcome, count in outcomes.items() if "accepted" in outcome)
                lines.append(f"{outcomes.total():7}  {accepted:8}  {name}")
        return "\n".join([*lines, *self.faults, "", f"{self.counts.total()} mutants, {len(self.faults)} faults"])


def share_out(families, count, seed):
    """Parts whose counts add up to `count`: one each as far as that goes, and the rest by their shares."""
    pairs = [(family, target) for family in families for target in family.targets]
    counts = [0] * len(pairs)
    for _ in range(count):
        counts[min(range(len(pairs)), key=lambda i: (counts[i] / pairs[i][0].share, -pairs[i][0].share))] += 1
    return [Part(*pair, n, seed) for pair, n in zip(pairs, counts, strict=True) if n]


def run_part(part):
    """Takes the kinds of mutation in turn. Only a mutant that is new and assembles is counted."""
    rng, figures, seen, started = random.Random(f"{part} {part.seed}"), Figures(), set(), time.monotonic()
    weights, subjects = zip(*part.family.subjects(part.target), strict=True)
    originals, kinds = list(map(judging.Original, subjects)), rng.sample(KINDS, len(KINDS))

    def try_one(kind):
        [original] = rng.choices(originals, weights)
        subject = original.subject
        mutant = kind(subject, rng)
        if mutant in (None, subject) or (key := hash((mutant.source, json.dumps(mutant.contract)))) in seen:
            return False
        seen.add(key)
        if outcome := judging.judge(original, mutant):
            figures.counts[part.target, part.family.name, kind.__name__, outcome] += 1
        if outcome in judging.FAULTS:
            title = f"{outcome}\n{part}, {mutant.symbol}, {kind.__name__}"
            figures.faults.append(f"\n{title}\n{judging.difference(subject, mutant)}")
        return outcome

    while figures.counts.total() < part.count:
        assert kinds, f"{part} offers too few mutants"
        kind = kinds.pop(0)
        if any(try_one(kind) for _ in range(_TRIES)):
            kinds.append(kind)
    return part, figures, time.monotonic() - started


def run_campaign(parts, processes=1, report=print):
    total, count = Figures(), sum(part.count for part in parts)
    for part, figures, seconds in _run_parts(parts, processes):
        total.counts += figures.counts
        total.faults += figures.faults
        progress = f"{total.counts.total()}/{count}"
        report(f"{progress:>11}  {part}: {part.count} in {seconds:.0f} s, {len(figures.faults)} faults")
    return total


def _run_parts(parts, processes):
    if processes == 1:
        yield from map(run_part, parts)
    else:
        with ProcessPoolExecutor(processes) as pool:
            yield from pool.map(run_part, parts)
