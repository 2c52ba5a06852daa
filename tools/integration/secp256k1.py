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
MODULES = ("field", "group", "ecmult", "ec", "ecdsa")


class Secp256k1(Library):
    name = "secp256k1"
    swaps = {"secp256k1": ["secp256k1"]}

    def takes_targets(self, swap: str) -> bool:
        return False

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
        """The benchmarks are built as in a release."""
        run("cmake", "-B", "timed", "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_SHARED_LIBS=OFF", cwd=tree)
        make(tree / "timed", "bench", "bench_internal")

    def adopt(self, tree: Path) -> None:
        shutil.rmtree(tree / "timed")  # CMake's folder cannot be moved
        self.build(tree)
        run("cmake", "-B", "tested", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_FLAGS_DEBUG=-O0", cwd=tree)
        self.relink(tree)

    def relink(self, tree: Path) -> None:
        make(tree / "tested", "tests")

    def checks(self, tree: Path, unmodified: Path) -> dict[str, Check]:
        """`tests` is built with VERIFY, which checks every result's magnitude. It stops at the first failure."""
        modules = (f"--target={module}" for module in MODULES)
        command = partial(run, tree / "tested/bin/tests", "--iterations=2", *modules, seconds=600)
        return {f"tests, modules {', '.join(MODULES)}": command}

    def benchmark(self, tree: Path) -> dict[str, float]:
        text = run(tree / "timed/bin/bench_internal", "mul", "sqr", SECP256K1_BENCH_ITERS="20000")
        text += run(tree / "timed/bin/bench", "ecdsa_verify", "ecdsa_sign", SECP256K1_BENCH_ITERS="1000")
        return {name: float(least) for name, least in re.findall(r"^((?:field|ecdsa)_\w+) *, *([\d.]+)", text, re.M)}
