"""limbsmith.bench: the timer, and the benchmark of a generated folder."""

import json
import os
import re

import pytest

from limbsmith.bench import bench_folder
from limbsmith.bench.native import Buffer, Library
from limbsmith.bench.timer import Call, race
from limbsmith.errors import BadInput


def write_target(folder, target, operations, body="ret"):
    """A stand-in for generated output, in which every function is `body`."""
    symbols = {f"toy_{target}_{operation}": {"operation": operation} for operation in operations}
    contract = {
        "target": target,
        "prime": hex(2**127 - 1),
        "lanes": 1,
        "element": {"shifts": [0, 64]},
        "functions": symbols,
    }
    (folder / f"toy_{target}.json").write_text(json.dumps(contract))
    (folder / f"toy_{target}.S").write_text("".join(f".globl {name}\n{name}: {body}\n" for name in symbols))


def test_race_calls_each_contestant_and_unpins(tmp_path):
    source = tmp_path / "count.c"
    source.write_text("void count(long *total, long *seen, long value) { ++*total; *seen = value; }\n")
    count = Library.from_source(source).function("count")
    buffers = {value: (Buffer(8), Buffer(8)) for value in (3, 5)}
    allowed_cpus = os.sched_getaffinity(0)
    ticks = race({value: Call(count, (*pair, value)) for value, pair in buffers.items()}, seconds=0.01)
    assert list(ticks) == [3, 5]
    for value, (total, seen) in buffers.items():
        assert int.from_bytes(total.read(8), "little") > 1
        assert int.from_bytes(seen.read(8), "little") == value
    assert os.sched_getaffinity(0) == allowed_cpus


def test_folder_times_what_it_can_and_names_the_rest(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("limbsmith.bench.folder.SECONDS", 0.01)
    monkeypatch.setattr("limbsmith.bench.cpu._cpuinfo", lambda: {"flags": "bmi2"})
    monkeypatch.setattr("limbsmith.bench.folder.cpu_name", lambda: "a CPU without ADX")
    write_target(tmp_path, "maa", ["from_bytes", "mul", "scalarmult", "cube"])
    write_target(tmp_path, "maax", ["from_bytes", "mul"], body="ud2")
    bench_folder(tmp_path)
    output = capsys.readouterr().out
    assert re.findall(r"^ +(\w+) +[\d.,]+ *$", output, re.MULTILINE) == ["from_bytes", "mul", "scalarmult"]
    assert "Skipped maax: this CPU lacks ADX" in output
    assert "Skipped toy_maa_cube" in output


def test_missing_compiler_is_bad_input(tmp_path, monkeypatch):
    write_target(tmp_path, "maa", ["from_bytes"])
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(BadInput, match="no-such-compiler"):
        bench_folder(tmp_path)


def test_empty_folder_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="no generated assembly"):
        bench_folder(tmp_path)


def test_damaged_contract_is_bad_input(tmp_path):
    write_target(tmp_path, "maa", ["from_bytes"])
    (tmp_path / "toy_maa.json").write_text("{}")
    with pytest.raises(BadInput, match="toy_maa.json"):
        bench_folder(tmp_path)
