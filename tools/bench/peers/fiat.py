"""fiat-crypto's 64-bit Rust output, behind C entry points."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tools.bench.peers import cargo
from tools.bench.peers.layout import even_shifts
from tools.bench.peers.peer import ADAPTERS, FieldVariant, Peer

CRATE, VERSION = "fiat-crypto", "0.3.0"


@dataclass(frozen=True)
class Module:
    """The crate's module `name`_64, whose functions are `prefix`_mul and `prefix`_square."""

    prime: str
    method: str
    name: str
    prefix: str
    shifts: Sequence[int]

    def variant(self) -> FieldVariant:
        symbols = {operation: f"{self.name}_{operation}" for operation in ("mul", "sqr")}
        return FieldVariant(self.method, symbols, self.shifts, montgomery=self.method == "montgomery")

    def exports(self) -> str:
        """Invocations of the macros in adapters/fiat.rs."""
        path = f"fiat_crypto::{self.name}_64::{self.prefix}"
        return (
            f"export_mul!({self.name}_mul, {path}_mul, {len(self.shifts)});\n"
            f"export_sqr!({self.name}_sqr, {path}_square, {len(self.shifts)});\n"
        )


MODULES = [
    Module("p130_5", "unsaturated", "poly1305", "fiat_poly1305_carry", (0, 44, 87)),
    Module("p25519", "unsaturated", "curve25519", "fiat_25519_carry", even_shifts(5, 51)),
    Module("p25519", "saturated", "curve25519_solinas", "fiat_curve25519_solinas", even_shifts(4)),
    Module("secp256k1", "montgomery", "secp256k1_montgomery", "fiat_secp256k1_montgomery", even_shifts(4)),
    Module("secp256k1", "dettman", "secp256k1_dettman", "fiat_secp256k1_dettman", even_shifts(5, 52)),
    Module("p256", "montgomery", "p256", "fiat_p256", even_shifts(4)),
    Module("sm2", "montgomery", "sm2", "fiat_sm2", even_shifts(4)),
    Module("p384", "montgomery", "p384", "fiat_p384", even_shifts(6)),
    Module("p448", "unsaturated", "p448_solinas", "fiat_p448_carry", even_shifts(8, 56)),
    Module("p521_1", "unsaturated", "p521", "fiat_p521_carry", even_shifts(9, 58)),
]


class FiatCrypto(Peer):
    family = name = CRATE
    field_variants = {
        prime: [module.variant() for module in MODULES if module.prime == prime]
        for prime in dict.fromkeys(module.prime for module in MODULES)
    }

    def build(self, cache: Path, output: Path) -> None:
        source = (ADAPTERS / "fiat.rs").read_text() + "".join(module.exports() for module in MODULES)
        cargo.build_adapter(CRATE, VERSION, source, output)

    def version(self, cache: Path) -> str:
        return VERSION
