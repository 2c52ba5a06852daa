"""A scalar multiplication from bytes to bytes: check the point, recode the scalar, sum, divide and encode."""

from ..algorithms.arguments import keep_pointer
from ..algorithms.inversion import invert
from ..arithmetic.pieces import Piece
from ..arithmetic.wide import Wide
from ..dsl.weierstrass import WeierstrassCurve
from ..fields.code import scalar_code
from ..fields.plan import Plan
from ..ir import Block, Function, Item, Memory, hints
from ..ir.hints import BIT, Form, Hint, Spot, word_form
from .ladder import Ladder, TwoWayLadder
from .points import last_addition
from .steps import Frame, triple
from .windows import Windows

_LADDER_TAIL = 3  # bits that a ladder leaves to a window, since in their rounds it could meet infinity
_CHECKS = ("x_fits", "y_fits", "on_curve")


def scalarmult(curve: WeierstrassCurve, plan: Plan, scalars: Plan, fixed_base: bool, two_way: bool) -> Function:
    """`scalars` is the plan for arithmetic modulo the order."""
    function = (
        Function("scalarmult_base", ("out", "k")) if fixed_base else Function("scalarmult", ("out", "k", "point"))
    )
    frame, first, bits = Frame(function, plan), function.block(), curve.order.bit_length()
    out, numbers = keep_pointer(function, first, "out"), _Numbers(frame)
    numbers.take(first, function.buffer(first, "k"), "k")
    if not fixed_base:
        for i, name in enumerate("xy"):
            numbers.take(first, function.buffer(first, "point") + i * plan.byte_length, name)
        _check_point(frame, numbers, curve.b)
    elif not curve.table_bytes:
        f = frame.step()
        for name, value in zip("xy", curve.base, strict=True):
            frame.write(f, f"input {name}", f.constant(value))
        function.body.append(f.block)

    start = len(function.body)
    invert(function, plan, frame["inverse"])
    inversion, function.body = function.body[start:], function.body[:start]
    windows = Windows(frame, frame.slot("recoded", 8 * -(-bits // 64)), bits, inversion)
    has_table = fixed_base and curve.table_bytes
    if has_table or (curve.method == "windows" and not two_way):
        _recode(frame, numbers, scalars, 1 - (1 << bits))
        if has_table:
            windows.fixed_base(curve.points, curve.table_bytes)
        else:
            windows.variable_base()
    else:
        _recode(frame, numbers, scalars, 1 + (2 << bits))
        table = windows.table_of_input(_LADDER_TAIL)
        (TwoWayLadder if two_way else Ladder)(frame).emit(windows.scalar, range(_LADDER_TAIL, bits))
        windows.cut(_LADDER_TAIL)
        windows.finish_from(table, _LADDER_TAIL)
    function.body.append(last_addition(frame, curve.b))

    _divide(frame, numbers, () if fixed_base else _CHECKS, inversion)
    block = function.block(note="out = x and y, big-endian")
    for i, name in enumerate("xy"):
        numbers.give(block, name, out(block) + i * plan.byte_length)
    block = function.block(hinted=True, note="return -1 for a bad point or infinity")
    block.emit("result", [], block.emit("sub", ["word", "carry"], block.constant(0), frame.bit(block, "refused"))[0])
    block.results.append(Hint("status", Form((0,), ((-1, 0),)), (Spot("result", 0, 32),), "-1*refused"))
    return function


class _Numbers:
    """The big-endian numbers of the interface, as words in the frame."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.length = frame.plan.byte_length
        self.widths = [min(64, 8 * self.length - at) for at in range(0, 8 * self.length, 64)]

    def slot(self, name: str) -> Memory:
        return self.frame.slot(f"number {name}", 8 * len(self.widths))

    def spots(self, name: str) -> tuple[Spot, ...]:
        return tuple(Spot(self.slot(name) + 8 * i, 0, width) for i, width in enumerate(self.widths))

    def take(self, block: Block, source: Memory, name: str) -> None:
        block.note = f"{name}, from big-endian bytes"
        for i, width in enumerate(self.widths):
            word = block.pure("reverse", block.load(source + max(0, self.length - 8 * i - 8)))
            block.store(self.slot(name) + 8 * i, block.pure("shr", word, number=64 - width) if width < 64 else word)

    def give(self, block: Block, name: str, target: Memory) -> None:
        """A short top word is stored first, and the next word overwrites its padding."""
        for i, width in reversed(list(enumerate(self.widths))):
            word = block.load(self.slot(name) + 8 * i)
            word = block.pure("shl", word, number=64 - width) if width < 64 else word
            block.store(target + max(0, self.length - 8 * i - 8), block.pure("reverse", word))

    def input(self, block: Block, name: str) -> Wide:
        high = 256**self.length - 1
        block.inputs.append(Hint(name, word_form(len(self.widths), high), self.spots(name)))
        pieces = (Piece(block.load(self.slot(name) + 8 * i), 64, 0, w, 64 * i) for i, w in enumerate(self.widths))
        return Wide((0, high), tuple(pieces))


def _check_point(frame: Frame, numbers: _Numbers, b: int) -> None:
    for name in "xy":
        f, slot = frame.step("range check"), frame.slot(f"{name}_fits")
        f.block.note = f"whether {name} is below p"
        f.wide.store(slot, f.wide.is_below(numbers.input(f.block, name), frame.plan.prime))
        f.block.results.append(Hint("fits", BIT, (Spot(slot),)))
        frame.function.body.append(f.block)
    f = frame.step()
    x, y = (f.cut(f.reduce(f.from_number(numbers.input(f.block, n), hints.named(n), n))) for n in "xy")
    frame.write(f, "input x", x)
    frame.write(f, "input y", y)
    right = f.add("right", f.sub("right", f.mul("xxx", f.sqr("xx", x), x), triple(f, "x3", x)), f.constant(b))
    f.is_zero(f.sub("difference", f.sqr("yy", y), right), frame.slot("on_curve"))
    frame.function.body.append(f.block)


def _recode(frame: Frame, numbers: _Numbers, scalars: Plan, offset: int) -> None:
    """The method multiplies by 2 r + offset for the number r that it is given. So r is (k - offset) / 2."""
    f, order = scalar_code(scalars, frame.function.block(hinted=True)), scalars.prime
    f.block.role, slot, count = "recoding of the scalar", frame.slot("recoded"), scalars.shape.words
    k = f.from_number(numbers.input(f.block, "k"), hints.named("k"), "k")
    half = f.cut(f.mul("half", f.add("shifted", k, f.constant(-offset % order)), f.constant(order + 1 >> 1)))
    f.block.note = "the least residue, modulo the order"
    for i, word in enumerate(f.wide.words(f.least_residue(half), count)):
        f.block.store(slot + 8 * i, word)
    spots = [Spot(slot + 8 * i) for i in range(count)]
    f.claim("recoded", word_form(count, order - 1), spots, hints.as_claim(half.meaning[0]))


def _divide(frame: Frame, numbers: _Numbers, checks: tuple[str, ...], inversion: list[Item]) -> None:
    """A failed check makes Z zero. Its inverse is then zero, and so is the result."""
    f = frame.step()
    (z,) = frame.read(f, "Z")
    for check in checks:
        z = f.cut(f.select("z", frame.bit(f.block, check), z, f.constant(0), by=check))
    frame.write(f, "inverse", z)
    f.is_zero(z, frame.slot("refused"))
    frame.function.body += [f.block, *inversion]
    f = frame.step()
    *coordinates, inverse = frame.read(f, "X Y inverse")
    count = len(numbers.widths)
    for name, quotient in zip("xy", [f.cut(f.mul("quotient", c, inverse)) for c in coordinates], strict=True):
        f.block.note = f"{name} = the least residue"
        for i, word in enumerate(f.wide.words(f.least_residue(quotient), count)):
            f.block.store(numbers.slot(name) + 8 * i, word)
        f.claim(name, word_form(count, frame.plan.prime - 1), numbers.spots(name), hints.as_claim(quotient.meaning[0]))
    frame.function.body.append(f.block)
