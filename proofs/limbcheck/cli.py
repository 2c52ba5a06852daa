"""The `limbcheck` command."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from .refusal import Unreadable

_ALWAYS = "each within its bounds, in constant time, memory-safe also in place, and keeping the calling convention"


def check(
    folder: Annotated[Path, typer.Argument(help="A folder of .S files and their .json contracts.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdicts as JSON.")] = False,
) -> None:
    """Prove the .S files in FOLDER as they now are. Exit status: 0 proved, 1 not proved, 2 bad input."""
    from .folder import check_folder  # Z3 and SymPy are slow to load

    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task("proving", total=None)
            reports = check_folder(folder, lambda _, total: progress.update(bar, total=total, advance=1))
    except Unreadable as error:
        print(f"error: {error}", file=sys.stderr)
        raise typer.Exit(2) from None
    proved = all(report.proved for report in reports)
    if as_json:
        files = [{**asdict(report), "proved": report.proved} for report in reports]
        print(json.dumps({"format": 1, "proved": proved, "files": files}, indent=1))
    else:
        for report in reports:
            print("\n  ".join([report.file, *report.about]))
            for verdict in report.verdicts:
                if not verdict.failed:
                    print(f"  proved {verdict.function}: {verdict.statement}")
        verdicts = [verdict for report in reports for verdict in report.verdicts]
        if proved:
            print(
                f"Proved {len(verdicts)} functions ({sum(v.obligations for v in verdicts):,} obligations): {_ALWAYS}."
            )
        for verdict in verdicts:
            if verdict.failed:
                print(verdict.refusal(), file=sys.stderr)
    raise typer.Exit(0 if proved else 1)


def main() -> None:
    typer.run(check)
