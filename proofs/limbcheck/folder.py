"""Checks every .S file in a folder against the contract beside it, one function at a time, over all cores."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from . import windows
from .assembler import assemble
from .objects import ObjectFile
from .parallel import in_parallel
from .proving import check_function, check_windows_entry, shared_image
from .reading import AnyContract, read_contract
from .refusal import Obligation, Refusal, Unreadable
from .statement import describe
from .symbols import first_name
from .verdicts import FileReport, Verdict
from .x86 import TARGET_FEATURES

SOURCES = (".S", ".s")


Progress = Callable[[int, int], None]  # how many functions are checked, of how many
Task = tuple[bytes, AnyContract, str, bool, Mapping[str, int] | None]  # the arguments of check_function


def check_folder(
    folder: Path,
    progress: Progress = lambda done, total: None,
    flags: Sequence[str] = (),
    counterexamples: bool = False,
) -> list[FileReport]:
    """`flags` go to the assembler."""
    sources = sorted(path for path in folder.glob("*") if path.suffix in SOURCES)
    if not sources:
        inner = min(folder.glob("*/*.S"), default=None)
        raise Unreadable(f"{folder} is not a folder with .S files in it" + (f"; {inner.parent} is" if inner else ""))
    reports = {source: FileReport(source.name) for source in sources}
    tasks: list[tuple[FileReport, Task]] = []
    assembled: dict[Path, tuple[bytes, AnyContract]] = {}
    for source, report in reports.items():
        try:
            if not source.with_suffix(".json").exists():
                raise Refusal(Obligation.CONTRACT, f"there is no contract file {source.stem}.json")
            contract = read_contract(source.with_suffix(".json"))
            report.about, report.contract = describe(contract), contract
        except Refusal as refusal:
            report.verdicts.append(Verdict(source.name, failed=refusal.obligation, reason=refusal.reason))
            continue
        code = assemble(source, flags)
        assembled[source] = code, contract
        others = [name for name in shared_image(code).exported if first_name(name) not in contract.functions]
        symbols = dict.fromkeys([*contract.functions, *others])
        tasks += [(report, (code, contract, symbol, counterexamples, None)) for symbol in symbols]
    for (report, _), verdict in zip(tasks, check_tasks([task for _, task in tasks], progress), strict=True):
        report.verdicts.append(verdict)
    for source, (code, contract) in assembled.items():
        check_windows_entries(reports[source], source, flags, code, contract.target)
    return list(reports.values())


def contracts_without_code(folder: Path) -> list[Path]:
    named = (path for target in TARGET_FEATURES for path in folder.glob(f"*_{target}.json"))
    return sorted(path for path in named if not any(path.with_suffix(suffix).exists() for suffix in SOURCES))


def check_windows_entries(report: FileReport, source: Path, flags: Sequence[str], code: bytes, target: str) -> None:
    """If the source has them, a function stays proved only if its entry is proved too."""
    if not report.proved or windows.MACRO.encode() not in source.read_bytes():
        return
    image = ObjectFile(assemble(source, [*flags, f"-D{windows.MACRO}"]))
    report.verdicts = [check_windows_entry(image, code, verdict, target) for verdict in report.verdicts]
    if report.proved:
        report.about.append(f"calling conventions: System V, and with {windows.MACRO} Windows x64")


def check_tasks(tasks: list[Task], progress: Progress) -> list[Verdict]:
    """The longest proofs are listed last, and start first."""
    progress(0, len(tasks))
    jobs = [partial(check_function, *task) for task in reversed(tasks)]
    return in_parallel(jobs, lambda done: progress(done, len(tasks)))[::-1]
