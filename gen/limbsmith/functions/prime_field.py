"""The exported field functions of a plan."""

from collections.abc import Callable
from functools import partial

from ..fields.code import field_code, scalar_code
from ..fields.elements import Element
from ..fields.plan import Plan
from ..formulas.graph import Formula
from ..formulas.terms import SMALL
from ..formulas.tracing import Results, trace
from ..ir import Function, hints
from ..ir.hints import Form, Hint, Spot
from ..lowering.inline import computed
from ..methods.copies import copy_element
from ..methods.inversion import invert
from ..methods.powers import Powers
from .arguments import keep_pointer, read_bytes

_FORMULAS: dict[str, tuple[str, Callable[..., Results]]] = {
    "add": ("ab", lambda a, b: [a + b]),
    "sub": ("ab", lambda a, b: [a - b]),
    "neg": ("a", lambda a: [-a]),
    "mul": ("ab", lambda a, b: [a * b]),
    "sqr": ("a", lambda a: [a**2]),
}


def field_operations(plan: Plan) -> list[str]:
    operations = ["from_bytes", "to_bytes", *_FORMULAS, "mul_small", "cswap"]
    if plan.target.lanes == 1:
        operations += ["equal", *(["sqrt"] if plan.prime % 8 != 1 else [])]
    return [*operations, "inv"]


def field_function(plan: Plan, operation: str) -> Function:
    if operation in _FORMULAS:
        inputs, results = _FORMULAS[operation]
        return _by_formula(plan, trace(operation, results, inputs, "r"))
    conversions = {"from_bytes": _from_bytes, "to_bytes": _to_bytes}
    others = {"mul_small": _mul_small, "cswap": _cswap, "equal": _equal, "sqrt": _sqrt, "inv": _inv}
    return (conversions | others)[operation](plan)


def _by_formula(plan: Plan, formula: Formula) -> Function:
    """Inline, with one element in each lane. Each input and output is an argument."""
    function = Function(formula.name, (*formula.output_names, *(term.name for term in formula.inputs)))
    function.is_called_often = any(term.kind == "product" for term in formula.terms)
    code = field_code(plan, function.block())
    buffer = partial(function.buffer, code.block)
    for term, element in computed(formula, code, lambda name: code.input(buffer(name), name), formula.inputs):
        code.output(buffer(term.name), element)
    return function


def _from_bytes(plan: Plan) -> Function:
    function = Function("from_bytes", ("r", "in"))
    code = scalar_code(plan, function.block())
    source, target = (function.buffer(code.block, name) for name in ("in", "r"))
    numbers = [read_bytes(code, source + lane * plan.byte_length, plan.shape.bits) for lane in range(plan.target.lanes)]
    for lane, number in enumerate(numbers):
        code.output(target + 8 * lane, code.from_number(number, {}, "r"))
    return function


def _to_bytes(plan: Plan) -> Function:
    function = Function("to_bytes", ("out", "a"))
    code = scalar_code(plan, function.block(note="the least residue of a"))
    source, target = (function.buffer(code.block, name) for name in ("a", "out"))
    numbers = [code.least_residue(code.input(source + 8 * lane, "a")) for lane in range(plan.target.lanes)]
    for lane, number in enumerate(numbers):
        code.wide.store_bytes(target + lane * plan.byte_length, number, plan.byte_length)
    return function


def _mul_small(plan: Plan) -> Function:
    function = Function("mul_small", ("r", "a", "c"))
    code = field_code(plan, function.block(note="r = a * c"))
    block = code.block
    word = block.pure("and", block.argument(2), block.constant(SMALL - 1))
    small = code.numbers.in_every_lane(word, (0, SMALL - 1), function)
    block.inputs.append(Hint("c", Form((0,), (small.bounds,)), (Spot("c", 0, 32),)))
    factor = Element([small], [hints.named("c")] * plan.target.lanes, "c", is_cut=True)
    product = code.times_small(code.input(function.buffer(block, "a"), "a"), factor)
    code.output(function.buffer(block, "r"), product)
    return function


def _cswap(plan: Plan) -> Function:
    function = Function("cswap", ("a", "b", "bit"))
    block = function.block(note="exchange a and b by the bit")
    a, b, bits = function.buffer(block, "a"), function.buffer(block, "b"), block.argument(2)
    if plan.target.lanes == 1:
        (carry,) = block.emit("test_bit", ["carry"], bits, block.constant(0))
        for offset in range(0, plan.element_bytes, 8):
            x, y = (block.pure("copy", block.load(side + offset)) for side in (a, b))
            chosen = block.emit("select", ["word"], carry, y, x) + block.emit("select", ["word"], carry, x, y)
            block.store(a + offset, chosen[0])
            block.store(b + offset, chosen[1])
        return function
    size = plan.target.vector_bytes
    masks = function.slot(size)
    for lane in range(plan.target.lanes):
        (carry,) = block.emit("test_bit", ["carry"], bits, block.constant(lane))
        block.store(masks + 8 * lane, block.emit("mask", ["word"], carry)[0])
    mask = block.pure("copy", block.load(masks, size))
    for offset in range(0, plan.element_bytes, size):
        x, y = (block.pure("copy", block.load(side + offset, size)) for side in (a, b))
        change = block.pure("vand", block.pure("vsub", y, x), mask)
        block.store(a + offset, block.pure("vadd", x, change))
        block.store(b + offset, block.pure("vsub", y, change))
    return function


def _equal(plan: Plan) -> Function:
    function = Function("equal", ("a", "b"))
    code = scalar_code(plan, function.block(hinted=True))
    a, b = (code.input(function.buffer(code.block, name), name) for name in "ab")
    code.is_zero(code.sub("difference", a, b))
    return function


def _inv(plan: Plan) -> Function:
    function = Function("inv", ("r", "a"))
    x, first = function.slot(plan.element_bytes), function.block(note="x = a")
    result = keep_pointer(function, first, "r")
    copy_element(plan, first, function.buffer(first, "a"), x)
    invert(function, plan, x)
    last = function.block(note="r = 1 / x")
    copy_element(plan, last, x, result(last))
    return function


def _sqrt(plan: Plan) -> Function:
    """One power where p is 3 mod 4. Where it is 5 mod 8, Atkin's formula: with x = (2a)^((p - 5) / 8), 2a x^2 is a
    square root of -1, and the root is a x (2a x^2 - 1)."""
    function = Function("sqrt", ("r", "a"))
    powers, first = Powers(function, plan), function.block(note="keep a")
    result, kept, x = keep_pointer(function, first, "r"), powers.new_element(), powers.accumulator
    copy_element(plan, first, function.buffer(first, "a"), kept)
    if plan.prime % 4 == 3:
        powers.copy(kept, x)
        powers.raise_to((plan.prime + 1) // 4)
    else:
        code = scalar_code(plan, function.block(hinted=True))
        a = code.input(kept, "a")
        code.output(x, code.add("x", a, a))
        powers.raise_to((plan.prime - 5) // 8)
        power, product = powers.new_element(), powers.new_element()
        powers.copy(x, power)
        powers.multiply_by(kept, "a x")
        powers.copy(x, product)
        powers.multiply_by(power, "a x^2")
        code = scalar_code(plan, function.block(hinted=True))
        half = code.input(x, "half")
        code.output(x, code.sub("factor", code.add("i", half, half), code.constant(1)))
        powers.multiply_by(product, "the root")
    root = powers.new_element()
    powers.copy(x, root, "keep the root, and square it")
    powers.square()
    last = function.block(note="r = the root")
    copy_element(plan, last, root, result(last))
    code = scalar_code(plan, function.block(hinted=True))
    code.is_zero(code.sub("difference", code.input(x, "square"), code.input(kept, "a")))
    return function
