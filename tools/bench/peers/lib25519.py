"""lib25519's fastest implementations, from Debian's source package. The binary package lacks them."""

from collections.abc import Sequence
from pathlib import Path

from limbsmith.bench.native import build_library, compiler
from tools.bench.peers import apt
from tools.bench.peers.peer import ADAPTERS, Peer, run

SUITE = "trixie"
FOLDERS = {
    "ladder": "crypto_nP/montgomery25519",
    "fixed_base": "crypto_nG/merged25519",
    "batch": "crypto_nPbatch/montgomery25519",
    "inversion": "crypto_pow/inv25519",
    "inversions": "crypto_powbatch/inv25519",
}
AVX512 = ("AVX512F", "AVX512VL")
IFMA = (*AVX512, "AVX512IFMA")
FLAGS = ("-O2", "-fPIC", "-fwrapv", "-fvisibility=hidden", "-mavx2", "-mbmi", "-mbmi2", "-mtune=haswell")

# Its build system would generate these headers. adapters/lib25519.h declares what we need of them.
GENERATED_HEADERS = (
    *("randombytes", "crypto_nP", "crypto_nG", "crypto_pow", "crypto_pow_inv25519", "crypto_hash_sha512"),
    *("crypto_nPbatch", "crypto_nP_montgomery25519", "crypto_powbatch", "crypto_powbatch_inv25519", "crypto_verify_32"),
)


class Lib25519(Peer):
    family = "lib25519"
    curves = ("x25519",)

    def __init__(self, variant: str, features: Sequence[str] = (), batch_lanes: int = 0, **parts: str) -> None:
        """`parts` names an implementation of each of some FOLDERS."""
        self.name = f"lib25519 {variant}"
        self.features = ("AVX2", "BMI2", "ADX", *features)
        self.batch_lanes = batch_lanes
        parts |= {"inversion": "safegcd"} | ({"inversions": "maax"} if batch_lanes else {})
        self.parts = {part: f"{FOLDERS[part]}/amd64-{name}" for part, name in parts.items()}

    def build(self, cache: Path, output: Path) -> None:
        root, scratch = source(cache), output.parent
        for header in GENERATED_HEADERS:
            (scratch / f"{header}.h").touch()
        flags = [*FLAGS, f"-I{scratch}", f"-I{root / 'include-build'}", f"-I{root / 'cryptoint'}"]
        flags += ["-include", str(ADAPTERS / "lib25519.h"), f"-DBATCH_LANES={self.batch_lanes}"]

        # The parts reuse file and function names, so each gets its own folder and symbol prefix.
        for part, folder in self.parts.items():
            (scratch / part).mkdir()
            sources = sorted((root / folder).glob("*.[cS]"))
            run([*compiler(), *flags, f"-DPART={part}", "-c", *sources], cwd=scratch / part)
        support = sorted(root.glob("cryptoint/*int[0-9]*_optblocker.c"))
        build_library(output, [ADAPTERS / "lib25519.c", *support, *sorted(scratch.glob("*/*.o"))], flags)

    def version(self, cache: Path) -> str:
        return (cache / self.family / "version").read_text().strip()


def source(cache: Path) -> Path:
    """The folder of its source, which is fetched the first time."""
    root = cache / Lib25519.family
    if not root.exists():
        apt.unpack_source(Lib25519.family, SUITE, root)
    return root


VARIANTS = [
    Lib25519("avx2", ladder="avx2-ns10l-maax", fixed_base="avx2-10l-maax"),
    Lib25519("maax", ladder="maax", fixed_base="maax-opt"),
    Lib25519("avx512", AVX512, ladder="avx512-ns10l-maax", fixed_base="avx2-10l-maax"),
    Lib25519("avx512 zmm", AVX512, ladder="avx512-8x1-ns10l-maax", fixed_base="avx2-10l-maax"),
    Lib25519("avx512ifma hey", IFMA, ladder="avx512ifma-hey5l-maax", fixed_base="avx512ifma-5l-maax"),
    Lib25519("avx512ifma", IFMA, ladder="avx512ifma-ns5l-maax", fixed_base="avx512ifma-5l-maax"),
    Lib25519("avx2 10-limb batch", batch_lanes=4, batch="avx2-4x1-10l-maax"),
    Lib25519("avx2 9-limb batch", batch_lanes=4, batch="avx2-4x1-9l-maax"),
    Lib25519("avx512ifma batch", IFMA, batch_lanes=8, batch="avx512ifma-8x1-maax"),
]
