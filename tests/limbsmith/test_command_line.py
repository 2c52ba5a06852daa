"""The `limbsmith` command, as a user runs it."""

import json
import os
import re
import signal
import subprocess
import tomllib

import pytest

from tests.native.catalog import CURVES, PRIMES, TARGETS
from tests.native.harness import require_cpu
from tests.support import LIMBSMITH, ROOT, contents, limbsmith, run, write_spec

SMALL = "2^89 - 1"


def assert_gen_fails(folder, status, cause, *arguments, **environment):
    before = contents(folder)
    done = limbsmith("gen", *arguments, cwd=folder, **environment)
    assert (done.returncode, done.stdout) == (status, ""), done.stderr
    assert re.search(cause, done.stderr), done.stderr
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["2^255 - 17"], "not prime: it is divisible by"),
        (["(2^61 - 1) * (2^89 - 1)"], "not prime: it is composite"),
        (["2^61 - 1"], "61 bits.* 64 to 1024"),
        (["2^1279 - 1"], "1279 bits.* 64 to 1024"),
        (["9^9^9^9"], "too large"),
        (["__import__('os').mkdir('ran')"], "unknown name"),
        (["curve2559"], "Did you mean p25519"),
        (["p448", "--name", "my-field"], "'my-field' is not a C identifier"),
        (["p448", "--target", "neon"], "unknown target 'neon'"),
        (["2^127 + 29", "--target", "avx2"], "suits maa, mxaa and maax"),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_bad_arguments(tmp_path, arguments, cause):
    assert_gen_fails(tmp_path, 2, cause, *arguments)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("f.layout(avx2, Unsaturated([22] * 4))", "the limb widths sum to 88, but p has 89 bits"),
        ("c = MontgomeryCurve(f, A=-2, base_u=3, cofactor=4)", "the curve is singular"),
        ("f.layout(maax, Saturated(2)", "SyntaxError"),
    ],
    ids=["widths", "singular", "syntax"],
)
def test_bad_spec_file(tmp_path, line, cause):
    assert_gen_fails(tmp_path, 2, f"mine.py:3: {cause}", write_spec(tmp_path, SMALL, line))


def test_missing_compiler(tmp_path):
    assert_gen_fails(tmp_path, 2, "compiler 'cc' was not found", "p448", PATH=str(tmp_path), CC="")


@pytest.mark.parametrize(
    "obstacle", ["file", "read_only"] if os.geteuid() else ["file"]
)  # nothing is read-only to root
def test_unwritable_folder(tmp_path, obstacle):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "read_only").mkdir(mode=0o555)
    assert_gen_fails(tmp_path, 2, f"cannot write to {obstacle}/out/p448", "p448", "--out", f"{obstacle}/out")


def test_short_chain_exits_1_and_keeps_earlier_output(tmp_path):
    line = "f.layout(avx2, Unsaturated([23, 22, 22, 22]), reduce=carry(0, to=4){})"
    spec = write_spec(tmp_path, SMALL, line.format(" + carry(0)"))
    done = limbsmith("gen", spec, "--target", "avx2", cwd=tmp_path)
    assert done.returncode == 0 and re.search(r"f_avx2\.S +\d+ functions proved", done.stdout)
    write_spec(tmp_path, SMALL, line.format(""))
    assert_gen_fails(tmp_path, 1, r"mine.py:3: .*limb 0 can reach 2\^\d+\.\d\d(.*\n)+Nothing was written", spec)


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_interrupted_run_keeps_earlier_output(tmp_path, interruption):
    (tmp_path / "p448").mkdir()
    (tmp_path / "p448/p448.h").write_text("earlier")
    before, command = contents(tmp_path), [LIMBSMITH, "gen", "p448", "--out", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=_interruptible) as process:
        assert "generating" in process.stderr.readline()
        process.send_signal(interruption)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode != 0 and contents(tmp_path) == before


def _interruptible():
    """A test run in a shell's background inherits an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize(
    "targets", ["maax", pytest.param("maa,mxaa,maax,avx2,avx512,ifma", marks=pytest.mark.slow, id="every_target")]
)
def test_same_bytes_under_any_hash_seed(tmp_path, targets):
    spec = write_spec(tmp_path, SMALL, "c = MontgomeryCurve(f, A=6, base_u=3, cofactor=4)")
    for seed in "12":
        done = limbsmith("gen", spec, "--target", targets, "--out", seed, cwd=tmp_path, PYTHONHASHSEED=seed)
        assert done.returncode == 0, done.stderr
    assert contents(tmp_path / "1") == contents(tmp_path / "2") != {}


@pytest.mark.parametrize("command", ["limbsmith", "limbcheck"])
def test_version(command):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run(LIMBSMITH.with_name(command), "--version").split()[-1] == version


def test_list():
    entries = {entry["name"]: entry for entry in json.loads(run(LIMBSMITH, "list", "--json"))}
    assert {name: entries[name]["bits"] for name in PRIMES} == {name: p.bit_length() for name, p in PRIMES.items()}
    assert {name: tuple(entries[name]["targets"]) for name in PRIMES} == TARGETS
    assert {name: tuple(entries[name]["curve"].values()) for name in CURVES} == CURVES
    assert [line.split()[0] for line in run(LIMBSMITH, "list").splitlines()] == list(entries)


def test_explain_draws_each_limb():
    text = run(LIMBSMITH, "explain", "2¹³⁰ − 5", "--target", "avx2")
    assert "avx2: chosen by the generator" in text and "Unsaturated([26] * 5)" in text
    rows = re.findall(r"^ +(\d) +26 +\[#+\.*\] +([\d.]+) +([\d.> ]+)$", text, re.MULTILINE)
    assert [limb for limb, _, _ in rows] == list("01234")
    for _, spare, path in rows:
        bits = [float(stage) for stage in path.split(">")]
        assert float(spare) == pytest.approx(64 - max(bits)) and 26 <= bits[-1] < 27


def test_explain_prints_a_spec_that_it_reads(tmp_path):
    (tmp_path / "printed.py").write_text(text := run(LIMBSMITH, "explain", SMALL, "--spec"))
    assert text.count(".layout(") == 6
    assert run(LIMBSMITH, "explain", tmp_path / "printed.py", "--spec") == text


def test_bench(tmp_path):
    require_cpu("maa")
    done = limbsmith("bench", SMALL, "--target", "maa", cwd=tmp_path)
    assert done.returncode == 0 and contents(tmp_path) == {}
    for function in ("mul", "sqr", "inv", "sqrt"):
        assert re.search(rf"^ +{function} +[\d.,]+", done.stdout, re.MULTILINE), done.stdout
