"""Formulas: code must compute the program that the verdict prints, wherever the result's buffer lies."""

import functools
import json
import re
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from limbcheck.command.proving import check_function
from limbcheck.command.single_file import check_file
from limbcheck.fields.abbreviations import Abbreviations
from limbcheck.fields.base import PrimeField
from limbcheck.fields.polynomials import constant, variable
from limbcheck.refusal import Obligation, Unreadable
from limbsmith.build import build
from limbsmith.design.base import Design, Terms
from limbsmith.design.prime import layout_of, plan_of
from limbsmith.functions.formulas import formula_function
from limbsmith.output.contract import contract_text
from limbsmith.output.render import environment_for
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.limbcheck.subjects import assert_proved, assert_refused, form, saturated, subjects_in, written
from tests.support import write_spec

P, P64 = 2**127 - 39, 2**64 - 59
ARITHMETIC = {Obligation.RESULT, Obligation.BOUNDS, Obligation.CARRY}
FORMULAS = {
    "turn": ("a, b", "a * b - a, a + b"),
    "seven": ("a, b, c, d, e, g, h", "g - h, e"),
    "choose": ("a, b", "select(a, b, a + 1), is_zero(b)"),
}
COPY = "movq (%rsi), %rax; movq %rax, (%rdi); ret"
ON_BOTH = pytest.mark.parametrize("target", ["maax", "avx2"])


@functools.cache
def generated_texts(name, target):
    """The source and the contract of a file that has just this formula."""
    arguments, results = FORMULAS[name]
    with tempfile.TemporaryDirectory() as folder:
        lines = "@formula(f)", f"def {name}({arguments}):", f"    return {results}"
        spec = load_spec(str(write_spec(Path(folder), "2^127 - 39", *lines)))
    plan, [formula] = plan_of(spec, TARGETS[target]), spec.field.formulas
    built = build(spec.name, Design(layout_of(plan), {formula_function(plan, formula)[0]: Terms(formula=formula)}))
    source = environment_for(spec).get_template("target.S.j2").render(built=built, target=built.target)
    return source, contract_text(spec, built)


def write(folder, source, contract):
    (folder / "f.S").write_text(source)
    (folder / "f.json").write_text(contract)
    return folder / "f.S"


@functools.cache
def generated(name, target):
    with tempfile.TemporaryDirectory() as folder:
        return subjects_in(write(Path(folder), *generated_texts(name, target)))["formula"]


def by_hand(code, steps=(), lanes=1, forms=None, **formula):
    """On elements of one word. By default it is g(a, b) = a."""
    forms = {"word": saturated(1)} | (forms or {})
    subject = written("formula", code, prime=P64, element=saturated(1), steps=steps, forms=forms)
    subject.contract["lanes"] = lanes
    subject.entry["formula"] = {"name": "g", "arguments": ["a", "b"], "results": ["a"]} | formula
    return subject


def claiming(subject, *results):
    return subject.with_contract(lambda x: x.entry["formula"].update(results=list(results)))


def hint(name, at, claim=None, form="word"):
    return {"name": name, "form": form, "at": [at]} | ({"is": claim} if claim else {})


def step(inputs, results, **more):
    return {"from": "start", "to": "end", "inputs": inputs, "results": results, **more}


@ON_BOTH
def test_generated_formula_is_proved_and_printed(target):
    verdict = generated("turn", target).check()
    assert verdict.statement.startswith("r = turn(a, b), where r may overlap any argument")
    assert "\n      return a * b - a, a + b" in verdict.statement


def test_wrong_sign_in_scalar_code():
    subject = generated("turn", "maax").edit(r"subq(\t0\(%rsi\).*\n\t)sbbq", r"addq\1adcq")
    assert_refused(subject, ARITHMETIC)


def test_wrong_sign_in_vector_code():
    assert_refused(generated("turn", "avx2").edit("vpsubq", "vpaddq"), ARITHMETIC)


@ON_BOTH
def test_wrong_sign_that_the_hints_describe_truly(target):
    assert_refused(claiming(generated("turn", target), "a * b + a", "a + b"), Obligation.RESULT, r"r\[0\]_0' is not")


@pytest.mark.parametrize(("target", "addition"), [("maax", r"\taddq\t%r\w+, .*\n"), ("avx2", r"\tvpaddq.*\n")])
def test_dropped_reduction(target, addition):
    """The last addition folds the top carry back in."""
    assert_refused(generated("turn", target).edit(addition, "", -1), ARITHMETIC)


@ON_BOTH
def test_swapped_results(target):
    subject = generated("turn", target)
    size = 8 * len(subject.contract["element"]["shifts"]) * subject.contract.get("lanes", 1)
    body, label, stores = subject.code.rpartition("_end:")
    stores = re.sub(r", (\d+)(\(%r[a-d]x\))", lambda m: f", {(int(m[1]) + size) % (2 * size)}{m[2]}", stores)
    swapped = replace(subject, code=body + label + stores)
    assert_refused(swapped, Obligation.RESULT, "is not what turn must give")
    assert_proved(claiming(swapped, "a + b", "a * b - a"))


def test_swapped_lanes():
    subject = generated("turn", "avx2")
    body, label, stores = subject.code.rpartition("_end:")
    stores = re.sub(r"\tvmovdqu\t(%ymm\d+), ", r"\tvpermq\t$0xb4, \1, \1\n\g<0>", stores)
    assert_refused(replace(subject, code=body + label + stores), Obligation.RESULT, r"r\[0\]_2' is not")


@pytest.mark.parametrize("target", ["maax", pytest.param("avx2", marks=pytest.mark.slow)])
def test_select_and_is_zero(target):
    subject = generated("choose", target)
    assert_proved(subject)
    for results in [
        ("select(a, a + 1, b)", "is_zero(b)"),
        ("select(b, b, a + 1)", "is_zero(b)"),
        ("select(a, b, a + 1)", "is_zero(a)"),
        ("select(a, b, a + 1)", "1 - is_zero(b)"),
    ]:
        assert_refused(claiming(subject, *results), Obligation.RESULT, "is not what choose must give")


def test_zero_test_of_a_constant():
    assert_proved(by_hand(COPY, results=[f"select({P64}, b, a) * is_zero(0) + is_zero(2)"]))
    assert_refused(by_hand(COPY, results=[f"select({P64}, a, b)"]), Obligation.RESULT)


def test_failing_input_of_a_wrong_formula():
    subject = claiming(generated("turn", "maax"), "a * b - a", "a - b")
    verdict = check_function(subject.assemble(), subject.read_contract(), subject.symbol, counterexamples=True)
    found = verdict.counterexample
    a, b = (sum(int(word, 16) << 64 * i for i, word in enumerate(found.arguments[name])) for name in "ab")
    assert found.fault == f"r[1] is {(a + b) % P:#x} modulo p, and should be {(a - b) % P:#x}"
    assert verdict.status == "wrong" and str(found) in verdict.refusal()


def test_arrays():
    code = "movq 8(%rsi), %rax; movq 16(%rdx), %rcx; movq %rax, (%rdi); movq %rcx, 8(%rdi); ret"
    subject = by_hand(code, arguments=["a[2]", "b[3]"], results=["a[1]", "b[2]"])
    assert_proved(subject)
    assert_refused(claiming(subject, "a[0]", "b[2]"), Obligation.RESULT)
    assert_refused(claiming(subject, "a[1]", "b[2]", "a[0]"), Obligation.RESULT, "does not hold")
    assert_refused(claiming(subject, "a[1]"), Obligation.MEMORY, r"writes 8 bytes at r\+8")
    assert_refused(subject.starting_with("movq 16(%rsi), %rax"), Obligation.MEMORY, r"reads 8 bytes at arg1\+16")
    assert_refused(subject.starting_with("movq $0, (%rsi)"), Obligation.MEMORY, "writes")


@pytest.mark.parametrize("in_step", ["", "write", "read", "both"])
def test_read_after_a_write_to_the_result(in_step):
    """The offsets differ, so this is right unless the buffers overlap in part."""
    lines = {"write": "movq $0, (%rdi)", "read": "movq 8(%rsi), %rax"}

    def subject(*order):
        parts = (
            {name: lines[name] for name in order} if in_step != "both" else {"both": ";".join(map(lines.get, order))}
        )
        code = "\n".join(f".Lf_start: {text}\n.Lf_end:" if name == in_step else text for name, text in parts.items())
        steps = [step([], [])] if in_step else []
        return by_hand(f"{code}\nmovq %rax, (%rdi); ret", steps, arguments=["a[2]"], results=["a[1]"])

    assert_proved(subject("read", "write"))
    assert_refused(subject("write", "read"), Obligation.MEMORY, r"reads arg1\+8 after writing r,")


@ON_BOTH
def test_generated_code_that_writes_its_result_early(target):
    subject = generated("turn", target).starting_with("movq $0, 24(%rdi)")
    assert_refused(subject, Obligation.MEMORY, "after writing r,")


def test_arguments_on_the_stack():
    names = [f"x{i}" for i in range(16)]
    subject = by_hand(f"movq 88(%rsp), %rsi; {COPY}", arguments=names, results=["x15"])
    assert_proved(subject)
    assert_refused(subject.edit("88", "80"), Obligation.RESULT)
    assert_refused(subject.starting_with("movq 96(%rsp), %rax"), Obligation.MEMORY, "reads")
    assert_refused(subject.starting_with("movq %rsi, 88(%rsp)"), Obligation.MEMORY, "writes")
    assert_refused(subject.starting_with("movq %rsi, (%rsp)"), Obligation.MEMORY, "writes")
    assert_refused(by_hand(f"movq 8(%rsp), %rax; {COPY}"), Obligation.MEMORY, "reads")


WINDOWS_ENTRIES = {
    "right": ("", "", ""),
    "fifth from the sixth's slot": (r"80\(%rsp\), %r8", "88(%rsp), %r8", "argument in %r8"),
    "last from its neighbour's slot": (r"104\(%rsp\)", "96(%rsp)", r"argument in 16\(%rsp\)"),
    "last is not passed": (r"movq\t%rax, 8\(%rsp\)", "", r"argument in 16\(%rsp\)"),
    "cut short": (r"movq\t96\(%rsp\), %rax", "movl 96(%rsp), %eax", r"argument in 8\(%rsp\)"),
    "read beyond the last": (r"\tcall", "movq 112(%rsp), %rax; call", "reads 8 bytes"),
    "write through one": (r"\tcall", "movq $0, (%r8); call", "writes 8 bytes"),
}


@pytest.mark.parametrize("name", WINDOWS_ENTRIES)
def test_windows_entry_with_arguments_on_the_stack(name, tmp_path):
    (old, new, reason), (source, contract) = WINDOWS_ENTRIES[name], generated_texts("seven", "maax")
    source, count = re.subn(rf"(?s)(\nLS_ENTRY_POINT\(.*?){old}", rf"\g<1>{new}", source, count=1)
    [verdict] = check_file(write(tmp_path, source, contract), tmp_path / "f.json").verdicts
    assert count and bool(verdict.failed) == bool(reason), verdict.refusal()
    assert not reason or re.search(f"with LIMBSMITH_WINDOWS_ABI, .*{reason}", verdict.reason)


def test_each_lane_of_a_vector_register():
    def subject(shuffle, lanes=4, place="ymm1.0"):
        code = f"vmovdqu (%rsi), %ymm0\n.Lf_start: vpermq ${shuffle}, %ymm0, %ymm1\n.Lf_end: vmovdqu %ymm1, (%rdi)"
        steps = [step([hint("x", "ymm0.0")], [hint("y", place, "x")], each_lane=True)]
        return by_hand(f"{code}; vzeroupper; ret", steps, lanes)

    assert_proved(subject(0b11100100))
    assert_refused(subject(0b10100100), Obligation.RESULT, "in lane 3")
    assert_refused(subject(0b11100100, place="ymm1.1"), Obligation.RESULT, "in lane 0")
    assert subject(0b11100100, lanes=1).check().failed == Obligation.HINT


def test_each_lane_of_a_register_that_has_one():
    code = "movq (%rsi), %rax\n.Lf_start: movq %rax, %rcx\n.Lf_end:"
    code += "".join(f"movq %rcx, {at}(%rdi);" for at in range(0, 32, 8)) + "ret"
    steps = [step([hint("x", "rax")], [hint("y", "rcx", "x")], each_lane=True)]
    assert_refused(by_hand(code, steps, lanes=4), Obligation.RESULT, "in lane 1")


def passed_through(value, bounds, result):
    """A constant is the input of a step that copies it."""
    code = f"movq ${value}, %rax\n.Lf_start: movq %rax, %rcx\n.Lf_end: movq %rcx, (%rdi); ret"
    steps = [step([hint("x", "rax", form="own")], [hint("y", "rcx", "x")])]
    return by_hand(code, steps, forms={"own": bounds}, results=[result])


def test_constant_as_an_input():
    assert_proved(passed_through(5, form([0], [7]), "5"))
    assert_refused(passed_through(6, form([0], [7]), "5"), Obligation.RESULT, "is not what g must give")
    assert_refused(passed_through(8, form([0], [7]), "8"), Obligation.RESULT, "does not hold")
    assert_refused(passed_through(5, form([0], [7], most=4), "5"), Obligation.RESULT, "does not hold")


def test_limb_that_can_only_be_zero():
    """Such a limb is 0 within the step, where even a multiple of it may stand for it."""

    def subject(first, claimed="0"):
        code = f"{first}\n.Lf_start: imulq $3, %rax, %rcx\n.Lf_end: movq %rcx, (%rdi); ret"
        steps = [step([hint("x", "rax", form="zero")], [hint("y", "rcx", "x")])]
        return by_hand(code, steps, forms={"zero": form([0], [0])}, results=[claimed])

    assert_proved(subject("movq $0, %rax"))
    assert_refused(subject("movq $1, %rax", "1"), Obligation.RESULT, "does not hold")
    assert_refused(subject("movq (%rsi), %rax", "a"), Obligation.BOUNDS)
    steps = [step([hint("x", "rax")], [hint("y", "rax", "x", "zero")])]
    code = "movq (%rsi), %rax\n.Lf_start: nop\n.Lf_end: movq %rax, (%rdi); ret"
    assert_refused(by_hand(code, steps, forms={"zero": form([0], [0])}), Obligation.BOUNDS)


def test_agreement_at_the_sample_proves_nothing():
    """The sample is no secret, so a formula can be made to equal the code just there."""
    names = Abbreviations(field := PrimeField(P64))
    sample = names.sample(variable(field, "arg1_0"))
    for result in (str(sample), f"a + (a - {sample}) * (a + b) ** 3", f"a + (a - {sample}) * (a + b) ** {2**40}"):
        assert_refused(by_hand(COPY, results=[result]), Obligation.RESULT, "too far from the formula's")


def test_short_values_are_equal_only_if_their_functions_are():
    """In so small a field, samples often agree by chance."""
    field, random = PrimeField(5), Random(0)
    names, values = Abbreviations(field), [variable(field, "x"), variable(field, "y"), constant(field, 2)]
    pairs = [(names.short(value), value) for value in values]
    for _ in range(40):
        (a, whole_a), (b, whole_b) = random.choices(pairs, k=2)
        short, whole = (a * b, whole_a * whole_b) if random.getrandbits(1) else (a - b, whole_a - whole_b)
        pairs.append((names.short(short), whole))
    assert len({short for short, _ in pairs}) == len(set(pairs)) == len({whole for _, whole in pairs})


def test_powers_that_all_agree_at_the_sample_are_not_expanded():
    assert_proved(by_hand(COPY, lines=[f"t{i} = (a + b + {i}) ** {P64 - 1}" for i in range(40)]))


@pytest.mark.slow
def test_formula_whose_comparisons_keep_failing():
    verdict = by_hand(COPY, lines=[f"t{i} = (a + b + {i}) ** {P64 - 1}" for i in range(10_000)]).check()
    assert verdict.failed == Obligation.CONTRACT and "too many values look equal" in verdict.reason


@pytest.mark.parametrize(
    "formula",
    [
        {"arguments": ["a", "True"], "results": ["a * True"]},
        {"lines": ["False = a * b"], "results": ["a + False"]},
        {"arguments": ["a", "a"]},
        {"lines": ["a = b"]},
        {"arguments": ["a", "b[2]"], "lines": ["b = a"]},
        {"results": ["a # * b"]},
        {"results": ["a\n* b"]},
        {"results": ["a" + " " * 300 + "* 1"]},
        {"results": ["\N{FULLWIDTH LATIN SMALL LETTER A}"]},
        {"results": ["a / 1"]},
        {"results": []},
        {"results": [1]},
        {"results": "a"},
        {"name": "g\nproved"},
        {"arguments": []},
        {"arguments": ["a[0]"]},
        {"arguments": ["a[256]", "b"]},
        {"arguments": [f"x{i}" for i in range(17)]},
        {"line": []},
    ],
    ids=lambda formula: json.dumps(formula)[:50],
)
def test_malformed_formula(formula):
    with pytest.raises(Unreadable, match="is not a contract"):
        by_hand(COPY, **formula).read_contract()


@pytest.mark.parametrize("change", [{"operation": "add"}, {"formula": None}, {"formula": []}])
def test_formula_of_another_operation_or_type(change):
    with pytest.raises(Unreadable, match="is not a contract"):
        by_hand(COPY).renamed("f", **change).read_contract()


@pytest.mark.parametrize(
    "result",
    ["c", "a[0]", "a, b", "a ** b", "a ** -1", "select(a, b)", "inverse(a)", "1e3", "(" * 199, "a + " * 100 + "a"],
    ids=lambda result: result[:20],
)
def test_expression_without_a_meaning(result):
    verdict = by_hand(COPY, results=[result]).check()
    assert verdict.failed == Obligation.CONTRACT and "its formula cannot be followed" in verdict.reason


@pytest.mark.parametrize("symbol", ["f_avx2_mul", "f_maax_sqrt", "f_ifma_add_x8", "f_avx2_scalarmult", "f_maax_decode"])
def test_formula_cannot_have_the_symbol_of_an_operation(symbol):
    verdict = by_hand(COPY).renamed(symbol).check()
    assert verdict.failed == Obligation.CONTRACT and "its name belies its contract" in verdict.reason
