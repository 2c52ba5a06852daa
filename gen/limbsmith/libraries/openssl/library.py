"""OpenSSL's whole X25519 or X448: the shared secret, and the public key."""

from limbsmith import BadInput, Field, MontgomeryCurve, Target, export, maa

CURVES = {(2**255 - 19, 486662, 9, 8): "x25519", (2**448 - 2**224 - 1, 156326, 5, 4): "x448"}


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    found = isinstance(curve, MontgomeryCurve) and CURVES.get((field.prime, curve.A, curve.base_u, curve.cofactor))
    if not found:
        raise BadInput("this is for the curves of p25519 and p448")
    for operation in ("scalarmult_base", "scalarmult"):
        export(field, operation, target=[*targets, maa] if targets else None)  # maa runs on any CPU
    return {"function": f"ossl_{found}", "replaced": "curve25519.c" if found == "x25519" else "curve448/curve448.c"}
