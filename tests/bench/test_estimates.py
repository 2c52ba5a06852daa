"""The benchmark's --estimate mode. No test here judges a speed."""

import json

import pytest

from tests.support import require_program
from tools.bench.cli import main
from tools.bench.estimates import loop_body
from tools.bench.peers.peer import Unavailable


def estimated(folder, capsys, **steps):
    (folder / "p448").mkdir()
    for target, step in steps.items():
        label = f".Lp448_{target}_scalarmult_loop1"
        (folder / f"p448/p448_{target}.S").write_text(f"nop\n{label}:\n/* a step */\n{step}\njnc {label}\nret\n")
    assert main(["--estimate", "--json", "--out", str(folder), "--curve", "x448", "--against", "none"]) == 0
    return json.loads(capsys.readouterr().out)


def test_cycles_are_those_of_one_pass(tmp_path, capsys):
    """A chain of additions takes a cycle for each on every model."""
    require_program("llvm-mca-19")
    chain, madd = "vpaddq %zmm1, %zmm0, %zmm0\n" * 50, "vpmadd52luq %ymm1, %ymm1, %ymm0"
    results = estimated(tmp_path, capsys, avx512=chain, ifma=madd)
    wide, ifma = results["estimates"]
    assert (wide["name"], wide["instructions"]) == ("limbsmith avx512", 51)
    assert wide["cycles"] == dict.fromkeys(["Skylake-X", "Ice Lake", "Zen 4"], pytest.approx(50, abs=1))
    assert list(ifma["cycles"]) == ["Ice Lake", "Zen 4"]
    assert list(results["missing"]) == ["limbsmith p448_avx2"]


@pytest.mark.parametrize("text", ["nop", ".L:\nnop", ".L:\ncall f\njnc .L", ".L:\njz .M\n.M:\njnc .L"])
def test_only_a_straight_loop_is_estimated(text):
    with pytest.raises(Unavailable, match="straight-line"):
        loop_body(text, ".L")


@pytest.mark.parametrize("flags", [["--fields"], ["--chart", "x.svg"], ["--curve", "sm2"]])
def test_flags_that_do_not_go_with_it(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--estimate", *flags])
    assert "--estimate" in capsys.readouterr().err.splitlines()[-1]
