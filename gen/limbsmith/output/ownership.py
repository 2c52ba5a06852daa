"""Which files of a folder limbsmith wrote. That takes both a name that it gives and the content that it gives."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..design.parts import part_names
from ..specs.libraries import LIBRARIES
from ..targets import TARGETS
from .publish import ordinary_text

_BANNER = re.compile(r"(?:.*\n){0,2}[^\w\n]*Generated (?:and proved )?by limbsmith [0-9]\S* from\s")
_FIRST_API_H = re.compile(r"#define CRYPTO_BYTES (\d+)\n#define CRYPTO_SCALARBYTES \1\n")  # with no banner or listing


def target_files(part: str, target: str) -> list[str]:
    return [f"{part}_{target}.S", f"{part}_{target}.json"]


def usual_files(name: str) -> list[str]:
    """Those that every run writes."""
    return [f"{name}.h", f"{name}.mk", f"{name}.cmake", f"{name}_selftest.c"]


def listing(name: str, origin: str, files: Mapping[str, str]) -> dict[str, str]:
    """A library's files may have any name and no banner, so one more file lists them for later runs."""
    lines = [f"# {origin}", "# The files that the library's templates gave, which a later run may replace or remove."]
    lines += [f"{_digest(text)}  {file}" for file, text in sorted(files.items())]
    return {f"{name}.files": "\n".join(lines) + "\n"}


def generated_files(folder: Path, name: str, expected: Iterable[str] = ()) -> set[str]:
    """`expected` adds to the names that are tried. A copy under another name is the user's, banner or not."""
    listed = _listed(folder / f"{name}.files")
    names = {*expected, *listed, *usual_files(name), f"{name}.files", f"{name}_scalar_selftest.c"}
    names |= {path.stem.replace("NAME", name) for path in LIBRARIES.glob("*/*.j2")}
    names |= {f"{part}.{kind}" for part in part_names(name) for kind in "hc"}
    found = {file for file in names if _is_generated(folder / file, listed.get(file))}
    if f"{name}_glue.c" in found and _FIRST_API_H.fullmatch(ordinary_text(folder / "api.h") or ""):
        found.add("api.h")
    for part in part_names(name):
        for target in TARGETS:
            source, contract = (folder / file for file in target_files(part, target))
            found |= {source.name} if _is_generated(source) else set()
            found |= {contract.name} if _is_generated_contract(contract, source, target) else set()
    return found


def earlier_targets(folder: Path, name: str) -> list[str]:
    found = generated_files(folder, name)
    return [t for t in TARGETS if any(found.intersection(target_files(part, t)) for part in part_names(name))]


def _digest(text: str) -> str:
    return hashlib.sha256(text.replace("\r\n", "\n").encode()).hexdigest()


def _listed(path: Path) -> dict[str, str]:
    text = (_is_generated(path) and ordinary_text(path)) or ""
    return {file: digest for digest, file in re.findall(r"^([0-9a-f]{64})  ([^/\n\0]+)$", text, re.MULTILINE)}


def _is_generated(path: Path, digest: str | None = None) -> bool:
    text = ordinary_text(path)
    return text is not None and (bool(_BANNER.match(text)) or _digest(text) == digest)


def _is_generated_contract(path: Path, source: Path, target: str) -> bool:
    """A contract has no banner. It goes with its assembly, and without that it is known by how it is laid out."""
    text = ordinary_text(path) or ""
    is_laid_out = text.startswith('{\n "format": ') and f'\n "target": "{target}",\n' in text
    if not _is_generated(source):
        return is_laid_out and not source.exists()
    try:
        return is_laid_out or {"format", "target", "functions"} <= json.loads(text).keys()
    except (ValueError, AttributeError, RecursionError):
        return False
