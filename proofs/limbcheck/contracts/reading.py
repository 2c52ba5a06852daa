"""Reads a contract file of either kind."""

import json
from pathlib import Path

from ..refusal import Unreadable
from .binary import binary_contract
from .contract import Contract
from .entries import distinct_keys, entry
from .prime import prime_contract

FORMATS = (1, 2)
_LARGEST_FILE = 16 << 20


def read_contract(path: Path) -> Contract:
    """Raises Unreadable if the file is malformed, and a Refusal if its parameters are wrong."""
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise Unreadable(f"{path.name} is larger than 16 MiB")
        data = json.loads(path.read_bytes(), object_pairs_hook=distinct_keys)
    except (OSError, ValueError, RecursionError) as error:
        raise Unreadable(f"cannot read {path.name}: {error}") from None
    try:
        if (version := entry(data, "format", int, 1)) not in FORMATS:
            raise Unreadable(f"{path.name} has format {version}, and this limbcheck reads formats 1 and 2")
        return binary_contract(data, version) if "polynomial" in data else prime_contract(data, version)
    except ValueError as error:
        raise Unreadable(f"{path.name} is not a contract: {error}") from None
