"""What each exported operation must do. A contract chooses among these and cannot change them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from .contract import Contract, Function
from .forms import BIT, Form
from .hints import Located, Place, parse_claim
from .machine import Buffer, words_at

ARGUMENT_REGISTERS = ("rdi", "rsi", "rdx", "rcx")
# operation: (its arguments in order, the statement in words)
OPERATIONS = {
    "from_bytes": ("r in", "r = the little-endian number in `in`, without the bits above p's length"),
    "to_bytes": ("out a", "out = a, canonical and little-endian"),
    "add": ("r a b", "r = a + b"),
    "sub": ("r a b", "r = a - b"),
    "neg": ("r a", "r = -a"),
    "mul": ("r a b", "r = a * b"),
    "sqr": ("r a", "r = a^2"),
    "mul_small": ("r a c", "r = a * c, for any 32-bit c"),
    "cswap": ("a b bit", "a and b are exchanged if the lane's bit is 1"),
    "equal": ("a b", "returns whether a = b"),
    "inv": ("r a", "r = a^(p - 2), which is 1 / a, or 0 for 0"),
    "sqrt": ("r a", "returns whether a is a square; if it is, r^2 = a"),
    "scalarmult": ("out k u", "out = RFC 7748's function of k and u"),
    "scalarmult_base": ("out k", "out = RFC 7748's function of k and the base point"),
    "scalarmult_batch": ("out k u", "in each lane, out = RFC 7748's function of that lane's k and u"),
    "scalarmult_base_batch": ("out k", "in each lane, out = RFC 7748's function of that lane's k and the base point"),
}
# With a `group` in the contract, these take whole points and return a status.
IN_A_GROUP = {
    "scalarmult": "out = k * point, and 0 is returned; "
    "or, if `point` is not in the group or the result is infinity, out is zero and -1 is returned",
    "scalarmult_base": "out = k * the base point, and 0 is returned; "
    "or, if the result is infinity, out is zero and -1 is returned",
}
# The results that are plain polynomials. The others are judged in `function`.
_FORMULAS = {
    "from_bytes": {"r": "in"},
    "to_bytes": {"out": "a"},
    "add": {"r": "a + b"},
    "sub": {"r": "a + -1*b"},
    "neg": {"r": "-1*a"},
    "mul": {"r": "a*b"},
    "sqr": {"r": "a*a"},
    "mul_small": {"r": "a*c"},
    "cswap": {"a": "a + -1*bit*a + bit*b", "b": "b + -1*bit*b + bit*a"},
}


@dataclass
class Signature:
    """Inputs and results are named for their argument and lane, as in a_0. A result's name ends in a prime."""

    pointers: dict[str, str] = field(default_factory=dict)  # register: buffer
    buffers: dict[str, Buffer] = field(default_factory=dict)
    inputs: list[Located] = field(default_factory=list)
    results: list[Located] = field(default_factory=list)
    returns_value: bool = False


def element_bounds(function: Function) -> dict[str, Form]:
    """Its "input" and "output" bounds, but only where it takes or gives elements: bytes have fixed bounds."""
    names = OPERATIONS.get(function.operation, ("",))[0].split()
    taken = {"input": function.input} if "a" in names else {}
    return taken | ({"output": function.output} if "r" in names or function.operation == "cswap" else {})


def signatures(contract: Contract, function: Function) -> list[Signature]:
    """The calls to prove. The machine's rule on reads after writes covers an output that is also an input.

    cswap has two outputs, so it is also proved with both in one buffer.
    """
    calls = [_signature(contract, function, lambda name: name)]
    if function.operation == "cswap":
        calls.append(_signature(contract, function, lambda name: "a" if name == "b" else name))
    return calls


def is_in_group(contract: Contract, symbol: str) -> bool:
    return contract.group is not None and contract.functions[symbol].operation in IN_A_GROUP


def buffers_of(sizes: Mapping[str, int]) -> Signature:
    """For a function whose arguments are just these buffers, of which the first is its output."""
    buffers = {name: Buffer(size, writable=i == 0) for i, (name, size) in enumerate(sizes.items())}
    return Signature(dict(zip(ARGUMENT_REGISTERS, buffers, strict=False)), buffers)


def group_signature(operation: str, scalar_bytes: int) -> Signature:
    point = {"point": 2 * scalar_bytes} if operation == "scalarmult" else {}
    return replace(buffers_of({"out": 2 * scalar_bytes, "k": scalar_bytes, **point}), returns_value=True)


def _signature(contract: Contract, function: Function, buffer_of: Callable[[str], str]) -> Signature:
    signature, operation = Signature(), function.operation
    lanes = 1 if operation in ("scalarmult", "scalarmult_base") else contract.lanes
    formulas = _FORMULAS.get(operation, {})
    for register, name in zip(ARGUMENT_REGISTERS, OPERATIONS[operation][0].split(), strict=False):
        written = name in ("r", "out") or name in formulas
        if name not in ("c", "bit"):
            is_bytes = name in ("in", "out", "k", "u")
            size = contract.byte_length if is_bytes else 8 * len(contract.element.shifts)
            signature.pointers[register] = buffer_of(name)
            signature.buffers[buffer_of(name)] = Buffer(lanes * size, written)
        for lane in range(lanes):
            if name not in ("r", "out", "k"):
                form, places = _argument(contract, function.input, buffer_of(name), register, lane)
                signature.inputs.append(Located(f"{name}_{lane}", form, places))
            if written:
                form, places = _argument(contract, function.output, buffer_of(name), register, lane)
                claim = parse_claim(_in_lane(formulas[name], lane)) if formulas else None
                signature.results.append(Located(f"{name}_{lane}'", form, places, claim))
    if operation in ("equal", "sqrt"):
        signature.returns_value = True
        signature.results.append(Located("the return value", BIT, (Place("rax", 0, 0, 32),)))
    return signature


def _in_lane(formula: str, lane: int) -> str:
    terms = (term.split("*") for term in formula.split(" + "))
    return " + ".join("*".join(f"{x}_{lane}" if x.isalpha() else x for x in term) for term in terms)


def _argument(contract: Contract, element: Form, name: str, register: str, lane: int) -> tuple[Form, tuple[Place, ...]]:
    if name == "c":
        return Form((0,), (0,), (2**32 - 1,)), (Place(register, 0, 0, 32),)
    if name == "bit":
        return BIT, (Place(register, 0, lane, 1),)
    if name in ("r", "a", "b"):
        limbs = range(len(element.shifts))
        return element, tuple(Place(name, 8 * (contract.lanes * i + lane)) for i in limbs)
    bits = 8 * contract.byte_length if name == "out" else contract.prime.bit_length()
    pieces = words_at(name, lane * contract.byte_length, bits)
    widths = [width for _, _, width in pieces]
    form = Form(
        shifts=tuple(sum(widths[:i]) for i in range(len(widths))),
        low=(0,) * len(widths),
        high=tuple((1 << width) - 1 for width in widths),
        most=contract.prime - 1 if name == "out" else None,
    )
    return form, tuple(Place(*cell, start, width) for cell, start, width in pieces)
