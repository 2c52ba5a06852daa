"""From a spec to an output folder. The folder changes only after every lemma and every function is proved."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from limbcheck.folder import check_folder
from limbcheck.parallel import in_parallel
from limbcheck.verdicts import FileReport
from limblemmas.chains import ChainFails, prove_program

from .build import Built, build, design
from .design.parts import exporting_targets, has_exports, parts
from .dsl.spec import Spec
from .errors import BadInput, NotProved
from .output.companions import companions
from .output.publish import earlier_targets, staging
from .output.render import render
from .targets import TARGETS, Target

Progress = Callable[[str, int, int], None]  # what is being done; how much of it is finished, of how much


@dataclass(frozen=True)
class Summary:
    folder: Path
    files: list[str]
    reports: list[FileReport]
    lemmas: dict[str, int]  # obligations, by name
    seconds: float


def _chosen(spec: Spec, wanted: Sequence[Target], out: Path) -> list[Target]:
    """Targets that the folder already holds are made again too, so that it stays one consistent whole."""
    for target in wanted:
        spec.check_target(target)
    usual = exporting_targets(spec)
    if has_exports(spec) and (idle := [target.name for target in wanted if target not in usual]):
        raise BadInput(f"the spec exports nothing on {', '.join(idle)}")
    earlier = [target for target in usual if target.name in earlier_targets(out, spec.name)]
    return [target for target in TARGETS.values() if target in [*(wanted or usual), *earlier]]


def _built(spec: Spec, target: Target, frame_pointer: bool) -> tuple[Built, Counter[str]]:
    """With the obligations of each lemma. Those are proved first, since they fail early and name a spec line."""
    designed, lemmas = design(spec, target), Counter[str]()
    for program in designed.lemmas:
        try:
            lemmas[program.name] += prove_program(program)
        except ChainFails as error:
            raise NotProved(str(error)) from None
    return build(spec.name, designed, frame_pointer), lemmas


def draft(
    spec: Spec, wanted: Sequence[Target], out: Path, progress: Progress, frame_pointer: bool
) -> tuple[dict[str, str], dict[str, int]]:
    """The text of each file, whose functions are not yet proved, and the obligations of each lemma."""
    targets = _chosen(spec, wanted, out)
    jobs = [
        (part, target)
        for part in parts(spec)
        for target in targets
        if not has_exports(part) or target in exporting_targets(part)
    ]
    progress("generating", 0, len(jobs))
    results = in_parallel(
        [partial(_built, part, target, frame_pointer) for part, target in jobs],
        lambda done: progress("generating", done, len(jobs)),
        can_pickle=False,
    )
    made: dict[str, tuple[Spec, list[Built]]] = {}
    for (part, _), (built, _) in zip(jobs, results, strict=True):
        made.setdefault(part.name, (part, []))[1].append(built)
    symbols = Counter(function.symbol for built, _ in results for function, _ in built.functions)
    if repeated := [symbol for symbol, count in symbols.items() if count > 1]:
        raise BadInput(f"the spec exports the symbol {repeated[0]} twice")
    files = {name: text for part in made.values() for name, text in render(*part).items()}
    return files | companions(spec, list(made.values()), list(files)), sum((lemmas for _, lemmas in results), Counter())


def stale_files(
    spec: Spec,
    targets: Sequence[Target],
    out: Path,
    progress: Progress = lambda *_: None,
    frame_pointer: bool = False,
) -> list[Path]:
    """Those that `generate` would add or change. Nothing is written. Line endings do not count, as git changes them."""
    files, folder = draft(spec, targets, out, progress, frame_pointer)[0], out.expanduser() / spec.name

    def is_current(name: str) -> bool:
        try:
            return (folder / name).read_bytes().replace(b"\r\n", b"\n") == files[name].encode()
        except OSError:
            return False

    return [folder / name for name in sorted(files) if not is_current(name)]


def generate(
    spec: Spec,
    targets: Sequence[Target],
    out: Path,
    progress: Progress = lambda *_: None,
    frame_pointer: bool = False,
) -> Summary:
    started = time.perf_counter()
    with staging(out, spec.name) as folder:
        files, lemmas = draft(spec, targets, out, progress, frame_pointer)
        for name, text in files.items():
            (folder / name).write_bytes(text.encode())
        reports = check_folder(folder, partial(progress, "proving the machine code"))
        if not all(report.proved for report in reports):
            refusals = [verdict.refusal() for report in reports for verdict in report.verdicts if verdict.failed]
            raise NotProved("\n".join(refusals))
    return Summary(out / spec.name, sorted(files), reports, lemmas, time.perf_counter() - started)
