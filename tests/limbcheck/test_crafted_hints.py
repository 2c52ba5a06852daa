"""Wrong code with hints that are well formed, and made to mislead the checker."""

import pytest

from limbcheck.refusal import Obligation, Refusal
from tests.limbcheck.subjects import P25519, assert_refused, committed


def test_result_that_takes_the_name_of_the_inversion_s_f():
    """With the weights of the real f, byrows() would pass 0 off as 2^59 - 1, and so as any inverse."""
    inv = committed("maax", "inv")
    end = inv.entry["steps"][-1]["to"]
    words = {96: 2**59, 104: -1, 112: 0, 120: 1} | dict.fromkeys(range(0, 32, 8), 0)
    stores = "".join(f"\tmovabsq ${word}, %rax\n\tmovq %rax, {at}(%rsp)\n" for at, word in words.items())

    def mislead(mutant):
        forms, results = mutant.contract["forms"], mutant.entry["steps"][-1]["results"]
        inverse = dict(results[-1])
        results[-1]["at"] = [f"before {place}" for place in inverse["at"]]
        forms["flat"] = {"shifts": [0] * 5, "low": [0, -1, 0, 0, 0], "high": [2**59, 0, 0, 0, 0]}
        results.append(
            {"name": "f", "is": str(2**59 - 1), "form": "flat", "at": ["rsp+96", "rsp+104", *["rsp+112"] * 3]}
        )
        for i in range(5):
            forms[f"row{i}"] = {"shifts": [59 * i], "high": 1}
            results.append({"name": f"row{i}", "is": str(2 ** (59 * i)), "form": f"row{i}", "at": ["rsp+120"]})
        results.append(
            {"name": "t", "is": "byrows(f, row0, row1, row2, row3, row4)", "form": "row0", "at": ["rsp+112"]}
        )
        results.append(inverse | {"name": "zero", "is": f"{pow(2**59 - 1, -1, P25519)}*t*{inverse['name']}"})

    zeroing = inv.edit(rf"^\.L\w+_{end}:$", lambda label: f".L{inv.symbol}_before:\n{stores}{label[0]}")
    assert_refused(zeroing.with_contract(mislead), Obligation.RESULT, r"row1 is not 2\^0 times its row0")


def test_matrix_of_an_inversion_that_is_only_congruent_to_the_right_one():
    """A step folds the top bit of the matrix's four words, as if they were a field element."""
    inv = committed("maax", "inv")
    state = {hint["name"]: hint for hint in inv.step("start of divsteps")["results"]}
    matrix = {key: state["new_matrix"][key] for key in ("form", "at")}
    u, v, q, r = (f"{place.removeprefix('rsp+')}(%rsp)" for place in matrix["at"])
    fold = f"""
        .L{inv.symbol}_fold:
        movq {r}, %rax; shrq $63, %rax; imulq $19, %rax, %rax; btrq $63, {r}
        addq %rax, {u}; adcq $0, {v}; adcq $0, {q}; adcq $0, {r}
        .L{inv.symbol}_folded:
    """
    step = {"from": "fold", "to": "folded", "inputs": [matrix | {"name": "m"}]}
    step["results"] = [matrix | {"name": "folded", "is": "m"}]
    spoilt = inv.edit(r"^\tcall\t\S+_divsteps", lambda call: fold + call[0])
    spoilt = spoilt.with_contract(lambda mutant: mutant.entry["steps"].append(step))
    assert_refused(spoilt, Obligation.RESULT, "are not the state that this step of an inversion needs")


def test_table_entry_with_a_word_of_the_accumulator():
    base = committed("maax", "scalarmult_base")
    places = {hint["name"]: hint["at"][0].removeprefix("rsp+") for hint in base.step("table addition")["inputs"]}
    source, target = (int(places[name]) - 8 for name in ("X", "minus"))  # the call's return address is not yet there
    spoilt = base.edit(r"^\tcall\t\.L\w+_add$", rf"\tmovq {source}(%rsp), %rax\n\tmovq %rax, {target}(%rsp)\n\g<0>")
    assert_refused(spoilt, Obligation.RESULT, "minus does not hold a proved element")


def test_input_that_is_read_at_a_later_label():
    def mislead(mutant):
        step = mutant.step("ladder")
        step["inputs"][1]["at"][0] = f"{step['to']} {step['inputs'][1]['at'][0]}"

    with pytest.raises(Refusal, match="an input's places have no labels"):
        committed("maax", "scalarmult").with_contract(mislead).read_contract()
