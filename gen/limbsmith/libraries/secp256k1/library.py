"""libsecp256k1's 5x52 multiplication and squaring."""

from limbsmith import BadInput, Field, Target, Unsaturated, export, maa, maax, mxaa


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    if field.prime != 2**256 - 2**32 - 977:
        raise BadInput("this is for the field of secp256k1")
    if targets[1:] or not set(targets) <= {maa, mxaa, maax}:
        raise BadInput("give one of the targets maa, mxaa and maax, since libsecp256k1 does not test the CPU")
    limbs = Unsaturated([52] * 4 + [48])
    taken = [2**56 - 1] * 4 + [2**52 - 1]  # magnitude 8
    given = [2**52 - 1] * 4 + [2 * (2**48 - 1)]  # magnitude 1
    for operation in ("mul", "sqr"):
        symbol = f"secp256k1_fe_{operation}_inner"
        export(field, operation, symbol, target=targets or maa, layout=limbs, input=taken, output=given)
    return {"taken": taken, "given": given}
