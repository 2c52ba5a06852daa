"""Checks the functions that a contract lists in one source file, object or archive."""

from collections.abc import Sequence
from pathlib import Path

from .archives import defined_symbols, read_objects
from .assembler import assemble
from .folder import SOURCES, Progress, Task, check_tasks, check_windows_entries
from .objects import ObjectFile
from .reading import AnyContract, read_contract
from .refusal import Obligation, Refusal, Unreadable
from .statement import describe
from .symbols import first_name
from .verdicts import FileReport, Verdict


def check_file(
    path: Path,
    contract_path: Path,
    progress: Progress = lambda done, total: None,
    flags: Sequence[str] = (),
    counterexamples: bool = False,
) -> FileReport:
    """Where several members of an archive define a function, each is proved: a linker may take any."""
    report = FileReport(path.name)
    objects = [(path.name, assemble(path, flags))] if path.suffix in SOURCES else read_objects(path)
    try:
        contract = read_contract(contract_path)
        report.about, report.contract = describe(contract), contract
    except Refusal as refusal:
        report.verdicts.append(Verdict(path.name, failed=refusal.obligation, reason=refusal.reason))
        return report
    defined = [(name, code, symbol) for name, code in objects for symbol in defined_symbols(name, code)]
    report.unchecked = sorted({x for _, _, x in defined if not {x, first_name(x)} & contract.functions.keys()})
    labels = {} if path.suffix in SOURCES else _labels_in_source(contract, contract_path, flags)
    tasks: list[Task] = []
    for symbol in contract.functions:
        holders = [(name, code) for name, code, other in defined if other == symbol]
        tasks += [(code, contract, symbol, counterexamples, labels.get(symbol)) for _, code in holders]
        rivals = [
            f"{other} in {name}"
            for name, code, other in defined
            if first_name(other.partition("@")[0]) == symbol and ("@" in other or (name, code) not in holders)
        ]
        if rivals:
            reason = f"a linker may take {rivals[0]} in its place"
            report.verdicts.append(Verdict(symbol, failed=Obligation.CONTRACT, reason=reason))
        elif not holders:
            report.verdicts.append(
                Verdict(symbol, failed=Obligation.CONTRACT, reason=f"{path.name} does not export it")
            )
        elif len(holders) > 1:
            report.about.append(f"{symbol} is defined in {' and in '.join(name for name, _ in holders)}")
    report.verdicts += check_tasks(tasks, progress)
    if path.suffix in SOURCES:
        check_windows_entries(report, path, flags, objects[0][1], contract.target)
    return report


def _labels_in_source(contract: AnyContract, contract_path: Path, flags: Sequence[str]) -> dict[str, dict[str, int]]:
    """A build drops the labels that hints name. The .S beside the contract shows where in each function they are.

    They remain hints: what is proved is the user's own bytes, so a misplaced label can only cause a refusal.
    """
    hinted = [symbol for symbol, function in contract.functions.items() if function.steps]
    if not hinted:
        return {}
    source = contract_path.with_suffix(".S")
    if not source.is_file():
        raise Unreadable(f"the hints in {contract_path.name} name labels, so {source.name} must be beside it")
    image = ObjectFile(assemble(source, flags))
    return {
        symbol: {name: address - image.exported[symbol] for name, address in image.labels.items()}
        for symbol in hinted
        if symbol in image.exported
    }
