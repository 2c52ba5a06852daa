"""A chain that changes the residue is bad input. The message names the step, and says what to write."""

import re

import pytest

from limbsmith.design.prime import plan_of
from limbsmith.errors import BadInput
from limbsmith.specs.lookup import load_spec
from tests.support import limbsmith, write_spec

WORDS, LIMBS = ("2^255 - 19", "maax, Saturated(4)"), ("2^130 - 5", "avx2, Unsaturated([26] * 5)")
CUT, LAP = "split(0, 256, 0, 'h')", "carry(0, to=5) + carry(0)"
RIGHT, WRONG = (f"add(0, 0, times('h', {factor}))" for factor in (38, 39))
FIRST, TOP = "split(0, 26, 0, 'c')", "carry(0, to=4) + split(4, 26, 4, 'c')"


def spec_of(tmp_path, field, steps):
    """Step i is on line 4 + i."""
    lines = "chain = (", steps[0], *(f"+ {step}" for step in steps[1:]), ")", f"f.layout({field[1]}, reduce=chain)"
    return write_spec(tmp_path, field[0], *lines)


def planned(path):
    spec = load_spec(str(path))
    return plan_of(spec, *spec.field.choices)


@pytest.mark.parametrize(
    ("field", "steps", "blamed", "advice"),
    [
        (WORDS, [CUT, WRONG, CUT, RIGHT, "fold(255)"], 1, f"Write {RIGHT}"),
        (WORDS, [CUT, RIGHT, CUT, WRONG, "fold(255)"], 3, f"Write {RIGHT}"),
        (WORDS, [CUT, WRONG, CUT, WRONG, "fold(255)"], 1, f"Write {RIGHT}"),
        (WORDS, ["fold(256) + fold(256)", CUT, WRONG], 2, f"Write {RIGHT}"),  # wrong for one input in 2^245
        (WORDS, ["fold(256) + fold(256)", CUT], 1, f"as by {RIGHT}"),
        (WORDS, [CUT, RIGHT, RIGHT, "fold(255)"], 2, "Leave it out"),
        (WORDS, [CUT, "add(0, times('h', 38))", "fold(255)"], 1, f"Write {RIGHT}"),
        (WORDS, [CUT, "add(0, 0, shift('h', 5), shift('h', 2))", "fold(255)"], 1, f"Write {RIGHT}"),
        (WORDS, [CUT, "add('t', shift('h', 2))", "add(0, 0, times('t', 19))"], 1, "Write add('t', shift('h', 1))"),
        (WORDS, ["split(0, 257, 0, 'h')", RIGHT, "fold(255)"], 0, f"Write {CUT}"),
        (WORDS, ["split(0, 255, 0, 'h')", RIGHT, "fold(255)"], 1, f"at mine.py:4. Write {CUT}"),
        (LIMBS, [TOP, "add(0, 0, times('c', 6))", "carry(0)"], 1, "Write add(0, 0, times('c', 5))"),
        (LIMBS, ["split(0, 25, 0, 'c')", "add(1, 1, 'c')", LAP], 0, f"Write {FIRST}"),
        (LIMBS, ["split(0, 27, 0, 'c')", "add(1, 1, 'c')", LAP], 0, f"Write {FIRST}"),
        (LIMBS, [FIRST, "add(1, 1, 'c', 'c')", LAP], 1, "Write add(1, 1, 'c')"),
        (LIMBS, [FIRST, "add(1, 'c')", LAP], 1, "Write add(1, 1, 'c')"),
        (LIMBS, [FIRST, "add(2, 2, 'c')", LAP], 1, "as by add(1, 1, 'c')"),
        (LIMBS, [FIRST, LAP], 0, "as by add(1, 1, 'c')"),
        (LIMBS, ["interleaved()", "add(0, 0, times(1, -1))"], 1, "Leave it out"),
    ],
)
def test_the_step_and_its_repair(tmp_path, field, steps, blamed, advice):
    with pytest.raises(BadInput, match=f"(?s)^mine.py:{4 + blamed}: .*changes the value modulo p.*{re.escape(advice)}"):
        planned(spec_of(tmp_path, field, steps))


@pytest.mark.parametrize(
    ("field", "steps"),
    [
        (WORDS, [CUT, RIGHT, "fold(255)"]),
        (WORDS, ["split(0, 256, 'l', 'unused')", "split(0, 256, 0, 'h')", "add(0, 'l', times('h', 38))", "fold(255)"]),
        (WORDS, [CUT, RIGHT] * 3 + [CUT]),  # what the last one drops is always zero
        (LIMBS, [FIRST, "add(1, 1, 'c')", LAP]),
    ],
)
def test_a_right_chain_is_taken(tmp_path, field, steps):
    planned(spec_of(tmp_path, field, steps))


@pytest.mark.parametrize("command", [["explain"], pytest.param(["gen", "--out", "out"], marks=pytest.mark.slow)])
def test_the_commands_exit_2(tmp_path, command):
    done = limbsmith(*command, spec_of(tmp_path, WORDS, [CUT, WRONG, "fold(255)"]), "--target", "maax", cwd=tmp_path)
    assert done.returncode == 2 and f"error: mine.py:5: {WRONG} changes the value" in done.stderr
    assert not (tmp_path / "out/f").exists()
