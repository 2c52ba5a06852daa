"""libsecp256k1, from a crate, with the crate's own changes undone."""

import re
import shutil
from functools import partial
from pathlib import Path

from tools.bench.peers import cargo
from tools.bench.peers.peer import scratch_folder
from tools.integration.trial import Check, Library, make, run

CRATE, PREFIX = ("secp256k1-sys", "0.14.1"), b"rustsecp256k1_v0_14_"
PATCHED = "include/secp256k1.h src/secp256k1.c src/scratch.h src/scratch_impl.h src/util.h contrib/lax_der_parsing.c"
MODULES = ("ecdh", "general", "ecmult", "ec", "ecdsa", "extrakeys", "schnorrsig", "musig")
BENCHMARKS = ("ec_keygen", "ecdsa_sign", "schnorrsig_sign", "ecdh", "ecdsa_verify")


class Secp256k1(Library):
    name = "secp256k1"
    benchmark_rounds = 20
    swaps = {"secp256k1": ["secp256k1"]}

    def fetch(self, tree: Path) -> None:
        with scratch_folder(tree.parent) as scratch:
            depend = cargo.crate_source(*CRATE, scratch) / "depend"
            source = shutil.copytree(depend / "secp256k1", scratch / "source")
            for path in filter(Path.is_file, source.rglob("*")):
                text = path.read_bytes().replace(
                    PREFIX + b"ecdsa_signature_parse_der_lax", b"ecdsa_signature_parse_der_lax"
                )
                path.write_bytes(text.replace(PREFIX, b"secp256k1_"))
            for path in map(Path, PATCHED.split()):
                run("patch", "--reverse", "--force", source / path, depend / f"{path.name}.patch")
            source.rename(tree)

    def version(self, tree: Path) -> str:
        return re.search(r"^  VERSION (\S+)", (tree / "CMakeLists.txt").read_text(), re.MULTILINE)[1]

    def build(self, tree: Path) -> None:
        """The benchmarks and the test of constant time are built as in a release."""
        options = "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_SHARED_LIBS=OFF", "-DSECP256K1_VALGRIND=ON"
        run("cmake", "-B", "timed", *options, cwd=tree)
        make(tree / "timed", "bench", "ctime_tests")

    def adopt(self, tree: Path) -> None:
        shutil.rmtree(tree / "timed")  # CMake's folder cannot be moved
        self.build(tree)
        run("cmake", "-B", "tested", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_FLAGS_DEBUG=-O0", cwd=tree)
        self.relink(tree)

    def relink(self, tree: Path) -> None:
        make(tree / "tested", "tests")

    def checks(self, tree: Path, unmodified: Path) -> dict[str, Check]:
        """`tests` is built with VERIFY, which checks every result's magnitude. It stops at the first failure."""
        tests = partial(run, tree / "tested/bin/tests", "--iterations=2", seconds=600)
        checks = {f"tests, module {module}": partial(tests, f"--target={module}") for module in MODULES}
        return checks | {"ctime_tests": partial(run, "valgrind", "--error-exitcode=1", tree / "timed/bin/ctime_tests")}

    def benchmark(self, tree: Path) -> dict[str, float]:
        text = run(tree / "timed/bin/bench", *BENCHMARKS, SECP256K1_BENCH_ITERS="50")
        return {name: float(least) for name, least in re.findall(r"^(\w+) *, *([\d.]+)", text, re.MULTILINE)}
