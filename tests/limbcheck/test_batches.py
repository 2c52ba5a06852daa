"""Batches: mutants that mix lanes up, spoil one lane, or let a point of low order reach the shared inversion."""

import functools
import re
from dataclasses import replace

import pytest

from limbcheck.command.proving import check_function
from limbcheck.refusal import Obligation
from limbsmith import Field, MontgomeryCurve, Saturated, targets
from limbsmith.dsl.spec import PrimeSpec
from limbsmith.ir import Block, Loop, Routine, Subroutine
from tests.drafts import draft
from tests.limbcheck.subjects import assert_proved, assert_refused, subjects_in
from tests.support import cases

RESULT, BOUNDS, HINT = Obligation.RESULT, Obligation.BOUNDS, Obligation.HINT
FIELD = Field("2^66 - 5")  # nine bytes, so that lanes share words
FIELD.layout(targets.mxaa, Saturated(2))
CURVE = MontgomeryCurve(FIELD, A=6, base_u=3, cofactor=4, order=2**64 - 1, table_bytes=4096)
NEIGHBOURS, LAST_TWO, FIRST_TWICE = (1, 0, 2, 3), (0, 1, 3, 2), (0, 0, 2, 3)
on_each_target = pytest.mark.parametrize("target", cases([("avx2",), ("avx512",), ("ifma",)], quick=["avx2"]))


@functools.cache
def batch(target="avx2", fixed_base=False, change=None):
    """`change` edits the function before it is compiled."""
    target, operation = getattr(targets, target), "scalarmult_base_batch" if fixed_base else "scalarmult_batch"
    spec = PrimeSpec("f", "a test", FIELD, CURVE)
    return subjects_in(draft(spec, target, [operation], lambda f: change and change(f, target.vector_bytes)))[operation]


def reordered(routine, names, order, before_loop=False):
    """A change that moves the lanes of these inputs of a routine, each time that it runs or once before."""

    def change(function, size):
        at, loop = next((i, x) for i, x in enumerate(function.body) if isinstance(x, Loop))
        called, block = loop.body[-1], Block()
        assert isinstance(called, Routine) and called.name.endswith(routine)
        for memory in {spot.holder: 0 for hint in called.inputs if hint.name in names for spot in hint.spots}:
            block.store(memory, block.pure("vorder", block.load(memory, size), picks=order))
        if before_loop:
            function.body.insert(at, block)
        else:
            loop.body.insert(-1, block)

    return change


def result(subject, name):
    return next(result for step in subject.entry["steps"] for result in step["results"] if result["name"] == name)


@on_each_target
@pytest.mark.parametrize("fixed_base", [False, True])
def test_unchanged(target, fixed_base):
    subject = batch(target, fixed_base)
    assert ("edwards" in subject.entry) == fixed_base
    assert_proved(subject)


@on_each_target
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (reordered("round", ["X2", "Z2"], LAST_TWO), "round 1 of the ladder starts from a wrong X2"),
        (reordered("round", ["swap"], NEIGHBOURS), "does not swap by bits"),
        (reordered("round", ["swap"], FIRST_TWICE), "does not swap by bits"),
        (reordered("round", ["X1", "X3"], LAST_TWO, before_loop=True), "round 0 of the ladder starts from a wrong X3"),
        (reordered("round", ["X1"], LAST_TWO, before_loop=True), r"\(X3 : Z3\) is not that of the reference"),
    ],
    ids=["state", "scalars", "one scalar twice", "points", "differences"],
)
def test_ladders_in_the_wrong_lanes(target, change, reason):
    assert_refused(batch(target, False, change), RESULT, reason)


@on_each_target
@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (reordered("add", list("XYZT"), LAST_TWO), "does not count as it should"),
        (reordered("add", ["minus", "plus", "product", "positive"], FIRST_TWICE), "does not count as it should"),
        (
            reordered("add", ["minus", "plus", "product", "positive"], (1, 1, 2, 3)),
            "of the scalar|more than the scalar",
        ),
        (reordered("add", ["positive"], LAST_TWO), "not linear|another lane|more than the scalar"),
    ],
    ids=["accumulator", "entry of the lane before", "entry of the lane after", "signs"],
)
def test_table_sums_in_the_wrong_lanes(target, change, reason):
    assert_refused(batch(target, True, change), RESULT, reason)


@on_each_target
def test_results_in_the_wrong_lanes(target):
    def exchange(function, _):
        first, second = (hint.spots for hint in function.body[-1].inputs[-2:])
        block = Block()
        words = [block.load(spot.holder) for spot in first + second]
        for spot, word in zip(second + first, words, strict=True):
            block.store(spot.holder, word)
        function.body.insert(-1, block)

    lane = getattr(targets, target).lanes - 2
    assert_refused(batch(target, False, exchange), RESULT, f"out_{lane}' is not what")


def test_lanes_that_meet_inside_a_product():
    subject = batch().edit(
        r"(_square_lanes:\n(?:.*\n)*?)\tvmovdqu\t(%ymm\d+)", r"\1\tvpermq $0xb4, \2, \2\n\tvmovdqu \2"
    )
    assert_refused(subject, {RESULT, BOUNDS}, r"in aa = .* in lane 2")


def test_fault_in_the_last_lane_alone():
    """The first three lanes run the same dataflow, and share a proof. The fourth must not get it."""
    subject = batch()
    mask = re.search(r"_square_lanes:\n(?:.*\n)*?.*(\.L\w+_constant\d+)", subject.code)[1]
    constants, count = re.subn(rf"({mask}:\s*\.quad\s+(?:\w+, ){{3}}\w+)", r"\1 ^ 4", subject.constants)
    assert count == 1
    assert_refused(replace(subject, constants=constants), {RESULT, BOUNDS, Obligation.CARRY}, "in lane 3")


@pytest.mark.parametrize("what", ["claim", "bounds"])
def test_second_call_is_not_taken_for_the_first(what):
    """aa and bb come from one subroutine, and da and cb from another."""

    def change(subject):
        hint = result(subject, "cb")
        if what == "claim":
            hint["is"] = f"2*{hint['is']}"
        else:
            form = subject.contract["forms"][hint["form"]]
            subject.contract["forms"]["narrow"] = {**form, "high": ["0xffff", *form["high"][1:]]}
            hint["form"] = "narrow"

    assert_refused(batch().with_contract(change), RESULT if what == "claim" else BOUNDS, "in cb = .* in lane 0")


def unguarded(name, claim):
    """A change after which the numerator or the denominator ignores the zero test, and the hints say so truly."""

    def change(function, _):
        (block,) = {x.block for x in function.body if isinstance(x, Subroutine) and x.name == "nonzero_fraction"}
        hints = {hint.name: hint for hint in block.results}
        for word, spot in zip(hints[claim].spots, hints[name].spots, strict=True):
            block.store(spot.holder, word.holder)
        block.results[block.results.index(hints[name])] = replace(hints[name], claim=claim)

    return change


@pytest.mark.parametrize("fixed_base", cases([(False,), (True,)], quick=["False"]))
def test_zero_denominator_reaches_the_inversion(fixed_base):
    assert_refused(batch("avx2", fixed_base, unguarded("denominator", "least_Z2")), RESULT, "out_0' is not what")


def test_lane_of_low_order_keeps_its_numerator():
    assert_refused(batch("avx2", False, unguarded("numerator", "least_X2")), RESULT, "out_0' is not what")


def test_zero_test_of_something_else():
    subject = batch().with_contract(lambda s: result(s, "zero").update({"is": "iszero(least_X2)"}))
    assert_refused(subject, RESULT, "the flag does not say whether it is zero")


def test_addition_that_ignores_the_sign_of_its_entry():
    def change(function, _):
        add = next(x for x in function.body if isinstance(x, Loop)).body[-1]
        block, hints = add.parts[0]
        for op in block.ops:
            if op.name == "vsub" and op.operands[0].constant and not any(op.operands[0].constant):
                op.name, op.operands = "vand", op.operands[::-1]
        hints[:] = [replace(x, claim=" + ".join(t for t in x.claim.split(" + ") if "positive" not in t)) for x in hints]

    assert_refused(batch("avx2", True, change), RESULT, "not that of a table addition")


def test_sign_that_is_the_wrong_way_round():
    def change(function, size):
        look_up, add = next(x for x in function.body if isinstance(x, Loop)).body
        (spot,), block = next(hint.spots for hint in add.inputs if hint.name == "positive"), look_up.block
        block.store(spot.holder, block.pure("vxor", block.load(spot.holder, size), block.constant([1] * 4)))

    assert_refused(batch("avx2", True, change), RESULT, "not linear|does not count")


def test_round_that_is_proved_for_lane_0_only():
    subject = batch().with_contract(lambda s: s.step("ladder").pop("each_lane"))
    assert_refused(subject, RESULT, "does not hold a proved element")


def test_inversion_cannot_be_for_each_lane():
    subject = batch().with_contract(lambda s: s.step("divsteps").update(each_lane=True))
    assert_refused(subject, BOUNDS, "in lane 1")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda s: s.entry.update(operation="scalarmult"), "its name belies its contract"),
        (lambda s: s.contract.update(lanes=8), "its name belies its contract"),
        (lambda s: s.contract.update(lanes=1), "is not an operation of such a file"),
    ],
)
def test_contract_for_other_lanes(change, reason):
    verdict = batch().with_contract(change).check()
    assert (verdict.failed, reason in verdict.reason) == (Obligation.CONTRACT, True)


@pytest.mark.slow
def test_counterexample_names_the_lane():
    subject = batch("avx2", False, reordered("round", ["swap"], LAST_TWO))
    verdict = check_function(subject.assemble(), subject.read_contract(), subject.symbol, counterexamples=True)
    assert re.match(r"out in lane [23] is", verdict.counterexample.fault)
