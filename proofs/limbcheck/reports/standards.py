"""The curves that a verdict names. A name covers the base point too."""

from fractions import Fraction

from ..contracts.contract import Contract, Curve

_MONTGOMERY = {
    (2**255 - 19, Curve(486662, 9, 8)): "Curve25519 (X25519 of RFC 7748)",
    (2**448 - 2**224 - 1, Curve(156326, 5, 4)): "Curve448 (X448 of RFC 7748)",
    (2**251 - 9, Curve(4698, 3, 4)): "Nath's M[4698]",
    (2**444 - 17, Curve(4058, 3, 4)): "Nath's M[4058]",
    (2**506 - 45, Curve(996558, 3, 4)): "Nath's M[996558]",
    (2**510 - 75, Curve(952902, 4, 8)): "Nath's M[952902]",
    (2**521 - 1, Curve(1504058, 8, 4)): "Nath's M[1504058]",
}
# p, a, b, the base point's x, and the parity of its y.
_WEIERSTRASS = {
    "SM2 (GB/T 32918)": (
        2**256 - 2**224 - 2**96 + 2**64 - 1,
        -3,
        0x28E9FA9E9D9F5E344D5A9E4BCF6509A7F39789F515AB8F92DDBCBD414D940E93,
        0x32C4AE2C1F1981195F9904466A39C9948FE30BBFF2660BE1715A4589334C74C7,
        0,
    ),
    "NIST P-256": (
        2**256 - 2**224 + 2**192 + 2**96 - 1,
        -3,
        0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
        0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
        1,
    ),
    "NIST P-384": (
        2**384 - 2**128 - 2**96 + 2**32 - 1,
        -3,
        0xB3312FA7E23EE7E4988E056BE3F82D19181D9C6EFE8141120314088F5013875AC656398D8A2ED19D2A85C8EDD3EC2AEF,
        0xAA87CA22BE8B05378EB1C71EF320AD746E1D3B628BA79B9859F741E082542A385502F25DBF55296C3A545E3872760AB7,
        1,
    ),
    "NIST P-521": (
        2**521 - 1,
        -3,
        0x51953EB9618E1C9A1F929A21A0B68540EE << 384
        | 0xA2DA725B99B315F3B8B489918EF109E156193951EC7E937B1652C0BD3BB1BF073573DF883D2C34F1EF451FD46B503F00,
        0xC6858E06B70404E9CD9E3ECB662395B442 << 384
        | 0x9C648139053FB521F828AF606B4D3DBAA14B5E77EFE75928FE1DC127A2FFA8DE3348B3C1856A429BF97E7E31C2E5BD66,
        0,
    ),
    "secp256k1 (SEC 2)": (
        2**256 - 2**32 - 977,
        0,
        7,
        0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
        0,
    ),
}
# p, a, d, and the base point's y. Its x is even.
_EDWARDS: dict[str, tuple[int, int, Fraction | int, Fraction | int]] = {
    "edwards25519 (Ed25519 of RFC 8032)": (2**255 - 19, -1, Fraction(-121665, 121666), Fraction(4, 5)),
    "edwards448 (Ed448 of RFC 8032)": (
        2**448 - 2**224 - 1,
        1,
        -39081,
        0x693F46716EB6BC24 << 384
        | 0x8876203756C9C7624BEA73736CA3984087789C1E05A0C2D73AD3FF1CE67C39C4FDBD132C4ED7C8AD9808795BF230FA14,
    ),
    "Nath's E[1175/1174]": (2**251 - 9, 1, Fraction(1175, 1174), 2),
    "Nath's E[1015/1014]": (2**444 - 17, 1, Fraction(1015, 1014), 2),
    "Nath's E[249140/249139], with the base y = 5/3": (2**506 - 45, 1, Fraction(249140, 249139), Fraction(5, 3)),
    "Nath's E[-238225/238226]": (2**510 - 75, -1, Fraction(-238225, 238226), Fraction(3, 5)),
    "Nath's E[376015/376014]": (2**521 - 1, 1, Fraction(376015, 376014), Fraction(9, 7)),
}
# The polynomial, b, and the base point.
_GLS = {
    "GLS254 of Oliveira et al.": (
        2**127 + 2**63 + 1,
        0x54045144410401544101540540515101,
        0x358D7917D6E9B5A7550B1B083BC299F3_4A21A3666CF9CAEBD812FA19DF9A3380,
        0x2AD4E15A695FD54011BA179D5F4B44FC_6690CB7B914B7C4018E7475D9C2B1C13,
    ),
}
_NOT_STANDARD = "not a standard curve"


def curve_name(contract: Contract) -> str:
    """For a contract with a curve. A group's rule has shown that the base point is on it."""
    p = contract.prime
    if contract.curve:
        return _MONTGOMERY.get((p, contract.curve), _NOT_STANDARD)
    assert contract.group
    n = contract.group.numbers
    if contract.group.kind == "gls":
        names = [name for name, own in _GLS.items() if own == (contract.polynomial, n["b"], n["x"], n["y"])]
    elif contract.group.kind == "edwards":
        names = [name for name, own in _EDWARDS.items() if n["x"] % 2 == 0 and _is_same(own, p, n["a"], n["d"], n["y"])]
    else:
        names = [
            name for name, own in _WEIERSTRASS.items() if _is_same(own, p, n.get("a", -3), n["b"], n["x"], n["y"] % 2)
        ]
    return names[0] if names else _NOT_STANDARD


def _is_same(standard: tuple[Fraction | int, ...], p: int, *numbers: int) -> bool:
    """Whether it has this prime, and its other numbers are these modulo that."""
    pairs = zip(standard[1:], numbers, strict=True)
    return standard[0] == p and all((own.numerator - number * own.denominator) % p == 0 for own, number in pairs)
