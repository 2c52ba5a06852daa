"""Steps on points and on the scalar, with code and hints that are made together to mislead the checker."""

import pytest

from limbcheck.refusal import Obligation, Refusal
from tests.limbcheck.subjects import Subject, assert_refused, committed

RESULT, BOUNDS, CARRY, HINT = Obligation.RESULT, Obligation.BOUNDS, Obligation.CARRY, Obligation.HINT
GLS254 = {
    "kind": "gls",
    "b": "0x54045144410401544101540540515101",
    "x": "0x358D7917D6E9B5A7550B1B083BC299F34A21A3666CF9CAEBD812FA19DF9A3380",
    "y": "0x2AD4E15A695FD54011BA179D5F4B44FC6690CB7B914B7C4018E7475D9C2B1C13",
    "order": "0x1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA6B89E49D3FECD828CA8D66BF4B88ED5",
}
FOLLOWED = "does not give a point of the kind 'xs'"  # every step was accepted, and the function is unfinished
NO_POINTS = {"points": {}, "takes": [], "gives": {}}


def element(name, buffer, offset=0, words=4, claim=None, **keys):
    places = [f"{buffer}+{offset + 8 * i}" for i in range(words)]
    return {"name": name, "at": places, **({"is": claim} if claim else {}), **keys}


def step(inputs, results=(), code="nop", **keys):
    return code, {"inputs": list(inputs), "results": list(results), **keys}


def binary(operation, *parts):
    """A function over GF(2^254) with a frame of 256 bytes. Each part is a step, or code between steps."""
    code, steps = ["subq $256, %rsp"], []
    for i, part in enumerate(parts):
        code.append(part if isinstance(part, str) else f".Lf_s{i}: {part[0]}\n.Lf_e{i}:")
        steps += [] if isinstance(part, str) else [{"from": f"s{i}", "to": f"e{i}", **part[1]}]
    contract = {"format": 2, "polynomial": "2^127 + 2^63 + 1", "extended": True, "group": GLS254}
    contract["functions"] = {"f": {"operation": operation, "steps": steps}}
    return Subject("f", "\n".join([*code, "addq $256, %rsp", "ret"]), "", contract)


def moved(source, target, start=0, words=4):
    return "".join(f"movq {8 * i}({source}), %rax; movq %rax, {start + 8 * i}({target})\n" for i in range(words))


def stored(value, start):
    words = (value >> 64 * i & 2**64 - 1 for i in range(4))
    return "".join(f"movabsq ${word}, %rax; movq %rax, {start + 8 * i}(%rsp)\n" for i, word in enumerate(words))


# `canonical` is proved, wherever it stands.


def copied_to_bytes(taken, given, inner=None):
    results = [element("t", "e0 out", claim="a", **inner)] if inner else []
    results.append(element("r", "out", claim="t" if inner else "a", **given))
    return binary("to_bytes", step([element("a", "a", **taken)], results, moved("%rsi", "%rdi")))


@pytest.mark.parametrize(
    ("taken", "given", "inner", "reason"),
    [
        ({}, {}, None, "out_0' is not known to have"),
        ({}, {"canonical": True}, None, "may not be canonical"),
        ({"canonical": True}, {"canonical": True}, None, "may not be canonical"),
        ({"canonical": True}, {}, None, "a is not known to have"),
        ({}, {"canonical": True}, {"canonical": True}, "in t = a, it may not be canonical"),
    ],
)
def test_copy_that_is_called_canonical(taken, given, inner, reason):
    assert_refused(copied_to_bytes(taken, given, inner), BOUNDS, reason)


def on_argument(laws, *others, takes=(), **keys):
    """A step with no outputs, whose first operand P is the function's point."""
    formula = {"points": {"P": "affine", **laws}, "takes": [{"x": "P.x"}, *takes], "gives": {}}
    return step([element("x", "point", **keys), *others], formula=formula)


def test_operand_that_is_called_canonical():
    assert_refused(binary("scalarmult", on_argument({})), RESULT, FOLLOWED)
    assert_refused(binary("scalarmult", on_argument({}, canonical=True)), BOUNDS, "x is not known to have")


# Beside a formula, a role is only a title.


@pytest.mark.parametrize("role", ["ladder", "divsteps", "start of divsteps", "end of divsteps"])
def test_formula_where_no_points_are_tracked(role):
    subject = committed("maax", "scalarmult").with_contract(lambda s: s.step(role).update(formula=NO_POINTS))
    assert_refused(subject, HINT, "no step in the role 'point formula'")


def recoded(claim, code, words=4, **keys):
    result = element("d", "rsp", words=words, claim=claim)
    return step([element("k", "k")], [result], code, **{"role": "recode", **keys})


ALL_OF_K = " + ".join(f"{1 << 64 * i:#x}*k.{i}" for i in range(4))


def test_recoding_with_a_formula():
    """Its claim would be read as one on words, and its role would let the result steer a selection."""
    with pytest.raises(Refusal, match="is not a polynomial"):
        binary("scalarmult", recoded(ALL_OF_K, moved("%rsi", "%rsp"), formula=NO_POINTS)).read_contract()
    titled = recoded("k", moved("%rsi", "%rsp"), formula=NO_POINTS | {"takes": [{"k": "1"}], "gives": {"d": "1"}})
    assert_refused(binary("scalarmult", titled), RESULT, "more than 8 bits")


# Digits.


def test_digits_that_are_right_only_modulo_their_size():
    assert_refused(binary("scalarmult", recoded(ALL_OF_K, moved("%rsi", "%rsp"))), RESULT, FOLLOWED)
    half = recoded(ALL_OF_K, moved("%rsi", "%rsp", words=2), words=2)
    assert_refused(binary("scalarmult", half), CARRY, "too large for its 2 words")
    negative = recoded("-0x1*k.0", "movq (%rsi), %rax; negq %rax; movq %rax, (%rsp)", words=1)
    assert_refused(binary("scalarmult", negative), CARRY, "may be negative")


def test_digits_of_the_point():
    _, hints = recoded(ALL_OF_K, "")
    of_point = moved("%rdx", "%rsp"), hints | {"inputs": [element("k", "point")]}
    assert_refused(binary("scalarmult", of_point), RESULT, "does not hold words of the scalar")


def test_binary_claim_modulo_the_order():
    subject = binary("scalarmult", recoded("k", moved("%rsi", "%rsp"), role="recoding of the scalar"))
    assert_refused(subject, HINT, "not in the notation")


# The laws of a GLS curve.

INFINITY, ORDER_TWO = (1, 0), (0, 1)


def with_constant(point, **laws):
    """The argument P, and a constant C in xz coordinates."""
    inputs = element("X", "rsp"), element("Z", "rsp", 32)
    hinted = on_argument({"C": "xz", "D": "xz P", **laws}, *inputs, takes=[{"X": "C.X", "Z": "C.Z"}])
    return binary("scalarmult", stored(point[0], 0) + stored(point[1], 32), hinted)


@pytest.mark.parametrize(
    ("point", "laws", "reason"),
    [
        (INFINITY, {"R": "ladder_add D C D"}, FOLLOWED),
        ((0, 0), {}, "no known point"),
        ((1, 1), {}, "no known point"),
        (INFINITY, {"R": "ladder_add D D C"}, "a difference that is infinity"),
        (ORDER_TWO, {"R": "ladder_add D D C"}, "not the difference"),
        (ORDER_TWO, {"R": "ladder_add D C D"}, "not the difference"),
        (INFINITY, {"Q": "xs P", "R": "recover C D Q"}, "exceptional case"),
        (INFINITY, {"Q": "xs P", "R": "recover D C Q"}, "exceptional case"),
        (ORDER_TWO, {"Q": "xs P", "R": "recover C D Q"}, "not the sum"),
    ],
)
def test_ladder_on_points_outside_the_subgroup(point, laws, reason):
    assert_refused(with_constant(point, **laws), RESULT, reason)


NOTHING = {"Q": "xs P", "N": "negate P", "M": "xs N", "T": "add_with_S Q M"}  # T has order 2


@pytest.mark.parametrize(
    ("laws", "reason"),
    [
        (NOTHING | {"O": "add_S T"}, FOLLOWED),
        (NOTHING | {"O": "add_S T", "R": "add_S O"}, "exceptional case"),
        (NOTHING | {"O": "add_S T", "R": "xs_psi O"}, "exceptional case"),
        (NOTHING | {"O": "add_S T", "R": "add_with_S O Q"}, "exceptional case"),
        (NOTHING | {"D": "xz P", "E": "ladder_add_S D", "R": "recover D E T"}, "known point of order 2"),
        ({"Q": "xs P", "U": "add_S Q", "R": "add_with_S Q U"}, "differ by the point of order 2"),
        ({"Q": "psi P", "R": "add P Q"}, FOLLOWED),
        ({"Q": "psi P", "N": "psi Q", "R": "add P N"}, "equal or opposite"),
        ({"H": "halve P", "Q": "double H", "R": "add P Q"}, "equal or opposite"),
    ],
)
def test_exceptional_case_behind_other_laws(laws, reason):
    assert_refused(binary("scalarmult", on_argument(laws)), RESULT, reason)


def test_sign_that_x_alone_cannot_give():
    assert_refused(with_constant(INFINITY, R="xs D"), HINT, "no law gives the point R")
    formula = {"points": {"P": "affine", "N": "negate P"}, "takes": [{"x": "P.x", "y": "P.x * (P.l + P.x)"}]}
    inputs, same = [element("x", "point"), element("y", "point", 32)], element("r", "point", 32, claim="y")
    hinted = step(inputs, [same], formula=formula | {"gives": {"r": "N.x * (N.l + N.x)"}})
    assert_refused(binary("scalarmult", hinted), RESULT, "r is not that of")


def test_base_point_where_the_argument_is_multiplied():
    hinted = step([element("x", "rsp")], formula={"points": {"P": "affine"}, "takes": [{"x": "P.x"}], "gives": {}})
    parts = stored(int(GLS254["x"], 16), 0), hinted
    assert_refused(binary("scalarmult_base", *parts), RESULT, FOLLOWED)
    assert_refused(binary("scalarmult", *parts), RESULT, "no known point")


def test_formula_that_grows_without_end():
    text = f"({2**127 - 3}*P.x + {2**255 - 7}*P.l + 7)**{2**20 - 1}"
    hinted = step([element("x", "point")], formula={"points": {"P": "affine"}, "takes": [{"x": text}], "gives": {}})
    assert_refused(binary("scalarmult", hinted), RESULT, "grows too large")


# Lanes.


def in_lanes(code, at):
    """An unfinished batch, whose one step claims to copy each lane's word of u."""
    word = {"shifts": [0], "high": hex(2**64 - 1)}
    hints = {"from": "s", "to": "e", "each_lane": True, "inputs": [{"name": "u", "form": "word", "at": ["u+0"]}]}
    hints["results"] = [{"name": "v", "form": "word", "at": [at], "is": "u"}]
    contract = {"format": 2, "target": "avx2", "prime": "2^64 - 59", "lanes": 4, "forms": {"word": word}}
    contract["curve"] = {"A": 6, "base_u": 3, "cofactor": 4}
    contract["functions"] = {"f": {"operation": "scalarmult_batch", "steps": [hints]}}
    return Subject("f", f".Lf_s: {code}\n.Lf_e: vzeroupper; ret", "", contract)


@pytest.mark.parametrize(
    ("middle", "at", "reason"),
    [
        ("nop", "out+0", "the ladder runs 0 rounds"),
        ("vpermq $0x24, %ymm0, %ymm0", "out+0", "in lane 3"),
        ("vpermq $0, %ymm0, %ymm0", "out+0", "in lane 1"),
        ("vpermq $0x24, %ymm0, %ymm0", "ymm0.0", "in lane 3"),
        ("movq (%rdx), %rax", "rax", "in lane 1"),
    ],
)
def test_lane_that_borrows_the_proof_of_another(middle, at, reason):
    assert_refused(in_lanes(f"vmovdqu (%rdx), %ymm0; {middle}; vmovdqu %ymm0, (%rdi)", at), RESULT, reason)
