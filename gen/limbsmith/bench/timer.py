"""Runs harness.c on a list of calls."""

import ctypes
import os
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

from .native import Argument, Function, Library, as_word

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Call:
    """A call with up to 17 arguments. Repeating it is a dependent chain if its output is an input."""

    function: Function
    arguments: tuple[Argument, ...]


class _Contestant(ctypes.Structure):
    _fields_ = (
        ("function", ctypes.c_void_p),
        ("arguments", ctypes.c_size_t * 17),
        ("count", ctypes.c_size_t),
        ("calls", ctypes.c_uint64),
        ("best_ticks", ctypes.c_uint64),
    )


@cache
def _harness() -> ctypes.CDLL:
    harness = Library.from_source(Path(__file__).with_name("harness.c")).handle
    harness.race.argtypes = (ctypes.POINTER(_Contestant), ctypes.c_size_t, ctypes.c_double)
    harness.race.restype = None
    return harness


def race(calls: Mapping[Key, Call], seconds: float) -> dict[Key, float]:
    """The least rdtsc ticks per call, with all calls taking turns on one core for about `seconds`."""
    if not calls:
        return {}
    harness = _harness()
    entries = (_Contestant * len(calls))(
        *(_Contestant(x.function.address, tuple(map(as_word, x.arguments)), len(x.arguments)) for x in calls.values())
    )
    allowed_cpus = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {harness.current_cpu()})
    try:
        harness.race(entries, len(entries), seconds)
    finally:
        os.sched_setaffinity(0, allowed_cpus)
    return {key: entry.best_ticks / entry.calls for key, entry in zip(calls, entries, strict=True)}


def format_ticks(ticks: float) -> str:
    return f"{ticks:,.1f}" if ticks < 1000 else f"{ticks:,.0f}"
