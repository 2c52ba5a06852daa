"""A no_std crate with a safe interface to the field, its formulas, and any curve with its scalars."""

from limbsmith import Field, Target, export, maa, maax
from limbsmith.dsl.groups import PrimeGroup
from limbsmith.dsl.names import FIELD_OPERATIONS

PARAMETERS = {
    "scalarmult_base": "out: *mut u8, k: *const u8",
    "scalarmult": "out: *mut u8, k: *const u8, point: *const u8",
    "scalarmult_double": "out: *mut u8, k: *const u8, point: *const u8, j: *const u8",
    "decompress": "point: *mut u8, compressed: *const u8",
}


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    # A field operation is too short to test the CPU first, so the crate picks its target when it is compiled.
    field_targets = [target for target in targets or [maax] if target.lanes == 1 and target != maa] + [maa]
    for one in [field, curve.scalars] if isinstance(curve, PrimeGroup) else [field]:
        for operation in (*FIELD_OPERATIONS, *(formula.name for formula in one.formulas)):
            export(one, operation, target=field_targets)
    on_points: tuple[str, ...] = ("scalarmult_base", "scalarmult") if curve else ()
    curve_targets = [*targets, maa]
    if isinstance(curve, PrimeGroup):
        on_points, curve_targets = curve.operations, [target for target in curve_targets if target in curve.targets()]
    for operation in on_points:
        export(field, operation, target=curve_targets if targets else None)
    return {
        "field_targets": sorted(field_targets, key=lambda target: -len(target.features)),
        "formulas": field.formulas,
        "ignores_top_bits": bool(field.curves and field.prime.bit_length() % 8),
        "on_points": {operation: PARAMETERS[operation] for operation in on_points},
    }
