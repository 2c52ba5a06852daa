"""From a spec to an output folder. The folder changes only after every lemma and every function is proved."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from limbcheck.folder import FileReport, Verdict, check_folder
from limblemmas.chains import prove_program

from .binary import files as binary
from .binary.spec import BinarySpec
from .build import build, design, targets_of
from .companions import companions
from .dsl import Spec
from .errors import BadInput, NotProved
from .exports.chosen import exports_on
from .exports.parts import parts
from .publish import earlier_targets, staging
from .render import render
from .specs import AnySpec, check_targets
from .targets import TARGETS, Target, clmul

Progress = Callable[[str, int, int], None]  # what is being done; how much of it is finished, of how much


@dataclass(frozen=True)
class Summary:
    folder: Path
    files: list[str]
    reports: list[FileReport]
    lemmas: dict[str, int]  # obligations, by name
    seconds: float


def _chosen(spec: Spec, targets: Sequence[Target], out: Path) -> list[Target]:
    """Targets that the folder already holds are made again too, so that it stays one consistent whole."""
    suitable = targets_of(spec)
    if spec.field.exports:
        suitable = [target for export in spec.field.exports for target in export.targets or suitable]
        if idle := [target.name for target in targets if target not in suitable]:
            raise BadInput(f"the spec exports nothing on {', '.join(idle)}")
    earlier = [target for target in suitable if target.name in earlier_targets(out, spec.name)]
    return [target for target in TARGETS.values() if target in [*(targets or suitable), *earlier]]


def _draft(
    spec: AnySpec, wanted: Sequence[Target], out: Path, progress: Progress, frame_pointer: bool
) -> tuple[dict[str, str], dict[str, int], int]:
    """The text of each file, the obligations of each lemma, and the count of functions, which are not yet proved."""
    check_targets(spec, wanted)
    if isinstance(spec, BinarySpec):
        progress(f"generating {clmul}", 0, 1)
        files, count = binary.draft(spec, frame_pointer)
        return files, {}, count
    targets = _chosen(spec, wanted, out)
    files, lemmas, made = dict[str, str](), dict[str, int](), []
    for part in parts(spec):
        built, relied_on = [], {}
        for done, target in enumerate(targets):
            if part.field.exports and not exports_on(part.field, target):
                continue
            progress(f"generating {target}", done, len(targets))
            designed = design(part, target)
            for program in designed.lemmas:
                lemmas[program.name] = lemmas.get(program.name, 0) + prove_program(program)
            relied_on[target.name] = sorted({program.name for program in designed.lemmas})
            built.append(build(part.name, designed, frame_pointer))
        if built:
            files |= render(part, built, relied_on)
            made.append((part, built))
    symbols = [function.symbol for _, built in made for target in built for function in target.functions]
    if repeated := [symbol for symbol, count in Counter(symbols).items() if count > 1]:
        raise BadInput(f"the spec exports the symbol {repeated[0]} twice")
    return files | companions(spec, made, list(files)), lemmas, len(symbols)


def stale_files(
    spec: AnySpec,
    targets: Sequence[Target],
    out: Path,
    progress: Progress = lambda *_: None,
    frame_pointer: bool = False,
) -> list[Path]:
    """Those that `generate` would add or change. Nothing is written. Line endings do not count, as git changes them."""
    files, folder = _draft(spec, targets, out, progress, frame_pointer)[0], out.expanduser() / spec.name

    def is_current(name: str) -> bool:
        try:
            return (folder / name).read_bytes().replace(b"\r\n", b"\n") == files[name].encode()
        except OSError:
            return False

    return [folder / name for name in sorted(files) if not is_current(name)]


def generate(
    spec: AnySpec,
    targets: Sequence[Target],
    out: Path,
    progress: Progress = lambda *_: None,
    frame_pointer: bool = False,
) -> Summary:
    started = time.perf_counter()
    with staging(out, spec.name) as folder:
        files, lemmas, count = _draft(spec, targets, out, progress, frame_pointer)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode())
        finished: list[Verdict] = []

        def on_verdict(verdict: Verdict, total: int) -> None:
            finished.append(verdict)
            progress("proving the machine code", len(finished), total)

        progress("proving the machine code", 0, count)
        reports = check_folder(folder, on_verdict)
        if not all(report.proved for report in reports):
            refusals = [verdict.refusal() for report in reports for verdict in report.verdicts if verdict.failed]
            raise NotProved("\n".join(refusals))
    return Summary(out / spec.name, sorted(files), reports, lemmas, time.perf_counter() - started)
