"""Says in words what a contract is about, so that an edited parameter cannot go unnoticed."""

from .binary.contract import BinaryContract
from .contract import AnyContract, Curve
from .forms import Form
from .groups.kinds import rules_for

STANDARD_CURVES = {
    (2**255 - 19, Curve(486662, 9, 8)): "Curve25519 (X25519 of RFC 7748)",
    (2**448 - 2**224 - 1, Curve(156326, 5, 4)): "Curve448 (X448 of RFC 7748)",
    (2**251 - 9, Curve(4698, 3, 4)): "Nath's M[4698]",
    (2**444 - 17, Curve(4058, 3, 4)): "Nath's M[4058]",
    (2**506 - 45, Curve(996558, 3, 4)): "Nath's M[996558]",
    (2**510 - 75, Curve(952902, 4, 8)): "Nath's M[952902]",
    (2**521 - 1, Curve(1504058, 8, 4)): "Nath's M[1504058]",
}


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
    if isinstance(contract, BinaryContract):
        return contract.describe()
    element = contract.element
    lines = [f"p = {_as_powers(contract.prime)}, on {contract.target}"]
    if curve := contract.curve:
        name = STANDARD_CURVES.get((contract.prime, curve), "not a standard curve")
        lines.append(f"curve A = {curve.A}, base u = {curve.base_u}, cofactor {curve.cofactor}: {name}")
    lines += rules_for(contract).describe() if contract.group else []
    lines.append(f"elements: limbs at bits {', '.join(map(str, element.shifts))}")
    lines += [f"  {line}" for line in describe_bounds(element, contract.prime)]
    if element.montgomery:
        lines.append(f"  in Montgomery form, with R = 2^{element.montgomery}")
    if (lanes := contract.lanes) > 1:
        lines.append(f"  each argument of a field operation holds {lanes}: limb i of lane j is word {lanes} i + j")
    return lines
