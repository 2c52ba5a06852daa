"""The crate crrl. Its GLS254 is a sibling of ours over the same field, with a sparse constant b."""

from pathlib import Path

from tools.bench.peers import cargo
from tools.bench.peers.peer import ADAPTERS, Peer

CRATE, VERSION = "crrl", "0.9.0"
VARIANTS = ("1dt_4", "1dt_5", "2dt_2", "2dt_3")  # of scalarmult: a table's dimension, and a window's width


class Crrl(Peer):
    family = name = CRATE
    features = ("PCLMULQDQ", "AVX2")
    curves = ("gls254",)

    def build(self, cache: Path, output: Path) -> None:
        cargo.build_adapter(CRATE, VERSION, (ADAPTERS / "crrl.rs").read_text(), output, ("gls254", "gls254bench"))

    def version(self, cache: Path) -> str:
        return VERSION
