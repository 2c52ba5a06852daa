"""The rules that hand-written code needs. Each accepts what is true, and refuses a near miss."""

from itertools import product

import pytest

from limbcheck.arithmetic.atoms import Atoms, combine
from limbcheck.arithmetic.congruence import small_form
from limbcheck.arithmetic.solver import Solver
from limbcheck.refusal import Obligation
from tests.limbcheck.evaluation import value_at
from tests.limbcheck.subjects import P25519, assert_proved, assert_refused, committed

ADD = committed("maax", "add")
ARITHMETIC = {Obligation.RESULT, Obligation.CARRY}


@pytest.mark.parametrize("bits", [1, 2, 3])
def test_remainder_that_depends_on_one_bit(bits):
    for factor, offset in product(range(-19, 20), range(-9, 10, 3)):
        atoms = Atoms()
        x, bit = atoms.new(-3, 5), atoms.new(0, 1)
        poly = combine((24, x), (factor, bit), (offset, {(): 1}))
        quotient, remainder = atoms.divide(poly, bits)
        assert len(atoms.atoms) == 2
        for values in product(range(-3, 6), (0, 1)):
            assert (value_at(quotient, values), value_at(remainder, values)) == divmod(
                value_at(poly, values), 1 << bits
            )


@pytest.mark.parametrize(("low", "high"), [(0, 40 * 256), (-20 * 256, 20 * 256)])
def test_small_quotients_are_whole_numbers(low, high):
    """floor((x + 100) / 256) - floor(x / 256) is 0 or 1, and twice a quotient is never odd."""
    atoms = Atoms()
    x = atoms.new(low, high)
    first, second = (atoms.divide(combine((1, x), (offset, {(): 1})), 8)[0] for offset in (0, 100))
    solver, step = Solver(atoms), combine((1, second), (-1, first))
    assert solver.within(step, 0, 1)
    assert not solver.within(step, 0, 0) and not solver.within(step, 1, 1)
    for value in range(low >> 8, (high >> 8) + 1):
        assert not solver.impossible((first, value), (combine((-1, first)), -value))
    assert solver.impossible((combine((2, first)), 15), (combine((-2, first)), -15))


def test_carries_are_scaled_by_their_common_factor():
    rest = {(1,): 38, (2,): P25519 - 19, (): 19}
    assert small_form(rest, P25519) == {(1,): -2, (2,): 1, (): -1}


# Each stands in for `sbbq %r10, %r10; andq $38, %r10`, which turns a carry into 0 or 38.
MASK = r"\tsbbq\t(%\w+), \1\n\tandq\t\$38, \1\n"
SIGN = r"sbbq %r11, %r11; movl $0, %edx; movq $38, \1; testq %r11, %r11; cmovns %rdx, \1"
SET = r"movq $6, %r11; movq $0, \1; sbbq $0, \1; btsq $5, %r11; andq %r11, \1"
STEP = r"movq $39, %r11; decq %r11; incq %rdx; sbbq \1, \1; andq %r11, \1"


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (SIGN, "cmovns", "cmovs"),
        (SET, "$5", "$4"),
        (SET, "btsq", "btrq"),
        (STEP, "decq", "incq"),
        (STEP, "incq %rdx", "addq $1, %rdx"),
    ],
)
def test_instruction_forms(code, old, new):
    assert_proved(ADD.edit(MASK, code + "\n"))
    assert_refused(ADD.edit(MASK, code.replace(old, new) + "\n"), ARITHMETIC)


def test_only_a_return_may_have_a_rep_prefix():
    assert_proved(ADD.edit(r"^\tret$", ".byte 0xf3, 0xc3"))
    assert_refused(ADD.edit(r"^\tret$", ".byte 0xf2, 0xc3"), Obligation.INSTRUCTION_SET)
    assert_refused(ADD.starting_with(".byte 0xf3; movq %rax, %rcx"), Obligation.INSTRUCTION_SET)
