"""Specs of small curves, which are quick to generate."""

from pathlib import Path

from tests.curves import TOY_EDWARDS, TOY_KOBLITZ, TOY_UNTWISTED
from tests.support import write_spec

TOYS = {
    "koblitz": ("WeierstrassCurve", *TOY_KOBLITZ),
    "twisted": ("EdwardsCurve", *TOY_EDWARDS),
    "untwisted": ("EdwardsCurve", *TOY_UNTWISTED),
}
SCALAR_FORMULA = "@formula(curve.scalars)\ndef muladd(a, b, c):\n    return a * b + c"


def toy_spec(folder: Path, toy: str, *lines: str) -> Path:
    """Its variables are `f` and `curve`. The first of `lines` is its line 4."""
    kind, prime, numbers = TOYS[toy]
    return write_spec(folder, prime, f"curve = {kind}(f, **{numbers})", *lines)
