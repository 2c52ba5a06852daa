"""An implementation of SUPERCOP's crypto_scalarmult, for any Montgomery curve."""

from limbsmith import BadInput, Field, MontgomeryCurve, Target
from limbsmith.libraries.dispatched import export_dispatched


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    if not isinstance(curve, MontgomeryCurve):
        raise BadInput("this needs a spec with a Montgomery curve, such as p25519")
    export_dispatched(field, curve, targets, "scalarmult")
    is_25519 = (field.prime, curve.A, curve.base_u, curve.cofactor) == (2**255 - 19, 486662, 9, 8)
    return {"primitive": "curve25519" if is_25519 else None}
