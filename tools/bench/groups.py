"""The contestants in scalar multiplication on the curves whose functions take whole points."""

import random
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from limbsmith.bench.native import Buffer
from limbsmith.bench.timer import Call
from limbsmith.specs.lookup import load_spec
from tests.native import weierstrass
from tools.bench.curves import BUFFER_SIZE, CHECKED_INPUTS, Contestant, ours
from tools.bench.lineup import Disagreement, Entry, Lineup

Case = tuple[bytes, bytes, bytes]  # k, the point and the result


def _weierstrass_cases(name: str, fixed_base: bool) -> Iterator[Case]:
    group, rng = load_spec(name).group, random.Random(name)
    curve = weierstrass.Curve(group.field.prime, group.b, group.base, group.order)
    for _ in range(CHECKED_INPUTS):
        k, point = rng.getrandbits(256), curve.base if fixed_base else curve.point_from(rng.randrange(curve.p))
        yield curve.encode(k), curve.encode(*point), curve.expected(k, point)[1]


# For each catalog name, seeded cases for a fixed or a variable base.
GROUPS: dict[str, Callable[[bool], Iterable[Case]]] = {
    "sm2": partial(_weierstrass_cases, "sm2"),
    "p256": partial(_weierstrass_cases, "p256"),
}


def enter_all(
    lineup: Lineup, names: Iterable[str], operations: Collection[str], targets: Collection[str] | None
) -> None:
    for name in names:
        contestants = [*ours(lineup, name, targets)]
        peers = ((peer, library) for peer, library in lineup.peers_for(name) if name in peer.curves)
        contestants += [Contestant(peer.name, library, name) for peer, library in peers]
        for operation in (name for name in ("scalarmult", "scalarmult_base") if name in operations):
            cases = list(GROUPS[name](operation == "scalarmult_base"))
            for contestant in contestants:
                enter(lineup, Entry(name, operation, contestant.name, contestant.ours), contestant, cases)


def enter(lineup: Lineup, entry: Entry, contestant: Contestant, cases: list[Case]) -> None:
    """Checks the function, if the library has it, and enters it with the last case."""
    if not contestant.library.exports(symbol := f"{contestant.prefix}_{entry.operation}"):
        return
    function = contestant.library.function(symbol)
    for k, point, expected in cases:
        arguments = Buffer(BUFFER_SIZE), Buffer(BUFFER_SIZE, k), Buffer(BUFFER_SIZE, point)
        function(*arguments)
        if (result := arguments[0].read(len(expected))) != expected:
            raise Disagreement(
                f"{entry.name} disagrees on {entry.subject} {entry.operation}\n  k        {k.hex()}\n"
                f"  point    {point.hex()}\n  result   {result.hex()}\n  expected {expected.hex()}"
            )
    lineup.calls[entry] = Call(function, arguments)
