"""From a function's bytes and contract to its verdict."""

import sys
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from . import function, windows
from .binary import function as binary
from .binary.contract import BinaryContract
from .objects import ObjectFile
from .operations import is_in_group
from .reading import AnyContract
from .refusal import Obligation, Refusal
from .statement import statement
from .symbols import check_symbol
from .verdicts import Verdict
from .weierstrass import run as weierstrass

_ARITHMETIC = (Obligation.RESULT, Obligation.BOUNDS, Obligation.CARRY, Obligation.HINT)  # an input may show these
_RECURSION_LIMIT = 10_000  # the algebra follows each value's dataflow back to the inputs
shared_image = lru_cache(maxsize=2)(ObjectFile)  # reading an object takes longer than most of its proofs


def check_function(
    code: bytes,
    contract: AnyContract,
    symbol: str,
    counterexamples: bool = False,
    labels: Mapping[str, int] | None = None,
) -> Verdict:
    """`labels` supplies those that the object has lost, as offsets from the symbol."""
    image = ObjectFile(code) if labels else shared_image(code)
    for name, offset in (labels or {}).items():
        image.labels.setdefault(name, image.exported.get(symbol, 0) + offset)
    verdict = _prove(image, contract, symbol)
    if isinstance(contract, BinaryContract):
        return verdict
    if counterexamples and verdict.failed in _ARITHMETIC and not is_in_group(contract, symbol):
        from .counterexamples import find_counterexample  # untrusted, so not even loaded before a refusal

        return replace(verdict, searched=True, counterexample=find_counterexample(image, contract, symbol))
    return verdict


def _prove(image: ObjectFile, contract: AnyContract, symbol: str) -> Verdict:
    started = time.perf_counter()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    try:
        check_symbol(image, contract, symbol)
        if isinstance(contract, BinaryContract):
            obligations = binary.prove_function(image, contract, symbol)
        elif is_in_group(contract, symbol):
            obligations = weierstrass.prove_function(image, contract, symbol)
        else:
            obligations = function.prove_function(image, contract, symbol)
    except Refusal as refusal:
        return _refused(image, symbol, refusal)
    except RecursionError:
        return Verdict(symbol, failed=Obligation.RESULT, reason="a value depends on too long a chain of others")
    return Verdict(symbol, statement(contract, symbol), obligations, time.perf_counter() - started)


def _refused(image: ObjectFile, symbol: str, refusal: Refusal) -> Verdict:
    instruction = "" if refusal.address is None else image.describe(refusal.address, symbol)
    return Verdict(symbol, failed=refusal.obligation, instruction=instruction, reason=refusal.reason)


def check_windows_entry(image: ObjectFile, code: bytes, verdict: Verdict, target: str) -> Verdict:
    """`verdict` is that of the body in `code`, which is proved. `image` has the entries too."""
    try:
        windows.prove_entry(image, shared_image(code), verdict.function, target)
    except Refusal as refusal:
        refusal.reason = f"with {windows.MACRO}, {refusal.reason}"
        return _refused(image, verdict.function, refusal)
    return replace(verdict, obligations=verdict.obligations + 1)
