"""The contestants in field multiplication, squaring and inversion, timed as dependent chains of calls."""

import random
import shutil
import sys
import sysconfig
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import limbsmith
from limbsmith.bench.generated import GeneratedTarget
from limbsmith.bench.native import Function
from limbsmith.bench.timer import Call
from limbsmith.errors import BadInput
from tools.bench.lineup import Disagreement, Entry, Lineup
from tools.bench.peers.layout import Layout
from tools.bench.peers.peer import Unavailable, fingerprint, run

TARGET = "maax"
OPERATIONS = ("mul", "sqr", "inv")
CHECKED_INPUTS = 32
CHECKED_CHAIN_LENGTH = 3


@dataclass(frozen=True)
class Prime:
    spec: str  # as `limbsmith gen` takes it
    value: int


PRIMES = {
    "p130_5": Prime("2^130 - 5", 2**130 - 5),
    "p25519": Prime("p25519", 2**255 - 19),
    "secp256k1": Prime("secp256k1", 2**256 - 2**32 - 977),
    "p256": Prime("p256", 2**256 - 2**224 + 2**192 + 2**96 - 1),
    "sm2": Prime("sm2", 2**256 - 2**224 - 2**96 + 2**64 - 1),
    "p384": Prime("2^384 - 2^128 - 2^96 + 2^32 - 1", 2**384 - 2**128 - 2**96 + 2**32 - 1),
    "p448": Prime("p448", 2**448 - 2**224 - 1),
    "p521_1": Prime("p521_1", 2**521 - 1),
}


def enter_all(lineup: Lineup, prime_names: Iterable[str], operations: Collection[str]) -> None:
    for name in prime_names:
        code = _ours(lineup, name)
        peers = list(lineup.peers_for(name))
        for operation in operations:
            if code:
                enter(lineup, Entry(name, operation, TARGET, ours=True), code.function(operation), code)
            for peer, library in peers:
                for variant in (v for v in peer.field_variants[name] if operation in v.symbols):
                    symbol = variant.symbols[operation]
                    entry = Entry(name, operation, peer.name, ours=False, variant=variant.name)
                    layout = Layout(PRIMES[name].value, variant.shifts, variant.montgomery)
                    enter(lineup, entry, library.function(symbol), layout)


def enter(lineup: Lineup, entry: Entry, function: Function, layout: Layout | GeneratedTarget) -> None:
    """Checks short in-place chains against big integers, and enters the last of them."""
    p = PRIMES[entry.subject].value
    rng = random.Random(p)
    for _ in range(CHECKED_INPUTS):
        a, b = rng.randrange(p), rng.randrange(p)
        accumulator = layout.encode(a)
        arguments = (accumulator, accumulator, layout.encode(b))
        expected = a
        for _ in range(CHECKED_CHAIN_LENGTH):
            function(*arguments)
            expected = _expected(entry.operation, expected, b, p)
        if layout.decode(accumulator) != expected:
            name = f"{entry.name} {entry.variant}".strip()
            raise Disagreement(f"{name} disagrees on {entry.subject} {entry.operation}: a={a:#x}, b={b:#x}")
    lineup.calls[entry] = Call(function, arguments)


def _expected(operation: str, a: int, b: int, p: int) -> int:
    return pow(a, p - 2, p) if operation == "inv" else a * (b if operation == "mul" else a) % p


def _ours(lineup: Lineup, name: str) -> GeneratedTarget | None:
    assembly = _assembly_path(lineup.out, name)
    if not assembly.exists():
        try:
            assembly = _generate(name, lineup.cache)
        except Unavailable as reason:
            lineup.missing[f"limbsmith {name}"] = str(reason)
            return None
    code = GeneratedTarget.read(assembly)
    if code.prime != PRIMES[name].value:
        raise BadInput(f"{assembly} is for another prime than {PRIMES[name].spec}")
    return code if lineup.can_run(code) else None


def _generate(name: str, cache: Path) -> Path:
    """Generates into a folder named after the generator's source and tunings, so that old output is never timed."""
    package = Path(limbsmith.__file__).parent
    sources = sorted([*package.rglob("*.py"), *package.rglob("*.tuning.json"), *(package / "templates").glob("*.j2")])
    root = cache / "limbsmith" / fingerprint(sources)
    if not _assembly_path(root, name).exists():
        print(f"Generating {name}", file=sys.stderr)
        command = shutil.which("limbsmith", path=sysconfig.get_path("scripts")) or "limbsmith"
        run([command, "gen", PRIMES[name].spec, "--target", TARGET, "--out", root, "--name", name])
    return _assembly_path(root, name)


def _assembly_path(root: Path, name: str) -> Path:
    return root / name / f"{name}_{TARGET}.S"
