"""libsodium's crypto_scalarmult and crypto_scalarmult_base, and so crypto_box and crypto_kx."""

from limbsmith import BadInput, Field, MontgomeryCurve, Target, export, maa


def adapt(field: Field, curve: object, targets: list[Target]) -> None:
    parameters = isinstance(curve, MontgomeryCurve) and (field.prime, curve.A, curve.base_u, curve.cofactor)
    if parameters != (2**255 - 19, 486662, 9, 8):
        raise BadInput("this is for the curve of p25519")
    for operation in ("scalarmult_base", "scalarmult"):
        export(field, operation, target=[*targets, maa] if targets else None)  # maa runs on any CPU
