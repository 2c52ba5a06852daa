"""Collects the contestants of one run, notes who is absent, and starts the race."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from limbsmith.bench.generated import GeneratedTarget
from limbsmith.bench.native import Library
from limbsmith.bench.timer import Call, race
from tools.bench.peers.peer import Peer, Unavailable
from tools.bench.report import Comparison


class Disagreement(Exception):
    """A contestant's result differs from the one computed with big integers."""


@dataclass(frozen=True)
class Entry:
    """One contestant in one comparison, such as libdecaf in X448's scalarmult."""

    subject: str
    operation: str
    name: str
    ours: bool
    variant: str = ""  # of entries that differ only here, the fastest is reported
    results: int = 1  # that one call gives


@dataclass
class Lineup:
    out: Path
    cache: Path
    peers: list[Peer]
    calls: dict[Entry, Call] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)
    missing: dict[str, str] = field(default_factory=dict)  # the reason, by name

    def peers_for(self, subject: str) -> Iterator[tuple[Peer, Library]]:
        """The peers that implement a curve or a prime and can be had."""
        for peer in self.peers:
            if subject not in peer.subjects or peer.name in self.missing:
                continue
            try:
                library = peer.load(self.cache)
            except Unavailable as reason:
                self.missing[peer.name] = str(reason)
                continue
            self.versions[peer.family] = peer.version(self.cache)
            yield peer, library

    def can_run(self, code: GeneratedTarget) -> bool:
        if obstacle := code.obstacle():
            self.missing[f"limbsmith {code.assembly.stem}"] = obstacle
        return obstacle is None

    def measure(self, seconds_each: float) -> list[Comparison]:
        comparisons = {
            (entry.subject, entry.operation): Comparison(entry.subject, entry.operation) for entry in self.calls
        }
        ticks = race(self.calls, seconds_each * len(comparisons))
        reported = set()
        for entry in sorted(ticks, key=ticks.__getitem__):
            if (entry.subject, entry.operation, entry.name) not in reported:
                reported.add((entry.subject, entry.operation, entry.name))
                comparison = comparisons[entry.subject, entry.operation]
                label = f"{entry.name} {entry.variant}".strip()
                (comparison.ours if entry.ours else comparison.peers)[label] = ticks[entry] / entry.results
        return list(comparisons.values())
