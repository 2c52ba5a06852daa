"""The examples of docs/weierstrass.md, taken from the page and run."""

import re
import shlex
import subprocess

import pytest
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature, encode_dss_signature

from limbsmith.specs.lookup import load_spec
from tests.native import libcrypto
from tests.native.weierstrass import Curve
from tests.support import LIMBSMITH, ROOT, first_block, require_program, run

PAGE = (ROOT / "docs/weierstrass.md").read_text()


def test_own_curve_is_p192(tmp_path):
    (tmp_path / "p192.py").write_text(first_block(PAGE, "python"))
    group = load_spec(str(tmp_path / "p192.py")).group
    assert Curve(group.field.prime, group.b, group.base, group.order) == libcrypto.Group("prime192v1").curve


def build_example(name, folder):
    commands = first_block(PAGE, "sh")
    if name == "sm2":
        commands = re.sub("0x[0-9A-F]+", hex(load_spec(name).group.order), commands)
        commands = commands.replace("gen p256", "gen sm2").replace("-O2", "-O2 -DSM2")
    (folder / "docs").symlink_to(ROOT / "docs")
    for program, *arguments in map(shlex.split, commands.splitlines()):
        strict = ["-Wall", "-Wextra", "-Werror"] if program == "cc" else []
        run(LIMBSMITH if program == "limbsmith" else require_program(program), *strict, *arguments, cwd=folder)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "openssl_name"), [("p256", "prime256v1"), ("sm2", "SM2")])
def test_example_works_with_openssl(name, openssl_name, tmp_path):
    def openssl(arguments):
        return run(require_program("openssl"), *arguments.split(), cwd=tmp_path)

    def example(*arguments):
        done = subprocess.run(
            [tmp_path / "ec", *(x if type(x) is str else x.hex() for x in arguments)], capture_output=True
        )
        assert done.returncode in (0, 1), done.stderr
        return None if done.returncode else bytes.fromhex(done.stdout.decode())

    def new_key(file):
        openssl(f"ecparam -name {openssl_name} -genkey -noout -out {file}")
        openssl(f"pkey -in {file} -pubout -out {file}.public")
        parts = re.search(r"priv:(.*)pub:(.*?)ASN1", openssl(f"pkey -in {file} -text -noout"), re.DOTALL).groups()
        secret, public = (bytes.fromhex(part.replace(":", "")) for part in parts)
        return secret.rjust(32, b"\0")[-32:], public[1:]

    build_example(name, tmp_path)
    (secret, public), (other_secret, other_public) = new_key("ours"), new_key("theirs")
    assert example("public", secret) == public

    shared = example("agree", secret, other_public)
    if name == "p256":
        openssl("pkeyutl -derive -inkey theirs -peerkey ours.public -out shared")
        assert shared == (tmp_path / "shared").read_bytes()
    point = int.from_bytes(public[:32]), int.from_bytes(public[32:])  # the command derives nothing from SM2 keys
    assert shared == libcrypto.Group(openssl_name).multiply(int.from_bytes(other_secret), point)[1][:32]
    assert example("agree", secret, other_public[:-1] + bytes([other_public[-1] ^ 1])) is None

    for digest in (bytes(range(32)), bytes(32), b"\xff" * 32):
        (tmp_path / "digest").write_bytes(digest)
        ours = example("sign", secret, digest)
        (tmp_path / "signature").write_bytes(encode_dss_signature(int.from_bytes(ours[:32]), int.from_bytes(ours[32:])))
        openssl("pkeyutl -verify -pubin -inkey ours.public -in digest -sigfile signature")

        openssl("pkeyutl -sign -inkey theirs -in digest -out signature")
        theirs = b"".join(n.to_bytes(32) for n in decode_dss_signature((tmp_path / "signature").read_bytes()))
        assert example("verify", other_public, digest, theirs) == b""
        assert example("verify", other_public, b"\1" + digest[1:], theirs) is None
        assert example("verify", public, digest, theirs) is None
        assert example("verify", other_public, digest, theirs[:32] + bytes(32)) is None
