"""Multiples of one point of a Weierstrass curve, by the fast formulas that have exceptions.

Each method leaves projective coordinates, since its last addition is by the complete formula.
"""

from functools import partial

from .. import roles
from ..curves import weierstrass as formulas
from ..dsl.weierstrass import WeierstrassCurve
from ..fields.plan import Plan
from ..ir import Memory
from ..lowering.base import PrimeLowering
from ..lowering.copies import copy_elements
from ..lowering.packed import Packed
from ..mathematics.weierstrass import WeierstrassGroup
from ..methods.digits import entries_for, with_lowest
from ..methods.ladder import Swaps, ladder
from ..methods.lookups import lookup_for
from ..methods.windows import Fetches, WindowedSum, combs_within
from .points import PointFunction

_WIDTH = 5  # for a table that is made on each call
_LADDER_TAIL = 3  # bits that a ladder leaves to a window, since in their rounds it could meet infinity


class Jacobian:
    def __init__(self, m: PointFunction, curve: WeierstrassCurve) -> None:
        self.m, self.curve, self.group, self.bits = m, curve, curve.points, curve.order.bit_length()
        self.total = WindowedSum(lookup_for(m.words, formulas.weierstrass_model(self.group)))
        self._last = m.words.subroutine("last_add", formulas.complete_addition(**formulas.coefficients(self.group)))

    def _finish(self, lowest: Fetches) -> None:
        self.m.function.body += [*lowest[0], self._last]

    def by_comb(self, scalar: str) -> None:
        """Of the base."""
        m, total = self.m, self.total
        shapes = (with_lowest(self.bits, width) for width in total.lookup.widths)
        windows = total.cheapest_comb(combs_within(total.lookup, self.curve.table_bytes, shapes), m.plan.target)
        self._finish(total.comb(windows, [m.cut(m.recoded(scalar, 1 - (1 << self.bits)), windows)]))

    def by_windows(self) -> None:
        """k times the input."""
        m, windows = self.m, with_lowest(self.bits, _WIDTH)
        digits = m.cut(m.recoded("k", 1 - (1 << self.bits)), windows)
        self._finish(self.total.by_doublings(windows, [digits], _odd_multiples(m, self.group, entries_for(_WIDTH))))

    def by_ladder(self, pairs: Plan | None) -> None:
        """Likewise. With `pairs`, it runs packed by that plan."""
        m, windows = self.m, with_lowest(_LADDER_TAIL, _LADDER_TAIL)
        digits = m.cut(m.recoded("k", 1 + (2 << self.bits)), windows)
        table, rounds = (
            _odd_multiples(m, self.group, entries_for(_LADDER_TAIL)),
            Packed(m.function, pairs) if pairs else m.words,
        )
        _coz_ladder(m, self.group, rounds, m.function.place("recoded k"), range(_LADDER_TAIL, self.bits))
        self._finish(self.total.by_doublings(windows, [digits], table))


def _odd_multiples(m: PointFunction, group: WeierstrassGroup, entries: int) -> Memory:
    """A table for the input, by co-Z additions. One inversion makes them all affine."""
    function, words, size = m.function, m.words, m.words.element_bytes
    table, factors = function.slot(2 * entries * size), function.slot(entries * size)
    copy = partial(copy_elements, function, words.plan)

    def places(i: int) -> list[Memory]:
        return [table + 2 * i * size, table + (2 * i + 1) * size, factors + i * size]

    m.run(formulas.coz_doubling(**formulas.slope_constants(group)), m.input)
    add, rescale = (
        words.subroutine("coz_add", formulas.coz_addition()),
        words.subroutine("rescale", formulas.rescaling()),
    )
    for i in range(1, entries):
        function.body.append(add)
        copy(f"keep {2 * i + 1} P", *zip((words["XP"], words["YP"], words["H"]), places(i), strict=True))
    copy("invert the last Z", (words["Z"], words["inverse"]))
    function.body += m.inversion
    for i in reversed(range(1, entries)):
        copy(f"make {2 * i + 1} P affine", *zip(places(i), (words["X"], words["Y"], words["H"]), strict=True))
        function.body.append(rescale)
        copy("", *zip((words["x"], words["y"]), places(i), strict=False))
    copy("P is affine already", *zip((words["input x"], words["input y"]), places(0), strict=False))
    return table


def _coz_ladder(m: PointFunction, group: WeierstrassGroup, rounds: PrimeLowering, scalar: Memory, bits: range) -> None:
    """Leaves (2 n + 1) times the input in X, Y and Z, where n is those bits of the scalar under a leading 1."""
    function, words, round_ = m.function, m.words, formulas.ladder_round()
    if rounds is not words:
        rounds.settle([round_])
    state = {name: (rounds, name) for name in round_.output_names}
    function.body.append(words.step_with(formulas.ladder_start(**formulas.slope_constants(group)), m.input, state))
    swaps = Swaps(function, scalar, words.bit(roles.SWAP), where_equal=True)
    swaps.start(function.block())
    ladder([swaps], bits[::-1], [rounds.step(round_)])
    swaps.last(function.block(note="one more swap makes P - Q the input"))
    m.run(formulas.ladder_end(a=formulas.coefficients(group)["a"]), {**state, **m.input})
