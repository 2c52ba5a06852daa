"""libsecp256k1's multiplications by a secret scalar."""

from limbsmith import BadInput, Field, Target
from limbsmith.libraries.dispatched import export_dispatched
from limbsmith.libraries.standard import is_standard


def adapt(field: Field, curve: object, targets: list[Target]) -> None:
    if not is_standard(curve, "secp256k1"):
        raise BadInput("this is for the curve of secp256k1")
    export_dispatched(field, curve, targets, "scalarmult")
