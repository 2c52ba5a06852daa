"""docs/examples/ec.c beside OpenSSL, on each Weierstrass curve of the catalog."""

import ctypes
import hashlib
from ctypes.util import find_library
from dataclasses import replace

import pytest
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature, encode_dss_signature

from limbsmith.specs.lookup import CATALOG
from tests.examples import VALID, Example, tampered
from tests.native.libcrypto import Group

pytestmark = pytest.mark.slow

OPENSSL_NAMES = {"p256": "prime256v1", "p384": "secp384r1", "sm2": "SM2"}
CURVES = sorted(path.stem for path in CATALOG.glob("*.py") if "WeierstrassCurve(" in path.read_text())
DIGEST = hashlib.sha256(b"a message").digest()


def group_of(example):
    return Group(OPENSSL_NAMES.get(example.curve, example.curve))


@pytest.fixture(scope="module", params=CURVES)
def ec(request, tmp_path_factory):
    example = Example("ec", request.param, tmp_path_factory.mktemp(request.param))
    example.generate()
    example.compile(*["-DSM2"] * (example.curve == "sm2"))
    return example


@pytest.fixture
def curve(ec):
    return group_of(ec).curve


def new_key(example, curve, file):
    name = OPENSSL_NAMES.get(example.curve, example.curve)
    secret, public = example.new_key(file, f"-algorithm EC -pkeyopt ec_paramgen_curve:{name}")
    return curve.encode(int.from_bytes(secret)), public[1:]


def halves(string):
    return int.from_bytes(string[: len(string) // 2]), int.from_bytes(string[len(string) // 2 :])


def compressed(point):
    return bytes([2 + point[-1] % 2]) + point[: len(point) // 2]


def test_key_agreement(ec, curve):
    (secret, public), (other_secret, other_public) = new_key(ec, curve, "ours"), new_key(ec, curve, "theirs")
    assert ec("public", secret) == public
    shared = group_of(ec).multiply(int.from_bytes(other_secret), halves(public))[1][: curve.size]
    if ec.curve != "sm2":  # the command derives nothing from such keys
        assert shared == ec.openssl("pkeyutl -derive -inkey theirs -peerkey ours.public")
    for form in other_public, b"\4" + other_public, compressed(other_public):
        assert ec("agree", secret, form) == shared
    for bad in *tampered(other_public), b"\5" + other_public, b"\4" + other_public[: curve.size], b"\0", b"":
        assert ec("agree", secret, bad) is None


def test_signatures_go_both_ways(ec, curve):
    (secret, public), (_, other_public) = new_key(ec, curve, "ours"), new_key(ec, curve, "theirs")
    others = [] if ec.curve == "sm2" else [hashlib.new(name).digest() for name in ("sha1", "sha384", "sha512")]
    for digest in DIGEST, bytes(32), b"\xff" * 32, *others:
        ours = ec("sign", secret, digest)
        files = {"digest": digest, "signature": encode_dss_signature(*halves(ours))}
        ec.openssl("pkeyutl -verify -pubin -inkey ours.public -in digest -sigfile signature", **files)
        assert ec("sign", secret, digest) != ours

        theirs = curve.encode(*decode_dss_signature(ec.openssl("pkeyutl -sign -inkey theirs -in digest")))
        assert ec("verify", other_public, digest, theirs) == VALID
        assert ec("verify", compressed(other_public), digest, theirs) == VALID
        assert ec("verify", public, digest, theirs) is None


def test_what_is_tampered_with_is_refused(ec, curve):
    n = curve.order
    secret, public = new_key(ec, curve, "ours")
    signature = ec("sign", secret, DIGEST)
    r, s = halves(signature)
    assert ec("verify", public, DIGEST, signature) == VALID
    pairs = [(0, s), (r, 0), (0, 0), (n, s), (r, n), (r + n, s), (r, s + n), (s, r)]
    crafted = [curve.encode(*pair) for pair in pairs if max(pair) < 256**curve.size]
    assert not any(ec("verify", public, DIGEST, bad) == VALID for bad in tampered(signature) + crafted)
    assert not any(ec("verify", public, bad, signature) == VALID for bad in tampered(DIGEST))
    assert not any(ec("verify", bad, DIGEST, signature) == VALID for bad in [*tampered(public), bytes(len(public))])
    assert [ec("sign", curve.encode(key), DIGEST) for key in (0, n, n + 1)] == [None] * 3


def test_a_signature_that_needs_no_key_is_refused(ec, curve):
    """In SM2, r + s = 0 takes the key out of the equation. In ECDSA, the sum may be infinity, whose bytes are zeros."""
    n, d, s = curve.order, 5, 7
    public = curve.encode(*curve.times(d, curve.base))
    if ec.curve == "sm2":
        r, e = n - s, (-s - curve.times(s, curve.base)[0]) % n
    else:
        r, e = n - 1, d
    assert ec("verify", public, e.to_bytes(32), curve.encode(r, s)) is None


def test_malformed_arguments_are_named(ec, curve):
    key = curve.encode(1)
    for arguments, message in [
        (("public", key[1:]), f"KEY must be {curve.size} bytes long"),
        (("public", "0x" + key[1:].hex()), "KEY must be hexadecimal"),
        (("sign", key, ""), "DIGEST must be a hash"),
        (("verify", key, DIGEST, key), "SIGNATURE must be"),
        (("sign", key), "usage:"),
    ]:
        done = ec.attempt(*arguments)
        assert (done.returncode, done.stdout) == (2, "") and message in done.stderr


def test_ecdsa_cuts_a_digest_as_libcrypto_does(ec, curve, tmp_path):
    """The openssl command takes no digest as long as P-521's order, and has no ECDSA on SM2's curve."""
    for name in "docs", "out":
        (tmp_path / name).symlink_to(ec.folder / name)
    ec = replace(ec, folder=tmp_path)
    ec.compile("-fsanitize=undefined", "-fno-sanitize-recover")

    library, secret = ctypes.CDLL(find_library("crypto")), curve.encode(curve.order // 3)
    library.EC_KEY_new.restype = ctypes.c_void_p
    key, public = ctypes.c_void_p(library.EC_KEY_new()), ec("public", secret)
    assert library.EC_KEY_set_group(key, group_of(ec).group)
    assert library.EC_KEY_oct2priv(key, secret, ctypes.c_size_t(len(secret)))
    assert library.EC_KEY_oct2key(key, b"\4" + public, ctypes.c_size_t(1 + len(public)), None)
    for size in curve.size - 1, curve.size, curve.size + 1, 100:
        digest = b"\xff" + hashlib.shake_128().digest(size - 1)
        ours = encode_dss_signature(*halves(ec("sign", secret, digest)))
        assert library.ECDSA_verify(0, digest, size, ours, len(ours), key) == 1
        theirs, length = ctypes.create_string_buffer(library.ECDSA_size(key)), ctypes.c_uint()
        assert library.ECDSA_sign(0, digest, size, theirs, ctypes.byref(length), key)
        assert ec("verify", public, digest, curve.encode(*decode_dss_signature(theirs[: length.value]))) == VALID
