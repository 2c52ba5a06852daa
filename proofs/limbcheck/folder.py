"""Checks every .S file in a folder against the contract beside it, one function at a time, over all cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from . import batch, windows
from .assembler import assemble
from .binary import function as binary
from .binary.contract import FIELD_OPERATIONS, SUBFIELD, BinaryContract
from .contract import AnyContract, Contract, read_contract
from .function import prove_function
from .groups.kinds import STATEMENTS, rules_for
from .objects import ObjectFile
from .operations import OPERATIONS, element_bounds
from .refusal import Counterexample, Obligation, Refusal, Unreadable
from .statement import describe, describe_bounds
from .x86 import TARGET_FEATURES

SOURCES = (".S", ".s")
_ARITHMETIC = (Obligation.RESULT, Obligation.BOUNDS, Obligation.CARRY, Obligation.HINT)  # an input may show these
_RECURSION_LIMIT = 10_000  # the algebra follows each value's dataflow back to the inputs


@dataclass(frozen=True)
class Verdict:
    function: str
    statement: str = ""
    obligations: int = 0
    seconds: float = 0.0
    failed: Obligation | None = None
    instruction: str = ""
    reason: str = ""
    searched: bool = False  # for a counterexample
    counterexample: Counterexample | None = None

    @property
    def status(self) -> str:
        return "proved" if not self.failed else "wrong" if self.counterexample else "not proved"

    def refusal(self) -> str:
        lines = [f"{self.function} is {self.status}: {self.failed}: {self.reason}"]
        if self.instruction:
            lines.append(f"at {self.instruction}")
        if self.searched:
            lines.append(str(self.counterexample or "no failing input was found, so the code may still be right"))
        return "\n  ".join(lines)


Progress = Callable[[Verdict, int], None]  # is given each verdict, and how many there will be
Task = tuple[bytes, AnyContract, str, bool, Mapping[str, int] | None]  # the arguments of check_function


@dataclass
class FileReport:
    file: str
    about: list[str] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)

    @property
    def proved(self) -> bool:
        return bool(self.verdicts) and not any(verdict.failed for verdict in self.verdicts)


_shared_image = lru_cache(maxsize=2)(ObjectFile)  # reading an object takes longer than most of its proofs


def check_function(
    code: bytes,
    contract: AnyContract,
    symbol: str,
    counterexamples: bool = False,
    labels: Mapping[str, int] | None = None,
) -> Verdict:
    """`labels` supplies those that the object has lost, as offsets from the symbol."""
    image = ObjectFile(code) if labels else _shared_image(code)
    for name, offset in (labels or {}).items():
        image.labels.setdefault(name, image.exported.get(symbol, 0) + offset)
    verdict = _prove(image, contract, symbol)
    if isinstance(contract, BinaryContract):
        return verdict
    if counterexamples and verdict.failed in _ARITHMETIC and not _is_in_group(contract, symbol):
        from .counterexamples import find_counterexample  # untrusted, so not even loaded before a refusal

        return replace(verdict, searched=True, counterexample=find_counterexample(image, contract, symbol))
    return verdict


def _is_in_group(contract: Contract, symbol: str) -> bool:
    return contract.group is not None and contract.functions[symbol].operation in STATEMENTS


def _prove(image: ObjectFile, contract: AnyContract, symbol: str) -> Verdict:
    started = time.perf_counter()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    try:
        _check_entry(image, contract, symbol)
        if isinstance(contract, BinaryContract):
            obligations = binary.prove_function(image, contract, symbol)
        elif _is_in_group(contract, symbol):
            obligations = rules_for(contract).prove(image, symbol)
        else:
            obligations = prove_function(image, contract, symbol)
    except Refusal as refusal:
        return _refused(image, symbol, refusal)
    except RecursionError:
        return Verdict(symbol, failed=Obligation.RESULT, reason="a value depends on too long a chain of others")
    return Verdict(symbol, _statement(contract, symbol), obligations, time.perf_counter() - started)


def _refused(image: ObjectFile, symbol: str, refusal: Refusal) -> Verdict:
    instruction = "" if refusal.address is None else image.describe(refusal.address, symbol)
    return Verdict(symbol, failed=refusal.obligation, instruction=instruction, reason=refusal.reason)


def _statement(contract: AnyContract, symbol: str) -> str:
    if isinstance(contract, BinaryContract):
        return binary.statement(contract.functions[symbol].operation)
    function = contract.functions[symbol]
    if _is_in_group(contract, symbol):
        return STATEMENTS[function.operation]
    lines = [OPERATIONS[function.operation][1]]
    bounds = element_bounds(function)
    if any(form != contract.element for form in bounds.values()):
        lines += [f"{side}: {'; '.join(describe_bounds(form, contract.prime))}" for side, form in bounds.items()]
    if output := bounds.get("output"):
        inputs = {name: element_bounds(other).get("input", output) for name, other in contract.functions.items()}
        if narrower := [name for name, form in inputs.items() if not form.contains(output)]:
            lines.append(f"an output is not always a valid input to {', '.join(narrower)}")
    return "\n    ".join(lines)


def _check_entry(image: ObjectFile, contract: AnyContract, symbol: str) -> None:
    """The symbol and its contract must both exist, and the contract must not belie the symbol's name."""
    if symbol not in contract.functions:
        raise Refusal(Obligation.CONTRACT, "it is exported, but has no contract")
    if image.exported.get(symbol, -1) < 0:
        raise Refusal(Obligation.CONTRACT, "it has a contract, but is not exported as read-only code")
    operation = contract.functions[symbol].operation
    own_name = operation if isinstance(contract, BinaryContract) else _name_over_a_prime(contract, symbol)
    # Every name counts, and not just those that this contract admits: the contract chooses its target and its field.
    names = [*OPERATIONS, *FIELD_OPERATIONS, *(SUBFIELD + name for name in FIELD_OPERATIONS)]
    endings = [f"_{t}_{name}{x}" for t in TARGET_FEATURES for name in names for x in ("", "_x4", "_x8")]
    if symbol.endswith(tuple(endings)) and not symbol.endswith(f"_{contract.target}_{own_name}"):
        raise Refusal(Obligation.CONTRACT, f"its name belies its contract, which is {operation} on {contract.target}")


def _name_over_a_prime(contract: Contract, symbol: str) -> str:
    """What follows the target in the function's usual name. Refuses an operation that the contract cannot have."""
    operation = contract.functions[symbol].operation
    needs_curve, needs_one_lane = operation.startswith("scalarmult"), operation in ("equal", "sqrt")
    has_curve = contract.curve or _is_in_group(contract, symbol)
    is_batch = operation in batch.OPERATIONS
    wrong_lanes = needs_one_lane if contract.lanes > 1 else is_batch
    if operation not in OPERATIONS or (needs_curve and not has_curve) or wrong_lanes:
        raise Refusal(Obligation.CONTRACT, f"{operation!r} is not an operation of such a file")
    lanes = "" if (needs_curve and not is_batch) or contract.lanes == 1 else f"_x{contract.lanes}"
    return operation.removesuffix("_batch") + lanes


def check_folder(
    folder: Path,
    progress: Progress = lambda verdict, total: None,
    only: Collection[str] | None = None,
    flags: Sequence[str] = (),
    counterexamples: bool = False,
) -> list[FileReport]:
    """`only` limits the check to those functions. `flags` go to the assembler."""
    sources = sorted(path for path in folder.glob("*") if path.suffix in SOURCES)
    if not sources:
        raise Unreadable(f"{folder} is not a folder with .S files in it")
    reports = {source: FileReport(source.name) for source in sources}
    tasks: list[tuple[FileReport, Task]] = []
    assembled: dict[Path, tuple[bytes, AnyContract]] = {}
    for source, report in reports.items():
        try:
            if not source.with_suffix(".json").exists():
                raise Refusal(Obligation.CONTRACT, f"there is no contract file {source.stem}.json")
            contract = read_contract(source.with_suffix(".json"))
            report.about = describe(contract)
        except Refusal as refusal:
            report.verdicts.append(Verdict(source.name, failed=refusal.obligation, reason=refusal.reason))
            continue
        code = assemble(source, flags)
        assembled[source] = code, contract
        symbols = dict.fromkeys([*contract.functions, *_shared_image(code).exported])
        chosen = [symbol for symbol in symbols if only is None or symbol in only]
        tasks += [(report, (code, contract, symbol, counterexamples, None)) for symbol in chosen]
    for (report, _), verdict in zip(tasks, check_tasks([task for _, task in tasks], progress), strict=True):
        report.verdicts.append(verdict)
    for source, (code, contract) in assembled.items():
        check_windows_entries(reports[source], source, flags, code, contract.target)
    return list(reports.values())


def check_windows_entries(report: FileReport, source: Path, flags: Sequence[str], code: bytes, target: str) -> None:
    """If the source has them, a function stays proved only if its entry is proved too."""
    if not report.proved or windows.MACRO.encode() not in source.read_bytes():
        return
    proved, image = _shared_image(code), ObjectFile(assemble(source, [*flags, f"-D{windows.MACRO}"]))
    for number, verdict in enumerate(report.verdicts):
        try:
            windows.prove_entry(image, proved, verdict.function, target)
            report.verdicts[number] = replace(verdict, obligations=verdict.obligations + 1)
        except Refusal as refusal:
            refusal.reason = f"with {windows.MACRO}, {refusal.reason}"
            report.verdicts[number] = _refused(image, verdict.function, refusal)
    if report.proved:
        report.about.append(f"calling conventions: System V, and with {windows.MACRO} Windows x64")


def check_tasks(tasks: list[Task], progress: Progress) -> list[Verdict]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, len(tasks), 8)
    if workers <= 1:
        verdicts = []
        for task in tasks:
            verdicts.append(check_function(*task))
            progress(verdicts[-1], len(tasks))
        return verdicts
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        # The longest proofs are listed last, and should start first.
        futures = [pool.submit(check_function, *task) for task in reversed(tasks)]
        for future in as_completed(futures):
            progress(future.result(), len(tasks))
        return [future.result() for future in reversed(futures)]
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker ends quietly on Ctrl-C, and does not outlive its parent."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.set_threshold(100_000)  # a proof makes millions of objects, and few cycles
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
