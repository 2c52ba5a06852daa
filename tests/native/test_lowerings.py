"""Any formula runs in any lowering: random ones agree with integers, and ladders prove however they are lowered."""

import random
from dataclasses import replace
from operator import add, mul, sub

import pytest

from limbsmith import Field, MontgomeryCurve, Saturated, avx2, avx512, ifma, maa, mxaa
from limbsmith.bench.cpu import missing_features
from limbsmith.bench.native import Buffer, Library
from limbsmith.build import build
from limbsmith.curves import montgomery
from limbsmith.design.base import Design, Terms
from limbsmith.design.prime import layout_of, plan_of
from limbsmith.dsl.spec import PrimeSpec
from limbsmith.fields.code import scalar_code
from limbsmith.fields.reductions.digits import two_way_plan
from limbsmith.formulas.terms import select
from limbsmith.formulas.tracing import trace
from limbsmith.functions import xdh
from limbsmith.functions.arguments import keep_pointer, read_bytes
from limbsmith.ir import Function
from limbsmith.lowering.calls import ByCalls
from limbsmith.lowering.packed import Packed
from limbsmith.lowering.words import InWords
from limbsmith.output.render import render
from tests.drafts import draft
from tests.limbcheck.subjects import assert_proved, subjects_in
from tests.support import cases

FOLDING, GENERAL = 2**127 - 1, 2**128 - 2**97 - 1
SPECS = {prime: PrimeSpec("f", "a test", Field(prime)) for prime in (FOLDING, GENERAL)}
STATE, FIXED, SIZE = "abc", "de", 16
LOWERINGS = {
    "words": (InWords, FOLDING, mxaa),
    "montgomery": (InWords, GENERAL, maa),
    "calls": (ByCalls, FOLDING, mxaa),
    "montgomery calls": (ByCalls, GENERAL, mxaa),
    "lanes": (ByCalls, FOLDING, avx2),
    "packed": (Packed, FOLDING, avx2),
    "two-way": (Packed, FOLDING, avx2),
    "avx512 packed": (Packed, FOLDING, avx512),
    "ifma lanes": (ByCalls, FOLDING, ifma),
    "ifma packed": (Packed, FOLDING, ifma),
}


def random_formula(seed, choose):
    """A function of a bit and five elements, whether they are terms or integers."""

    def compute(bit, *values):
        rng, values = random.Random(seed), list(values)
        for _ in range(14):
            a, b = rng.choice(values[-4:]), rng.choice(values)
            constant = rng.choice([2, -2, 3, -1, 121666, -39081, 2**30 + 1, rng.getrandbits(100)])
            ways = [add, sub, mul, mul, lambda a, b: a**2, lambda a, b: choose(bit, a, b)]
            ways += [lambda a, b, c=constant: c * a + b, lambda a, b, c=constant: a - c, lambda a, b: a * b - b * b]
            values.append(rng.choice(ways)(a, b))
        return values[-1], values[-2] + values[-5], rng.choice(values)

    return compute


def run_twice(kind, formula):
    """A function that takes the bit and the elements as bytes, and gives the state after two steps."""
    lowering_class, prime, target = LOWERINGS[kind]
    spec = SPECS[prime]
    plan, words, function = plan_of(spec, target), plan_of(spec, target.in_words), Function("sqr", ("r", "a"))
    lowering = lowering_class(function, two_way_plan(words, target) if kind == "two-way" else plan)
    lowering.settle([formula])
    code = lowering.lane_code(function.block())
    out, source = keep_pointer(function, code.block, "r"), function.buffer(code.block, "a")
    code.block.store(lowering.bit("bit"), code.block.load(source))
    for i, name in enumerate(STATE + FIXED, 1):
        lowering.put(code, name, code.from_number(read_bytes(code, source + SIZE * i, plan.shape.bits), {}, name))
    function.body += [lowering.subroutine("step", formula)] * 2
    for i, name in enumerate(STATE):
        code = scalar_code(words if lowering_class is Packed else plan, function.block())
        code.wide.store_bytes(out(code.block) + SIZE * i, code.least_residue(lowering.get(code, name)), SIZE)
    built = build("f", Design(layout_of(plan), {function: Terms(symbol="twice")}))
    return render(spec, [built])[f"f_{target}.S"]


@pytest.mark.parametrize(
    ("kind", "seed"),
    cases([(kind, seed) for kind in LOWERINGS for seed in range(12)], quick=["montgomery calls-0", "packed-0"]),
)
def test_random_formula(kind, seed, tmp_path):
    _, prime, target = LOWERINGS[kind]
    formula = trace("step", random_formula(seed, select), ["bit", *STATE, *FIXED], STATE)
    if not formula.bits:
        formula = replace(formula, arguments=formula.arguments[1:])
    (tmp_path / "f.S").write_text(run_twice(kind, formula))
    twice = Library.from_source(tmp_path / "f.S").function("twice")
    if missing_features(target.features):
        pytest.skip(f"it is built, but this CPU cannot run {target}")
    rng, by_integers = random.Random(seed), random_formula(seed, lambda bit, a, b: a if bit else b)
    for bit in (0, 1) * 4:
        values = [rng.choice([0, prime - 1, rng.randrange(prime), rng.randrange(prime)]) for _ in STATE + FIXED]
        source, out = Buffer(0, b"".join(x.to_bytes(SIZE, "little") for x in (bit, *values))), Buffer(3 * SIZE)
        twice(out, source)
        for _ in range(2):
            values[:3] = (value % prime for value in by_integers(bit, *values))
        assert out.read(3 * SIZE) == b"".join(x.to_bytes(SIZE, "little") for x in values[:3])


def ladder_on(target):
    field = Field("2^66 - 5")
    field.layout(mxaa, Saturated(2))
    spec = PrimeSpec("f", "a test", field, MontgomeryCurve(field, A=6, base_u=3, cofactor=4))
    return subjects_in(draft(spec, target, ["scalarmult"]))["scalarmult"]


@pytest.mark.slow
def test_ladder_by_calls_in_words(monkeypatch):
    monkeypatch.setattr(xdh, "lowering_for", ByCalls)
    subject = ladder_on(mxaa)
    assert "square_lanes" in subject.code
    assert_proved(subject)


@pytest.mark.parametrize("target", cases([(avx2,), (avx512,), (ifma,)], quick=["avx2"]))
def test_ladder_in_rounds_that_are_found(target, monkeypatch):
    monkeypatch.setattr(xdh, "ladder_rounds", lambda plan, curve, *_, **__: [montgomery.selecting_round(a24=curve.a24)])
    assert_proved(ladder_on(target))
