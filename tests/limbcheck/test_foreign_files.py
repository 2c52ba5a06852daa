"""Short contracts, and checking one source file, object or archive."""

import json
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from limbcheck.contracts.reading import read_contract
from limbsmith import cli
from tests.limbcheck.subjects import P25519, committed
from tests.support import ROOT, require_program, run

ADD, EQUAL = committed("maax", "add"), committed("maax", "equal")
SHORT = {"prime": "2^255 - 19", "functions": {ADD.symbol: "add"}}
OTHER = ".text\n.globl other\nother: syscall; ret\n"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, contents):
    with open(name, "w") as file:
        file.write(contents if isinstance(contents, str) else json.dumps(contents))
    return name


def check(*arguments):
    return CliRunner().invoke(cli.app, ["check", *arguments])


def check_add(contract):
    return check(write("add.S", ADD.source), "--contract", write("c.json", contract))


def with_bounds(**bounds):
    return {**SHORT, "functions": {ADD.symbol: {"operation": "add", **bounds}}}


def build(name, source, compiler="cc"):
    run(compiler, "-c", write(f"{name}.S", source), "-o", f"{name}.o")
    return f"{name}.o"


def archive(*members):
    run(require_program("ar"), "rcs", "lib.a", *members)
    return "lib.a"


def test_other_symbols_are_listed_as_unchecked():
    write("add.json", SHORT)
    result = check(write("add.S", ADD.source + OTHER))
    assert (result.exit_code, "unchecked: other" in result.stdout) == (0, True)
    assert json.loads(check("add.S", "--json").stdout)["files"][0]["unchecked"] == ["other"]
    assert check(".").exit_code == 1  # in a folder, every export needs a contract


def test_assembler_options(tmp_path):
    (tmp_path / "include").mkdir()
    write("include/fold.h", "#define FOLD $(2 * DELTA)\n")
    write("add.S", '#include "fold.h"\n' + ADD.source.replace("$38", "FOLD"))
    write("add.json", SHORT)
    for path in ("add.S", "."):
        options = [[], ["-I", "include", "-D", "DELTA=19"], ["-Iinclude", "-DDELTA=18"], ["-I", ""]]
        assert [check(path, *words).exit_code for words in options] == [2, 0, 1, 2]


@pytest.mark.parametrize(
    ("element", "shifts", "high", "most"),
    [
        ({}, (0, 64, 128, 192), (2**64 - 1,) * 4, None),
        ({"words": 5, "max": "2*p - 0x1"}, (0, 64, 128, 192, 256), (2**64 - 1,) * 5, 2 * P25519 - 1),
        ({"widths": [51] * 5}, (0, 51, 102, 153, 204), (2**51 - 1,) * 5, None),
        ({"widths": [51] * 5, "high": "3*2^51+7"}, (0, 51, 102, 153, 204), (3 * 2**51 + 7,) * 5, None),
    ],
)
def test_short_layouts(element, shifts, high, most, tmp_path):
    contract = read_contract(tmp_path / write("c.json", {**SHORT, "element": element}))
    assert (contract.prime, contract.element.shifts) == (P25519, shifts)
    assert (contract.element.high, contract.element.most) == (high, most)


def test_bounds_of_one_function_are_proved_and_printed():
    """Two reduced elements add up to at most 2p - 2, and this code leaves such a sum alone."""
    result = check_add(with_bounds(input={"max": "p - 1"}, output={"max": "2*p - 2"}))
    assert result.exit_code == 0
    bounds = [line.strip() for line in result.stdout.splitlines() if line.startswith("    ")][-3:]
    assert bounds[0].startswith("input: ") and bounds[0].endswith("sum at most p - 1")
    assert bounds[1].startswith("output: ") and bounds[1].endswith("sum at most 2^256 - 40")
    assert bounds[2] == f"an output is not always a valid input to {ADD.symbol}"
    assert "is wrong: bounds" in check_add(with_bounds(input={"max": "p - 1"}, output={"max": "2*p - 3"})).stderr
    assert "is wrong: bounds" in check_add(with_bounds(output={"max": "2*p - 2"})).stderr


@pytest.mark.parametrize(
    ("contract", "status", "message"),
    [
        (with_bounds(input={"max": "p - 2"}), 1, "input bounds do not admit every value"),
        (with_bounds(input={"high": 0}), 1, "input bounds do not admit every value"),
        (with_bounds(input={"low": 2, "high": 1}), 1, "contradict"),
        (with_bounds(output={"high": "2^64"}), 1, "output bounds do not fit"),
        (with_bounds(output={"montgomery": 256}), 2, "'montgomery' is not one of low, high, max"),
        (with_bounds(output={"high": [1, 2]}), 2, "each with a shift and two bounds"),
        (with_bounds(output="reduced"), 2, "is not an object"),
        (with_bounds(outptu={}), 2, "'outptu' is not one of"),
        ({**SHORT, "elment": {}}, 2, "'elment' is not one of"),
        ({**SHORT, "element": {"words": 3}}, 1, "do not admit every value"),
        ({**SHORT, "element": {"words": 10**12}}, 2, "larger than 4,096"),
        ({**SHORT, "element": {"widths": [65]}}, 2, "from 1 to 64 bits"),
        ({**SHORT, "element": {"words": 4, "widths": [64] * 4}}, 2, "only one of"),
        ({**SHORT, "prime": "2^255 - p"}, 2, "is not an integer"),
        ({**SHORT, "prime": "2^255 19"}, 2, "is not an integer"),
        ({**SHORT, "prime": "2^99999"}, 2, "is not an integer"),
        ({**SHORT, "prime": "2^255 - 21"}, 1, "not a prime"),
        ({**SHORT, "prime": "19 - 2^255"}, 1, "not a prime"),
        ({**SHORT, "group": {"kind": "hessian"}}, 1, "kind of group 'hessian' is unknown"),
        ({**SHORT, "group": {"kind": "weierstrass", "b": 7, "x": 1, "y": 1, "order": 5}}, 1, "not on the curve"),
        ({"functions": SHORT["functions"]}, 2, "'prime' is missing"),
        ({**SHORT, "functions": {"absent": "add"}}, 1, "does not export it"),
    ],
)
def test_bad_contract(contract, status, message):
    result = check_add(contract)
    assert (result.exit_code, message in result.stderr) == (status, True), result.stderr


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_hinted_function_in_a_built_archive(compiler, tmp_path, monkeypatch):
    """It is linked behind other code, so its offset differs from that in the source's own object."""
    monkeypatch.setenv("CC", require_program(compiler))
    EQUAL.write(tmp_path)
    run("ld", "-r", build("first", OTHER), build("ours", EQUAL.source, compiler), "-o", "a_name_of_some_length.o")
    assert b"_step0" not in (tmp_path / "ours.o").read_bytes()
    result = check(archive(build("add", ADD.source), "a_name_of_some_length.o"), "--contract", "subject.json")
    assert result.exit_code == 0, result.stderr
    assert f"proved {EQUAL.symbol}" in result.stdout and f"unchecked: other, {ADD.symbol}" in result.stdout


@pytest.mark.parametrize(("old", "new"), [("sbbq\t$-1", "sbbq\t$-2"), ("0x7fffffffffffffff", "0x3fffffffffffffff")])
def test_it_is_the_object_that_is_proved_and_not_the_source(old, new, tmp_path):
    EQUAL.write(tmp_path)
    assert old in EQUAL.source
    result = check(build("edited", EQUAL.source.replace(old, new)), "--contract", "subject.json")
    assert (result.exit_code, f"{EQUAL.symbol} is " in result.stderr) == (1, True)


def test_every_definition_in_an_archive_is_proved():
    members = build("good", ADD.source), build("bad_and_with_a_long_name", ADD.edit("adcq", "addq").source)
    result = check(archive(*members), "--contract", write("c.json", SHORT))
    assert result.exit_code == 1
    assert "defined in lib.a(good.o) and in lib.a(bad_and_with_a_long_name.o)" in result.stdout


def test_a_versioned_definition_is_refused():
    versioned = build("versioned", OTHER.replace("other", f'"{ADD.symbol}@@V1"'))
    result = check(archive(versioned, build("good", ADD.source)), "--contract", write("c.json", SHORT))
    assert (result.exit_code, "@@V1 in lib.a(versioned.o) in its place" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("option", "symbol", "status"),
    [("-fno-fat-lto-objects", ADD.symbol, 2), ("-ffat-lto-objects", ADD.symbol, 2), ("-ffat-lto-objects", "other", 2)],
)
def test_code_that_is_compiled_at_link_time(option, symbol, status):
    run(require_program("gcc"), "-flto", option, "-c", write("late.c", f"void {symbol}(void) {{}}"))
    result = check(archive("late.o", build("good", ADD.source)), "--contract", write("c.json", SHORT))
    assert (result.exit_code, "without -flto" in result.stderr) == (status, status == 2)


def test_an_index_that_points_inside_a_member(tmp_path):
    library = tmp_path / archive(build("good", ADD.source))
    data = bytearray(library.read_bytes())
    data[72:76] = (int.from_bytes(data[72:76]) + 128).to_bytes(4)
    library.write_bytes(data)
    result = check("lib.a", "--contract", write("c.json", SHORT))
    assert (result.exit_code, "not a member" in result.stderr) == (2, True)


def test_lanes_are_printed(tmp_path):
    committed("avx2", "add").write(tmp_path)
    assert "each argument of a field operation holds 4" in check("subject.S").stdout


def test_bounds_are_compared_across_functions_and_printed_only_where_they_apply():
    reduced = {"max": "p - 1"}
    to_bytes = committed("maax", "to_bytes")
    functions = {ADD.symbol: "add", to_bytes.symbol: {"operation": "to_bytes", "input": reduced, "output": reduced}}
    source = write("both.S", replace(ADD, constants="").source + to_bytes.source)
    result = check(source, "--contract", write("c.json", {**SHORT, "functions": functions}))
    assert (
        f"r = a + b [no wiping claimed]\n    an output is not always a valid input to {to_bytes.symbol}"
        in result.stdout
    )
    assert "input: " in result.stdout and "output: " not in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("target", ["maax", "avx2"])
def test_whole_library(target):
    folder = ROOT / "out/p25519"
    run("cc", "-O2", "-c", *folder.glob("*.[cS]"))
    library = archive(*(f"{source.stem}.o" for source in folder.glob("*.[cS]")))
    result = check(library, "--contract", str(folder / f"p25519_{target}.json"))
    assert (result.exit_code, f"proved p25519_{target}_scalarmult:" in result.stdout) == (0, True), result.stderr


def test_bad_files(tmp_path):
    def error(*arguments):
        result = check(*arguments)
        assert result.exit_code == 2
        return result.stderr

    contract, good = ["--contract", write("c.json", SHORT)], build("add", ADD.source)
    assert "--contract" in error(good)
    assert "goes with one file" in error(".", *contract)
    assert "cannot read absent.json" in error(good, "--contract", "absent.json")
    assert "not an ELF object" in error(write("text.o", "text"), *contract)
    assert "thin archive" in error(write("thin.a", "!<thin>\n"), *contract)
    (tmp_path / "short.a").write_bytes((tmp_path / archive(good)).read_bytes()[:-9])
    assert "damaged archive" in error("short.a", *contract)
    assert "lib.a(text.o) is damaged" in error(archive("text.o"), *contract)
    run("cc", "-shared", "-Wl,-z,noexecstack", good, "-o", "lib.so")
    assert "relocatable" in error("lib.so", *contract)
    shutil.copy(EQUAL.write(tmp_path) / "subject.json", "alone.json")
    assert "alone.S must be beside it" in error(build("equal", EQUAL.source), "--contract", "alone.json")
