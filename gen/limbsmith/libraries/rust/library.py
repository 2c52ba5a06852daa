"""A no_std crate with a safe interface to the field and, if there is a curve, to its scalar multiplications."""

from limbsmith import Field, Target, export, maa, maax

OPERATIONS = ("from_bytes", "to_bytes", "add", "sub", "neg", "mul", "sqr", "mul_small", "cswap", "equal", "inv")


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    # A field operation is too short to test the CPU first, so the crate picks its target when it is compiled.
    field_targets = [target for target in targets or [maax] if target.lanes == 1 and target != maa] + [maa]
    operations = [*OPERATIONS, *(["sqrt"] if field.prime % 8 != 1 else [])]
    for operation in operations:
        export(field, operation, target=field_targets)
    for operation in ("scalarmult_base", "scalarmult") if curve else ():
        export(field, operation, target=[*targets, maa] if targets else None)
    return {
        "field_targets": sorted(field_targets, key=lambda target: -len(target.features)),
        "has_sqrt": "sqrt" in operations,
    }
