"""The `limbsmith` command. Slow imports wait until they are needed, so that bad input is refused at once."""

import gc
import json
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn, track

from limbcheck.assembler import assembler
from limbcheck.cli import check
from limbcheck.refusal import Unreadable

from .binary.spec import BinarySpec
from .dsl import MontgomeryCurve, Spec
from .errors import BadInput, NotProved
from .primes import format_prime
from .specs import AnySpec, catalog_names, check_targets, load_spec
from .targets import ALL_TARGETS, Target
from .tuning.file import with_tuning
from .vendoring import for_library, library_names

if TYPE_CHECKING:
    from limblemmas.claims import Claim

    from .pipeline import Summary

app = typer.Typer(
    help="Generate x86-64 assembly for a finite field, and prove it. Exit status: 0 done, 1 not proved, 2 bad input.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
SpecText = Annotated[
    str, typer.Argument(metavar="SPEC", help="A catalog name, a prime such as '2^255 - 19', or a .py spec.")
]
TargetNames = Annotated[
    list[str] | None,
    typer.Option("--target", help=f"{', '.join(ALL_TARGETS)}. Repeatable; by default all that suit."),
]
TuningFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="What `limbsmith tune` saved. By default NAME.tuning.json beside the spec."),
]
Untuned = Annotated[bool, typer.Option("--untuned", help="Use no tuning file.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"limbsmith {version('limbsmith')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def _targets(names: list[str] | None) -> list[Target]:
    wanted = [name for text in names or [] for name in text.lower().replace(",", " ").split()]
    for name in wanted:
        if name not in ALL_TARGETS:
            raise BadInput(f"unknown target {name[:40]!r}: the targets are {', '.join(ALL_TARGETS)}")
    return [ALL_TARGETS[name] for name in dict.fromkeys(wanted)]


@contextmanager
def _progress(spec: AnySpec) -> Iterator[Callable[[str, int, int], None]]:
    console, shown = Console(stderr=True), set()
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(spec.name, total=None)

        def report(stage: str, done: int, total: int) -> None:
            progress.update(bar, description=f"{spec.name}: {stage}", completed=done, total=total)
            if not console.is_terminal and stage not in shown:
                shown.add(stage)
                print(f"{spec.name}: {stage}", file=sys.stderr, flush=True)

        yield report


def _generate(spec: AnySpec, targets: list[Target], out: Path, frame_pointer: bool = False) -> "Summary":
    assembler()
    from .pipeline import generate

    with _progress(spec) as report:
        return generate(spec, targets, out, report, frame_pointer)


def _compare(spec: AnySpec, targets: list[Target], out: Path, frame_pointer: bool) -> None:
    from .pipeline import stale_files

    with _progress(spec) as report:
        stale = stale_files(spec, targets, out, report, frame_pointer)
    for path in stale:
        print(f"{path} {'is not what the spec gives' if path.exists() else 'is missing'}", file=sys.stderr)
    if stale:
        raise typer.Exit(1)
    print(f"{out / spec.name} is what the spec gives.")


def _without_exports(spec: AnySpec) -> AnySpec:
    return replace(spec, field=spec.field.exporting([])) if isinstance(spec, Spec) else spec


def _over_a_prime(spec: AnySpec, what: str) -> Spec:
    if isinstance(spec, BinarySpec):
        raise BadInput(f"{what} is for prime fields, and {spec.name} is a binary field")
    return spec


def _tuned(spec: AnySpec, tuning: Path | None, untuned: bool) -> AnySpec:
    if tuning and untuned:
        raise BadInput("give --tuning or --untuned, not both")
    if untuned or (isinstance(spec, BinarySpec) and not tuning):
        return spec
    return with_tuning(_over_a_prime(spec, "--tuning"), tuning)


@app.command()
def gen(
    spec: SpecText,
    target: TargetNames = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The files go into DIR/NAME.")] = Path("out"),
    name: Annotated[str | None, typer.Option(help="The prefix of files and symbols.")] = None,
    library: Annotated[
        str | None, typer.Option("--for", metavar="LIBRARY", help=f"{', '.join(library_names())}, or a folder.")
    ] = None,
    tuning: TuningFile = None,
    untuned: Untuned = False,
    frame_pointer: Annotated[bool, typer.Option("--frame-pointer", help="Keep rbp as a frame pointer.")] = False,
    compare: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit 1 if DIR/NAME is not what would be written.")
    ] = False,
) -> None:
    """Generate the assembly, prove it, and only then write it."""
    loaded, targets = _tuned(load_spec(spec, name), tuning, untuned), _targets(target)
    if library is not None:
        check_targets(loaded := _over_a_prime(loaded, "--for"), targets)
        loaded, targets = for_library(loaded, library, targets, keep_name=name is not None), []
    if compare:
        return _compare(loaded, targets, out, frame_pointer)
    summary = _generate(loaded, targets, out, frame_pointer)
    print(f"Wrote {summary.folder}:")
    reports = {report.file: report.verdicts for report in summary.reports}
    for file in summary.files:
        if verdicts := reports.get(file):
            obligations, seconds = sum(v.obligations for v in verdicts), sum(v.seconds for v in verdicts)
            file = f"{file:24} {len(verdicts):2} functions proved, {obligations:6,} obligations, {seconds:.1f} s"
        print(f"  {file}")
    if summary.lemmas:
        print("Lemmas proved: " + "; ".join(f"{name} ({count:,})" for name, count in sorted(summary.lemmas.items())))
    total = sum(summary.lemmas.values()) + sum(v.obligations for verdicts in reports.values() for v in verdicts)
    print(f"{len(summary.files)} files, {total:,} obligations, {summary.seconds:.1f} seconds.")


app.command()(check)


@app.command("list")
def list_catalog(
    as_json: Annotated[bool, typer.Option("--json", help="Print the catalog as JSON.")] = False,
) -> None:
    """List the built-in primes and curves."""
    from .binary.explain import catalog_entry
    from .build import targets_of

    loaded = [load_spec(name) for name in catalog_names()]
    specs = sorted((spec for spec in loaded if isinstance(spec, Spec)), key=lambda spec: spec.field.prime)
    entries: list[dict[str, object]] = []
    for spec in specs:
        prime, curve = spec.field.prime, spec.curve
        targets = [target.name for target in targets_of(spec)]
        parameters = curve and {"A": curve.A, "base_u": curve.base_u, "cofactor": curve.cofactor}
        group = spec.group and {"kind": spec.group.kind, **{key: hex(x) for key, x in spec.group.numbers().items()}}
        entries.append(
            {
                "name": spec.name,
                "prime": format_prime(prime),
                "bits": prime.bit_length(),
                "curve": parameters,
                "group": group,
                "targets": targets,
            }
        )
        if not as_json:
            about = f"curve A = {curve.A}" if curve else spec.group.title if spec.group else ""
            print(f"{spec.name:10} {format_prime(prime):34} {' '.join(targets):19} {about}".rstrip())
    for entry, line in (catalog_entry(spec) for spec in loaded if isinstance(spec, BinarySpec)):
        entries.append(entry)
        if not as_json:
            print(line)
    if as_json:
        print(json.dumps(entries, indent=1))


@app.command()
def explain(
    spec: SpecText,
    target: TargetNames = None,
    as_spec: Annotated[bool, typer.Option("--spec", help="Print the choice as a spec file to edit.")] = False,
) -> None:
    """Show each target's layout and chain, and every limb's bound along the chain."""
    from .binary import explain as binary
    from .build import plan_of, targets_of
    from .explain import explanation, spec_text

    loaded = load_spec(spec)
    check_targets(loaded, _targets(target))
    if isinstance(loaded, BinarySpec):
        print(binary.spec_text(loaded) if as_spec else "\n".join(binary.explanation(loaded)))
        return
    plans = [plan_of(loaded, one) for one in _targets(target) or targets_of(loaded)]
    if as_spec:
        print(spec_text(loaded, plans))
        return
    print(f"{loaded.name}: p = {format_prime(loaded.field.prime)}")
    for plan in plans:
        print("", *explanation(plan), sep="\n")


@app.command()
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


def _claims(spec: AnySpec | None) -> "list[Claim]":
    """All the papers' claims; or those about a spec's prime, and then the chains that it compiles."""
    from limblemmas.chains import compiled_claims
    from limblemmas.ledger import all_claims, claims_about
    from limblemmas.papers import binary_formulas

    from .build import design, targets_of

    if spec is None:
        return all_claims()
    if isinstance(spec, BinarySpec):
        return list(binary_formulas.claims())
    designs = (design(spec, target) for target in targets_of(spec))
    compiled = [claim for one in designs for claim in compiled_claims(one.plan.target.name, one.lemmas)]
    has_ladder = isinstance(spec.curve, MontgomeryCurve)
    return claims_about(spec.field.prime, has_ladder) + sorted(compiled, key=lambda claim: claim.source)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot write into {folder}: {error.strerror}") from None


@app.command()
def bench(spec: SpecText, target: TargetNames = None, tuning: TuningFile = None, untuned: Untuned = False) -> None:
    """Generate and prove into a temporary folder, and time every function on this CPU."""
    from .bench import bench_folder

    with tempfile.TemporaryDirectory(prefix="limbsmith-") as folder:
        loaded = _tuned(_without_exports(load_spec(spec)), tuning, untuned)
        bench_folder(_generate(loaded, _targets(target), Path(folder)).folder)


@app.command()
def tune(
    spec: SpecText,
    target: TargetNames = None,
    seconds: Annotated[int, typer.Option(min=1, max=86_400, help="For the search. The proof comes after it.")] = 60,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default NAME.tuning.json, beside a spec file or else here.")
    ] = None,
) -> None:
    """Search for the fastest code on this CPU, prove it, and save the settings for `gen`."""
    loaded, targets = _over_a_prime(_without_exports(load_spec(spec)), "tune"), _targets(target)
    check_targets(loaded, targets)
    assembler()
    from .tuning.command import tune_and_save

    with _progress(loaded) as report:
        lines = tune_and_save(loaded, targets, seconds, output, report)
    print(*lines, sep="\n")


def main() -> None:
    gc.set_threshold(100_000)  # generating makes millions of objects, and few cycles
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # unwinds, so that temporary folders are removed
    try:
        app()
    except (BadInput, Unreadable) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except NotProved as error:
        print(f"not proved: {error}\nNothing was written.", file=sys.stderr)
        sys.exit(1)
