"""What the self-test program is told: layouts, bounds, and known answers that owe nothing to the generated code."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from .build import Built
from .chains.shape import digits_at
from .contract import element_form
from .dsl import MontgomeryCurve, Spec
from .hints import Form
from .targets import Target

_KNOWN_ANSWERS = 2


@dataclass(frozen=True)
class Limbs:
    """A layout with its bounds."""

    shifts: tuple[int, ...]
    largest: tuple[int, ...]
    is_one_number: bool  # `largest` bounds the whole, and not each limb
    montgomery: int


@dataclass(frozen=True)
class Case:
    symbol: str
    operation: str
    target: Target
    lanes: int
    input: int = 0  # these two are places in the list of Limbs
    output: int = 0


def _limbs(form: Form) -> Limbs:
    largest = [high for _, high in form.bounds] if form.most is None else digits_at(form.most, form.shifts)
    return Limbs(form.shifts, tuple(largest), form.most is not None, form.montgomery)


def selftest_variables(spec: Spec, parts: Sequence[tuple[Spec, list[Built]]], dispatches: bool) -> dict[str, object]:
    layouts: dict[Limbs, int] = {}
    field_cases, curve_cases = [], []
    for built in (built for _, targets in parts for built in targets):
        target = built.plan.target
        for function in built.functions:
            if function.operation.startswith("scalarmult"):
                lanes = target.lanes if function.operation.endswith("_batch") else 1
                curve_cases.append(Case(function.symbol, function.operation.removesuffix("_batch"), target, lanes))
                continue
            stated = built.bounds.get(function.symbol, {})
            forms = (stated.get(side) or element_form(built.plan) for side in ("input", "output"))
            places = (layouts.setdefault(_limbs(form), len(layouts)) for form in forms)
            field_cases.append(Case(function.symbol, function.operation, target, target.lanes, *places))
    return {
        "modulus": spec.field.prime,
        "layouts": list(layouts),
        "field_cases": field_cases,
        "curve_cases": curve_cases,
        "dispatches": dispatches,
        "answers": [_answer(spec.curve, seed) for seed in range(_KNOWN_ANSWERS)] if spec.curve else [],
    }


def _answer(curve: MontgomeryCurve, seed: int) -> list[bytes]:
    """k, u, their product, and the product of k and the base point."""
    size = (curve.field.prime.bit_length() + 7) // 8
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
