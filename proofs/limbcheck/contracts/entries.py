"""Reads the entries of a contract's JSON. Whatever is malformed raises a ValueError."""

import re
from collections import Counter
from typing import Any, TypeVar

_TERM = re.compile(r"([+-]) *(?:(\d+) *\* *)?(?:2\^(\d{1,4})|(p)|(0x[0-9a-fA-F]+|\d+)) *", re.ASCII)
_T = TypeVar("_T")


def only(data: Any, *keys: str) -> None:
    """Establishes that it is an object with no other keys. A misspelt one would leave a default in force."""
    if not isinstance(data, dict):
        raise ValueError(f"{str(data)[:40]!r} is not an object")
    if others := data.keys() - keys:
        raise ValueError(f"{min(others)[:40]!r} is not one of {', '.join(keys)}")


def entry(data: Any, key: str, kind: type[_T], default: _T | None = None) -> _T:
    """The key's value, which has exactly that type. Without a default, the key is required."""
    value = data.get(key, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key!r} is missing, or is not of type {kind.__name__}")
    return value


def integer(value: Any, p: int | None = None) -> int:
    """A number, or a sum like "2^255 - 19" or "2*p - 1". Large ones are strings, since many JSON readers round."""
    text = str(value).strip() if type(value) in (int, str) else ""
    text = text if text.startswith("-") else f"+{text}"
    if len(text) > 700 or _TERM.sub("", text) or (p is None and "p" in text):
        raise ValueError(f"{str(value)[:40]!r} is not an integer, or a sum like 2^255 - 19, of up to 700 characters")
    total = 0
    for sign, factor, exponent, _, digits in _TERM.findall(text):
        total += int(sign + (factor or "1")) * (
            1 << int(exponent) if exponent else int(digits, 0) if digits else p or 0
        )
    return total


def integers(data: Any, *keys: str) -> list[int]:
    """From an object that has just these keys."""
    only(data, *keys)
    return [integer(data.get(key)) for key in keys]


def distinct_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Establishes that no key is repeated. JSON's reader would keep the last, where a person may read the first."""
    if repeated := [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]:
        raise ValueError(f"an object has the key {repeated[0][:40]!r} twice")
    return dict(pairs)
