"""Steps as a spec writes them."""

from collections.abc import Iterable

from .program import Register

MOST_SHIFT = 4096


def term_text(register: Register, factor: int) -> str:
    if factor == 1:
        return repr(register)
    if factor > 0 and factor.bit_count() == 1 and factor.bit_length() <= MOST_SHIFT:
        return f"shift({register!r}, {factor.bit_length() - 1})"
    return f"times({register!r}, {factor if abs(factor) < 2**16 else hex(factor)})"


def add_text(target: Register, terms: Iterable[tuple[Register, int]], fits: int | None = None) -> str:
    words = [repr(target), *(term_text(*term) for term in terms), *([f"fits={fits}"] if fits else [])]
    return f"add({', '.join(words)})"


def split_text(source: Register, bits: int, low: Register, high: Register) -> str:
    return f"split({source!r}, {bits}, {low!r}, {high!r})"
