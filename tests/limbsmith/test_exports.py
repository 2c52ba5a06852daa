"""Specs that fix their functions' symbols, layouts and bounds."""

import json
import re

import pytest

from limbcheck.command.single_file import check_file
from limbsmith import pipeline
from limbsmith.errors import BadInput
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import maa, maax
from tests.support import ROOT, first_block, run, selftest, write_spec

POLY, P256 = "2^130 - 5", "2^256 - 2^224 + 2^192 + 2^96 - 1"
LIMBS, WORDS = "target=maa, layout=Unsaturated([44, 44, 42])", "target=maa, layout=Saturated(3)"


def generate(tmp_path, prime, *lines, targets=()):
    return pipeline.generate(load_spec(str(write_spec(tmp_path, prime, *lines))), targets, tmp_path / "out").folder


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mac")
    page = (ROOT / "docs/vendoring.md").read_text()
    (folder / "mac.py").write_text(first_block(page, "python"))
    return pipeline.generate(load_spec(str(folder / "mac.py")), [], folder).folder


def test_only_the_exports_are_emitted(example, tmp_path):
    assert "3 passed, 0 failed" in selftest(example, tmp_path)
    symbols = re.findall(r" T (\w+)", run("nm", tmp_path / "libmac.a"))
    assert sorted(x for x in symbols if "_abi_" not in x) == ["mac_finish", "mac_multiply", "mac_square_words"]
    assert not (example / "mac.c").exists()


def test_the_contract_and_the_header_have_the_stated_bounds(example):
    limbs, words = (json.loads((example / f"{part}_maa.json").read_text()) for part in ("mac", "mac_2"))
    multiply, square = limbs["functions"]["mac_multiply"], words["functions"]["mac_square_words"]
    assert limbs["element"]["shifts"] == [0, 44, 88] and words["element"]["shifts"] == [0, 64, 128]
    assert multiply["input"]["high"] == [hex(2**46)] * 3
    assert multiply["output"]["high"] == [hex(2**44), hex(2**45), hex(2**42)]
    assert (square["input"]["max"], square["output"]["max"]) == (hex(2**132), hex(2**130 - 6))
    header = (example / "mac.h").read_text()
    assert f"Input limbs are at most {2**46:#x}." in header and "Each result is a valid input" not in header


@pytest.mark.parametrize(("side", "high"), [("input", 2**64 - 1), ("output", 2**44 - 1)])
def test_the_proof_depends_on_those_bounds(example, tmp_path, side, high):
    contract = json.loads((example / "mac_maa.json").read_text())
    contract["functions"]["mac_multiply"][side]["high"] = [hex(high)] * 2 + [
        hex(2**42 - 1 if side == "output" else high)
    ]
    (tmp_path / "mac_maa.json").write_text(json.dumps(contract))
    report = check_file(example / "mac_maa.S", tmp_path / "mac_maa.json")
    assert report.verdicts[0].failed in ("bounds", "no lost carry", "result")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "taken", "given"),
    [
        (LIMBS, "2**64 - 1", "2**45"),
        (LIMBS, "2**45", "[2**44 - 1, 2**44 - 1, 2**42 - 1]"),
        (LIMBS, "2**48", "2**60"),
        (WORDS, "2**192 - 1", "2**131"),
        (WORDS, "f.prime - 1", "f.prime - 1"),
    ],
)
def test_every_operation_that_takes_bounds(tmp_path, layout, taken, given):
    sides = dict.fromkeys(("add", "sub", "neg", "mul", "sqr", "mul_small"), f"input={taken}, output={given}")
    sides |= {"from_bytes": f"output={given}", "cswap": f"input={taken}, output={taken}"}
    sides |= dict.fromkeys(("to_bytes", "equal"), f"input={taken}")
    folder = generate(tmp_path, POLY, *(f"export(f, {name!r}, {layout}, {text})" for name, text in sides.items()))
    assert "10 passed, 0 failed" in selftest(folder, tmp_path)


@pytest.mark.slow
def test_files_of_a_layout_that_is_gone_are_removed(tmp_path):
    folder = generate(tmp_path, POLY, f"export(f, 'add', {LIMBS})", f"export(f, 'add', {WORDS})")
    assert (folder / "f_2_maa.S").exists()
    generate(tmp_path, POLY, f"export(f, 'add', {WORDS})")
    assert list(folder.glob("f_2*")) == []


@pytest.mark.parametrize(
    ("prime", "arguments", "cause"),
    [
        (POLY, "'mul', 'a;b', target=maa", "not a C identifier"),
        (POLY, "'mul', 'mine'", "exactly one target"),
        (POLY, "'mul', target='maa'", "without quotes"),
        (POLY, "'cube', target=maa", "no operation 'cube'"),
        (POLY, "'scalarmult', target=maa", "no operation 'scalarmult'"),
        (POLY, "'mul', layout=Saturated(3)", "needs target="),
        (POLY, "'mul', target=maa, layout=Saturated(4)", "takes 3 words"),
        (POLY, "'inv', target=maa, input=2**131", "not for inv"),
        (POLY, "'to_bytes', target=maa, output=2**131", "not for to_bytes"),
        (POLY, "'mul', target=avx2, input=2**27", "scalar targets only"),
        (POLY, f"'cswap', {LIMBS}, input=2**45", "must be the same"),
        (POLY, f"'mul', {LIMBS}, input=2.0**45", "whole number"),
        (POLY, f"'mul', {LIMBS}, input=[2**45] * 2", "2 bounds for 3 limbs"),
        (POLY, f"'mul', {LIMBS}, output=2**43", "from 2^44 - 1"),
        (POLY, f"'mul', {LIMBS}, input=2**64", "to 2^64 - 1"),
        (POLY, f"'mul', {WORDS}, output=2**129", "from p - 1"),
        (P256, "'mul', target=maa, layout=Montgomery(4), input=2**256 - 1", "only be p - 1"),
    ],
)
def test_a_bad_export_is_refused_with_its_line(tmp_path, prime, arguments, cause):
    with pytest.raises(BadInput, match=f"mine.py:3: .*{re.escape(cause)}"):
        generate(tmp_path, prime, f"export(f, {arguments})")
    assert not (tmp_path / "out").exists()


def test_a_symbol_is_used_once(tmp_path):
    with pytest.raises(BadInput, match="the symbol mine twice"):
        generate(tmp_path, POLY, f"export(f, 'add', 'mine', {WORDS})", f"export(f, 'sub', 'mine', {WORDS})")


def test_a_target_with_no_export(tmp_path):
    with pytest.raises(BadInput, match="exports nothing on maax"):
        generate(tmp_path, POLY, "export(f, 'add', target=maa)", targets=[maa, maax])
