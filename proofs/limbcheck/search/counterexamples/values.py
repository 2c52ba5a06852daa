"""Between limbs and field values, and the value that each operation should give."""

from collections.abc import Mapping
from math import prod

from ...arithmetic.claims import PrimeClaim
from ...arithmetic.forms import Form
from ...contracts.contract import Contract
from ...contracts.hints import Located
from ...contracts.operations import RETURNED
from ...contracts.signatures import element_name, wanted
from ...fields.polynomials import constant
from ...rules.montgomery.ladder import reference_round


def split(form: Form, number: int) -> list[int]:
    """Limbs that add up to the number. Only the top one may be wider than its place."""
    ends = zip(form.shifts, form.shifts[1:], strict=False)
    return [*((number % (1 << end)) >> shift for shift, end in ends), number >> form.shifts[-1]]


def evaluate(claim: PrimeClaim, values: Mapping[str, int], p: int) -> int:
    return sum(coefficient * prod(values[name] for name in names) for coefficient, names in claim.terms) % p


def formula_results(contract: Contract, symbol: str, values: Mapping[str, int]) -> dict[str, int | None]:
    """By their names, if the function is a formula."""
    if not (program := contract.functions[symbol].program):
        return {}
    found: dict[str, int | None] = {}
    field, (result, *taken) = contract.field, program.operation.arguments
    for lane in range(contract.lanes):
        arguments = [[constant(field, values[element_name(x, i, lane)]) for i in range(x.length)] for x in taken]
        results = program.evaluate(field, arguments, lambda value: value)
        found |= {f"{element_name(result, i, lane)}'": value.number for i, value in enumerate(results)}
    return found


def expected(contract: Contract, symbol: str, result: Located, values: Mapping[str, int], k: int) -> int | None:
    """None where the operation does not fix this result. `values` holds the inputs, and `k` is the scalar."""
    p, field, operation = contract.prime, contract.field, contract.functions[symbol].operation
    if operation.startswith("decode"):
        return values["in < p"] * (1 if result.name == RETURNED else values["in_0"])
    numbers = {name: constant(field, value) for name, value in values.items()}
    if (meaning := wanted(contract, contract.functions[symbol], result, numbers)) is not None:
        return meaning.number
    if operation == "sqrt" and result.name == RETURNED:
        return int(pow(values["a_0"], (p - 1) // 2, p) <= 1)
    if operation.startswith("scalarmult") and (curve := contract.curve):
        lane = int(result.name.removeprefix("out_")[:-1])
        x1, a24 = constant(field, values.get(f"u_{lane}", curve.base_u)), (curve.A - 2) * pow(4, -1, p)
        k, top = k >> 8 * lane * contract.byte_length, 1 << p.bit_length() - 1
        k, state = (k % top | top) & -curve.cofactor, [x1**0, x1 * 0, x1, x1**0]
        for i in reversed(range(p.bit_length())):
            state = reference_round(state, (k >> i ^ k >> i + 1) & 1, x1, a24)
        return (state[0] * state[1].inverse()).number
    return None
