"""llvm-mca's cycles for one step of a ladder, ours and lib25519's. It needs no CPU that runs them."""

import json
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from limbsmith.bench.native import compiler
from limbsmith.errors import BadInput
from limbsmith.targets import avx2, avx512, ifma
from tools.bench.curves import FIELDS
from tools.bench.lineup import Lineup
from tools.bench.peers import lib25519
from tools.bench.peers.peer import ADAPTERS, Unavailable, run

PROGRAMS = ("llvm-mca-19", "llvm-mca")
MODELS = {"Skylake-X": "skylake-avx512", "Ice Lake": "icelake-server", "Zen 4": "znver4"}
WITHOUT_IFMA = {"Skylake-X"}
ITERATIONS = 20
HEADERS = "include-build"  # of lib25519
LEGEND = (
    "Estimates, not measurements: llvm-mca's cycles for one step of the ladder. Its Intel models give zmm "
    "instructions three ports where the CPUs have two, so there a step needs about half its instructions or more."
)


@dataclass(frozen=True)
class Estimate:
    curve: str
    name: str
    ours: bool
    instructions: int
    cycles: dict[str, float]  # by model, for those that could run it


def estimate_all(lineup: Lineup, curve_names: Iterable[str], targets: Collection[str] | None) -> list[Estimate]:
    if not (program := next(filter(shutil.which, PROGRAMS), None)):
        raise BadInput("--estimate needs llvm-mca: install llvm-19")
    lineup.versions["llvm-mca"] = "".join(re.findall(r"LLVM version (\S+)", run([program, "--version"])))
    estimates = []
    for curve in curve_names:
        for name, source, label in (*_ours(lineup, curve, targets), *_theirs(lineup, curve)):
            try:
                body = loop_body(
                    run(
                        [
                            *compiler(),
                            "-E",
                            "-P",
                            "-include",
                            ADAPTERS / "lib25519.h",
                            f"-I{lineup.cache / lib25519.Lib25519.family / HEADERS}",
                            source,
                        ]
                    ),
                    label,
                )
                cycles = {model: _cycles(program, cpu, body) for model, cpu in MODELS.items() if _runs(model, body)}
            except Unavailable as reason:
                lineup.missing[f"{curve} {name}"] = str(reason)
                continue
            estimates.append(Estimate(curve, name, name.startswith("limbsmith"), len(body), cycles))
    return estimates


def _ours(lineup: Lineup, curve: str, targets: Collection[str] | None) -> Iterator[tuple[str, Path, str]]:
    field = FIELDS[curve]
    for target in targets or (avx2.name, avx512.name, ifma.name):
        source = lineup.out / field / f"{field}_{target}.S"
        if source.exists():
            yield f"limbsmith {target}", source, f".L{source.stem}_scalarmult_loop1"
        else:
            lineup.missing[f"limbsmith {source.stem}"] = f"{source.parent} has no such file"


def _theirs(lineup: Lineup, curve: str) -> Iterator[tuple[str, Path, str]]:
    peer = next((peer for peer in lineup.peers if peer.family == lib25519.Lib25519.family), None)
    if not peer or curve not in peer.curves:
        return
    try:
        root = lib25519.source(lineup.cache)
    except Unavailable as reason:
        lineup.missing[peer.family] = str(reason)
        return
    lineup.versions[peer.family] = peer.version(lineup.cache)
    for source in sorted((root / lib25519.FOLDERS["ladder"]).glob("amd64-avx*-maax/mladder.S")):
        yield f"lib25519 {source.parent.name.removeprefix('amd64-').removesuffix('-maax')}", source, ".L2"


def loop_body(assembly: str, label: str) -> list[str]:
    """The instructions from a label to the branch back to it, which must be the only branch among them."""
    statements = [statement.strip() for statement in re.split(r"[;\n]", assembly)]
    body: list[str] = []
    for statement in statements[statements.index(f"{label}:") :] if f"{label}:" in statements else ():
        if statement and not statement.startswith("."):
            body.append(statement)
        if statement.startswith(("j", "call")):
            if statement.split()[-1] == label:
                return body
            break
    raise Unavailable(f"it has no loop of straight-line code at {label}")


def _runs(model: str, body: list[str]) -> bool:
    """llvm-mca does not check the instruction set."""
    return model not in WITHOUT_IFMA or not any(line.startswith("vpmadd52") for line in body)


def _cycles(program: str, cpu: str, body: list[str]) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".s") as file:
        print(*body, sep="\n", file=file, flush=True)
        options = ["-mtriple=x86_64", f"-mcpu={cpu}", f"-iterations={ITERATIONS}", "-all-views=0", "-summary-view"]
        summary = run([program, *options, file.name])
    if not (total := re.search(r"Total Cycles: +(\d+)", summary)):
        raise Unavailable(f"{program} gave no total for {cpu}")
    return int(total[1]) / ITERATIONS


def print_json(estimates: list[Estimate], lineup: Lineup) -> None:
    results = [asdict(estimate) for estimate in estimates]
    print(json.dumps({"estimates": results, "versions": lineup.versions, "missing": lineup.missing}, indent=2))


def print_tables(estimates: list[Estimate], lineup: Lineup) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for curve in dict.fromkeys(estimate.curve for estimate in estimates):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False)
        table.add_column(f"{curve} ladder step", min_width=26)
        for heading in ("instructions", *MODELS):
            table.add_column(heading, justify="right", no_wrap=True)
        for row in (estimate for estimate in estimates if estimate.curve == curve):
            cycles = (f"{row.cycles[model]:.0f}" if model in row.cycles else "-" for model in MODELS)
            table.add_row(row.name, str(row.instructions), *cycles, style="bold" if row.ours else None)
        console.print(table, "")
    console.print(LEGEND, style="dim", soft_wrap=True)
    console.print("Versions:", ", ".join(map(" ".join, lineup.versions.items())), soft_wrap=True)
    for name, reason in lineup.missing.items():
        console.print(f"Not estimated: {name}: {reason}", style="yellow", soft_wrap=True)
