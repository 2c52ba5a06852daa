"""The exported field functions of a plan."""

from collections.abc import Callable
from functools import partial

from ..dsl.names import FIELD_OPERATIONS, IN_EACH_LANE
from ..fields.code import field_code, scalar_code
from ..fields.elements import Element
from ..fields.plan import Plan
from ..formulas.graph import Formula
from ..formulas.terms import SMALL
from ..formulas.tracing import Results, trace
from ..ir import Block, Function, Value, hints
from ..ir.hints import Form, Hint, Spot
from ..lowering.copies import copy_element
from ..lowering.inline import computed
from ..methods.inversion import invert
from ..methods.powers import Powers
from ..methods.square_roots import square_root
from . import conversions
from .arguments import keep_pointer

_FORMULAS: dict[str, tuple[str, Callable[..., Results]]] = {
    "add": ("ab", lambda a, b: [a + b]),
    "sub": ("ab", lambda a, b: [a - b]),
    "neg": ("a", lambda a: [-a]),
    "mul": ("ab", lambda a, b: [a * b]),
    "sqr": ("a", lambda a: [a**2]),
}


def field_operations(plan: Plan) -> list[str]:
    return [name for name in FIELD_OPERATIONS if plan.target.lanes == 1 or name in IN_EACH_LANE]


def field_function(plan: Plan, operation: str) -> Function:
    if operation in _FORMULAS:
        inputs, results = _FORMULAS[operation]
        return _by_formula(plan, trace(operation, results, inputs, "r"))
    if "bytes" in operation or operation.startswith("decode"):
        return conversions.conversion(plan, operation)
    tests = {"equal": _equal, "is_zero": _is_zero}
    return (tests | {"mul_small": _mul_small, "cswap": _cswap, "select": _select, "sqrt": _sqrt, "inv": _inv})[
        operation
    ](plan)


def _by_formula(plan: Plan, formula: Formula) -> Function:
    """Inline, with one element in each lane. Each input and output is an argument."""
    function = Function(formula.name, (*formula.output_names, *(term.name for term in formula.inputs)))
    function.is_called_often = any(term.kind == "product" for term in formula.terms)
    code = field_code(plan, function.block())
    buffer = partial(function.buffer, code.block)
    for term, element in computed(formula, code, lambda name: code.input(buffer(name), name), formula.inputs):
        code.output(buffer(term.name), element)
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
    size, mask = plan.target.vector_bytes, _lane_masks(function, block, bits, plan.target.lanes)
    for offset in range(0, plan.element_bytes, size):
        x, y = (block.pure("copy", block.load(side + offset, size)) for side in (a, b))
        change = block.pure("vand", block.pure("vsub", y, x), mask)
        block.store(a + offset, block.pure("vadd", x, change))
        block.store(b + offset, block.pure("vsub", y, change))
    return function


def _lane_masks(function: Function, block: Block, bits: Value, lanes: int) -> Value:
    masks = function.slot(8 * lanes)
    for lane in range(lanes):
        (carry,) = block.emit("test_bit", ["carry"], bits, block.constant(lane))
        block.store(masks + 8 * lane, block.emit("mask", ["word"], carry)[0])
    return block.pure("copy", block.load(masks, 8 * lanes))


def _select(plan: Plan) -> Function:
    function = Function("select", ("r", "bit", "a", "b"))
    block, size = function.block(note="r = a or b, by the bit"), plan.target.vector_bytes
    (r, a, b), bits = (function.buffer(block, name) for name in "rab"), block.argument(1)
    if plan.target.lanes == 1:
        (condition,) = block.emit("test_bit", ["carry"], bits, block.constant(0))
    else:
        condition = _lane_masks(function, block, bits, plan.target.lanes)
    for offset in range(0, plan.element_bytes, size):
        x, y = (block.load(side + offset, size) for side in (a, b))
        if plan.target.lanes == 1:
            block.store(r + offset, block.emit("select", ["word"], condition, x, y)[0])
        else:
            block.store(r + offset, block.pure("vadd", y, block.pure("vand", block.pure("vsub", x, y), condition)))
    return function


def _is_zero(plan: Plan) -> Function:
    function = Function("is_zero", ("a",))
    code = scalar_code(plan, function.block(hinted=True))
    code.is_zero(code.input(function.buffer(code.block, "a"), "a"))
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
    function = Function("sqrt", ("r", "a"))
    powers, first = Powers(function, plan), function.block(note="keep a")
    result, kept, x = keep_pointer(function, first, "r"), powers.new_element(), powers.accumulator
    copy_element(plan, first, function.buffer(first, "a"), kept)
    square_root(powers, kept)
    root = powers.new_element()
    powers.copy(x, root, "keep the root, and square it")
    powers.square()
    last = function.block(note="r = the root")
    copy_element(plan, last, root, result(last))
    code = scalar_code(plan, function.block(hinted=True))
    code.is_zero(code.sub("difference", code.input(x, "square"), code.input(kept, "a")))
    return function
