"""The contestants in scalar multiplication."""

import random
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from limbsmith.bench.generated import read_folder
from limbsmith.bench.native import Buffer, Function, Library
from limbsmith.bench.timer import Call
from limbsmith.errors import BadInput
from tests.bench.lineup import Disagreement, Entry, Lineup
from tests.bench.rfc7748 import THESIS_CURVES, X448, X25519, Curve, scalarmult

CURVES = {curve.name: curve for curve in (X448, X25519, *THESIS_CURVES)}
DEFAULT_CURVES = (X448.name, X25519.name)
OPERATIONS = ("scalarmult", "scalarmult_base", "scalarmult_batch", "scalarmult_base_batch")
BATCH_LANES = (8, 4)
CHECKED_INPUTS = 8
BUFFER_SIZE = 128  # leaves room for a library given with the wrong curve


@dataclass(frozen=True)
class Contestant:
    """A library whose functions are called `prefix`_scalarmult and `prefix`_scalarmult_base, with _x4 or _x8 after
    them for batches."""

    name: str
    library: Library
    prefix: str
    ours: bool = False
    clamps: bool = True  # if not, it is given only clamped scalars and reduced points


def enter_all(
    lineup: Lineup,
    curve_names: Iterable[str],
    operations: Collection[str],
    targets: Collection[str] | None,
    extra_peers: Iterable[str],
) -> None:
    extras = [_load_extra_peer(argument) for argument in dict.fromkeys(extra_peers)]
    for curve in (CURVES[name] for name in curve_names):
        contestants = list(ours(lineup, curve.field_name, targets))
        # The other curves go by the names of their fields, where peers have only field arithmetic.
        packaged = lineup.peers_for(curve.name) if curve.name in DEFAULT_CURVES else ()
        contestants += [Contestant(peer.name, library, curve.name) for peer, library in packaged]
        contestants += [contestant for its_curve, contestant in extras if its_curve == curve]
        for operation in operations:
            for contestant in contestants:
                _enter(lineup, curve, operation, contestant)


def ours(lineup: Lineup, name: str, targets: Collection[str] | None) -> Iterator[Contestant]:
    folder = lineup.out / name
    generated = {code.target: code for code in read_folder(folder)}
    if not generated:
        lineup.missing[f"limbsmith {name}"] = f"{folder} holds no generated assembly"
        return
    for target in targets or generated:
        code = generated.get(target)
        if code is None or "scalarmult" not in code.operations.values():
            lineup.missing[f"limbsmith {name}_{target}"] = f"{folder} has no such scalarmult"
        elif lineup.can_run(code):
            yield Contestant(target, code.library, code.assembly.stem, ours=True)


def _load_extra_peer(argument: str) -> tuple[Curve, Contestant]:
    """Reads `[CURVE=]PATH`."""
    curve_name, _, rest = argument.partition("=")
    curve = CURVES.get(curve_name.lower())
    path = rest if curve else argument
    if not Path(path).is_file():
        raise BadInput(f"--peer {argument}: no such file (the form is [{'|'.join(CURVES)}=]PATH)")
    library = Library(Path(path))
    function = library.function("crypto_scalarmult")
    return curve or _guess_curve(function), Contestant(path, library, "crypto", clamps=False)


def _guess_curve(function: Function) -> Curve:
    """Tells the curves apart by how many bytes the function writes."""
    out, operand = Buffer(BUFFER_SIZE), Buffer(BUFFER_SIZE, bytes(range(1, X448.size + 1)))
    function(out, operand, operand)
    return X448 if any(out.read(X448.size)[X25519.size :]) else X25519


def _offered(contestant: Contestant, operation: str) -> tuple[Function, int] | None:
    """The function, and how many results a call gives. A peer that has no batch competes with single calls."""
    single = f"{contestant.prefix}_{operation.removesuffix('_batch')}"
    options = {f"{single}_x{lanes}": lanes for lanes in BATCH_LANES} if operation.endswith("_batch") else {}
    options |= {} if options and contestant.ours else {single: 1}
    library = contestant.library
    return next(((library.function(name), lanes) for name, lanes in options.items() if library.exports(name)), None)


def _enter(lineup: Lineup, curve: Curve, operation: str, contestant: Contestant) -> None:
    """Checks the function on seeded inputs, if the library has it, and enters it with the last of them."""
    if not (offered := _offered(contestant, operation)):
        return
    function, lanes = offered
    rng = random.Random(7748)
    for _ in range(CHECKED_INPUTS // lanes):
        pairs = [(rng.getrandbits(8 * curve.size), rng.getrandbits(8 * curve.size)) for _ in range(lanes)]
        if not contestant.clamps:
            pairs = [(curve.clamp(scalar), u % curve.prime) for scalar, u in pairs]
        if operation.startswith("scalarmult_base"):
            pairs = [(scalar, curve.base_u) for scalar, _ in pairs]
        out = Buffer(lanes * BUFFER_SIZE)
        inputs = (Buffer(BUFFER_SIZE, b"".join(map(curve.encode, side))) for side in zip(*pairs, strict=True))
        arguments = (out, *inputs)
        function(*arguments)
        for lane, (scalar, u) in enumerate(pairs):
            result = out.read((lane + 1) * curve.size)[-curve.size :]
            if result != (expected := curve.encode(scalarmult(curve, scalar, u))):
                raise Disagreement(
                    f"{contestant.name} disagrees on {curve.name} {operation}\n"
                    f"  k        {curve.encode(scalar).hex()}\n  u        {curve.encode(u).hex()}\n"
                    f"  result   {result.hex()}\n  expected {expected.hex()}"
                )
    entry = Entry(curve.name, operation, contestant.name, contestant.ours, results=lanes)
    lineup.calls[entry] = Call(function, arguments)
