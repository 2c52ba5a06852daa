"""Faults put into an inversion's code or hints are refused on the rule that they break."""

import re

import pytest

from limbcheck.refusal import Obligation
from limbsmith.pipeline import generate
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.curves import toy_curve
from tests.limbcheck.subjects import assert_proved, assert_refused, committed, subjects_in
from tests.support import write_spec

RESULT, BOUNDS, CARRY, HINT = Obligation.RESULT, Obligation.BOUNDS, Obligation.CARRY, Obligation.HINT
START, BATCH, LAST, END = "start of divsteps", "divsteps", "last update of divsteps", "end of divsteps"


@pytest.fixture
def inv():
    return committed("maax", "inv")


def hint_of(subject, role, name):
    step = subject.step(role)
    return next(hint for hint in step["inputs"] + step["results"] if hint["name"] == name)


def slot(subject, role, name, word=0):
    """A word of the state, as an operand within that step."""
    return hint_of(subject, role, name)["at"][word].removeprefix("rsp+") + "(%rsp)"


def at_end_of(subject, role, code):
    return subject.edit(rf"^\.L\w+_{subject.step(role)['to']}:$", lambda label: f"{code}\n{label[0]}")


@pytest.mark.parametrize(("target", "operation"), [("maax", "inv"), ("avx2", "inv"), ("maa", "scalarmult")])
def test_one_batch_too_few(target, operation):
    subject = committed(target, operation).edit(r"\$9(, \d+\(%rsp\)\n.*\n\tcall\t\S+_divsteps)", r"$8\1", which=-1)
    assert_refused(subject, RESULT, "takes 531 divsteps, and needs 588")


def test_more_batches_than_the_top_limbs_have_room_for(inv):
    assert_refused(inv.edit(r"movq\t\$9,", "movq\t$10,"), BOUNDS, "top limb may leave its range")


def test_harmless_edit(inv):
    assert_proved(inv.edit_in(BATCH, r"addq\t\$-1,", "nop\n\tsubq\t$1,", which=7))


@pytest.mark.parametrize(
    ("pattern", "replacement", "which", "reason"),
    [
        (r"addq\t\$-1,", "addq\t$-2,", 0, "step 1 of run 0 is not a divstep"),
        (r"addq\t\$-1,", "addq\t$1,", -1, "step 20 of run 2 is not a divstep"),
        (r"sarq\t\$1,", "sarq\t$2,", 25, "step 7 of run 1 is not a divstep"),
        (r"sarq\t\$63,", "sarq\t$8,", 3, "is not a divstep"),
        (r"\tcmovcq", "\tcmovncq", 30, "is not a divstep"),
        (r"\tcmovncq", "\tcmovcq", 31, "is not a divstep"),
        (r"(cmovncq.*\n(?:\..*\n)*)\tadcq", r"\1\taddq", 40, "is not a divstep"),
        (r"shlq\t\$44,", "shlq\t$43,", 0, "run 0 does not start from"),
        (r"sarq\t\$44,", "shrq\t$44,", 1, "run 1 does not start from"),
        (r"addq\t\$524288,", "addq\t$0,", 0, "run 0 does not unpack"),
        (r"sarq\t\$41,", "shrq\t$41,", 2, "run 2 does not unpack"),
        (r"(imulq\t\S+, %\w+\n(?:\..*\n)*)\taddq", r"\1\tsubq", 0, "run 1 starts from wrong low words"),
        (r"(imulq\t\S+, %\w+\n(?:\..*\n)*)\taddq", r"\1\tsubq", -1, "not the product of its runs"),
        (r"adcq\t%rdx,", "addq\t%rdx,", 0, "the new f is not the matrix times"),
        (r"adcq\t%rdx,", "addq\t%rdx,", 4, "the new g is not the matrix times"),
        (r"\timulq(\t\d+\(%rsp\))$", r"\tmulq\1", 2, "the new g is not the matrix times"),
        (r"sarq\t\$59,", "shrq\t$59,", 0, "the new f is not the matrix times"),
    ],
)
def test_wrong_instruction_in_a_batch(inv, pattern, replacement, which, reason):
    assert_refused(inv.edit_in(BATCH, pattern, replacement, which), RESULT, reason)


@pytest.mark.parametrize(("role", "name"), [(BATCH, "e"), (LAST, "d")])
def test_dropped_carry_in_the_modular_update(inv, role, name):
    subject = inv.edit_in(role, r"adcq\t%rdx,", "addq\t%rdx,", which=-1)
    assert_refused(subject, CARRY, f"in the new {name}")


def test_multiple_of_p_that_leaves_a_remainder(inv):
    subject = inv.edit_in(LAST, r"imulq\t\.L\w+\(%rip\), (%\w+)", r"imulq\t$3, \1")
    assert_refused(subject, {CARRY, RESULT}, "in the new d")


def test_update_by_a_wrong_entry(inv):
    u, q = (slot(inv, LAST, "matrix", i) for i in (0, 2))
    assert_refused(inv.edit_in(LAST, re.escape(u), q, which=-1), RESULT, "in the new d")


def test_limb_that_is_not_masked(inv):
    assert_refused(inv.edit_in(BATCH, r"\tandq\t.*", ""), BOUNDS, "a limb of the new f")


def test_d_that_grows_too_fast(inv):
    """Adding 2p changes nothing modulo p. The limbs of d are rewritten as d - 38 + 2^256, with carries."""
    limbs = [slot(inv, LAST, "new_d", i) for i in range(5)]
    code = ["movq $0x7ffffffffffffff, %rdx", "movq $-38, %rax"]
    for limb in limbs[:-1]:
        code += [f"addq {limb}, %rax", "movq %rax, %rcx", "andq %rdx, %rcx", f"movq %rcx, {limb}", "sarq $59, %rax"]
    code += ["addq $0x100000, %rax", f"addq %rax, {limbs[-1]}"]
    assert_refused(at_end_of(inv, LAST, "\n".join(code)), BOUNDS, "d may grow by more than p")


@pytest.mark.parametrize(
    ("name", "word", "reason"), [("new_delta", 0, "does not keep its last delta"), ("new_matrix", 1, "not the product")]
)
def test_negated_word_after_a_batch(inv, name, word, reason):
    assert_refused(at_end_of(inv, BATCH, f"negq {slot(inv, BATCH, name, word)}"), RESULT, reason)


@pytest.mark.parametrize(
    ("name", "word"), [("delta", 0), ("matrix", 0), ("matrix", 1), ("f", 0), ("f", 4), ("d", 2), ("e", 0)]
)
def test_wrong_constant_at_the_start(inv, name, word):
    subject = at_end_of(inv, START, f"addq $2, {slot(inv, START, f'new_{name}', word)}")
    assert_refused(subject, RESULT, f"in new_{name} ")


def test_start_whose_constants_are_right_only_in_sum(inv):
    u, v = (slot(inv, START, "new_matrix", i) for i in (0, 1))
    assert_refused(at_end_of(inv, START, f"subq $1, {u}\naddq $1, {v}"), BOUNDS, "in new_matrix")


def test_wrong_factor_that_the_hints_admit(inv):
    subject = at_end_of(inv, START, f"movq $2, {slot(inv, START, 'new_e')}")
    subject = subject.with_contract(lambda s: hint_of(s, START, "new_e").update({"is": "2"}))
    assert_refused(subject, RESULT, "is not what inv must give")


def test_input_that_is_not_canonical(inv):
    """The hints ask for no more than the code gives. The checker asks for g below p all the same."""

    def loosen(subject):
        least = subject.contract["forms"][hint_of(subject, START, "least")["form"]]
        least.update({"max": hex(2**255 + 18), "high": [hex(2**64 - 1)] * 3 + [hex(2**63)]})

    subject = inv
    for _ in range(4):
        subject = subject.edit_in(START, r"\tcmovcq", "\tmovq")
    assert_refused(subject.with_contract(loosen), BOUNDS, "in new_g")


def test_wrong_final_sign(inv):
    subject = inv.edit_in(END, r"\tbtq\t\$0, (%\w+)", r"\tnotq\t\1\n\g<0>")
    assert_refused(subject, {RESULT, CARRY}, "in signed")
    subject = subject.with_contract(lambda s: hint_of(s, END, "signed").update({"is": "-1*d + 2*d*sign"}))
    assert_refused(subject, RESULT, "is not what inv must give")


def test_sign_that_is_ignored(inv):
    subject = inv.edit_in(END, r"\tbtq\t\$0, (%\w+)", r"\txorq\t\1, \1")
    subject = subject.with_contract(lambda s: hint_of(s, END, "signed").update({"is": "d"}))
    assert_refused(subject, RESULT, "does not undo the sign of f")


def test_sign_from_the_wrong_bit(inv):
    assert_refused(inv.edit_in(END, r"shrq\t\$63,", "shrq\t$3,"), {RESULT, CARRY}, "in signed")


def test_wrong_final_constant(inv):
    assert_refused(inv.edit_in(END, r"addq\t\$0x", "addq\t$0x1"), {RESULT, CARRY}, "in signed")


@pytest.mark.parametrize("calls", ["", r"\g<0>\g<0>"])
def test_last_update_left_out_or_repeated(inv, calls):
    assert_refused(inv.edit(r"\tcall\t\S+_last_update\n", calls), RESULT, "not the state that this step")


def test_state_changed_between_batches(inv):
    subject = inv.edit(r"\tcall\t\S+_divsteps\n", rf"\g<0>\taddq $1, {slot(inv, START, 'new_e')}\n")
    assert_refused(subject, RESULT, "the place of e does not hold a proved element")


def test_numbers_exchanged_between_batches(inv):
    pairs = [(slot(inv, START, "new_d", i), slot(inv, START, "new_e", i)) for i in range(5)]
    code = "".join(f"movq {d}, %rax\nmovq {e}, %rcx\nmovq %rax, {e}\nmovq %rcx, {d}\n" for d, e in pairs)
    assert_refused(inv.edit(r"\tcall\t\S+_divsteps\n", rf"\g<0>{code}"), RESULT, "not the state that this step")


def test_branch_on_the_low_bit_of_g(inv):
    subject = inv.edit_in(BATCH, r"\tsarq\t\$1,.*\n", r"\g<0>\tjc 1f\n1:\n", which=5)
    assert_refused(subject, Obligation.CONSTANT_TIME, "branch")


def without(role, name):
    return lambda subject: subject.step(role)["results"].remove(hint_of(subject, role, name))


def state_form(**changes):
    return lambda s: s.contract["forms"][hint_of(s, BATCH, "f")["form"]].update(changes)


@pytest.mark.parametrize(
    ("change", "obligation", "reason"),
    [
        (without(BATCH, "packed1_20"), HINT, "a batch has 59 divsteps"),
        (without(BATCH, "low2"), HINT, "needs a hint called low2"),
        (without(BATCH, "new_e"), HINT, "this step of an inversion names"),
        (without(START, "new_d"), HINT, "this step of an inversion names"),
        (lambda s: hint_of(s, BATCH, "packed0_5")["at"].reverse(), RESULT, "step 5 of run 0"),
        (lambda s: hint_of(s, BATCH, "packed1_0")["at"].reverse(), RESULT, "run 1 does not start from"),
        (lambda s: hint_of(s, BATCH, "matrix0")["at"].reverse(), RESULT, "does not unpack"),
        (lambda s: hint_of(s, BATCH, "new_f")["at"].reverse(), BOUNDS, "a limb of the new f"),
        (lambda s: hint_of(s, START, "new_g").pop("is"), HINT, "do not say what new_g is"),
        (lambda s: hint_of(s, END, "signed").update({"is": "d*f"}), HINT, "defined from f"),
        (lambda s: s.step(BATCH).pop("role"), HINT, "do not say what packed0_0 is"),
        (lambda s: s.step(END).pop("role"), HINT, "defined from sign"),
        (lambda s: s.step(BATCH).update(role=LAST), HINT, "this step of an inversion names"),
        (state_form(montgomery=64), HINT, "does not have its form"),
        (state_form(max="0x10"), HINT, "does not have its form"),
        (state_form(low=[0, 0, 0, 0, -1]), BOUNDS, "top limb may leave its range"),
        (state_form(low=[0, 0, 0, 0, 0]), HINT, "a signed top limb"),
    ],
)
def test_wrong_hint(inv, change, obligation, reason):
    assert_refused(inv.with_contract(change), obligation, reason)


@pytest.fixture(scope="module")
def by_fermat(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fermat")
    lines = "f.layout(maax, Saturated(1), invert='fermat')\n" + toy_curve("2^64 - 59", 10, 3, 4)
    summary = generate(load_spec(str(write_spec(folder, "2^64 - 59", lines))), [TARGETS["maax"]], folder / "out")
    return subjects_in(next(summary.folder.glob("*_maax.S")))


@pytest.mark.parametrize("operation", ["inv", "scalarmult"])
def test_wrong_exponent_in_fermats_inversion(by_fermat, operation):
    subject = by_fermat[operation].edit(r"\tcall\t\S+_square\n", r"\g<0>\g<0>")
    assert_refused(subject, RESULT, f"is not what {operation} must give")


@pytest.mark.parametrize(("role", "name"), [(START, "new_delta"), (BATCH, "new_delta"), (BATCH, "new_matrix")])
def test_bounds_that_nothing_proves(inv, role, name):
    """A later step could take the word as an input, and rely on them."""

    def narrow(mutant):
        hint, forms = hint_of(mutant, role, name), mutant.contract["forms"]
        forms["narrow"] = forms[hint["form"]] | {"high": "0x1"}
        hint["form"] = "narrow"

    assert_refused(inv.with_contract(narrow), HINT, f"{name} does not have its form")
