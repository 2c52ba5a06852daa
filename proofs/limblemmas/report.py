"""The ledger as text, as JSON and as SMT-LIB."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from .claims import Verdict
from .ledger import Entry

_WIDTH = 110
_INDENT = " " * 13


def _wrapped(text: str, first: str = _INDENT) -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=first, subsequent_indent=_INDENT, break_long_words=False, break_on_hyphens=False
    )


def _example(entry: Entry) -> str:
    nonzero = [f"{name}={value}" for name, value in entry.outcome.example.items() if value != "0x0"]
    if len(nonzero) < len(entry.outcome.example):
        nonzero.append("the rest 0" if nonzero else "every input 0")
    return f"; replayed for {', '.join(nonzero)}" if nonzero else ""


def text_lines(entries: Sequence[Entry]) -> Iterator[str]:
    """One paragraph for each statement and verdict, with the cases that have it."""
    for source, of_source in groupby(entries, lambda entry: entry.claim.source):
        yield source
        groups: dict[tuple[str, Verdict], list[Entry]] = {}
        for entry in of_source:
            groups.setdefault((entry.claim.statement, entry.outcome.verdict), []).append(entry)
        for (statement, verdict), group in groups.items():
            yield _wrapped(statement, f"  {verdict:11}")
            yield _wrapped(f"[{', '.join(entry.claim.case for entry in group)}]")
            for entry in group:
                if not entry.is_as_expected:
                    yield _wrapped(f"{entry.claim.case}: expected to be {entry.claim.expected}", "  UNEXPECTED ")
                if entry.outcome.reason:
                    yield _wrapped(f"{entry.claim.case}: {entry.outcome.reason}{_example(entry)}")
        yield ""
    verdicts = Counter(entry.outcome.verdict for entry in entries)
    obligations = sum(len(entry.outcome.obligations) for entry in entries)
    identities = sum(entry.outcome.identities for entry in entries)
    unexpected = sum(not entry.is_as_expected for entry in entries)
    counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
    yield f"{len(entries)} entries: {counts}. {obligations:,} Z3 obligations, {identities} SymPy identities."
    yield f"Not as expected: {unexpected}." if unexpected else "Every entry has its expected verdict."


def as_json(entries: Sequence[Entry]) -> list[dict[str, object]]:
    return [
        {
            "name": entry.claim.source,
            "statement": entry.claim.statement,
            "case": entry.claim.case,
            "verdict": entry.outcome.verdict,
            "expected": entry.claim.expected,
            "obligations": len(entry.outcome.obligations),
            "identities": entry.outcome.identities,
            "reason": entry.outcome.reason or None,
            "example": dict(entry.outcome.example) or None,
        }
        for entry in entries
    ]


def as_smtlib(entry: Entry) -> str:
    """Scripts that each stand alone, separated by (reset). Each records Z3's answer as its status."""
    claim = entry.claim
    scripts = [
        f"; {one.goal}\n(set-logic {'QF_LIA' if one.is_linear else 'QF_NIA'})\n(set-info :status {one.answer})\n"
        f"{one.script}\n(check-sat)\n"
        for one in entry.outcome.obligations
    ]
    return f"; {claim.source} [{claim.case}]: {entry.outcome.verdict}\n; {claim.statement}\n" + "(reset)\n".join(
        scripts
    )


def smtlib_files(entries: Sequence[Entry]) -> dict[str, str]:
    """The text of one file for each entry that went to Z3, by its name."""
    files = {}
    counts: Counter[str] = Counter()
    for entry in entries:
        if entry.outcome.obligations:
            stem = re.sub(r"[^a-z0-9._]+", "-", f"{entry.claim.source} {entry.claim.case}".lower())
            counts[stem] += 1
            files[f"{stem}-{counts[stem]}.smt2"] = as_smtlib(entry)
    return files
