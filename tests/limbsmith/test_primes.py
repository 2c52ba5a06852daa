import re
from textwrap import wrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from limbsmith.dsl.expressions import evaluate
from limbsmith.dsl.primes import check_prime, default_name, format_prime, parse_prime
from limbsmith.errors import BadInput
from limbsmith.specs.lookup import load_spec

P25519 = 2**255 - 19
SIKE = 2**216 * 3**137 - 1


@pytest.mark.parametrize(
    "text",
    [
        "2^255-19",
        "  2 ** 255\t- 19\r\n",
        "(1<<255)-19",
        "-19 + 2^255",
        "2*2^254 - 0x13",
        "2^(256-1) - 0b10011",
        "2^255 − 19",
        "2^255 – 19",
        "2^255—19",
        "2^255\u00a0-\u202f19",
        "\ufeff2^255\u200b - 19",
        "２＾２５５－１９",
        "2²⁵⁵ − 19",
        "2^{255}-19",
        "$2^{255}-19$",
        r"\(p = 2 \cdot 2^{254} \, - 19\).",
        r"\left(2 × 2^{254}\right) - 19",
        "(2^256 - 38) / 2",
        str(P25519),
        hex(P25519),
        hex(P25519).upper(),
        f"{P25519:_}",
        f"{P25519:,}",
        f"{P25519:,}".replace(",", "'"),
        f"{P25519:,}".replace(",", "\u2009"),
        f"0x{P25519:_x}",
        f"0x {P25519:_x}".replace("_", "\n  "),
    ],
)
def test_spellings(text):
    assert parse_prime(text) == P25519


P256 = 2**256 - 2**224 + 2**192 + 2**96 - 1


@pytest.mark.parametrize("prime", [P256, 2**127 - 1], ids=int.bit_length)
@pytest.mark.parametrize(
    "form",
    [
        *("{X}", "{x}", "{words}", "p = {words}", "P = 0x{words}", "{words} = {p}", "{X}h", "0{X}H", "${X}", "#x{x}"),
        *("Prime:\n    {colons}\n", "{colons}", "P:   \n    {colons}", "{X} ({p}) is prime", "&H{X}", "16^^{x}"),
        "EC-Parameters: (256 bit)\nField Type: prime-field\nPrime:\n    {colons}\nA:   \n    00:ff:fc\nB:    7 (0x7)",
        "   17:d=2  hl=2 l=  33 prim: INTEGER           :{X}",
        *(
            "16#{x}#",
            "256'h{x}",
            "16r{X}",
            "{X}₁₆",
            "${X}_{{16}}$",
            "{p}₁₀",
            "{p:#o}",
            "{continued}",
            "%1 = {continued}",
        ),
        *("{p}L", "0x{x}L", "0x{X}ULL", "{p}u128", "0x{x}_u128", "{p}n", "0x{x}n", "(1n << 3n) + {p}n - 2n ** 3n"),
        *("const P: u128 = {p};", "#define P 0x{x}ULL /* the prime */", 'static const char p[] = "{X}";', "$1 = {p}"),
        *("Finite Field of size {p}", "GF({p})", "F.<a> = GF({p})", "Out[3]= {p}", "Out[3]: {p}", "sage: {p}"),
        *("'{p}'", '"0x{x}"', "`{p}`", "“{p}”", "mpz({p})", "BigInt('0x{x}')", 'new BigInteger("{x}", 16)'),
        *("p := {p};", "Power[2, 3] + {p} - pow(2, 3)", "(2 * {p}) // 2"),
    ],
)
def test_as_tools_print_it(form, prime):
    colons = "\n    ".join(wrap(prime.to_bytes(prime.bit_length() // 8 + 1, "big").hex(":"), 45))
    words = " ".join(wrap(f"{prime:X}"[::-1], 8))[::-1].replace(" ", "\r\n  ", 2)
    continued = "\\\n".join(wrap(str(prime), 30))
    text = form.format(p=prime, x=f"{prime:x}", X=f"{prime:X}", colons=colons, words=words, continued=continued)
    assert parse_prime(text) == prime


@pytest.mark.parametrize(
    "text", [f"{P256:X}", f"GF({P256})", f"Prime: 00:{P256.to_bytes(32, 'big').hex(':')}"], ids=len
)
def test_the_command_line_takes_them_too(text):
    assert load_spec(text).name == "p256"


@pytest.mark.parametrize("text", ["2^216*3^137-1", "2^216·3^137−1", "2²¹⁶3¹³⁷ − 1", "2^{216} 3^{137} - 1"])
def test_products(text):
    assert parse_prime(text) == SIKE


@pytest.mark.parametrize(
    ("text", "value"),
    [("2^3^2", 512), ("-2^2", -4), ("10-3-2", 5), ("1<<2+1", 8), ("2^3(4+1)", 40), ("007", 7), ("24/4/2", 3)],
)
def test_precedence(text, value):
    assert evaluate(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("2^255 -", "expected a number but found the end"),
        ("(2^255 - 19", r"expected '\)'"),
        ("2^{255) - 19", "expected '}'"),
        ("2^255 - 19)", "expected an operator"),
        ("2^255 19", "operator is missing"),
        ("2^255 - 1,9", "expected an operator"),
        ("2^255 - 19.0", "expected an operator"),
        ("7fffffffffffffffffffffffffffffff - 2", "needs 0x"),
        ("8000000000000000000000000000001d = 2^127 + 45", "sides .* differ"),
        ("p - 1 = 2^127 - 1", "expected a number"),
        (f"{2**127 + 0x41:x}", "decimal or hexadecimal"),
        ("{0xffffffffffffffffULL, 0x7fffffffffffffffULL}", "list of limbs"),
        ("0x7fffffffffffffff 0xffffffffffffffff", "list of limbs"),
        ("[237,255,255,255,255,255,255,255,127]", "list of limbs"),
        ("2251799813685229 2251799813685247 2251799813685247", "list of limbs"),
        (r"b'\x7f\xff\xff'", "list of limbs"),
        (P25519.to_bytes(32, "little").hex(" "), "last group to the first"),
        ("ffffffff 1 0 0 0 ffffffff ffffffff ffffffff", "zeros may be missing"),
        ("5.78960446186581e+76", "rounded"),
        ("578960446186580977e59", "rounded"),
        ("12345678123456781₈", "found 'base'"),
        ("__import__('os').getpid()", "expected a number"),
        ("2^255 - \x1b[0m", r"found '\\x1b'"),
        ("2^-1", "negative"),
        ("2^255/3", "not exact"),
        ("1/0", "not exact"),
        ("2^255 - 17", "not prime: it is divisible by 3"),
        ("2^128", "divisible by 2"),
        ("(2^61-1)(2^89-1)", "not prime.*no small factor"),
        ("3317044064679887385961981", "not prime"),  # a strong pseudoprime to the first 13 prime bases
        ("2^63 - 25", "63 bits.*64 to 1024"),
        ("2^1024 + 643", "1025 bits.*64 to 1024"),
        ("0", "too small"),
        ("19 - 2^255", "negative"),
        ("2255 − 19", "lost the superscripts"),
        ("1<<127 - 1", "write brackets"),
    ],
)
def test_refusals_give_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_prime(text)


@pytest.mark.parametrize(
    "text",
    ["9^9^9^9", "1<<(1<<60)", "1^2^8000", "2^8000*" * 500 + "1", "9" * 10**6, "9" * 4000]
    + ["(" * 3000, "-" * 3000, "1^" * 1500, "㉟" * 3000],
    ids=lambda text: ascii(text[:12]),
)
def test_enormous_expressions_are_refused(text):
    with pytest.raises(BadInput, match="too (large|long|deeply)") as refusal:
        parse_prime(text)
    assert len(str(refusal.value)) < 250


@pytest.mark.parametrize("prime", [2**63 + 29, 2**1024 - 105])
def test_both_ends_of_the_range(prime):
    assert check_prime(prime) == prime


@pytest.mark.parametrize(
    "text",
    [
        "2^448 - 2^224 - 1",
        "2^255 - 19",
        "2^256 - 2^32 - 977",
        "2^256 - 2^224 + 2^192 + 2^96 - 1",
        "2^64 - 2^32 + 1",
        "2^511 + 111",
        "2^521 - 1",
        hex(SIKE),
    ],
)
def test_short_forms(text):
    assert format_prime(parse_prime(text)) == text


def test_default_names():
    assert default_name(2**130 - 5) == "p130_5"
    names = {default_name(p) for p in (2**511 + 111, 2**511 + 809, SIKE, 2**64 - 2**32 + 1)}
    assert len(names) == 4
    assert all(re.fullmatch(r"p\d+_x[0-9a-f]{6}", name) for name in names)


sparse = st.lists(st.tuples(st.sampled_from([1, -1]), st.integers(0, 500)), max_size=8).map(
    lambda terms: 2**512 + sum(sign << exponent for sign, exponent in terms)
)


@given(sparse | st.integers(2**63, 2**1024))
def test_formatting_reads_back(value):
    assert evaluate(format_prime(value)) == value


expressions = st.recursive(
    st.integers(0, 2**70).flatmap(lambda n: st.sampled_from([str(n), hex(n), f"{n:_}", f"{n % 9}**{n % 40}"])),
    lambda inner: (
        st.tuples(inner, st.sampled_from(["+", " - ", "*", "*-"]), inner).map("".join) | inner.map("({})".format)
    ),
    max_leaves=10,
)


@given(expressions)
def test_agrees_with_python(text):
    assert evaluate(text) == evaluate(text.replace("**", "^")) == eval(text)


@given(st.text() | st.text("0129xbf^*<+-/(){}_,' $\\²⁻−٣", max_size=24))
def test_any_text_gives_a_prime_or_a_refusal(text):
    try:
        prime = parse_prime(text)
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert pow(2, prime - 1, prime) == 1
