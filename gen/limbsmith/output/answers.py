"""Known answers for the self-test, computed with big integers. They owe nothing to the generated code."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from ..backend.function import Compiled
from ..dsl.binary import SUBFIELD
from ..dsl.groups import Group
from ..dsl.montgomery import MontgomeryCurve
from ..dsl.spec import BinarySpec
from ..dsl.traced import UserFormula
from ..formulas.values import results_of
from ..mathematics.towers import Tower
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


def group_answer(group: Group) -> dict[str, bytes]:
    """Two scalars and a point, and each operation's result under its name."""
    points, size = group.points, group.scalar_bytes
    k, j, logarithm = (int.from_bytes(hashlib.shake_128(name).digest(size), "little") for name in (b"k", b"j", b"P"))
    multiples = {
        "point": logarithm,
        "scalarmult": k * logarithm,
        "scalarmult_base": k,
        "scalarmult_double": k * logarithm + j,
    }
    found = {"k": k.to_bytes(size, group.scalar_order), "j": j.to_bytes(size, group.scalar_order)}
    for name in ("point", *(name for name in group.operations if name in multiples)):
        point = points.times(multiples[name] % points.order, points.base)
        assert point
        found[name] = group.encoded(point)
    if "decompress" in group.operations:
        found["compressed"] = bytes([2 + found["point"][-1] % 2]) + found["point"][:size]
    return found


def formula_answers(formula: UserFormula) -> list[list[int]]:
    """The inputs and then the results: for drawn inputs, twice, and for zeros, which a select() may test."""
    p, count = formula.field.prime, len(formula.claim.arguments)
    size = (p.bit_length() + 7) // 8 + 8
    drawn = [int.from_bytes(hashlib.shake_128(b"%d" % i).digest(size), "little") % p for i in range(2 * count)]
    return [[*x, *results_of(formula.claim, p, x)] for x in (drawn[:count], drawn[count:], [0] * count)]


@dataclass(frozen=True)
class BinaryAnswer:
    symbol: str
    to_bytes: str  # the symbol that makes the result canonical
    operands: int
    strings: list[bytes]  # two operands, and the canonical result
    target: Target = clmul


def _binary_result(field: Tower, operation: str, extended: bool, a: int, b: int) -> int:
    operations: dict[str, Callable[[], int]] = {
        "from_bytes": lambda: a,
        "to_bytes": lambda: a,
        "add": lambda: a ^ b,
        "mul": lambda: field.times(a, b),
        "sqr": lambda: field.times(a, a),
        "inv": lambda: field.over(1, a),
        "sqrt": lambda: field.root(a),
        "halftrace": lambda: field.halftrace(a) if extended else field.subfield_halftrace(a),
    }
    return operations[operation]()


def binary_answer(spec: BinarySpec, function: Compiled) -> BinaryAnswer:
    field, operation = spec.field.tower, function.operation.removeprefix(SUBFIELD)
    parts = 1 + (spec.field.extended and operation == function.operation)
    operands = [hashlib.shake_128(name).digest(16 * parts) for name in (b"a", b"b")]
    result = _binary_result(
        field, operation, parts == 2, *(field.reduced(int.from_bytes(x, "little")) for x in operands)
    )
    return BinaryAnswer(
        symbol=function.symbol,
        to_bytes=function.symbol.removesuffix(operation) + "to_bytes",
        operands=len(function.arguments) - 1,
        strings=[*operands, result.to_bytes(16 * parts, "little")],
    )
