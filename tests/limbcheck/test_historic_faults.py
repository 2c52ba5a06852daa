"""One program for each kind of fault that has shipped in field arithmetic, modulo 2^255 - 19.

Each is right as written, and proves. With the fault it is refused, and the input given shows the fault on the CPU.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

import pytest

from limbcheck.refusal import Obligation
from tests.limbcheck.subjects import P25519, Subject, assert_proved, assert_refused, form, saturated, written
from tools.campaign.oracle import PrimeOracle
from tools.campaign.running import Call

P = P25519
LOAD = "mov (%rsi), %r8; mov 8(%rsi), %r9; mov 16(%rsi), %r10; mov 24(%rsi), %r11"
STORE = "mov %r8, (%rdi); mov %r9, 8(%rdi); mov %r10, 16(%rdi); mov %r11, 24(%rdi); ret"
ADD_B = "add (%rdx), %r8; adc 8(%rdx), %r9; adc 16(%rdx), %r10; adc 24(%rdx), %r11"
ADD_RAX = "add %rax, %r8; adc $0, %r9; adc $0, %r10; adc $0, %r11"
FOLD_BIT_255 = f"btr $63, %r11; sbb %rax, %rax; and $19, %eax; {ADD_RAX}"
# Adds 19. If that does not reach bit 255, the number was below p, and the 19 is taken off again.
SUBTRACT_P = f"""mov $19, %eax; {ADD_RAX}
    btr $63, %r11; sbb %rax, %rax; not %rax; and $19, %eax
    sub %rax, %r8; sbb $0, %r9; sbb $0, %r10; sbb $0, %r11"""

ADD = written(
    "add",
    f"""{LOAD}; {ADD_B}
    sbb %rax, %rax; and $38, %eax; {ADD_RAX}
    sbb %rcx, %rcx; and $38, %ecx; add %rcx, %r8
    {STORE}""",
)
TO_BYTES = written("to_bytes", f"{LOAD}; {FOLD_BIT_255}\n{SUBTRACT_P}\n{STORE}")
CANONICAL_FROM_BYTES = written(
    "from_bytes", f"{LOAD}; btr $63, %r11\n{SUBTRACT_P}\n{STORE}", element=saturated(4, most=P - 1)
)
CANONICAL_SUB = written(
    "sub",
    f"""{LOAD}; sub (%rdx), %r8; sbb 8(%rdx), %r9; sbb 16(%rdx), %r10; sbb 24(%rdx), %r11
    sbb %rax, %rax; mov %rax, %rcx; mov %rax, %rdx; and $-19, %rcx; shr $1, %rdx
    add %rcx, %r8; adc %rax, %r9; adc %rax, %r10; adc %rdx, %r11
    {STORE}""",
    element=saturated(4, most=P - 1),
)
# Five limbs of 51 bits. Each sum keeps its low bits, and passes the rest to the next limb.
SUMS = ["r8", "r9", "r10", "r11", "rax"]
UNSATURATED_ADD = written(
    "add",
    "\n".join(
        [
            *(f"mov {8 * i}(%rsi), %{x}; add {8 * i}(%rdx), %{x}" for i, x in enumerate(SUMS)),
            "movabs $0x7ffffffffffff, %rdx",
            *(f"mov %{x}, %rcx; shr $51, %rcx; and %rdx, %{x}; add %rcx, %{y}" for x, y in pairwise(SUMS)),
            "mov %rax, %rcx; shr $51, %rcx; and %rdx, %rax; imul $19, %rcx, %rcx; add %rcx, %r8",
            f"mov %rax, 32(%rdi); {STORE}",
        ]
    ),
    element=form(range(0, 255, 51), [2**52] * 5),
)


def words(value, radix=64, count=4):
    return b"".join((value >> radix * i & (1 << radix) - 1).to_bytes(8, "little") for i in range(count))


@dataclass
class Fault:
    right: Subject
    edit: tuple  # arguments of Subject.edit
    obligations: set
    inputs: tuple


LOST = {Obligation.CARRY}
UNREDUCED = {Obligation.BOUNDS}
FAULTS = {
    "a carry into the wrong limb": Fault(
        UNSATURATED_ADD, ("add %rcx, %r10", "add %rcx, %r11"), LOST, (words(2**101, 51, 5),) * 2
    ),
    "a carry not propagated": Fault(ADD, (r"adc \$0, %r11", ""), LOST, (words(2**256 - 1), words(2**192))),
    "a fold that itself carries": Fault(ADD, ("add %rcx, %r8", ""), LOST, (words(2**256 - 1),) * 2),
    "a partly reduced input mishandled": Fault(
        TO_BYTES, (re.escape(FOLD_BIT_255), ""), UNREDUCED, (words(2**256 - 1), 0)
    ),
    "a non-canonical output": Fault(TO_BYTES, (re.escape(SUBTRACT_P), ""), UNREDUCED, (words(P), 0)),
    "underflow in the final reduction": Fault(
        CANONICAL_SUB, (r"sbb %rax, %rax", "xor %eax, %eax"), LOST, (words(0), words(1))
    ),
    "u from p up not reduced": Fault(CANONICAL_FROM_BYTES, (re.escape(SUBTRACT_P), ""), UNREDUCED, (words(P + 1), 0)),
}


def right_on_the_cpu(subject, inputs):
    oracle = PrimeOracle(subject, 0)
    oracle.calls = [Call((bytes(len(inputs[0])), *inputs))]
    return bool(oracle.run(subject.assemble(), subject.symbol))


@pytest.mark.parametrize("name", FAULTS)
def test_fault(name):
    fault = FAULTS[name]
    wrong = fault.right.edit(*fault.edit)
    assert right_on_the_cpu(fault.right, fault.inputs)
    assert not right_on_the_cpu(wrong, fault.inputs)
    assert_proved(fault.right)
    assert_refused(wrong, fault.obligations)
