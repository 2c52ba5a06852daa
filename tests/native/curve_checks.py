"""Scalar multiplication against known answers and other implementations, for any curve."""

import random

from cryptography.hazmat.primitives.asymmetric import x448, x25519

from tests.native.elements import edgy, special_value
from tests.native.harness import byte_buffer
from tests.native.reference import Curve

_CRYPTOGRAPHY = {
    "Curve25519": (x25519.X25519PrivateKey, x25519.X25519PublicKey),
    "Curve448": (x448.X448PrivateKey, x448.X448PublicKey),
}


class Ladder:
    """The two scalar multiplications of one target or, without a target, of the dispatcher."""

    def __init__(self, library, target=None):
        self.library = library
        self.returns_status = target is None
        self.prefix = library.name if target is None else library.target(target).prefix
        self.curve = Curve.of(next(iter(library.contracts.values())))
        self.emulated = library.emulates(f"{self.prefix}_scalarmult")
        self.rounds = 2 if self.emulated else 24  # of each random check

    def __call__(self, k, u=None, into=None):
        """k times u, or times the base point. `into` is the index of an input to overwrite."""
        inputs = [byte_buffer(data) for data in (k, u) if data is not None]
        out = byte_buffer(b"\xcc" * len(k)) if into is None else inputs[into]
        return self.on_buffers(out, *inputs)

    def on_buffers(self, out, *inputs):
        operation = "scalarmult" if len(inputs) == 2 else "scalarmult_base"
        status = self.library.call(f"{self.prefix}_{operation}", out, *inputs)
        if self.returns_status:
            assert status == (0 if any(out.data) else -1)
        return out.data


def check_curve(ladder):
    for check in ANY_CURVE + (RFC_7748_CURVES if ladder.curve.name in _CRYPTOGRAPHY else []):
        check(ladder)


def check_known_answers(ladder):
    base = ladder.curve.encode(ladder.curve.base_u)
    for label, k, u, result in ladder.curve.known_answers():
        assert ladder(k, u) == result, label
        if u == base:
            assert ladder(k) == result, label


def check_against_integers(ladder):
    curve = ladder.curve
    for k, u in _inputs(ladder, ladder.rounds):
        assert ladder(k, u) == curve.scalarmult(k, u), (k.hex(), u.hex())
        assert ladder(k) == curve.scalarmult(k, curve.encode(curve.base_u)), k.hex()


def check_in_place(ladder):
    for k, u in _inputs(ladder, ladder.rounds):
        assert ladder(k, u, into=0) == ladder(k, u, into=1) == ladder(k, u), (k.hex(), u.hex())
        assert ladder(k, into=0) == ladder(k), k.hex()
        only = byte_buffer(k)
        assert ladder.on_buffers(only, only, only) == ladder(k, k), k.hex()


def check_rfc7748_iteration(ladder):
    expected = ladder.curve.rfc7748()["after_iterations"]
    k = u = ladder.curve.encode(ladder.curve.base_u)
    results = []
    count = 1 if ladder.emulated else 1000
    for _ in range(count):
        k, u = ladder(k, u), k
        results.append(k.hex())
    assert (results[0], results[-1]) == (expected["1"], expected[str(count)])


def check_against_cryptography(ladder):
    private_key, public_key = _CRYPTOGRAPHY[ladder.curve.name]
    for k, u in _inputs(ladder, 8 * ladder.rounds):
        key = private_key.from_private_bytes(k)
        try:
            shared = key.exchange(public_key.from_public_bytes(u))
        except ValueError:  # its way of reporting an all-zero result
            shared = bytes(len(k))
        assert ladder(k, u) == shared, (k.hex(), u.hex())
        assert ladder(k) == key.public_key().public_bytes_raw(), k.hex()


ANY_CURVE = [check_known_answers, check_against_integers, check_in_place]
RFC_7748_CURVES = [check_rfc7748_iteration, check_against_cryptography]


def _inputs(ladder, count):
    curve, rng = ladder.curve, random.Random(ladder.prefix)
    top = (1 << 8 * curve.size) - 1
    points = [0, 1, curve.p - 1, curve.p, curve.p + 1, top]
    for _ in range(count):
        points.append(rng.choice((special_value(curve.p, rng), edgy(0, top, rng), rng.randint(0, top))))
    for u in points:
        yield curve.encode(rng.choice((edgy(0, top, rng), rng.randint(0, top)))), curve.encode(u)
