"""Results as tables or as JSON."""

import json
from dataclasses import asdict, dataclass, field

from rich import box
from rich.console import Console
from rich.table import Table

from limbsmith.bench.timer import format_ticks

LEGEND = "Ticks are the least rdtsc ticks per result. A ratio is our speed over the peer's: above 1, we win."


@dataclass
class Comparison:
    """Ticks per result of one operation, by our target and by peer."""

    subject: str
    operation: str
    ours: dict[str, float] = field(default_factory=dict)
    peers: dict[str, float] = field(default_factory=dict)

    def ratios(self) -> dict[str, dict[str, float]]:
        """Our speed over the peer's, by target and then by peer."""
        return {
            target: {peer: peer_ticks / our_ticks for peer, peer_ticks in self.peers.items()}
            for target, our_ticks in self.ours.items()
        }


def print_json(cpu: str, comparisons: list[Comparison], versions: dict[str, str], missing: dict[str, str]) -> None:
    results = [asdict(comparison) | {"ratios": comparison.ratios()} for comparison in comparisons]
    print(json.dumps({"cpu": cpu, "comparisons": results, "versions": versions, "missing": missing}, indent=2))


def print_tables(cpu: str, comparisons: list[Comparison], versions: dict[str, str], missing: dict[str, str]) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for comparison in comparisons:
        console.print(_table(comparison), "")
    console.print(LEGEND, style="dim", soft_wrap=True)
    console.print(f"CPU: {cpu}", soft_wrap=True)
    if versions:
        console.print("Peers:", ", ".join(map(" ".join, versions.items())), soft_wrap=True)
    for name, reason in missing.items():
        console.print(f"Not timed: {name}: {reason}", style="yellow", soft_wrap=True)


def _table(comparison: Comparison) -> Table:
    """A row for each contestant, and a column of ratios for each of our targets."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column(f"{comparison.subject} {comparison.operation}", min_width=34, overflow="fold")
    for heading in ("ticks", *comparison.ours):
        table.add_column(heading, justify="right", no_wrap=True)
    for target, ticks in comparison.ours.items():
        table.add_row(f"limbsmith {target}", format_ticks(ticks), style="bold")
    ratios = comparison.ratios().values()
    for peer, ticks in comparison.peers.items():
        table.add_row(peer, format_ticks(ticks), *(f"{by_peer[peer]:.3f}" for by_peer in ratios))
    return table
