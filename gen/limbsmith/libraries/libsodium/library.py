"""libsodium's X25519, and so crypto_box and crypto_kx; or the multiplications in its crypto_sign."""

from limbsmith import BadInput, Field, MontgomeryCurve, Target
from limbsmith.libraries.dispatched import export_dispatched
from limbsmith.libraries.standard import is_standard


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    parameters = isinstance(curve, MontgomeryCurve) and (field.prime, curve.A, curve.base_u, curve.cofactor)
    signs = is_standard(curve, "edwards25519")
    if parameters != (2**255 - 19, 486662, 9, 8) and not signs:
        raise BadInput("this is for the curves of p25519 and edwards25519")
    export_dispatched(field, curve, targets, "scalarmult_double" if signs else "scalarmult")
    return {"scheme": "Ed25519" if signs else "X25519"}
