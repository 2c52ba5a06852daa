"""`limbsmith lemmas`."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import track

from ..design.parts import exporting_targets, parts
from ..dsl.spec import BinarySpec, Spec
from ..errors import BadInput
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
        with _writing_to(smtlib):
            smtlib.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=smtlib).close()
    from limblemmas import ledger, report

    console = Console(stderr=True)
    claims = track(_claims(loaded), "lemmas", console=console, transient=True, disable=not console.is_terminal)
    entries = list(ledger.decide(claims))
    print(json.dumps(report.as_json(entries), indent=1) if as_json else "\n".join(report.text_lines(entries)))
    if smtlib:
        with _writing_to(smtlib):
            print(f"Wrote {report.write_smtlib(entries, smtlib)} SMT-LIB files into {smtlib}.", file=sys.stderr)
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


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot write into {folder}: {error.strerror}") from None
