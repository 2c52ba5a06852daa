"""Decoding, big-endian and wide numbers, `select`, `is_zero`, and square roots where p is 1 modulo 8."""

import functools
import re
from dataclasses import replace

import pytest

from limbcheck.fields.base import PrimeField
from limbcheck.fields.polynomials import constant
from limbcheck.refusal import Obligation
from limbcheck.rules.divsteps.inversion import ROLES
from limbcheck.rules.square_roots import tonelli_shanks
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.drafts import draft
from tests.limbcheck.subjects import assert_proved, assert_refused, committed, saturated, subjects_in, written

P = 2**127 - 39  # 9 modulo 16, and a bit short of two words
ARITHMETIC = {Obligation.RESULT, Obligation.BOUNDS, Obligation.CARRY}
CONVERSIONS = ["decode", "decode_be", "from_bytes_be", "to_bytes_be", "from_wide_bytes", "from_wide_bytes_be"]
OPERATIONS = {"maax": [*CONVERSIONS, "select", "is_zero", "sqrt"], "avx2": ["select"]}
BIG_ENDIAN = ["decode_be", "from_all_bytes_be", "to_bytes_be", "from_wide_bytes_be"]


@functools.cache
def generated_file(target):
    return subjects_in(draft(load_spec("2^127 - 39"), TARGETS[target], OPERATIONS[target]))


def generated(operation, target="maax"):
    return generated_file(target)[operation]


def by_hand(operation, code):
    return written(operation, code, prime=P, element=saturated(2), target="maax")


def reader(is_big_endian, drops_top_bit):
    loads = "movq (%rsi), %rax; movq 8(%rsi), %rcx"
    if is_big_endian:
        loads = "movq 8(%rsi), %rax; bswapq %rax; movq (%rsi), %rcx; bswapq %rcx"
    return f"{loads}; {'shlq $1, %rcx; shrq $1, %rcx;' * drops_top_bit} movq %rax, (%rdi); movq %rcx, 8(%rdi); ret"


@pytest.mark.parametrize("operation", ["select", "is_zero", "decode", "from_wide_bytes", "sqrt", *BIG_ENDIAN])
def test_generated_function_is_proved(operation):
    assert_proved(generated(operation))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("order", ["", "_be"])
def test_only_from_bytes_drops_the_top_bits(order, version):
    for operation, drops in ((f"from_bytes{order}", True), (f"from_all_bytes{order}", False)):
        right, wrong = (by_hand(operation, reader(bool(order), x)) for x in (drops, not drops))
        right.contract["format"] = wrong.contract["format"] = version
        assert ("without the bits above p's length" if drops else "with all its bits") in right.check().statement
        assert_refused(wrong, ARITHMETIC)


@pytest.mark.parametrize("operation", ["decode", "decode_be"])
@pytest.mark.parametrize("low_word", ["$-38", "$-40"], ids=["accepts p", "refuses p - 1"])
def test_decode_that_is_off_by_one(operation, low_word):
    assert_refused(generated(operation).edit(r"\$-39", low_word), Obligation.RESULT, "whether the number is below p")


def test_decode_that_keeps_a_number_which_it_refuses():
    def claim_the_number(subject):
        subject.entry["steps"][1]["results"][1]["is"] = "r"

    subject = generated("decode").edit("cmovcq", "movq").edit("cmovcq", "movq")
    assert_refused(subject.with_contract(claim_the_number), Obligation.RESULT, "r_0' is not what decode must give")


def test_decode_that_always_returns_one():
    def claim_one(subject):
        subject.entry["steps"][1]["results"][-1]["is"] = "1"

    subject = generated("decode").edit(r"^\.L\w+_step1_end:", r"\tmovl $1, %eax\n\g<0>")
    assert_refused(subject.with_contract(claim_one), Obligation.RESULT, "the return value is not")


def test_range_check_of_a_number_that_is_only_congruent():
    def add_step(subject):
        number = subject.step("range check")["inputs"][0]
        same = number | {"name": "same", "is": number["name"]}
        subject.entry["steps"].append({"from": "copy", "to": "step0", "inputs": [number], "results": [same]})

    subject = generated("decode").edit(r"^(\.L\w+)_step0:", r"\1_copy: nop\n\g<0>")
    assert_refused(subject.with_contract(add_step), Obligation.RESULT, "a number among the arguments")


@pytest.mark.parametrize("operation", BIG_ENDIAN)
@pytest.mark.parametrize("instead", ["", r"\g<0>\tshldq\t$8, \1, \1\n"], ids=["not reversed", "rotated"])
@pytest.mark.parametrize("which", [0, -1])
def test_big_endian_bytes_misplaced(operation, instead, which):
    assert_refused(generated(operation).edit(r"\tbswapq\t(%\w+)\n", instead, which), Obligation.RESULT)


@pytest.mark.parametrize("operation", BIG_ENDIAN)
def test_big_endian_words_exchanged(operation):
    subject = generated(operation)
    buffer = "rcx" if operation == "to_bytes_be" else "rsi"
    code = re.sub(rf"\b([08])(\(%{buffer}\))", lambda match: f"{8 - int(match[1])}{match[2]}", subject.code)
    assert_refused(replace(subject, code=code), Obligation.RESULT)


@pytest.mark.parametrize("operation", BIG_ENDIAN)
def test_big_endian_code_is_not_little_endian(operation):
    assert_refused(generated(operation).renamed("f", operation=operation.removesuffix("_be")), Obligation.RESULT)


def test_big_endian_bytes_must_be_canonical():
    def loosen(subject):
        subject.contract["forms"][subject.entry["steps"][0]["results"][-1]["form"]] = saturated(2)

    assert_refused(generated("to_bytes_be").with_contract(loosen), Obligation.BOUNDS)


def test_big_endian_bytes_need_no_hints():
    code = "movq (%rsi), %rax; movq 8(%rsi), %rcx; bswapq %rax; bswapq %rcx; movq %rcx, (%rdi); movq %rax, 8(%rdi); ret"
    subject = by_hand("to_bytes_be", code)
    assert_refused(subject, Obligation.BOUNDS)
    subject.entry["input"] = {"max": "p - 1"}
    assert_proved(subject)
    assert_refused(subject.edit("bswapq %rax;", ""), ARITHMETIC)


@pytest.mark.parametrize("operation", ["from_wide_bytes", "from_wide_bytes_be"])
def test_wide_number_folded_wrongly(operation):
    assert_refused(generated(operation).edit(r"\$0x4e", "$0x27"), ARITHMETIC)


def test_wide_number_without_its_upper_half():
    assert_refused(by_hand("from_wide_bytes", reader(False, False)), Obligation.RESULT)


@pytest.mark.parametrize(("old", "new"), [("cmovcq", "cmovncq"), (r"btq\t\$0", "btq\t$1")])
def test_wrong_select(old, new):
    assert_refused(generated("select").edit(old, new), ARITHMETIC)


@pytest.mark.slow
def test_select_by_the_bits_of_other_lanes():
    subject = generated("select", "avx2")
    assert_proved(subject)
    assert_refused(subject.starting_with("shrq $1, %rsi"), ARITHMETIC)


def test_is_zero_that_ignores_a_word():
    assert_refused(generated("is_zero").edit(r"\tsbbq\t\$0, .*\n", ""), Obligation.RESULT, "whether it is zero")


def test_is_zero_that_misses_p():
    assert_refused(generated("is_zero").edit(r"\$-39", "$-38"), ARITHMETIC)


@pytest.mark.parametrize("operation", ["decode", "is_zero", "from_wide_bytes", "to_bytes_be", "sqrt"])
def test_operation_that_has_only_one_lane(operation):
    verdict = generated(operation).renamed("f").with_contract(lambda x: x.contract.update(lanes=4)).check()
    assert verdict.failed == Obligation.CONTRACT and "not an operation of such a file" in verdict.reason


@pytest.mark.slow
@pytest.mark.parametrize("role", ROLES)
def test_divsteps_of_one_lane_do_not_serve_for_each(role):
    subject = committed("avx2", "inv").with_contract(lambda x: x.step(role).update(each_lane=True))
    assert_refused(subject, ARITHMETIC | {Obligation.HINT}, "in lane [123]")


@pytest.mark.parametrize("word", range(4))
def test_root_with_a_wrong_table_entry(word):
    subject = generated("sqrt")
    table = re.search(r"\.quad\t(0x\w+), (0x\w+), (0x\w+), (0x\w+)", subject.constants)
    constants = subject.constants.replace(table[word + 1], hex(int(table[word + 1], 16) ^ 1))
    assert_refused(replace(subject, constants=constants), Obligation.RESULT, "r_0' is not what sqrt must give")


@pytest.mark.parametrize("which", [0, -1], ids=["squarings", "divisions"])
def test_root_with_a_loop_a_round_short(which):
    counter = r"\$([1-9]\d*)(, \d+\(%rsp\)\n\.L\w+_loop\d+:)"
    subject = generated("sqrt").edit(counter, lambda match: f"${int(match[1]) - 1}{match[2]}", which)
    assert_refused(subject, Obligation.RESULT, "r_0' is not what sqrt must give")


def test_root_that_returns_another_test():
    """It tests r^2 - r^2, as its hints say."""

    copy = "".join(f"\tmovq {at}(%rsp), %rax; movq %rax, {48 + at}(%rsp)\n" for at in (0, 8))
    subject = generated("sqrt")
    subject = subject.edit(rf"^\.L\w+_{subject.entry['steps'][-1]['from']}:", rf"{copy}\g<0>")
    assert_refused(subject, Obligation.RESULT, "the return value is not what sqrt must give")


@pytest.mark.parametrize(
    ("p", "adicity"),
    [(41, 3), (73, 3), (17, 4), (113, 4), (97, 5), (353, 5), (193, 6), (449, 6), (641, 7), (257, 8), (769, 8)],
)
def test_tonelli_shanks_finds_a_root_of_every_square(p, adicity):
    assert (p - 1) % 2 ** (adicity + 1) == 2**adicity
    squares = {x * x % p for x in range(p)}
    roots = {a: tonelli_shanks(constant(PrimeField(p), a), 1, lambda value: value).number for a in range(p)}
    assert {a for a, root in roots.items() if root * root % p == a} == squares
