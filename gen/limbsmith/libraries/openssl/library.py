"""OpenSSL's whole X25519 or X448, or the multiplications in its Ed25519 or Ed448."""

from limbsmith import BadInput, Field, MontgomeryCurve, Target
from limbsmith.libraries.dispatched import export_dispatched
from limbsmith.libraries.standard import is_standard

MONTGOMERY = {(2**255 - 19, 486662, 9, 8): "X25519", (2**448 - 2**224 - 1, 156326, 5, 4): "X448"}
EDWARDS = {"edwards25519": "Ed25519", "edwards448": "Ed448"}
CHANGED = {
    "X25519": "curve25519.c",
    "X448": "curve448/curve448.c",
    "Ed25519": "curve25519.c",
    "Ed448": "curve448/eddsa.c",
}


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    if isinstance(curve, MontgomeryCurve):
        scheme = MONTGOMERY.get((field.prime, curve.A, curve.base_u, curve.cofactor))
    else:
        scheme = next((scheme for entry, scheme in EDWARDS.items() if is_standard(curve, entry)), None)
    if not scheme:
        raise BadInput("this is for the curves of p25519, p448, edwards25519 and edwards448")
    signs = scheme in EDWARDS.values()
    export_dispatched(field, curve, targets, "scalarmult_double" if signs else "scalarmult")
    return {"scheme": scheme, "signs": signs, "function": f"ossl_{scheme.lower()}", "changed": CHANGED[scheme]}
