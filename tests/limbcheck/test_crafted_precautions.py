"""Code and hints that are made to slip a secret past the claims on wiping and on MXCSR."""

import json

import pytest

from limbcheck.command.single_file import check_file
from limbcheck.refusal import Obligation
from tests.limbcheck.subjects import assert_proved, assert_refused
from tests.limbcheck.test_precautions import CLEAN, PRODUCT, RESTORE, SET, copy

WIPING, TIME = Obligation.WIPING, Obligation.CONSTANT_TIME


@pytest.mark.parametrize(
    ("middle", "end", "reason"),
    [
        ("{ movq %rax, %r9 }", CLEAN, "%r9"),
        (
            "xorl %ecx, %ecx; call 1f; movq %rax, %rcx; call 1f; jmp 2f; 1: { pushq %rcx; popq %rcx } ret; 2:",
            f"xorl %ecx, %ecx; {CLEAN}",
            "frame",
        ),
        ("pushq %rax; popq %rax; { subq $8, %rsp; movl $0, (%rsp); addq $8, %rsp }", CLEAN, "frame"),
        (
            "pushq %rax; popq %rax; movq %rsp, %r8; andq $-16, %rsp; pushq %rdi; movq %r8, %rsp",
            CLEAN,
            "frame",
        ),
        ("{ cmpq $5, %rax }", "movl $0, %eax", "flags"),
        ("cmpq $5, %rax; { movl $0, %ecx; btq $0, %rcx }", "movl $0, %eax", "flags"),
        ("", "xorl %ecx, %ecx; incq %rax; movl $0, %eax", "flags"),
    ],
)
def test_secret_that_a_step_or_a_frame_hides(middle, end, reason):
    assert_proved(copy(middle, end))
    assert_refused(copy(middle, end, wipes=True), WIPING, reason)


def test_step_that_multiplies_after_its_own_fence():
    code = f"{SET}; {{ lfence; {PRODUCT} }}"
    assert_proved(copy(f"{code} lfence; {RESTORE}", sets_timing_mode=True))
    assert_refused(copy(f"{code} {RESTORE}", sets_timing_mode=True), TIME, "MXCSR is not 0x1FBF")


def with_windows_entry(after_the_call, folder):
    """The body leaves its secret in ymm0, as it may where no wiping is claimed."""
    code = f"{{ nop }} vpbroadcastq (%rsi), %ymm0; {SET}; lfence; {PRODUCT}; lfence; {RESTORE}"
    subject = copy(code, sets_timing_mode=True)
    saves = "; ".join(f"vmovdqu %xmm{6 + i}, {16 * i}(%rsp)" for i in range(10))
    restores = "; ".join(f"vmovdqu {16 * i}(%rsp), %xmm{6 + i}" for i in range(10))
    (folder / "f.json").write_text(json.dumps(subject.contract))
    (folder / "f.S").write_text(f"""
        .section .text.f, "ax"
        .globl f
        #ifndef LIMBSMITH_WINDOWS_ABI
        f:
        #endif
        body: {subject.code}
        #ifdef LIMBSMITH_WINDOWS_ABI
        f: pushq %rdi; pushq %rsi; subq $160, %rsp; {saves}
        movq %rcx, %rdi; movq %rdx, %rsi; movq %r8, %rdx; movq %r9, %rcx
        call body; {after_the_call}
        {restores}; addq $160, %rsp; popq %rsi; popq %rdi; ret
        #endif
    """)
    return check_file(folder / "f.S", folder / "f.json").verdicts[0]


def test_windows_entry_that_multiplies_under_the_callers_mxcsr(tmp_path):
    assert not with_windows_entry("nop", tmp_path).failed
    verdict = with_windows_entry(PRODUCT, tmp_path)
    assert verdict.failed == TIME and "MXCSR is not 0x1FBF" in verdict.reason
