"""Mutants of the fixed-base code, one or more for each rule about tables."""

import re
from dataclasses import replace

import pytest

from limbcheck.refusal import Obligation
from tests.limbcheck.subjects import P25519, assert_refused, committed

RESULT, HINT = Obligation.RESULT, Obligation.HINT
WRONG_WEIGHT = r"bit \d+ of word \d of the scalar"
UNKNOWN_ENTRY = "no known point has the minus, plus, product"
both_kinds = pytest.mark.parametrize("target", ["maax", "avx2"])


def base(target="maax"):
    return committed(target, "scalarmult_base")


def with_entries(change):
    """`change` edits the table's entries, each a list of three numbers."""
    subject = base()
    table = max(re.finditer(r"(?:\t\.quad\t.*\n)+", subject.constants), key=lambda match: len(match[0]))
    words = [int(word, 16) for word in re.findall(r"0x\w+", table[0])]
    numbers = [sum(words[i + j] << 64 * j for j in range(4)) for i in range(0, len(words), 4)]
    entries = [numbers[i : i + 3] for i in range(0, len(numbers), 3)]
    change(entries, int(subject.entry["edwards"]["d"], 16))
    text = "".join(f"\t.quad\t{n >> 64 * j & 2**64 - 1}\n" for entry in entries for n in entry for j in range(4))
    return replace(subject, constants=subject.constants.replace(table[0], text))


def test_entry_off_the_curve():
    def change(entries, d):
        entries[40][0] ^= 1

    assert_refused(with_entries(change), RESULT, UNKNOWN_ENTRY)


def test_entry_with_a_wrong_product():
    def change(entries, d):
        entries[40][2] ^= 1

    assert_refused(with_entries(change), RESULT, UNKNOWN_ENTRY)


def test_entry_beyond_its_bounds():
    def change(entries, d):
        entries[40][0] += P25519

    assert_refused(with_entries(change), Obligation.BOUNDS, "plus is outside the bounds")


def test_entries_exchanged():
    def change(entries, d):
        entries[5], entries[6] = entries[6], entries[5]

    assert_refused(with_entries(change), RESULT, "not linear")


def test_entries_moved_by_the_point_of_order_two():
    """The row stays linear, and the doublings would even hide the change."""

    def change(entries, d):
        for entry in entries:
            entry[:2] = P25519 - entry[0], P25519 - entry[1]

    assert_refused(with_entries(change), RESULT, UNKNOWN_ENTRY)


def test_rows_exchanged():
    def change(entries, d):
        entries[:32], entries[32:64] = entries[32:64], entries[:32]

    assert_refused(with_entries(change), RESULT, WRONG_WEIGHT)


@both_kinds
def test_one_addition_too_few(target):
    subject = base(target).edit(r"movq\t\$(\d+)(, \d+\(%rsp\)\n.*_loop1:)", lambda m: f"movq\t${int(m[1]) - 1}{m[2]}")
    assert_refused(subject, RESULT, WRONG_WEIGHT)


@both_kinds
def test_one_doubling_too_few(target):
    assert_refused(base(target).edit(r"^\tcall\t\S+_double\n", ""), RESULT, WRONG_WEIGHT)


def test_a_doubling_after_the_result():
    subject = base().edit(r"^\tjnc\t(\S+)_loop2\n", r"\g<0>\tcall\t\1_double\n")
    assert_refused(subject, RESULT, WRONG_WEIGHT)


def test_a_wrong_starting_point():
    """Doubling it before any addition changes the constant part alone."""
    subject = base().edit(r"^\tmovq\t\$\d+, \d+\(%rsp\)\n(?=.*_loop1:)", rf"\tcall\t.L{base().symbol}_double\n\g<0>")
    assert_refused(subject, RESULT, "off by a constant point")


@both_kinds
def test_a_window_from_the_wrong_bits(target):
    assert_refused(base(target).edit(r"shrq\t\$3,", "shrq\t$2,"), RESULT, WRONG_WEIGHT)


def test_a_lookup_that_reads_too_many_bits():
    assert_refused(base().edit(r"andq\t\$31,", "andq\t$-1,"), RESULT, "more than 8 bits")


def test_a_lookup_that_depends_on_the_caller():
    subject = base().edit(r"^\tandq\t\$31, (%\w+)\n", r"\g<0>\taddq\t%r15, \1\n")
    assert_refused(subject, RESULT, "(minus|plus|product) does not hold a proved element")


def test_a_lookup_that_skips_an_entry():
    assert_refused(base().edit(r"cmpq\t\$7,", "cmpq\t$6,"), RESULT, "not linear")


def test_a_table_indexed_by_the_window():
    subject = base().edit(r"(\tandq\t\$15, (%\w+)\n(?:.*\n)*?\tleaq\t\(%\w+,)%\w+", r"\1\2")
    assert_refused(subject, Obligation.CONSTANT_TIME, "address")


@pytest.mark.parametrize("role", ["table addition", "doubling"])
def test_a_wrong_formula(role):
    def exchange_outputs(subject):
        *_, first, second = (x for x in subject.step(role)["results"] if " " not in x["at"][0])
        first["name"], second["name"] = second["name"], first["name"]

    assert_refused(base().with_contract(exchange_outputs), RESULT, f"not that of a {role}")


def test_a_coordinate_in_the_place_of_another():
    subject = base()
    step = subject.step("doubling")
    slots = [int(place.removeprefix("rsp+")) - 8 for place in step["inputs"][0]["at"]]
    spare = [int(place.removeprefix("rsp+")) - 8 for place in step["inputs"][3]["at"]]
    copy = "".join(f"\tmovq\t{a}(%rsp), %rax\n\tmovq\t%rax, {b}(%rsp)\n" for a, b in zip(spare, slots, strict=True))
    assert_refused(subject.edit(r"^\tcall\t\S+_double\n", rf"\g<0>{copy}"), RESULT, "no known point has the X, Y, Z, T")


@pytest.mark.parametrize(
    ("key", "change", "reason"),
    [
        ("d", lambda d: d + 1, "does not belong"),
        ("y", lambda y: y + 1, "not on the curve"),
        ("y", lambda y: P25519 - y, "subgroup"),
        ("order", lambda order: order + 2, "subgroup"),
        ("order", lambda order: 8 * order, "not odd"),
    ],
)
def test_a_wrong_edwards_hint(key, change, reason):
    def edit(subject):
        subject.entry["edwards"][key] = hex(change(int(subject.entry["edwards"][key], 16)))

    verdict = base().with_contract(edit).check()
    assert verdict.failed in (RESULT, HINT) and reason in verdict.reason


@both_kinds
def test_another_base_point(target):
    verdict = base(target).with_contract(lambda s: s.contract["curve"].update(base_u="0xa")).check()
    assert verdict.failed == HINT and "not the base point" in verdict.reason


def test_table_steps_need_the_edwards_hint():
    assert_refused(base().with_contract(lambda s: s.entry.pop("edwards")), HINT, "no step in the role")
