"""lib25519's fastest implementations, from Debian's source package. The binary package lacks them."""

from collections.abc import Sequence
from pathlib import Path

from limbsmith.bench.native import build_library, compiler
from tests.bench.peers import apt
from tests.bench.peers.peer import ADAPTERS, Peer, run

SUITE = "trixie"
INVERSION = "crypto_pow/inv25519/amd64-safegcd"
FLAGS = ("-O2", "-fPIC", "-fwrapv", "-fvisibility=hidden", "-mavx2", "-mbmi", "-mbmi2", "-mtune=haswell")

# Its build system would generate these headers. adapters/lib25519.h declares what we need of them.
GENERATED_HEADERS = ("randombytes", "crypto_nP", "crypto_nG", "crypto_pow", "crypto_hash_sha512")


class Lib25519(Peer):
    family = "lib25519"
    curves = ("x25519",)

    def __init__(self, variant: str, ladder: str, fixed_base: str, features: Sequence[str] = ()) -> None:
        self.name = f"lib25519 {variant}"
        self.features = ("AVX2", "BMI2", "ADX", *features)
        self.parts = {
            "ladder": f"crypto_nP/montgomery25519/amd64-{ladder}",
            "fixed_base": f"crypto_nG/merged25519/amd64-{fixed_base}",
            "inversion": INVERSION,
        }

    def build(self, cache: Path, output: Path) -> None:
        root, scratch = cache / self.family, output.parent
        if not root.exists():
            apt.unpack_source(self.family, SUITE, root)
        for header in (*GENERATED_HEADERS, "crypto_pow_inv25519"):
            (scratch / f"{header}.h").touch()
        flags = [*FLAGS, f"-I{scratch}", f"-I{root / 'include-build'}", f"-I{root / 'cryptoint'}"]
        flags += ["-include", str(ADAPTERS / "lib25519.h")]

        # The parts reuse file and function names, so each gets its own folder and symbol prefix.
        for part, folder in self.parts.items():
            (scratch / part).mkdir()
            sources = sorted((root / folder).glob("*.[cS]"))
            run([*compiler(), *flags, f"-DPART={part}", "-c", *sources], cwd=scratch / part)
        support = sorted(root.glob("cryptoint/*int[0-9]*_optblocker.c"))
        build_library(output, [ADAPTERS / "lib25519.c", *support, *sorted(scratch.glob("*/*.o"))], flags)

    def version(self, cache: Path) -> str:
        return (cache / self.family / "version").read_text().strip()


VARIANTS = [
    Lib25519("avx2", ladder="avx2-ns10l-maax", fixed_base="avx2-10l-maax"),
    Lib25519("maax", ladder="maax", fixed_base="maax-opt"),
    Lib25519(
        "avx512ifma",
        ladder="avx512ifma-ns5l-maax",
        fixed_base="avx512ifma-5l-maax",
        features=("AVX512F", "AVX512VL", "AVX512IFMA"),
    ),
]
