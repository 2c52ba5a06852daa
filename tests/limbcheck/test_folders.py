"""In a folder, sources and contracts pair up, and each symbol has one definition."""

import json

import pytest

from tests.limbcheck.files import ADD, CONTRACT, check, in_scratch_folder, write  # noqa: F401
from tests.support import ROOT

TUNING = (ROOT / "gen/limbsmith/catalog/p448.tuning.json").read_text()


@pytest.mark.parametrize(
    ("name", "contents", "status"),
    [
        ("gone.json", CONTRACT, 1),
        ("gone.tuning.json", CONTRACT, 1),
        (".gone.JSON", {"polynomial": "0x13", "functions": {}}, 1),
        ("gone.json", json.dumps(CONTRACT)[:-5], 1),
        ("gone_avx2.json", "", 1),
        ("other.asm", "ret", 1),
        ("other.sx", "ret", 1),
        ("p448.tuning.json", TUNING, 0),
        ("timings_avx2.json", {"functions": {"f": 12}}, 0),
        ("compile_commands.json", [], 0),
        ("settings.json", "// not quite JSON", 0),
    ],
    ids=lambda value: str(value)[:20],
)
def test_another_file(name, contents, status):
    write("f.S", ADD)
    write(name, contents)
    result = check(".")
    assert (result.exit_code, name in result.stderr, "Proved" in result.stdout) == (status, bool(status), not status)


def test_nothing_but_a_contract():
    result = check(".", "--json")
    assert result.exit_code == 1 and "f.json has no .S" in result.stdout


@pytest.mark.parametrize("name", ["f", "f_abi_0123abcd", "__wrap_f"])
def test_a_rival_in_another_file(name):
    """Each is proved against its own contract, but a caller of f may get either."""
    write("f.S", ADD)
    write("g.S", ADD.replace(".globl f\nf:", f".globl {name}\n{name}:"))
    write("g.json", CONTRACT | {"functions": {name: "add"}})
    result = check(".")
    assert (result.exit_code, f"f is not proved: contract: a linker may take {name} in g.S" in result.stderr) == (1, 1)


def test_two_sources_for_one_contract():
    write("f.s", ADD)
    write("f.S", ADD)
    assert "may take f in f.s" in check(".").stderr
