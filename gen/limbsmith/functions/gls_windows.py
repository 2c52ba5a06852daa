"""Scalar multiplication on a GLS curve by windows over the two halves of the scalar, k = k1 + k2 psi.

Odd digits keep every addition clear of its exceptions while the halves are short, which is until the lowest window.
"""

from collections.abc import Sequence

from ..arithmetic.wide import WideArithmetic
from ..curves import gls
from ..formulas.graph import Formula
from ..ir import Function, Memory, Subroutine
from ..mathematics.gls import GLSGroup
from ..methods.digits import Windows, cut_in_words, entries_for
from ..methods.lookups import lookup_for
from ..methods.windows import Fetches, WindowedSum
from ..targets import clmul
from .gls_frame import Multiplication

_HALF_BITS = 128
_FIXED_WIDTH, _JOINT_WIDTH = 5, 2


def by_windows(group: GLSGroup, fixed_base: bool) -> Function:
    m, width = Multiplication(group, fixed_base), _FIXED_WIDTH if fixed_base else _JOINT_WIDTH
    windows = Windows(width * -(-_HALF_BITS // width), width, lowest=width)
    halves = _halves(m, windows)
    total = WindowedSum(lookup_for(m.lowering, (gls.split_model if fixed_base else gls.lambda_model)(group)))
    if fixed_base:
        m.uses_multiples(range(0, windows.bits, width), entries_for(width))
        return _finish(m, total, total.comb(windows, halves), gls.join())
    return _finish(m, total, total.by_doublings(windows, halves, _joint_table(m)))


def _halves(m: Multiplication, windows: Windows) -> Sequence[Memory]:
    """The windows of each. If they have bits to spare, the top one is set, which keeps the half near zero."""
    half, top = pow(2, -1, m.group.order), 1 << windows.bits - 1 if windows.bits > _HALF_BITS else 0
    digits = m.recoded(2, half, -(2 * top + 1 - (1 << windows.bits)) * (1 + m.group.eigenvalue) * half)
    wide = WideArithmetic(m.function.block(), clmul)
    numbers = (wide.load(digits + offset, (0, (1 << _HALF_BITS) - 1)) for offset in (0, _HALF_BITS // 8))
    return [cut_in_words(m.function, wide, wide.sum([(number, 1)], top), windows) for number in numbers]


def _finish(m: Multiplication, total: WindowedSum, lowest: Fetches, *to_lambda: Formula) -> Function:
    """The lowest window's point is summed apart, and added by the complete formula."""
    steps = [m.lowering.subroutine(formula.name, formula) for formula in to_lambda]
    m.function.body += steps
    upper = m.run(gls.to_xs(), m.lowering.places("X L Z"))
    total.start_from(lowest)
    m.function.body += steps
    return m.finish(upper, m.run(gls.to_xs(), m.lowering.places("X L Z")))


def _joint_table(m: Multiplication) -> Memory:
    """Entry 2 i + j is (2 i + 1) P + (2 j + 1) psi(P). Entry 4 + 2 j + i is its image under psi."""
    points, table, total = m.new_point(12), m.new_point(16), m.lowering.places("X L Z")
    m.run(gls.to_lambda(), m.point, total)
    addend, twice = m.run(gls.psi_lambda(), total), m.run(gls.double(c=m.c), total)[:3]
    add = Subroutine("table_add", m.lowering.step_at(gls.add(), total + addend, total))

    def add_for(entry: int) -> None:
        m.function.body.append(add)
        m.copy(total, points[3 * entry : 3 * entry + 3])

    add_for(0)
    m.copy(twice, addend)
    add_for(2)
    m.run(gls.psi_lambda(), twice, addend)
    add_for(3)
    m.copy(points[:3], total)
    add_for(1)
    m.run(gls.normalise(4), points, table[:8])
    for entry, image in enumerate((4, 6, 5, 7)):
        m.run(gls.psi_affine(), table[2 * entry : 2 * entry + 2], table[2 * image : 2 * image + 2])
    return table[0]
