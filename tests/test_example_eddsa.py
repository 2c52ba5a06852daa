"""docs/examples/eddsa.c beside OpenSSL and RFC 8032's answers."""

import hashlib
import json

import pytest

from tests.examples import VALID, Example, tampered
from tests.native.edwards import Curve
from tests.support import ROOT

pytestmark = pytest.mark.slow

VECTORS = json.loads((ROOT / "tests/data/rfc8032.json").read_text())
MESSAGE = b"a message"


@pytest.fixture(scope="module", params=VECTORS)
def eddsa(request, tmp_path_factory):
    example = Example("eddsa", request.param, tmp_path_factory.mktemp(request.param))
    example.generate()
    example.compile("-fsanitize=undefined", "-fno-sanitize-recover", *["-DED448"] * (example.curve == "edwards448"))
    return example


@pytest.fixture
def curve(eddsa):
    return Curve.of(json.loads((eddsa.folder / f"out/{eddsa.curve}/{eddsa.curve}_maax.json").read_text()))


def challenge(curve, *parts):
    text = b"".join(parts)
    digest = (
        hashlib.sha512(text).digest() if curve.size == 32 else hashlib.shake_256(b"SigEd448\0\0" + text).digest(114)
    )
    return int.from_bytes(digest, "little") % curve.order


def test_the_answers_of_rfc_8032(eddsa):
    for vector in VECTORS[eddsa.curve]:
        assert eddsa("public", vector["key"]).hex() == vector["public"]
        assert eddsa("sign", vector["key"], vector["message"]).hex() == vector["signature"]
        assert eddsa("verify", vector["public"], vector["message"], vector["signature"]) == VALID


def test_signatures_go_both_ways(eddsa):
    for size in 1, 31, 64, 1000:
        secret, public = eddsa.new_key("key", f"-algorithm {eddsa.curve.replace('edwards', 'ed')}")
        message = hashlib.shake_128().digest(size)
        assert eddsa("public", secret) == public
        ours = eddsa("sign", secret, message)
        command = "pkeyutl -verify -rawin -pubin -inkey key.public -in message -sigfile signature"
        eddsa.openssl(command, message=message, signature=ours)
        theirs = eddsa.openssl("pkeyutl -sign -rawin -inkey key -in message")
        assert eddsa("verify", public, message, theirs) == VALID and ours == theirs


def test_what_is_tampered_with_is_refused(eddsa, curve):
    secret = bytes(curve.size)
    public, signature = eddsa("public", secret), eddsa("sign", secret, MESSAGE)
    assert eddsa("verify", public, MESSAGE, signature) == VALID
    s = int.from_bytes(signature[curve.size :], "little")
    congruent = [signature[: curve.size] + curve.number(s + i * curve.order) for i in (1, 2, 8)]
    assert not any(eddsa("verify", public, MESSAGE, bad) == VALID for bad in tampered(signature) + congruent)
    assert not any(eddsa("verify", public, bad, signature) == VALID for bad in [*tampered(MESSAGE), b""])
    assert not any(eddsa("verify", bad, MESSAGE, signature) == VALID for bad in tampered(public) + curve.bad_strings())


def test_a_key_of_small_order_is_refused(eddsa, curve):
    """With R = B and S = 1, the equation holds wherever the cofactor divides k."""
    commitment, messages = curve.encode(*curve.base), [bytes([i]) for i in range(256)]
    for key in [*(curve.encode(*point) for point in curve.torsion()), curve.encode(1, 1), curve.encode(0, curve.p + 1)]:
        message = next(x for x in messages if challenge(curve, commitment, key, x) % curve.cofactor == 0)
        assert eddsa("verify", key, message, commitment + curve.number(1)) is None


def test_r_has_one_encoding(eddsa, curve):
    """The key is B and the nonce is 0, so S is k."""
    key = curve.encode(*curve.base)
    for x, y, verdict in (0, 1, VALID), (1, 1, None), (0, curve.p + 1, None):
        s = challenge(curve, curve.encode(x, y), key, MESSAGE)
        assert eddsa("verify", key, MESSAGE, curve.encode(x, y) + curve.number(s)) == verdict


def test_the_equation_is_exact_for_a_key_of_mixed_order(eddsa, curve):
    """The key is B plus the point of order 2, and R is B. So S = 1 + k is right only for an even k."""
    commitment, key = curve.encode(*curve.base), curve.encode(*curve.add(curve.base, (0, curve.p - 1)))
    challenges = {message: challenge(curve, commitment, key, message) for message in map(bytes, range(16))}
    assert {k % 2 for k in challenges.values()} == {0, 1}
    for message, k in challenges.items():
        assert eddsa("verify", key, message, commitment + curve.number(1 + k)) == (None if k % 2 else VALID)
