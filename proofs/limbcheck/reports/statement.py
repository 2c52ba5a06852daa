"""Says in words what a contract is about, so that an edited parameter cannot go unnoticed."""

from ..arithmetic.forms import Form
from ..contracts.contract import Contract, Curve
from ..contracts.operations import Holds
from ..fields.tower import polynomial_text
from ..rules.functions import group_rule

STANDARD_CURVES = {
    (2**255 - 19, Curve(486662, 9, 8)): "Curve25519 (X25519 of RFC 7748)",
    (2**448 - 2**224 - 1, Curve(156326, 5, 4)): "Curve448 (X448 of RFC 7748)",
    (2**251 - 9, Curve(4698, 3, 4)): "Nath's M[4698]",
    (2**444 - 17, Curve(4058, 3, 4)): "Nath's M[4058]",
    (2**506 - 45, Curve(996558, 3, 4)): "Nath's M[996558]",
    (2**510 - 75, Curve(952902, 4, 8)): "Nath's M[952902]",
    (2**521 - 1, Curve(1504058, 8, 4)): "Nath's M[1504058]",
}
# By the prime or the polynomial, a, b and the base point.
STANDARD_GROUPS = {
    (
        2**256 - 2**224 - 2**96 + 2**64 - 1,
        -3,
        0x28E9FA9E9D9F5E344D5A9E4BCF6509A7F39789F515AB8F92DDBCBD414D940E93,
        0x32C4AE2C1F1981195F9904466A39C9948FE30BBFF2660BE1715A4589334C74C7,
        0xBC3736A2F4F6779C59BDCEE36B692153D0A9877CC62A474002DF32E52139F0A0,
    ): "SM2 (GB/T 32918)",
    (
        2**256 - 2**224 + 2**192 + 2**96 - 1,
        -3,
        0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
        0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
        0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
    ): "NIST P-256",
    (
        2**127 + 2**63 + 1,
        None,
        0x54045144410401544101540540515101,
        0x358D7917D6E9B5A7550B1B083BC299F3_4A21A3666CF9CAEBD812FA19DF9A3380,
        0x2AD4E15A695FD54011BA179D5F4B44FC_6690CB7B914B7C4018E7475D9C2B1C13,
    ): "GLS254 of Oliveira et al.",
}
_NOT_STANDARD = "not a standard curve"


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
    """A line for each range that some limbs share, and one for any bound on the sum."""
    ranges = [f"{low:#x} to {high:#x}" for low, high in zip(form.low, form.high, strict=True)]
    by_range = {text: [str(i) for i, other in enumerate(ranges) if other == text] for text in ranges}
    lines = [f"limb {', '.join(limbs)}: {text}" for text, limbs in by_range.items()]
    if form.most is not None:
        lines.append(f"sum at most {'p - 1' if form.most == prime - 1 else _as_powers(form.most)}")
    return lines


def describe(contract: Contract) -> list[str]:
    """All that the contract chose for the whole file. Raises a Refusal if its group's numbers are wrong."""
    if contract.group:
        group_rule(contract)
    lines = _describe_binary(contract) if contract.polynomial else _describe_prime(contract)
    listed = all(function.precautions.listed_instructions for function in contract.functions.values())
    return lines + contract.isa.describe_timing(listed)


def _describe_prime(contract: Contract) -> list[str]:
    """The prime, any curve, and the layout."""
    element = contract.element
    lines = [f"p = {_as_powers(contract.prime)}, on {contract.target}"]
    if curve := contract.curve:
        name = STANDARD_CURVES.get((contract.prime, curve), _NOT_STANDARD)
        lines.append(f"curve A = {curve.A}, base u = {curve.base_u}, cofactor {curve.cofactor}: {name}")
    if contract.group:
        b, x, y, order = (contract.group.numbers[key] for key in ("b", "x", "y", "order"))
        a = (contract.group.numbers.get("a", -3) + 3) % contract.prime - 3
        name = STANDARD_GROUPS.get((contract.prime, a, b, x, y), _NOT_STANDARD)
        lines.append(f"curve y^2 = x^3 {f'- {-a}' if a < 0 else f'+ {a:#x}'} x + {b:#x}: {name}")
        lines += [f"  base point ({x:#x}, {y:#x})", f"  of prime order {order:#x}, which is the whole group"]
        lines.append("  k, x and y are big-endian; a point is x and then y, each below p")
    lines.append(f"elements: limbs at bits {', '.join(map(str, element.shifts))}")
    lines += [f"  {line}" for line in describe_bounds(element, contract.prime)]
    if element.montgomery:
        lines.append(f"  in Montgomery form, with R = 2^{element.montgomery}")
    if (lanes := contract.lanes) > 1:
        lines.append(f"  each argument of a field operation holds {lanes}: limb i of lane j is word {lanes} i + j")
    return lines


def _describe_binary(contract: Contract) -> list[str]:
    """The polynomial, any curve, and the layout."""
    extension = ", extended by u with u^2 = u + 1" if contract.extended else ""
    lines = [f"GF(2)[z] / ({polynomial_text(contract.polynomial)}){extension}, on {contract.target}"]
    if contract.group:
        b, x, y, order = (contract.group.numbers[key] for key in ("b", "x", "y", "order"))
        name = STANDARD_GROUPS.get((contract.polynomial, None, b, x, y), _NOT_STANDARD)
        lines.append(f"curve y^2 + xy = x^3 + u x^2 + {b:#x}: {name}")
        lines += [f"  order {order:#x}, cofactor 2", f"  base x = {x:#x}, y = {y:#x}"]
        lines.append("  points: x and then y, as canonical elements; the group is the subgroup of that order")
        lines.append("  scalars: any 32 bytes, little-endian")
    parts = ", for c0 and then for c1 of c0 + c1 u" if contract.extended else ""
    return [*lines, f"elements: any 128 bits, little-endian with bit i for z^i{parts}"]


def statement(contract: Contract, symbol: str) -> str:
    """What is proved of one function, with all that the contract chose for it alone."""
    function = contract.functions[symbol]
    precautions = ["wipes its stack and registers" if function.precautions.wipes else "no wiping claimed"]
    precautions += [f"sets {contract.isa.timing_mode}"] if function.precautions.sets_timing_mode else []
    first, newline, rest = contract.operation_of(function).statement.partition("\n")
    lines = [f"{first} [{'; '.join(precautions)}]{newline}{rest}"]
    bounds = {} if contract.polynomial else _element_bounds(contract, symbol)
    if any(form != contract.element for form in bounds.values()):
        lines += [f"{side}: {'; '.join(describe_bounds(form, contract.prime))}" for side, form in bounds.items()]
    if output := bounds.get("output"):
        inputs = {name: _element_bounds(contract, name).get("input", output) for name in contract.functions}
        if narrower := [name for name, form in inputs.items() if not form.contains(output)]:
            lines.append(f"an output is not always a valid input to {', '.join(narrower)}")
    return "\n    ".join(lines)


def _element_bounds(contract: Contract, symbol: str) -> dict[str, Form]:
    """Its "input" and "output" bounds, but only where it takes or gives elements: bytes have fixed bounds."""
    function = contract.functions[symbol]
    operation = function.program.operation if function.program else contract.operations.get(function.operation)
    elements = [x for x in operation.arguments if x.holds == Holds.ELEMENT] if operation else []
    taken = {"input": function.input} if any(x.is_read for x in elements) else {}
    return taken | ({"output": function.output} if any(x.is_written for x in elements) else {})
