"""Reads a contract file, and refuses one whose parameters would make the claim empty or misleading."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from sympy import isprime

from .forms import Form
from .hints import Located, Step, parse_claim, parse_place
from .refusal import Obligation, Refusal, Unreadable
from .x86 import TARGET_FEATURES

FORMAT = 1
_LARGEST_FILE = 16 << 20
_MOST_LIMBS = 80
_T = TypeVar("_T")


@dataclass(frozen=True)
class Curve:
    """y^2 = x^3 + A x^2 + x. The cofactor fixes how many low bits of a scalar are cleared."""

    A: int
    base_u: int
    cofactor: int


@dataclass(frozen=True)
class Function:
    operation: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Contract:
    target: str
    prime: int
    curve: Curve | None
    lanes: int
    element: Form
    functions: dict[str, Function]

    @property
    def byte_length(self) -> int:
        return (self.prime.bit_length() + 7) // 8


def read_contract(path: Path) -> Contract:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise Unreadable(f"{path.name} is larger than 16 MiB")
        data = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise Unreadable(f"cannot read {path.name}: {error}") from None
    try:
        if (version := _field(data, "format", int)) != FORMAT:
            raise Unreadable(f"{path.name} has format {version}, and this limbcheck reads format {FORMAT}")
        contract = _contract(data)
    except ValueError as error:
        raise Unreadable(f"{path.name} is not a contract: {error}") from None
    _check_parameters(contract)
    return contract


def _check_parameters(contract: Contract) -> None:
    def require(condition: bool, reason: str) -> None:
        if not condition:
            raise Refusal(Obligation.CONTRACT, reason)

    p, element = contract.prime, contract.element
    require(contract.target in TARGET_FEATURES, f"the target {contract.target!r} is unknown")
    require(contract.lanes in (1, 4), "an element has 1 or 4 lanes")
    require(64 <= p.bit_length() <= 1024 and isprime(p), "the modulus is not a prime of 64 to 1,024 bits")
    require(bool(contract.functions), "it lists no function")
    require(element.fits([64] * len(element.shifts)), "the element's bounds do not fit 64-bit words")
    ends = (*element.shifts[1:], max(element.shifts[-1], p.bit_length()) + 1)
    roomy = element.shifts[0] == 0 and element.greatest_sum >= p - 1
    for shift, end, low, high in zip(element.shifts, ends, element.low, element.high, strict=True):
        roomy = roomy and shift < end and low <= 0 and high >= min((1 << end - shift) - 1, (p - 1) >> shift)
    require(roomy, "the element's bounds do not admit every value from 0 to p - 1")
    if curve := contract.curve:
        require((curve.A**2 - 4) % p != 0, "the curve is singular")
        require(0 < curve.base_u < p, "the base point is not between 1 and p - 1")
        require(curve.cofactor in [2**i for i in range(1, 9)], "the cofactor is not a power of two up to 256")


def _field(data: Any, key: str, kind: type[_T], default: _T | None = None) -> _T:
    value = data.get(key, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key!r} is missing, or is not of type {kind.__name__}")
    return value


def _integer(value: Any) -> int:
    """Large numbers are strings, since many JSON readers round them."""
    if type(value) not in (int, str) or len(str(value)) > 700:
        raise ValueError(f"{str(value)[:40]!r} is not an integer of up to 700 digits")
    return int(str(value), 0)


def _form(data: Any) -> Form:
    shifts, low, high = (tuple(map(_integer, _field(data, key, list))) for key in ("shifts", "low", "high"))
    most = None if data.get("max") is None else _integer(data["max"])
    form = Form(shifts, low, high, most, _field(data, "montgomery", int, 0))
    if not 0 < len(shifts) == len(low) == len(high) <= _MOST_LIMBS:
        raise ValueError(f"a layout has from 1 to {_MOST_LIMBS} limbs, each with a shift and two bounds")
    if not all(0 <= shift <= 4096 for shift in (*shifts, form.montgomery)):
        raise ValueError("a shift is negative, or larger than 4,096")
    if any(a > b for a, b in zip(low, high, strict=True)) or form.least_sum > form.greatest_sum:
        raise Refusal(Obligation.CONTRACT, "a layout's bounds contradict each other")
    return form


def _step(data: Any, forms: dict[str, Form]) -> Step:
    def located(item: Any, is_result: bool) -> Located:
        places = tuple(parse_place(str(text)) for text in _field(item, "at", list))
        form = forms.get(_field(item, "form", str))
        if form is None or len(places) != len(form.shifts) or (not is_result and any(p.label for p in places)):
            raise Refusal(Obligation.HINT, "a hint's places do not match its form")
        claim = parse_claim(_field(item, "is", str)) if is_result else None
        return Located(_field(item, "name", str), form, places, claim)

    inputs = tuple(located(item, False) for item in _field(data, "inputs", list))
    results = tuple(located(item, True) for item in _field(data, "results", list))
    return Step(
        _field(data, "from", str),
        _field(data, "to", str),
        inputs,
        results,
        _field(data, "role", str, ""),
    )


def _contract(data: Any) -> Contract:
    forms = {name: _form(form) for name, form in _field(data, "forms", dict, {}).items()}
    functions = {
        symbol: Function(
            _field(entry, "operation", str),
            tuple(_step(step, forms) for step in _field(entry, "steps", list, [])),
        )
        for symbol, entry in _field(data, "functions", dict).items()
    }
    curve = None
    if data.get("curve") is not None:
        curve = Curve(*(_integer(_field(data, "curve", dict).get(key)) for key in ("A", "base_u", "cofactor")))
    element = _form(_field(data, "element", dict))
    prime = _integer(data.get("prime"))
    return Contract(_field(data, "target", str), prime, curve, _field(data, "lanes", int, 1), element, functions)
