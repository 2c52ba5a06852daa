"""Between limbs and field values, and the value that each operation should give."""

from collections.abc import Mapping
from math import prod

from ..contract import Contract
from ..forms import Form
from ..hints import Claim, Located
from ..ladder import reference_round


def split(form: Form, number: int) -> list[int]:
    """Limbs that add up to the number. Only the top one may be wider than its place."""
    ends = zip(form.shifts, form.shifts[1:], strict=False)
    return [*((number % (1 << end)) >> shift for shift, end in ends), number >> form.shifts[-1]]


def evaluate(claim: Claim, values: Mapping[str, int], p: int) -> int:
    return sum(coefficient * prod(values[name] for name in names) for coefficient, names in claim.terms) % p


def expected(contract: Contract, operation: str, result: Located, values: Mapping[str, int], k: int) -> int | None:
    """None where the operation does not fix this result. `values` holds the inputs, and `k` is the scalar."""
    p = contract.prime
    if result.claim:
        return evaluate(result.claim, values, p)
    if operation == "inv":
        return pow(values["a" + result.name[1:-1]], p - 2, p)
    if operation == "equal":
        return int(values["a_0"] == values["b_0"])
    if operation == "sqrt" and result.name == "the return value":
        return int(pow(values["a_0"], (p - 1) // 2, p) <= 1)
    if operation.startswith("scalarmult") and (curve := contract.curve):
        lane = int(result.name.removeprefix("out_")[:-1])
        x1, a24 = values.get(f"u_{lane}", curve.base_u), (curve.A - 2) * pow(4, -1, p)
        k, top = k >> 8 * lane * contract.byte_length, 1 << p.bit_length() - 1
        k, state = (k % top | top) & -curve.cofactor, [1, 0, x1, 1]
        for i in reversed(range(p.bit_length())):
            state = [x % p for x in reference_round(state, (k >> i ^ k >> i + 1) & 1, x1, a24)]
        return state[0] * pow(state[1], p - 2, p) % p
    return None
