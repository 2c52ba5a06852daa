import codecs
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from limbsmith.dsl.primes import default_name
from limbsmith.errors import BadInput
from limbsmith.explanations import spec_text
from limbsmith.specs.lookup import catalog_names, load_spec
from limbsmith.targets import TARGETS
from tests.support import write_spec

IMPORTS = "from limbsmith import Field, MontgomeryCurve\n"
POLY = 'poly = Field("2^130 − 5")\n'


@pytest.fixture
def spec_file(tmp_path):
    def write(body, file="mine.py"):
        path = tmp_path / file
        path.write_bytes(body if isinstance(body, bytes) else (IMPORTS + body).encode())
        return str(path)

    return write


@pytest.mark.parametrize("name", [name for name in catalog_names() if name != "gls254"])
def test_catalog_entry_by_name_and_by_prime(name):
    by_name_only = "bls", "bn", "goldilocks", "p384", "secp521r1", "edwards"
    by_name = load_spec(name.upper())
    by_prime = load_spec(hex(by_name.field.prime))
    assert (by_name.name, by_name.source) == (name, name)
    assert (by_prime.source == by_prime.name == name) != name.startswith(by_name_only)
    assert name.startswith(by_name_only) or (by_name.curve is None) == (by_prime.curve is None)


@pytest.mark.parametrize(
    ("prime", "name"),
    [("2^521 - 1", "p521_1"), ("2^255 - 19", "p25519"), ("2^448 - 2^224 - 1", "p448"), ("2^251 - 9", "p251_9")],
)
def test_a_number_gives_the_montgomery_curve(prime, name):
    spec = load_spec(prime)
    assert (spec.name, spec.group) == (name, None) and spec.curve


def test_the_prime_of_p384_gives_only_its_field():
    spec = load_spec("2^384 - 2^128 - 2^96 + 2^32 - 1")
    assert (spec.name, spec.group) == (default_name(spec.field.prime), None)


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("p448", ["X448", "Curve448", " p448\n", "P-448", "$2^{448} - 2^{224} - 1$"]),
        ("p25519", ["x25519", "curve-25519", "p255_19", "p = 2²⁵⁵ − 19"]),
        ("p251_9", ["m4698", "M[4698]", "p251-9"]),
        ("p521_1", ["M[1504058]", "p521-1"]),
        ("secp521r1", ["p521", "P-521", "NIST P-521", "nistp521"]),
        ("p384", ["P-384", "NIST P-384", "secp384r1"]),
        ("edwards25519", ["ed25519", "Ed25519", "Ed-25519", "Edwards25519"]),
        ("edwards448", ["ed448", "Ed448", "Ed448-Goldilocks"]),
        ("secp256k1", ["K-256", "SECP256K1"]),
        ("p256", ["P-256", "NIST P-256", "prime256v1"]),
    ],
)
def test_aliases(name, spellings):
    assert [load_spec(text).source for text in spellings] == [name] * len(spellings)


@pytest.mark.parametrize(
    ("text", "nearest"),
    [("p449", "p448"), ("curve2559", "p25519"), ("secp256k", "secp256k1"), ("p251_8", "p251_9")],
)
def test_unknown_name_suggests_the_nearest(text, nearest):
    with pytest.raises(BadInput, match=f"Did you mean {nearest}"):
        load_spec(text)


@pytest.mark.parametrize("text", ["(1<<130) - 5", "p130_5"])
def test_prime_outside_the_catalog(text):
    spec = load_spec(text)
    assert (spec.name, spec.source, spec.field.prime, spec.curve) == ("p130_5", "2^130 - 5", 2**130 - 5, None)


def test_name_replaces_only_the_name():
    spec = load_spec("x448", "Mine_1")
    assert (spec.name, spec.source, spec.curve.A) == ("Mine_1", "p448", 156326)


@pytest.mark.parametrize("name", ["", "1st", "a-b", "../up", "a b", "é", "ok\n", "int", "x" * 65])
def test_bad_names(name):
    with pytest.raises(BadInput, match="C identifier|too long"):
        load_spec("p448", name)


@given(st.text() | st.text("pmx245819_-[]^ ./", max_size=10))
def test_any_text_gives_a_spec_or_a_refusal(text):
    try:
        spec = load_spec(text)
    except BadInput as error:
        assert str(error)
    else:
        assert spec.name.isidentifier()


def test_name_comes_from_the_option_then_the_field_then_the_variable(spec_file):
    assert load_spec(spec_file(POLY + "alias = poly\n")).name == "poly"
    named = spec_file('poly = Field("2^130 - 5", name="given")\n')
    assert load_spec(named).name == "given"
    assert load_spec(named, "option").name == "option"


def test_a_curve_counts_without_a_variable(spec_file):
    bare = "MontgomeryCurve(poly, A=6, base_u=3, cofactor=4)\n"
    assert load_spec(spec_file(POLY + bare)).curve.A == 6
    with pytest.raises(BadInput, match="only one curve"):
        load_spec(spec_file(POLY + bare + bare))


def test_file_with_a_curve(spec_file):
    path = spec_file('f = Field("2^255 - 19")\nc = MontgomeryCurve(f, A=486662, base_u=9, cofactor=8)\n')
    spec = load_spec(path)
    assert (spec.name, spec.source, spec.curve.base_u) == ("f", "mine.py", 9)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_files_saved_on_windows(spec_file, mark, encoding):
    data = mark + (IMPORTS + POLY).replace("\n", "\r\n").encode(encoding)
    assert load_spec(spec_file(data, "MINE.PY")).field.prime == 2**130 - 5


def test_source_is_safe_in_a_comment(spec_file):
    assert load_spec(spec_file(POLY, "a*\nb é.py")).source == "a__b__.py"


def test_spec_is_ordinary_python_that_keeps_off_stdout(spec_file, capsys):
    body = "import dataclasses\n@dataclasses.dataclass\nclass Size:\n    bits: 'int'\nprint(Size(3).bits)\n"
    assert load_spec(spec_file(body + POLY)).name == "poly"
    assert capsys.readouterr() == ("", "3\n")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("x = (\n", ":2: SyntaxError"),
        ("\nFeild(3)\n", ":3: NameError"),
        ("def f():\n    return 1 // 0\nf()\n", ":3: ZeroDivisionError"),
        ("def f(): f()\nf()\n", ":2: RecursionError"),
        ("import sys\nsys.exit(0)\n", ":3: the spec called exit"),
        ("raise BaseException\n", ":2: BaseException$"),
        ('p = Field("2^255 - 17")\n', ":2: .*not prime"),
        ("", ": the spec defines no Field"),
        (POLY + 'other = Field("2^127 - 1")\n', ": .*only one field.*poly, other"),
        ('π = Field("2^127 - 1")\n', ": .*not a C identifier"),
        (
            POLY + 'c = MontgomeryCurve(Field("2^255 - 19"), A=486662, base_u=9, cofactor=8)\n',
            ": the curve must be over",
        ),
        (b"# fine\n# caf\xe9\n", ":2: .*UTF-8"),
        (b"x\0 = 1\n", ".*null bytes"),
        pytest.param(b"#" * (2**20 + 1), ": too large", id="huge"),
    ],
)
def test_broken_files_are_reported_by_file_and_line(spec_file, body, message):
    path = spec_file(body)
    with pytest.raises(BadInput, match=f"^{re.escape(path)}{message}"):
        load_spec(path)


def test_paths_that_hold_no_spec(tmp_path, spec_file):
    (tmp_path / "folder.py").mkdir()
    os.mkfifo(tmp_path / "pipe.py")
    spec_file(POLY, "spec.txt")
    for file, cause in [
        ("missing.py", "No such file"),
        ("folder.py", "ordinary file"),
        ("pipe.py", "ordinary file"),
        ("spec.txt", "must end in .py"),
    ]:
        with pytest.raises(BadInput, match=cause):
            load_spec(str(tmp_path / file))


def test_explained_spec_keeps_the_batch_layout(tmp_path):
    spec = load_spec(str(write_spec(tmp_path, "2^66 - 5", "f.batch_layout(avx2, Unsaturated([24] * 3))")))
    (tmp_path / "again.py").write_text(spec_text(spec, [TARGETS["avx2"]]))
    (choice,) = load_spec(str(tmp_path / "again.py")).field.batch_choices.values()
    assert (choice.layout.widths, choice.multiply.text) == ((24, 24, 24), "schoolbook()")
