"""JSON for files that are kept under version control."""

import json
from typing import Any


def laid_out(data: Any, indent: str = "") -> str:
    """JSON with each innermost object on one line, so that a change shows as a small difference."""
    items = list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []
    if not any(
        isinstance(item, dict) or (isinstance(item, list) and item and isinstance(item[0], dict)) for item in items
    ):
        return json.dumps(data)
    keys = [json.dumps(key) + ": " for key in data] if isinstance(data, dict) else [""] * len(items)
    lines = [f"{indent} {key}{laid_out(item, indent + ' ')}" for key, item in zip(keys, items, strict=True)]
    opening, closing = "{}" if isinstance(data, dict) else "[]"
    return f"{opening}\n" + ",\n".join(lines) + f"\n{indent}{closing}"


def without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object for `json.loads`, which by itself lets the last of two members win."""
    found: dict[str, Any] = {}
    for key, value in members:
        if key in found:
            raise ValueError(f"an object has the key {key[:40]!r} twice")
        found[key] = value
    return found
