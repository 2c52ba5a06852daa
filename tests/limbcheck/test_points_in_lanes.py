"""Mutants of code that spreads one point over four lanes, and looks up a table in the frame by vector masks."""

import functools
import random
import re
from collections.abc import Callable
from dataclasses import replace

import pytest

from limbcheck.machine.graph import Graph, const, unknown
from limbcheck.machine.selections import Sum, Vague, by_cases
from limbcheck.refusal import Obligation
from limbsmith import avx2, ifma
from limbsmith.specs.lookup import load_spec
from tests.curves import SECP128R1, TOY_EDWARDS, TOY_KOBLITZ, toy_spec
from tests.drafts import draft
from tests.limbcheck.subjects import Subject, assert_proved, assert_refused, subjects_in
from tests.limbcheck.toys import assert_wrong, is_right_on_the_cpu
from tests.native.harness import require_cpu

slow = pytest.mark.slow
TOYS = {
    "edwards": TOY_EDWARDS,
    "koblitz": TOY_KOBLITZ,
    "montgomery form": (SECP128R1[0], {"a": -3, **dict(zip(("b", "base", "order"), SECP128R1[1:], strict=True))}),
}
PAIRED = "edwards25519"  # on avx2, where two limbs share each word
IN_A_STEP = {Obligation.RESULT, Obligation.BOUNDS}
NO_ELEMENT = "does not hold a proved element"
CONSTANT = r"(\.L\w+)\(%rip\)"
MASKED_LOAD = r"^\tvpandq?\t(\d+)\(%rsp\)"
each_toy = pytest.mark.parametrize("curve", TOYS)


@functools.cache
def right(curve: str) -> Subject:
    spec, target = (toy_spec(TOYS[curve]), ifma) if curve in TOYS else (load_spec(curve), avx2)
    require_cpu(target.name)
    return subjects_in(draft(spec, target, ["scalarmult"]))["scalarmult"]


def role(subject: Subject, ending: str) -> str:
    return next(step["role"] for step in subject.entry["steps"] if step.get("role", "").endswith(ending))


def in_lookup(subject: Subject, pattern: str, replacement: str | Callable, which: int = 0) -> Subject:
    return subject.edit_after(re.search(r"_(look_up\d*):", subject.code)[1], pattern, replacement, which)


def with_constant(subject: Subject, edit: Callable, pattern: str, change: Callable) -> Subject:
    """One instruction, which `edit` finds by the pattern, reads a changed copy of its constant."""
    words = []

    def redirected(match: re.Match) -> str:
        quads = re.search(rf"{re.escape(match[1])}:\s+\.quad\s+(.*)", subject.constants)[1]
        words.extend(change([int(word, 16) for word in quads.split(",")]))
        return match[0].replace(match[1], ".Lchanged")

    edited = edit(pattern, redirected)
    added = f".section .rodata\n.p2align 5\n.Lchanged:\n.quad {', '.join(map(hex, words))}\n"
    return replace(edited, constants=f"{edited.constants}\n{added}")


def after_lookup(subject: Subject, code: str) -> Subject:
    """`code` may name the first two words of the chosen entry, and the first of the table."""
    lookup = re.search(r"(?ms)_look_up\d*:.*?^\tret$", subject.code)[0]
    word = min(map(int, re.findall(r"vmovdqu\w*\t%ymm\d+, (\d+)\(%rsp\)", lookup)))
    table = min(map(int, re.findall(MASKED_LOAD, lookup, re.MULTILINE)))
    offsets = {"low": word, "high": word + 4, "next": word + 8, "table": table, "table_high": table + 4}
    places = {name: f"{offset}(%rsp)" for name, offset in offsets.items()}
    return in_lookup(subject, r"^\tret$", f"{code.format(**places)}\n\tret")


@slow
@pytest.mark.parametrize("curve", [*TOYS, PAIRED])
def test_right_code_proves_with_a_harmless_edit(curve):
    """A word of the entry is put together again from its halves."""
    code = "movl {low}, %eax; movl {high}, %ecx; movq $0, {low}; movl %ecx, {high}; movl %eax, {low}"
    subject = after_lookup(right(curve), code)
    assert_proved(subject)
    assert is_right_on_the_cpu(subject)


# The steps.


def with_shift_counts(subject: Subject, change: Callable) -> Subject:
    return with_constant(subject, subject.edit, rf"{CONSTANT}, (%ymm\d+)\n\tvpsllvq\t\2,", change)


@slow
@each_toy
def test_shift_count_that_is_one_short(curve):
    subject = with_shift_counts(right(curve), lambda counts: [n - (n == max(counts)) for n in counts])
    assert_wrong(subject, "", IN_A_STEP)


@slow
def test_shift_count_that_is_right_modulo_64():
    """A scalar shift would ignore that bit. This one gives zero."""
    subject = with_shift_counts(right("edwards"), lambda counts: [n + 64 for n in counts])
    assert_wrong(subject, "shift count is not a constant below 64", Obligation.CONSTANT_TIME)


@slow
@each_toy
def test_mask_without_one_of_its_lanes(curve):
    subject = right(curve)
    edit = functools.partial(subject.edit_in, role(subject, "doubling"))
    assert_wrong(with_constant(subject, edit, rf"kmovw\t{CONSTANT}", lambda x: [x[0] & x[0] - 1]), "", IN_A_STEP)


@slow
@each_toy
def test_lanes_in_the_reverse_order(curve):
    def reverse(match):
        return f"vpermq\t${sum((int(match[1], 16) >> 2 * i & 3) << 6 - 2 * i for i in range(4))},"

    subject = right(curve)
    assert_wrong(subject.edit_in(role(subject, "doubling"), r"vpermq\t\$(\w+),", reverse), "", IN_A_STEP)


# The lookup.


@slow
@each_toy
def test_entry_that_answers_to_the_next_index(curve):
    """One index then gets nothing, and the next gets the xor of two entries."""
    subject = right(curve)
    edit = functools.partial(in_lookup, subject)
    subject = with_constant(subject, edit, rf"vpxorq\t{CONSTANT}", lambda x: [x[0] + 1])
    assert_wrong(subject, f"{NO_ELEMENT}|no known point")


@slow
def test_lookup_of_the_neighbouring_entry():
    """Each case is a whole entry, so only the sum of the digits shows the fault."""
    subject = in_lookup(right("koblitz"), r"andq\t\$7, (%\w+)", r"\g<0>\n\txorq\t$1, \1")
    assert_wrong(subject, "does not count as it should")


@slow
def test_one_lane_from_another_entry():
    """Both limbs of the last lane come from the first entry, so each lane alone is a proved element."""
    code = "; ".join(f"movq {offset}+{{table}}, %rax; movq %rax, {offset}+{{low}}" for offset in (24, 56))
    assert_wrong(after_lookup(right("edwards"), code), "no known point")


@slow
def test_entry_with_two_lanes_exchanged():
    """Y - X and Y + X are those of the negative, but the product is not."""
    subject = right("edwards")
    for which in (0, 1):
        subject = in_lookup(subject, r"^\tvmovdqu64\t(%ymm\d+), ", r"\tvpermq\t$0xe1, \1, \1\n\g<0>", which)
    assert_wrong(subject, "no known point")


# Limbs that share a word.

CROSSED = "movl {low}, %eax; movl {high}, %ecx; movl %eax, {high}; movl %ecx, {low}"
HALVES = {
    "crossed": CROSSED,
    "from two entries": "movl {table_high}, %eax; movl %eax, {high}",
    "xored with a constant": "movq $1, %rax; shlq $32, %rax; xorq {low}, %rax; movq %rax, {low}",
    "xored with another word": "movq {next}, %rax; xorq {low}, %rax; movq %rax, {low}",
    # The lookup leaves the digit's index in rax.
    "xored with the index": "shlq $32, %rax; xorq {low}, %rax; movq %rax, {low}",
}


@slow
@pytest.mark.parametrize("fault", HALVES)
def test_wrong_halves(fault):
    assert_wrong(after_lookup(right(PAIRED), HALVES[fault]), NO_ELEMENT)


def entry_hints(subject: Subject) -> list[dict]:
    """Of the element in the entry's first lane, in each step that takes it."""
    return [x for step in subject.entry["steps"] if "formula" in step for x in step["inputs"] if x["name"] == "U"]


@slow
def test_crossed_halves_with_hints_that_follow_them():
    """The selection is then a proved element, but the steps' code reads it otherwise."""

    def follow(subject):
        for hint in entry_hints(subject):
            at, half = hint["at"], len(hint["at"]) // 2
            at[0], at[half] = at[half], at[0]

    assert_wrong(after_lookup(right(PAIRED), CROSSED).with_contract(follow), "^in ", IN_A_STEP)


@slow
def test_selected_limb_that_a_hint_calls_signed():
    """The table's limb is proved only as a signed number, and the steps that take it read it as unsigned."""

    def signed(subject):
        forms, hint = subject.contract["forms"], subject.step("table entry")["results"][-1]
        form = forms[hint["form"]]
        forms["signed"], hint["form"] = form | {"low": ["-0x1", *form["low"][1:]]}, "signed"

    assert_refused(right(PAIRED).with_contract(signed), Obligation.BOUNDS, "not known to have the layout and bounds")


def test_what_a_selection_is_said_to_be_is_its_value():
    """On random code that masks, xors, cuts and joins words, with parts that depend on the scalar."""
    rng, followed = random.Random(0), 0
    for _ in range(300):
        graph, scalar = Graph(simplify=rng.random() < 0.5), unknown()
        limbs, whole = [unknown(32) for _ in range(4)], unknown()
        bits = [graph.bits(scalar, i, 1) for i in range(2)]
        masks = [graph.apply("sext", 64, bit) for bit in bits]
        words = [graph.join(limbs[:2]), graph.join(limbs[2:]), whole, const(rng.getrandbits(64))]
        halves = []
        for _ in range(8):
            a, b = rng.choices(words, k=2)
            cut = [graph.bits(x, rng.choice((0, 32, 16)), 32) for x in (a, b)]
            options = (
                graph.apply("and", 64, a, rng.choice(masks)),
                graph.apply("xor", 64, a, b),
                graph.apply("pick", 64, rng.choice(bits), a, b),
                graph.join(cut),
            )
            words.append(rng.choice(options))
            halves += [graph.bits(words[-1], start, 32) for start in (0, 32)]
        selecting, rows = by_cases(graph, halves, {scalar: 0})
        for case, row in enumerate(rows):
            number = rng.getrandbits(64)
            for j, bit in enumerate(selecting):
                number = number & ~(1 << bit) | (case >> j & 1) << bit
            point = {x: const(rng.getrandbits(64), x.width) for x in (*limbs, whole)} | {scalar: const(number)}
            for actual, said in zip(graph.rebuild(halves, point), row, strict=True):
                if isinstance(said, Sum):
                    parts = [x.n for x in graph.rebuild(list(said.words), point)]
                    assert actual.n == functools.reduce(int.__xor__, parts, said.constant)
                    followed += bool(said.words & {*limbs})
                else:
                    assert said in (actual.n, Vague.UNKNOWN)
    assert followed > 1000
