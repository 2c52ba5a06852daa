"""Known answers for the self-test, computed with big integers. They owe nothing to the generated code."""

import hashlib
from dataclasses import dataclass

from limbcheck.fields.tower import tower
from limbcheck.binary.operations import FIELD_OPERATIONS, SUBFIELD
from limbcheck.fields.polynomials import ONE, Polynomial

from ..backend.function import Compiled
from ..dsl.montgomery import MontgomeryCurve
from ..dsl.spec import BinarySpec
from ..targets import Target, clmul


def curve_answer(curve: MontgomeryCurve, seed: int) -> list[bytes]:
    """k, u, their product, and the product of k and the base point."""
    size = curve.field.byte_length
    k, u = (int.from_bytes(hashlib.shake_128(bytes([seed, i])).digest(size), "little") for i in range(2))
    return [x.to_bytes(size, "little") for x in (k, u, _ladder(curve, k, u), _ladder(curve, k, curve.base_u))]


def _ladder(curve: MontgomeryCurve, k: int, u: int) -> int:
    p, bits = curve.field.prime, curve.field.prime.bit_length()
    k, u = (k % (1 << bits) | 1 << bits - 1) & -curve.cofactor, u % (1 << bits)
    points = [(1, 0), (u, 1)]
    for bit in map(int, f"{k:b}"):
        (x, z), (other_x, other_z) = points[bit], points[1 - bit]
        points[1 - bit] = (x * other_x - z * other_z) ** 2 % p, u * (x * other_z - z * other_x) ** 2 % p
        points[bit] = (x * x - z * z) ** 2 % p, 4 * x * z * (x * x + curve.A * x * z + z * z) % p
    return points[0][0] * pow(points[0][1], p - 2, p) % p


@dataclass(frozen=True)
class BinaryAnswer:
    symbol: str
    to_bytes: str  # the symbol that makes the result canonical
    operands: int
    strings: list[bytes]  # two operands, and the canonical result
    target: Target = clmul


def binary_answer(spec: BinarySpec, function: Compiled) -> BinaryAnswer:
    field, operation = tower(spec.field.polynomial), function.operation.removeprefix(SUBFIELD)
    parts = 1 + (spec.field.extended and operation == function.operation)
    operands = [hashlib.shake_128(name).digest(16 * parts) for name in (b"a", b"b")]
    values = [Polynomial(field, {ONE: field.reduced(int.from_bytes(x, "little"))}) for x in operands]
    result = FIELD_OPERATIONS[operation][2](field.degree * parts, *values[: len(function.arguments) - 1])
    return BinaryAnswer(
        symbol=function.symbol,
        to_bytes=function.symbol.removesuffix(operation) + "to_bytes",
        operands=len(function.arguments) - 1,
        strings=[*operands, result.terms.get(ONE, 0).to_bytes(16 * parts, "little")],
    )
