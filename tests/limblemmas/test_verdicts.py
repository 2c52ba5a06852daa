"""A wrong claim is never reported proved, and a refutation really breaks the claim."""

from dataclasses import replace

import pytest

from limblemmas import solver
from limblemmas.chains import ChainFails, prove_program
from limblemmas.claims import Verdict, bound_claims, decide_bounds
from limblemmas.compiled import compiled_claims
from limblemmas.derivation import Derivation
from limblemmas.identities import Equations, decide_identity
from limblemmas.limbs import bits, reduces, widths
from limblemmas.papers import binary_formulas, hisil, montgomery_formulas
from limblemmas.primes import layout
from limbsmith.chains import library
from limbsmith.chains.blocks import carry
from limbsmith.chains.trace import Trace

FIVE_LIMBS = layout("p25519", 51)
SHAPE = FIVE_LIMBS.shape


def decide_chain(write, bounds):
    return decide_bounds(lambda d: reduces(d, SHAPE, write, d.limbs("h", [bits(110)] * 5), bounds))


def test_a_bound_that_is_too_tight_is_refuted_by_a_real_input():
    assert decide_chain(library.reduceUSL().expand, widths(SHAPE, [1])).verdict == Verdict.PROVED
    outcome = decide_chain(library.reduceUSL().expand, widths(SHAPE))
    assert outcome.verdict == Verdict.REFUTED
    h = [int(text, 16) for text in outcome.example.values()]
    assert all(0 <= limb < 2**110 for limb in h)
    for i in (0, 1, 2, 3, 4, 0):
        carried, h[i] = divmod(h[i], 2**51)
        h[(i + 1) % 5] += carried * (19 if i == 4 else 1)
    assert h[1] >= 2**51


def test_a_wrong_folding_factor_is_refuted():
    def write(trace):
        carry(0, to=4).expand(trace)
        trace.split(4, 51, 4, "carry")
        trace.sum(0, (0, 1), ("carry", 18))

    outcome = decide_chain(write, [bits(128)] * 5)
    assert outcome.verdict == Verdict.REFUTED and "modulo p" in outcome.reason


def test_a_bound_that_a_step_asserts_is_not_taken_on_trust():
    def state(d):
        total = d.sum([(d.input("x", bits(8)), 2)], bounds=bits(8))
        d.require(total, bits(8), "the total")

    assert decide_bounds(state).verdict == Verdict.REFUTED


@pytest.mark.parametrize(("room", "verdict"), [(16, Verdict.PROVED), (15, Verdict.REFUTED)])
def test_room_is_claimed_of_every_sum(room, verdict):
    def state(d):
        d.room = room
        d.sum([(d.product(d.input("x", bits(8)), d.input("y", bits(8))), 1)])

    assert decide_bounds(state).verdict == verdict


def test_a_narrowed_search_that_finds_nothing_proves_nothing():
    def state(d):
        x = d.input("x", bits(8))
        d.search_within[x] = (0, 3)
        d.require(x, bits(7), "x")

    assert decide_bounds(state).verdict == Verdict.UNDECIDED


def test_a_model_that_does_not_replay_refutes_nothing(monkeypatch):
    monkeypatch.setattr(solver, "_ask", lambda script, search=False: ("sat", {"x0": 1}))
    assert decide_bounds(lambda d: d.require(d.input("x", bits(8)), bits(7), "x")).verdict == Verdict.UNDECIDED


def test_running_out_of_resources_is_undecided(monkeypatch):
    monkeypatch.setattr(solver, "_ask", solver._ask.__wrapped__)
    monkeypatch.setattr(solver, "RESOURCE_LIMIT", 10)
    monkeypatch.setattr(solver, "_single_step_holds", lambda script: False)
    assert decide_chain(library.reduceUSL(full=True).expand, widths(SHAPE)).verdict == Verdict.UNDECIDED


def test_hollow_claims_are_not_proved():
    assert decide_bounds(lambda d: None).verdict == Verdict.UNDECIDED
    assert decide_identity(lambda x: Equations([])).verdict == Verdict.UNDECIDED
    assert decide_identity(lambda x, y: Equations([(x / (x - y), x / (x - y))], [x - y])).verdict == Verdict.UNDECIDED
    with pytest.raises(ValueError):
        Derivation().input("x", (1, 0))


def test_a_claimed_overflow_that_cannot_happen_is_refuted():
    def state(d, shape):
        d.require(d.input("x", bits(8)), bits(8), "x")

    [claim] = bound_claims("test", "x can overflow", [FIVE_LIMBS], state, overflows=True)
    assert claim.decide().verdict == Verdict.REFUTED


def test_the_printed_bounds_of_hisil_are_tight(monkeypatch):
    monkeypatch.setattr(hisil, "W_EXPONENTS", (6328, *hisil.W_EXPONENTS[1:]))
    assert decide_bounds(lambda d: hisil.w_bounds(d, hisil.SHAPE)).verdict == Verdict.REFUTED


def test_wrong_formulas_are_not_proved():
    def step(x1, x2, z2, x3, z3, A):
        return montgomery_formulas._cheng_step(x1, x2, z2, x3, z3, A + 4)

    assert decide_identity(montgomery_formulas.agrees_with_2_1(step)).verdict == Verdict.REFUTED
    off_koblitz = binary_formulas.adds(binary_formulas._formula_14, affine=True)
    assert decide_identity(off_koblitz, binary=True).verdict != Verdict.PROVED


def folded(stop):
    trace = Trace(layout("p25519", 64).shape, [bits(300)])
    trace.where = "spec.py:7"
    trace.fold(255, stop)
    return trace.program("the spec's chain", 1)


def test_a_compiled_chain_that_loses_a_carry_is_refused_at_its_spec_line():
    assert prove_program(folded(None)) == 3
    with pytest.raises(ChainFails, match=r"spec.py:7: limb 0 must stay from 0 to 2\^64.00, .* a carry is lost for"):
        prove_program(folded(64))


def test_a_compiled_chain_that_changes_the_value_is_refuted():
    program = folded(None)
    other_prime = replace(program, shape=replace(program.shape, prime=2**255 - 31))
    verdicts = [claim.decide().verdict for one in (program, other_prime) for claim in compiled_claims("maa", [one])]
    assert verdicts == [Verdict.PROVED, Verdict.REFUTED]
    with pytest.raises(ChainFails, match="changes the value modulo p"):
        prove_program(other_prime)
