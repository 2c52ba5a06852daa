"""Says in words what a contract is about, so that an edited parameter cannot go unnoticed."""

from .binary.contract import BinaryContract
from .binary.curve import Curve as BinaryCurve
from .binary.field import polynomial_text
from .binary.operations import FIELD_OPERATIONS, SUBFIELD
from .contract import Contract, Curve
from .forms import Form
from .operations import IN_A_GROUP, OPERATIONS, element_bounds, is_in_group
from .reading import AnyContract
from .weierstrass.curve import curve_of
from .x86 import TARGET_FEATURES

STANDARD_CURVES = {
    (2**255 - 19, Curve(486662, 9, 8)): "Curve25519 (X25519 of RFC 7748)",
    (2**448 - 2**224 - 1, Curve(156326, 5, 4)): "Curve448 (X448 of RFC 7748)",
    (2**251 - 9, Curve(4698, 3, 4)): "Nath's M[4698]",
    (2**444 - 17, Curve(4058, 3, 4)): "Nath's M[4058]",
    (2**506 - 45, Curve(996558, 3, 4)): "Nath's M[996558]",
    (2**510 - 75, Curve(952902, 4, 8)): "Nath's M[952902]",
    (2**521 - 1, Curve(1504058, 8, 4)): "Nath's M[1504058]",
}
GLS254 = BinaryCurve(
    polynomial=2**127 + 2**63 + 1,
    b=0x54045144410401544101540540515101,
    order=0x1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA6B89E49D3FECD828CA8D66BF4B88ED5,
    base=(
        0x358D7917D6E9B5A7550B1B083BC299F3_4A21A3666CF9CAEBD812FA19DF9A3380,
        0x2AD4E15A695FD54011BA179D5F4B44FC_6690CB7B914B7C4018E7475D9C2B1C13,
    ),
)


def _as_powers(value: int) -> str:
    """A short sum of powers of two where there is one, and hexadecimal otherwise."""
    terms, rest = list[str](), value
    while abs(rest) >= 1 << 16 and len(terms) < 6:
        exponent = (3 * abs(rest) // 2).bit_length() - 1
        terms.append(f"{'-' if rest < 0 else '+'} 2^{exponent}")
        rest -= (1 << exponent) * (-1 if rest < 0 else 1)
    if abs(rest) >= 1 << 16:
        return hex(value)
    if rest:
        terms.append(f"{'-' if rest < 0 else '+'} {abs(rest)}")
    return " ".join(terms).removeprefix("+ ")


def describe_bounds(form: Form, prime: int) -> list[str]:
    ranges = [f"{low:#x} to {high:#x}" for low, high in zip(form.low, form.high, strict=True)]
    by_range = {text: [str(i) for i, other in enumerate(ranges) if other == text] for text in ranges}
    lines = [f"limb {', '.join(limbs)}: {text}" for text, limbs in by_range.items()]
    if form.most is not None:
        lines.append(f"sum at most {'p - 1' if form.most == prime - 1 else _as_powers(form.most)}")
    return lines


def describe(contract: AnyContract) -> list[str]:
    lines = _describe_binary(contract) if isinstance(contract, BinaryContract) else _describe_prime(contract)
    if all(function.precautions.listed_instructions for function in contract.functions.values()):
        lines.append("timing: secrets meet only instructions on Intel's data-independent list")
    else:
        lines.append("timing: format 1 does not claim that the instructions are on Intel's data-independent list")
    if "AVX2" in TARGET_FEATURES[contract.target] and isinstance(contract, Contract):
        lines.append("  on some Intel CPUs a vector product's time is constant only in a function that sets MXCSR")
    return lines


def _describe_prime(contract: Contract) -> list[str]:
    element = contract.element
    lines = [f"p = {_as_powers(contract.prime)}, on {contract.target}"]
    if curve := contract.curve:
        name = STANDARD_CURVES.get((contract.prime, curve), "not a standard curve")
        lines.append(f"curve A = {curve.A}, base u = {curve.base_u}, cofactor {curve.cofactor}: {name}")
    lines += curve_of(contract).describe() if contract.group else []
    lines.append(f"elements: limbs at bits {', '.join(map(str, element.shifts))}")
    lines += [f"  {line}" for line in describe_bounds(element, contract.prime)]
    if element.montgomery:
        lines.append(f"  in Montgomery form, with R = 2^{element.montgomery}")
    if (lanes := contract.lanes) > 1:
        lines.append(f"  each argument of a field operation holds {lanes}: limb i of lane j is word {lanes} i + j")
    return lines


def _describe_binary(contract: BinaryContract) -> list[str]:
    extension = ", extended by u with u^2 = u + 1" if contract.extended else ""
    lines = [f"GF(2)[z] / ({polynomial_text(contract.polynomial)}){extension}, on {contract.target}"]
    if curve := contract.curve:
        name = "GLS254 of Oliveira et al." if curve == GLS254 else "not a standard curve"
        lines.append(f"curve y^2 + xy = x^3 + u x^2 + {curve.b:#x}: {name}")
        lines += [f"  order {curve.order:#x}, cofactor 2", f"  base x = {curve.base[0]:#x}, y = {curve.base[1]:#x}"]
        lines.append("  points: x and then y, as canonical elements; the group is the subgroup of that order")
        lines.append("  scalars: any 32 bytes, little-endian")
    parts = ", for c0 and then for c1 of c0 + c1 u" if contract.extended else ""
    return [*lines, f"elements: any 128 bits, little-endian with bit i for z^i{parts}"]


def statement(contract: AnyContract, symbol: str) -> str:
    claimed = contract.functions[symbol].precautions
    precautions = ["wipes its stack and registers" if claimed.wipes else "no wiping claimed"]
    precautions += ["sets MXCSR"] if claimed.sets_mxcsr else []
    first, newline, rest = _result(contract, symbol).partition("\n")
    return f"{first} [{'; '.join(precautions)}]{newline}{rest}"


def _result(contract: AnyContract, symbol: str) -> str:
    if isinstance(contract, BinaryContract):
        operation = contract.functions[symbol].operation
        where = ", in the subfield" if operation.startswith(SUBFIELD) else ""
        return IN_A_GROUP.get(operation) or FIELD_OPERATIONS[operation.removeprefix(SUBFIELD)][1] + where
    function = contract.functions[symbol]
    if is_in_group(contract, symbol):
        return IN_A_GROUP[function.operation]
    lines = [OPERATIONS[function.operation][1]]
    bounds = element_bounds(function)
    if any(form != contract.element for form in bounds.values()):
        lines += [f"{side}: {'; '.join(describe_bounds(form, contract.prime))}" for side, form in bounds.items()]
    if output := bounds.get("output"):
        inputs = {name: element_bounds(other).get("input", output) for name, other in contract.functions.items()}
        if narrower := [name for name, form in inputs.items() if not form.contains(output)]:
            lines.append(f"an output is not always a valid input to {', '.join(narrower)}")
    return "\n    ".join(lines)
