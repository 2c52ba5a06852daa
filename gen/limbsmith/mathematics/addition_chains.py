"""Finds a short way to raise to a fixed power."""

import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Move:
    """Start from the power `start`, square it so many times, then multiply by the power `times` (0: do not)."""

    start: int
    squarings: int
    times: int

    @property
    def result(self) -> int:
        return (self.start << self.squarings) + self.times


def find_moves(exponent: int) -> list[Move]:
    """Each move uses only the base and the results of earlier moves. The last result is the exponent."""
    bits = f"{exponent:b}"
    run = len(bits) - len(bits.lstrip("1"))
    chains = dict.fromkeys([_chain(run), *(_chain_through(run, k) for k in range(2, run))])
    candidates = [_by_runs(bits, lengths) for lengths in chains] + [_by_windows(bits, width) for width in range(1, 7)]
    return min(candidates, key=lambda moves: sum(4 * move.squarings + 6 * bool(move.times) for move in moves))


@cache
def _chain(n: int) -> tuple[int, ...]:
    """An addition chain for n in which each term is the one before plus an earlier one."""
    if n <= 3:
        return tuple(range(1, n + 1))
    options = {n // 2, n >> n.bit_length() // 2}
    return min((_chain_through(n, k) for k in sorted(options)), key=len)


@cache
def _chain_through(n: int, k: int) -> tuple[int, ...]:
    """Such a chain that passes through k, by the continued fraction of n / k."""
    quotient, rest = divmod(n, k)
    start = _chain_through(k, rest) if rest > 1 else _chain(k)
    return (*start, *(k * term for term in _chain(quotient)[1:]), *([n] if rest else []))


def _by_runs(bits: str, lengths: tuple[int, ...]) -> list[Move]:
    """Builds 2^n - 1 for each length on the way to the leading run of ones, and spells the rest with those."""
    table = [Move(2**a - 1, b - a, 2 ** (b - a) - 1) for a, b in zip(lengths, lengths[1:], strict=False)]
    return table + _spell(bits, "|".join(f"1{{{length}}}" for length in reversed(lengths)))


def _by_windows(bits: str, width: int) -> list[Move]:
    pattern = "1" if width == 1 else f"1(?:[01]{{0,{width - 2}}}1)?"
    largest = max(int(window, 2) for window in re.findall(pattern, bits))
    table = [Move(1, 1, 0), *(Move(odd, 0, 2) for odd in range(1, largest, 2))] if largest > 1 else []
    return table + _spell(bits, pattern)


def _spell(bits: str, pattern: str) -> list[Move]:
    first, *windows = re.finditer(pattern, bits)
    moves, power, end = [], int(first[0], 2), first.end()
    for window in windows:
        moves.append(Move(power, window.end() - end, int(window[0], 2)))
        power, end = moves[-1].result, window.end()
    return moves + ([Move(power, len(bits) - end, 0)] if end < len(bits) else [])
