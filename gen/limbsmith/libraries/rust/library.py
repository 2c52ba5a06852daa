"""A no_std crate with a safe interface to the field, its formulas, and any curve's scalar multiplications."""

from limbsmith import Field, Target, export, maa, maax
from limbsmith.dsl.names import FIELD_OPERATIONS


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    # A field operation is too short to test the CPU first, so the crate picks its target when it is compiled.
    field_targets = [target for target in targets or [maax] if target.lanes == 1 and target != maa] + [maa]
    for operation in (*FIELD_OPERATIONS, *(formula.name for formula in field.formulas)):
        export(field, operation, target=field_targets)
    for operation in ("scalarmult_base", "scalarmult") if curve else ():
        export(field, operation, target=[*targets, maa] if targets else None)
    return {
        "field_targets": sorted(field_targets, key=lambda target: -len(target.features)),
        "formulas": field.formulas,
        "ignores_top_bits": bool(field.curves and field.prime.bit_length() % 8),
    }
