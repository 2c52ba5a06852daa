"""Known answers for the self-test of a binary field's functions."""

import hashlib
from dataclasses import dataclass

from limbcheck.binary.contract import FIELD_OPERATIONS, SUBFIELD
from limbcheck.binary.field import tower
from limbcheck.binary.polynomials import ONE, Polynomial

from ..backend.function import Compiled
from .spec import BinarySpec


@dataclass(frozen=True)
class KnownAnswer:
    symbol: str
    to_bytes: str  # the symbol that makes the result canonical
    operands: int
    strings: list[bytes]  # two operands, and the canonical result


def known_answer(spec: BinarySpec, function: Compiled) -> KnownAnswer:
    field, operation = tower(spec.field.polynomial), function.operation.removeprefix(SUBFIELD)
    parts = 1 + (spec.field.extended and operation == function.operation)
    operands = [hashlib.shake_128(name).digest(16 * parts) for name in (b"a", b"b")]
    values = [Polynomial(field, {ONE: field.reduced(int.from_bytes(x, "little"))}) for x in operands]
    result = FIELD_OPERATIONS[operation][2](field.degree * parts, *values[: len(function.arguments) - 1])
    return KnownAnswer(
        symbol=function.symbol,
        to_bytes=function.symbol.removesuffix(operation) + "to_bytes",
        operands=len(function.arguments) - 1,
        strings=[*operands, result.terms.get(ONE, 0).to_bytes(16 * parts, "little")],
    )
