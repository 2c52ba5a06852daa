"""`limbsmith lemmas`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import track

from ..design.parts import exporting_targets, parts
from ..dsl.spec import BinarySpec, Spec
from ..output.publish import check_writable, locked, ordinary_text, publish
from ..specs.lookup import load_spec

if TYPE_CHECKING:
    from limblemmas.claims import Claim


def lemmas(
    spec: Annotated[
        str | None, typer.Argument(metavar="[SPEC]", help="Only the claims about this prime, and the spec's chains.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the ledger as JSON.")] = False,
    smtlib: Annotated[Path | None, typer.Option(metavar="DIR", help="Write Z3's obligations into DIR.")] = None,
) -> None:
    """Decide the papers' claims, and print the ledger. Exit status 1 if any verdict is not the expected one."""
    loaded = None if spec is None else load_spec(spec)
    if smtlib:
        check_writable(smtlib)
    from limblemmas import ledger, report

    console = Console(stderr=True)
    claims = track(_claims(loaded), "lemmas", console=console, transient=True, disable=not console.is_terminal)
    entries = list(ledger.decide(claims))
    print(json.dumps(report.as_json(entries), indent=1) if as_json else "\n".join(report.text_lines(entries)))
    if smtlib:
        _write_smtlib(smtlib, report.smtlib_files(entries))
    if not all(entry.is_as_expected for entry in entries):
        raise typer.Exit(1)


def _claims(spec: Spec | None) -> "list[Claim]":
    """All the papers' claims; or those about a spec's prime, and then the chains that it compiles."""
    from limblemmas.compiled import compiled_claims
    from limblemmas.ledger import all_claims, claims_about
    from limblemmas.papers import binary_formulas

    from ..build import design

    if spec is None:
        return all_claims()
    if isinstance(spec, BinarySpec):
        return list(binary_formulas.claims())
    designs = (design(part, target) for part in parts(spec) for target in dict.fromkeys(exporting_targets(part)))
    compiled = [claim for one in designs for claim in compiled_claims(one.layout.target.name, one.lemmas)]
    return claims_about(spec.field.prime, bool(spec.curve)) + sorted(compiled, key=lambda claim: claim.source)


def _write_smtlib(folder: Path, files: dict[str, str]) -> None:
    """An earlier file is known by its first line, which names the claim before the verdict."""
    with locked(folder):
        headings = {name: text[: text.index("]: ")] for name, text in files.items()}
        earlier = [name for name in files if (ordinary_text(folder / name) or "").startswith(headings[name])]
        publish(folder, files, earlier)
    print(f"Wrote {len(files)} SMT-LIB files into {folder}.", file=sys.stderr)
