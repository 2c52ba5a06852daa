"""A scalar multiplication on a Weierstrass curve: check the point, recode the scalar, sum, divide and encode."""

from functools import partial

from .. import roles
from ..arithmetic.wide import Wide, WideArithmetic
from ..curves import weierstrass as formulas
from ..dsl.weierstrass import WeierstrassCurve
from ..fields.code import scalar_code
from ..fields.elements import FieldCode
from ..fields.plan import Plan
from ..formulas.tracing import constants
from ..ir import Block, Function, Item, Memory, Value, hints
from ..ir.hints import BIT, Form, Hint, Spot, word_form
from ..lowering.base import PrimeLowering
from ..lowering.copies import copy_elements
from ..lowering.inline import computed
from ..lowering.packed import Packed
from ..lowering.words import Elsewhere, InWords
from ..methods.digits import Windows, cut_in_words, entries_for, with_lowest
from ..methods.inversion import invert
from ..methods.ladder import Swaps, ladder
from ..methods.lookups import lookup_for
from ..methods.windows import WindowedSum, combs_within
from .arguments import keep_pointer
from .numbers import Numbers

_WIDTH = 5  # for a table that is made on each call
_LADDER_TAIL = 3  # bits that a ladder leaves to a window, since in their rounds it could meet infinity
_CHECKS = ("x_fits", "y_fits", "on_curve")


def scalarmult(curve: WeierstrassCurve, plan: Plan, scalars: Plan, fixed_base: bool, pairs: Plan | None) -> Function:
    """`scalars` is the plan for arithmetic modulo the order. With `pairs`, a ladder runs packed by that plan."""
    operation, point = ("scalarmult_base", ()) if fixed_base else ("scalarmult", ("point",))
    function = Function(operation, ("out", "k", *point))
    words, first = InWords(function, plan), function.block()
    out, numbers = keep_pointer(function, first, "out"), Numbers(function, plan.byte_length)
    numbers.take(first, function.buffer(first, "k"), "k")
    if not fixed_base:
        for i, name in enumerate("xy"):
            numbers.take(first, function.buffer(first, "point") + i * plan.byte_length, name)
        _check_point(words, numbers, curve.b)
    elif not curve.table_bytes:
        function.body.append(
            words.step_with(constants("base", dict(zip("xy", curve.base, strict=True))), {}, _input(words))
        )

    start = len(function.body)
    invert(function, plan, words["inverse"])
    inversion, function.body = function.body[start:], function.body[:start]
    total, bits = WindowedSum(lookup_for(words, formulas.weierstrass_model(curve.points))), curve.order.bit_length()
    if fixed_base and curve.table_bytes:
        scalar = _recode(numbers, scalars, 1 - (1 << bits))
        shapes = (with_lowest(bits, width) for width in total.lookup.widths)
        windows = total.cheapest_comb(combs_within(total.lookup, curve.table_bytes, shapes), plan.target)
        (lowest,) = total.comb(windows, [_cut(words, scalar, bits, windows)])
    elif curve.method == "windows" and not pairs:
        scalar, windows = _recode(numbers, scalars, 1 - (1 << bits)), with_lowest(bits, _WIDTH)
        table = _odd_multiples(words, entries_for(_WIDTH), inversion)
        (lowest,) = total.by_doublings(windows, [_cut(words, scalar, bits, windows)], table)
    else:
        scalar, windows = _recode(numbers, scalars, 1 + (2 << bits)), with_lowest(_LADDER_TAIL, _LADDER_TAIL)
        table = _odd_multiples(words, entries_for(_LADDER_TAIL), inversion)
        _coz_ladder(words, Packed(function, pairs) if pairs else words, scalar, range(_LADDER_TAIL, bits))
        (lowest,) = total.by_doublings(windows, [_cut(words, scalar, bits, windows)], table)
    function.body += [*lowest, words.step(formulas.complete_addition(b=curve.b))]

    _divide(words, numbers, () if fixed_base else _CHECKS, inversion)
    block = function.block(note="out = x and y, big-endian")
    for i, name in enumerate("xy"):
        numbers.give(block, name, out(block) + i * plan.byte_length)
    block = function.block(hinted=True, note="return -1 for a bad point or infinity")
    block.emit("result", [], block.emit("sub", ["word", "carry"], block.constant(0), _flag(words, block, "refused"))[0])
    block.results.append(Hint("status", Form((0,), ((-1, 0),)), (Spot("result", 0, 32),), "-1*refused"))
    return function


def _input(words: InWords) -> Elsewhere:
    """Where the point to be multiplied is kept."""
    return {name: (words, f"input {name}") for name in "xy"}


def _new_step(words: InWords, role: str = "") -> FieldCode[Wide]:
    return words.lane_code(words.function.block(hinted=True, role=role))


def _flag(words: InWords, block: Block, name: str) -> Value:
    block.inputs.append(Hint(name, BIT, (Spot(words.bit(name)),)))
    return block.load(words.bit(name))


def _cut(words: InWords, scalar: Memory, bits: int, windows: Windows) -> Memory:
    wide = WideArithmetic(words.function.block(), words.plan.target)
    return cut_in_words(words.function, wide, wide.load(scalar, (0, (1 << bits) - 1)), windows)


def _odd_multiples(words: InWords, entries: int, inversion: list[Item]) -> Memory:
    """A table for the input, by co-Z additions. One inversion makes them all affine."""
    function, size = words.function, words.element_bytes
    table, factors = function.slot(2 * entries * size), function.slot(entries * size)
    copy = partial(copy_elements, function, words.plan)

    def places(i: int) -> list[Memory]:
        return [table + 2 * i * size, table + (2 * i + 1) * size, factors + i * size]

    function.body.append(words.step_with(formulas.coz_doubling(half=(words.plan.prime + 1) // 2), _input(words)))
    add, rescale = (
        words.subroutine("coz_add", formulas.coz_addition()),
        words.subroutine("rescale", formulas.rescaling()),
    )
    for i in range(1, entries):
        function.body.append(add)
        copy(f"keep {2 * i + 1} P", *zip((words["XP"], words["YP"], words["H"]), places(i), strict=True))
    copy("invert the last Z", (words["Z"], words["inverse"]))
    function.body += inversion
    for i in reversed(range(1, entries)):
        copy(f"make {2 * i + 1} P affine", *zip(places(i), (words["X"], words["Y"], words["H"]), strict=True))
        function.body.append(rescale)
        copy("", *zip((words["x"], words["y"]), places(i), strict=False))
    copy("P is affine already", *zip((words["input x"], words["input y"]), places(0), strict=False))
    return table


def _coz_ladder(words: InWords, rounds: PrimeLowering, scalar: Memory, bits: range) -> None:
    """Leaves (2 m + 1) times the input in X, Y and Z, where m is those bits of the scalar under a leading 1."""
    function, round_ = words.function, formulas.ladder_round()
    if rounds is not words:
        rounds.settle([round_])
    state = {name: (rounds, name) for name in round_.output_names}
    function.body.append(words.step_with(formulas.ladder_start(half=(words.plan.prime + 1) // 2), _input(words), state))
    swaps = Swaps(function, scalar, words.bit(roles.SWAP), where_equal=True)
    swaps.start(function.block())
    ladder([swaps], bits[::-1], [rounds.step(round_)])
    swaps.last(function.block(note="one more swap makes P - Q the input"))
    function.body.append(words.step_with(formulas.ladder_end(), {**state, **_input(words)}))


def _check_point(words: InWords, numbers: Numbers, b: int) -> None:
    for name in "xy":
        numbers.check_range(_new_step(words, roles.RANGE_CHECK).wide, name, words.plan.prime, words.bit(f"{name}_fits"))
    f = _new_step(words)
    point = {n: f.cut(f.reduce(f.from_number(numbers.input(f.block, n), hints.named(n), n))) for n in "xy"}
    for name, element in point.items():
        words.put(f, f"input {name}", element.renamed(f"input_{name}"))
    ((_, difference),) = computed(formulas.equation(b=b), f, point.__getitem__, ())
    f.is_zero(difference, words.bit("on_curve"))


def _recode(numbers: Numbers, scalars: Plan, offset: int) -> Memory:
    """The method multiplies by 2 r + offset for the number r that it is given. So r is (k - offset) / 2."""
    f, order = scalar_code(scalars, numbers.function.block(hinted=True, role=roles.RECODING)), scalars.prime
    slot, count = numbers.function.slot(8 * scalars.shape.words), scalars.shape.words
    k = f.from_number(numbers.input(f.block, "k"), hints.named("k"), "k")
    half = f.cut(f.mul("half", f.add("shifted", k, f.constant(-offset % order)), f.constant(order + 1 >> 1)))
    f.block.note = "the least residue, modulo the order"
    for i, word in enumerate(f.wide.words(f.least_residue(half), count)):
        f.block.store(slot + 8 * i, word)
    spots = [Spot(slot + 8 * i) for i in range(count)]
    f.claim("recoded", word_form(count, order - 1), spots, hints.as_claim(half.meaning[0]))
    return slot


def _divide(words: InWords, numbers: Numbers, checks: tuple[str, ...], inversion: list[Item]) -> None:
    """A failed check makes Z zero. Its inverse is then zero, and so is the result."""
    f = _new_step(words)
    z = words.get(f, "Z")
    for check in checks:
        z = f.cut(f.select("z", check, _flag(words, f.block, check), z, f.constant(0)))
    words.put(f, "inverse", z.renamed("inverse"))
    f.is_zero(z, words.bit("refused"))
    words.function.body += inversion
    f = _new_step(words)
    *coordinates, inverse = (words.get(f, name) for name in ("X", "Y", "inverse"))
    for name, quotient in zip("xy", [f.cut(f.mul("quotient", c, inverse)) for c in coordinates], strict=True):
        numbers.output(f, name, quotient)
