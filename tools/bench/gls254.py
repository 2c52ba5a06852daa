"""The contestants on GLS254: each of our folders whose name starts with gls254, and crrl on its own curve."""

import random
from collections.abc import Callable, Collection, Iterator

from limbsmith.bench.native import Library
from limbsmith.specs.lookup import load_spec
from tests.native import gls
from tools.bench.curves import Contestant, ours
from tools.bench.groups import Case, enter
from tools.bench.lineup import Entry, Lineup
from tools.bench.peers.crrl import VARIANTS

NAME = "gls254"
_CHECKED_INPUTS = 3
# crrl holds a point P as the x and s = y + x^2 + u x of P + S, both divided by the fourth root of b.
_FIELD, _SCALE = gls.Field(2**127 + 2**63 + 1), (2**27 + 1, 0)
_CRRL_BASE = (
    (0x657CB9F79AE29894B6412F20326B8675, 0x14C6F62CB2E3915E3932450FF66DD010),
    (0x763522ADA04300F15FADCA04023DC896, 0x4F69A66A2381CA6D206E4C1E9E07345A),
)
_CRRL_CURVE = gls.Curve(_FIELD, 2**108 + 1, 2**253 + 83877821160623817322862211711964450037, ())


def _cases(curve: gls.Curve, base: tuple, fixed_base: bool, given: Callable, result: Callable) -> Iterator[Case]:
    rng = random.Random(NAME)
    for _ in range(_CHECKED_INPUTS):
        k, point = rng.randrange(1, curve.order), base if fixed_base else curve.times(rng.getrandbits(16) + 1, base)
        yield k.to_bytes(32, "little"), given(point), result(curve.times(k, point))


def _other_coordinate(x: tuple, y_or_s: tuple) -> tuple:
    return gls.plus(y_or_s, _FIELD.times(x, gls.plus(x, gls.U)))


def _crrl_point(point: tuple) -> bytes:
    x, y = _CRRL_CURVE.add(point, _CRRL_CURVE.of_order_two)
    return gls.encode(*(_FIELD.over(value, _SCALE) for value in (x, _other_coordinate(x, y))))


def _crrl_compressed(point: tuple) -> bytes:
    """The root of s / x."""
    x, y = _CRRL_CURVE.add(point, _CRRL_CURVE.of_order_two)
    return gls.encode(_FIELD.orbit(_FIELD.over(_other_coordinate(x, y), x), 2 * _FIELD.degree)[-1])


def _enter_crrl(lineup: Lineup, name: str, library: Library, operation: str) -> None:
    x, s = (_FIELD.times(value, _SCALE) for value in _CRRL_BASE)
    base, fixed_base = _CRRL_CURVE.add((x, _other_coordinate(x, s)), _CRRL_CURVE.of_order_two), "base" in operation
    cases = list(_cases(_CRRL_CURVE, base, fixed_base, _crrl_point, _crrl_compressed if fixed_base else _crrl_point))
    for variant in [""] if fixed_base else VARIANTS:
        contestant = Contestant(name, library, "_".join(filter(None, (NAME, variant))))
        enter(lineup, Entry(NAME, operation, name, ours=False, variant=variant), contestant, cases)


def enter_all(lineup: Lineup, operations: Collection[str], targets: Collection[str] | None) -> None:
    curve = gls.curve_of(load_spec(NAME))
    folders = [NAME, *sorted(folder.name for folder in lineup.out.glob(f"{NAME}_*"))]
    contestants = [(folder, contestant) for folder in folders for contestant in ours(lineup, folder, targets)]
    for operation in (name for name in ("scalarmult", "scalarmult_base") if name in operations):
        cases = list(_cases(curve, curve.base, "base" in operation, *[lambda point: gls.encode(*point)] * 2))
        for folder, contestant in contestants:
            label = contestant.name + folder.removeprefix(NAME)
            enter(lineup, Entry(NAME, operation, label, ours=True), contestant, cases)
        for peer, library in lineup.peers_for(NAME):
            _enter_crrl(lineup, peer.name, library, operation)
