"""Tells the recipes which standard curve a spec has. Only the numbers count: a spec may use any name."""

from ..dsl.groups import PrimeGroup
from ..specs.lookup import load_spec


def is_standard(curve: object, entry: str) -> bool:
    """Whether it is the Edwards or Weierstrass curve of that entry of the catalog, with the same base point."""
    if not isinstance(curve, PrimeGroup):
        return False
    known = load_spec(entry).group
    return isinstance(known, PrimeGroup) and (known.field.prime, known.as_json()) == (
        curve.field.prime,
        curve.as_json(),
    )
