"""Peers as Debian packages them: the installed package if there is one, or else a private copy."""

from collections.abc import Sequence
from pathlib import Path

from limbsmith.bench.native import build_library
from limbsmith.errors import BadInput
from tools.bench.peers import apt
from tools.bench.peers.peer import ADAPTERS, Peer

MULTIARCH = "x86_64-linux-gnu"


class PackagedLibrary(Peer):
    def __init__(self, name: str, package: str, link_name: str, curves: Sequence[str]) -> None:
        self.family = self.name = name
        self.package = package
        self.link_name = link_name
        self.curves = curves

    def build(self, cache: Path, output: Path) -> None:
        try:
            self._link(Path("/usr"), output)
        except BadInput:
            if not (cache / self.package).exists():
                apt.unpack_binary(self.package, cache / self.package)
            self._link(cache / self.package / "usr", output)

    def _link(self, prefix: Path, output: Path) -> None:
        libraries = prefix / "lib" / MULTIARCH
        flags = [f"-I{prefix / 'include' / folder}" for folder in ("", MULTIARCH, "decaf")]
        flags += [f"-L{libraries}", "-Xlinker", f"-rpath={libraries}", f"-l{self.link_name}"]
        build_library(output, [ADAPTERS / f"{self.name}.c"], flags)

    def version(self, cache: Path) -> str:
        private_copy = cache / self.package / "version"
        if private_copy.exists():
            return private_copy.read_text().strip()
        return apt.installed_version(self.package) or "as installed"


LIBRARIES = [
    PackagedLibrary("libdecaf", "libdecaf-dev", "decaf", curves=["x448"]),
    PackagedLibrary("libsodium", "libsodium-dev", "sodium", curves=["x25519"]),
    PackagedLibrary("openssl", "libssl-dev", "crypto", curves=["x448", "x25519"]),
    PackagedLibrary("libsecp256k1", "libsecp256k1-dev", "secp256k1", curves=["secp256k1"]),
]
