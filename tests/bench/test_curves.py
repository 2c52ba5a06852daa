"""The curve benchmark from its command line, on stand-in libraries and without a registry."""

import json
import os
import shutil

import pytest

from limbsmith.bench.native import build_library, compiler
from tools.bench.cli import main
from tools.bench.curves import CURVES
from tools.bench.report import Comparison


@pytest.fixture
def bench(tmp_path, capsys):
    """Runs the benchmark on an empty output folder, and returns its status, output and errors."""

    def run(*arguments):
        folders = ["--out", str(tmp_path / "out"), "--cache", str(tmp_path / "peers")]
        status = main([*folders, "--seconds", "0.01", *arguments])
        return status, *capsys.readouterr()

    return run


def constant_peer(folder, size, symbol="crypto_scalarmult"):
    source = folder / "constant.c"
    source.write_text(f"void {symbol}(char *out) {{ __builtin_memset(out, 1, {size}); }}\n")
    build_library(folder / "constant.so", [source])
    return folder / "constant.so"


@pytest.mark.parametrize("name", ["x448", "x25519"])
def test_reference_matches_cryptography(name):
    curve = CURVES[name]
    module = pytest.importorskip(f"cryptography.hazmat.primitives.asymmetric.{name}")
    k, u = bytes(range(101, 101 + curve.size)), bytes(range(190, 190 + curve.size))
    private = getattr(module, f"{name.upper()}PrivateKey").from_private_bytes(k)
    public = getattr(module, f"{name.upper()}PublicKey").from_public_bytes(u)
    assert curve.scalarmult(k, u) == private.exchange(public)


@pytest.mark.parametrize(("prefix", "size", "curve"), [("", 56, "x448"), ("", 32, "x25519"), ("X25519=", 56, "x25519")])
def test_disagreeing_peer_stops_the_run(bench, tmp_path, prefix, size, curve):
    peer = constant_peer(tmp_path, size)
    status, output, errors = bench("--against", "none", "--peer", f"{prefix}{peer}")
    assert (status, output) == (1, "")
    assert f"{peer} disagrees on {curve} scalarmult" in errors


def test_peer_without_the_function_is_bad_input(bench, tmp_path):
    status, _, errors = bench("--against", "none", "--peer", str(constant_peer(tmp_path, 32, "other")))
    assert status == 2
    assert "does not export crypto_scalarmult" in errors


def test_missing_peer_file_is_bad_input(bench, tmp_path):
    status, _, errors = bench("--against", "none", "--peer", f"x448={tmp_path}/absent.so")
    assert status == 2
    assert "absent.so: no such file" in errors


def test_missing_contestants_are_named(bench, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", shutil.which(compiler()[0]))
    monkeypatch.setenv("PATH", os.devnull)
    monkeypatch.setattr("tools.bench.peers.peer.missing_features", lambda features: [])
    status, output, _ = bench("--against", "s2n-bignum", "--json")
    assert status == 0
    assert json.loads(output)["missing"] == {
        "limbsmith p448": f"{tmp_path}/out/p448 holds no generated assembly",
        "limbsmith p25519": f"{tmp_path}/out/p25519 holds no generated assembly",
        "s2n-bignum": "cargo was not found",
    }


@pytest.mark.parametrize(("curve", "name"), [("p256", "p256"), ("x25519", "p25519"), ("gls254", "gls254")])
def test_named_curve_that_is_not_generated_is_bad_input(bench, tmp_path, curve, name):
    status, output, errors = bench("--curve", curve, "--against", "none")
    assert (status, output) == (2, "")
    assert f"limbsmith gen {name} --out {tmp_path}/out" in errors


def test_ratio_is_our_speed_over_the_peers():
    comparison = Comparison("x448", "scalarmult", {"avx2": 200, "maax": 500}, {"libdecaf": 400})
    assert comparison.ratios() == {"avx2": {"libdecaf": 2.0}, "maax": {"libdecaf": 0.8}}
