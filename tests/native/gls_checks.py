"""Checks of generated code over binary fields and GLS curves, against gls.py."""

import json
import random

from tests.native.gls import REFUSED, U, decode, encode, plus
from tests.native.harness import byte_buffer, word_buffer
from tests.support import ROOT


def multiply(library, k, point=None, prefix="_clmul"):
    """The status and the output. `point` is in bytes; without it, the base is fixed."""
    out, arguments = byte_buffer(b"\xcc" * 64), [k.to_bytes(32, "little"), *([] if point is None else [point])]
    symbol = f"{library.name}{prefix}_scalarmult{'_base' if point is None else ''}"
    return library.call(symbol, out, *map(byte_buffer, arguments)), out.data


def check_vectors(library, curve, prefix="_clmul"):
    def point(entry):
        return entry and tuple(tuple(int(entry[key][part], 16) for part in ("c0", "c1")) for key in "xy")

    vectors = json.loads((ROOT / "tests/data/vectors.json").read_text())["gls254"]["vectors"]
    assert len(vectors) > 10
    for vector in vectors:
        k, given, result = int(vector["k"], 16), point(vector["P"]), point(vector["kP"])
        expected = (0, encode(*result)) if result else REFUSED
        assert multiply(library, k, encode(*given), prefix) == expected, vector["label"]
        assert given != curve.base or multiply(library, k, None, prefix) == expected, vector["label"]


def check_scalars_near(library, curve, centres, reach):
    """Where the last additions meet equal points, opposite points and infinity."""
    point = curve.times(5, curve.base)
    for given, encoded in ((curve.base, None), (point, encode(*point))):
        for centre in centres:
            result = curve.times((centre - reach) % curve.order, given)
            for k in range(centre - reach, centre + reach + 1):
                if 0 <= k < 2**256:
                    assert multiply(library, k, encoded) == ((0, encode(*result)) if result else REFUSED), hex(k)
                result = curve.add(result, given)


def check_refusals(library, curve):
    (x, y), half = curve.base, curve.of_order_two
    invalid = [((0, 0), (0, 0)), (x, plus(y, (1, 0))), (x, plus(y, (0, 1 << 126))), half, curve.add(curve.base, half)]
    for i in range(4):  # the same point, with the polynomial added to one part
        parts = [part ^ curve.field.polynomial * (i == j) for j, part in enumerate((*x, *y))]
        invalid.append((parts[:2], parts[2:]))
    for point in invalid:
        for k in (0, 1, 2, 2**255 + 6):
            assert multiply(library, k, encode(*point)) == REFUSED, point


def check_in_place(library, curve):
    k = 0x1234567
    scalar, expected = k.to_bytes(32, "little"), curve.expected(k, curve.base)
    point, first, second = (byte_buffer(data.ljust(64, b"\0")) for data in (encode(*curve.base), scalar, scalar))
    symbol = f"{library.name}_clmul_scalarmult"
    assert (library.call(symbol, point, byte_buffer(scalar), point), point.data) == expected
    assert (library.call(symbol, first, first, byte_buffer(encode(*curve.base))), first.data) == expected
    assert (library.call(f"{symbol}_base", second, second), second.data) == expected


def check_field(library, field, parts, prefix="", rounds=6):
    """`parts` is 2 in the extension, and 1 in the subfield."""
    rng, one, zero = random.Random(parts), (1, 0), (0, 0)

    def call(operation, *operands):
        first, *others = (word_buffer(encode(x[:parts])) for x in operands)
        library.call(f"{library.name}_clmul_{prefix}{operation}", first, first, *others)
        return (*decode(first.data), 0)[:2]

    def reduced(a):
        return field.times(a, one)

    edges = [0, 1, field.polynomial, 2**128 - 1, 2**127]
    samples = [(x, x) for x in edges] + [(rng.getrandbits(128), rng.getrandbits(128)) for _ in range(rounds)]
    samples = [(c0, c1 * (parts - 1)) for c0, c1 in samples]
    for a, b in zip(samples, samples[3:] + samples[:3], strict=True):
        assert call("to_bytes", a) == call("to_bytes", call("from_bytes", a)) == reduced(a)
        assert reduced(call("add", a, b)) == reduced(plus(a, b))
        assert reduced(call("mul", a, b)) == field.times(a, b)
        assert reduced(call("sqr", a)) == field.square(a)
        assert field.square(call("sqrt", a)) == reduced(a)
        assert reduced(call("inv", a)) == (zero if reduced(a) == zero else field.over(one, a))
        powers, r = field.orbit(a, parts * field.degree), reduced(call("halftrace", a))
        assert plus(field.square(r), r, reduced(a)) == field.times(plus(*powers), U if parts == 2 else one)
        assert parts == 2 or r == plus(*powers[::2])
