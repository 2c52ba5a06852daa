"""Faults in masks, in the order of eight lanes, and in the use of AVX-512 are refused. Harmless edits are not."""

import re
from dataclasses import replace

import pytest

from limbcheck.refusal import Obligation
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import avx512
from tests.curves import toy_curve
from tests.drafts import draft
from tests.limbcheck.subjects import assert_proved, assert_refused, subjects_in
from tests.native.harness import TARGET_FEATURES, byte_buffer
from tests.native.machines import machine, model_for
from tests.native.reference import Curve
from tests.support import write_spec

WRONG = {Obligation.RESULT, Obligation.CARRY, Obligation.BOUNDS}


@pytest.fixture(scope="module")
def subjects(tmp_path_factory):
    folder = tmp_path_factory.mktemp("avx512")
    layout = "f.layout(avx512, Unsaturated([22, 21, 21, 21]))"
    spec = load_spec(str(write_spec(folder, "2^85 - 19", layout, toy_curve("2^85 - 19", 486662, 9, 4))))
    return subjects_in(draft(spec, avx512, ["add", "scalarmult"]))


def with_constant(subject, use, change):
    """Changes the words of the constant that the first match of `use` names in its group."""
    label = re.search(use, subject.code)[1]
    entry = re.search(rf"^{re.escape(label)}:\n((?:\s*\.quad.*\n)+)", subject.constants, re.MULTILINE)
    words = change([int(word, 16) for word in re.findall(r"0x\w+", entry[1])])
    mutant = f"\n.Lmutant: .quad {', '.join(map(str, words))}\n"
    subject = subject.edit(use, lambda match: match[0].replace(label, ".Lmutant"))
    return replace(subject, constants=subject.constants.replace(entry[0], mutant + entry[0]))


CONSTANT = r"(\.L\w+)\(%rip\)"
FAULTS = {
    "mask dropped": lambda s: s.edit(r"(vpsubq.*)\{%k\d\}", r"\1"),
    "mask zeroes": lambda s: s.edit(r"(vpsubq.*\{%k\d\})", r"\1{z}"),
    "mask merges": lambda s: s.edit(r"\{z\}", ""),
    "mask never set": lambda s: s.edit(r"(vpsubq.*)\{%k\d\}", r"\1{%k7}"),
    "mask lacks a lane": lambda s: with_constant(s, rf"kmovw\t{CONSTANT}", lambda words: [words[0] & words[0] - 1]),
    "mask has a lane too many": lambda s: with_constant(
        s, rf"kmovw\t{CONSTANT}", lambda words: [words[0] | words[0] + 1]
    ),
    "mask on halves": lambda s: s.edit(r"vpblendmq", "vpblendmd"),
    "blend reversed": lambda s: s.edit(r"(vpblendmq\t)(%zmm\d+), (%zmm\d+)", r"\1\3, \2"),
    "sides exchanged": lambda s: s.edit(r"(vpshufd\t)\$0x44", r"\1$0xee"),
    "pairs out of order": lambda s: s.edit(r"(vpermq\t)\$0x4e", r"\1$0xe4"),
    "upper lanes exchanged": lambda s: with_constant(s, rf"vpxorq\t{CONSTANT}", lambda w: [*w[:6], w[7], w[6]]),
    "swap within a point": lambda s: s.edit(r"(vpbroadcastq\t\d+\(%rsp\).*\n\tvpsllq\t)\$2", r"\1$1"),
    "shift counts exchanged": lambda s: with_constant(
        s, rf"(?:vmovdqu64\t{CONSTANT}, (%zmm\d+)\n(?=\tvpsrlvq\t\2,))", lambda w: w[::-1]
    ),
    "upper half cleared": lambda s: s.edit(
        r"^\tvpaddq\t%zmm\d+, %zmm\d+, %zmm([0-9])\n", r"\g<0>vmovdqu %ymm\1, %ymm\1\n"
    ),
    "vector taken for a broadcast": lambda s: s.edit(rf"(vpaddq\t{CONSTANT}),", r"\1{1to8},"),
}


def test_the_ladder_proves(subjects):
    assert_proved(subjects["scalarmult"])


@pytest.mark.parametrize("fault", FAULTS)
def test_fault_is_refused(fault, subjects):
    assert_refused(FAULTS[fault](subjects["scalarmult"]), WRONG)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [None, *FAULTS])
def test_fault_gives_a_wrong_result_on_the_cpu(fault, subjects, tmp_path):
    subject = FAULTS[fault](subjects["scalarmult"]) if fault else subjects["scalarmult"]
    cpu = machine([subject.write(tmp_path) / "subject.S"], [subject.symbol], model_for(TARGET_FEATURES["avx512"]))
    out, k, u = (byte_buffer(bytes(range(start, start + 110, 10))) for start in (0, 37, 101))
    cpu.call(subject.symbol, out, k, u)
    assert (out.data == Curve.of(subject.contract).scalarmult(k.data, u.data)) == (fault is None)


def test_lanes_of_an_exported_function_keep_their_order(subjects):
    subject = subjects["add"].edit(r"\tvmovdqu64\t(%zmm\d+), 0\(%rdi\)", r"\tvpermq $0xb4, \1, \1\n\g<0>")
    assert_refused(subject, Obligation.RESULT, "a_2 \\+ b_2")


SECRET_MASK = "kmovw (%rsi), %k1\n"


@pytest.mark.parametrize(
    ("code", "obligation", "reason"),
    [
        (SECRET_MASK + "vmovdqu64 (%rsi), %zmm30{%k1}", Obligation.CONSTANT_TIME, "mask of a memory access"),
        (SECRET_MASK + "vpblendmq (%rsi), %zmm30, %zmm30{%k1}", Obligation.CONSTANT_TIME, "mask of a memory access"),
        ("vmovdqu64 (%rsi), %zmm30; vpsllvq %zmm30, %zmm30, %zmm30", Obligation.CONSTANT_TIME, "shift count"),
        ("xor %eax, %eax; kmovw %eax, %k1; vmovdqu64 %zmm0, (%rdi){%k1}", Obligation.INSTRUCTION_SET, "masked stores"),
        ("xor %eax, %eax; kmovw %eax, %k1; vmovdqu64 200(%rsi), %zmm30{%k1}", Obligation.MEMORY, "reads 8 bytes"),
        ("vpaddq 256(%rsi){1to8}, %zmm30, %zmm30", Obligation.MEMORY, "reads 8 bytes"),
        ("vpaddq %ymm30, %ymm30, %ymm30", Obligation.INSTRUCTION_SET, "needs AVX512VL"),
        ("vpmadd52luq %zmm30, %zmm30, %zmm30", Obligation.INSTRUCTION_SET, "needs AVX512_IFMA"),
        ("vpmullq %zmm30, %zmm30, %zmm30", Obligation.INSTRUCTION_SET, "needs AVX512DQ"),
        ("kmovq %rax, %k1", Obligation.INSTRUCTION_SET, "needs AVX512BW"),
    ],
)
def test_misuse(code, obligation, reason, subjects):
    assert_refused(subjects["add"].starting_with(code), obligation, reason)


@pytest.mark.parametrize(
    "code",
    [
        "xor %eax, %eax; kmovw %eax, %k1; vpblendmq %zmm29, %zmm30, %zmm30{%k1}",
        "vpaddq 248(%rsi){1to8}, %zmm30, %zmm30",
    ],
)
def test_harmless_use(code, subjects):
    assert_proved(subjects["add"].starting_with(code))


def test_zmm_code_is_not_for_avx2(subjects):
    subject = subjects["add"].with_contract(lambda changed: changed.contract.update(target="avx2"))
    renamed = subject.renamed(subject.symbol.replace("avx512", "avx2"))
    assert_refused(renamed, Obligation.INSTRUCTION_SET, "needs AVX512F")


def test_zmm_code_owes_a_vzeroupper(subjects):
    assert_refused(subjects["add"].edit(r"\tvzeroupper\n", ""), Obligation.CONVENTION, "vzeroupper")
