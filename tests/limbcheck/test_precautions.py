"""Wiping, MXCSR, Intel's list of instructions, and the probing of the stack."""

import pytest

from limbcheck.refusal import Obligation, Unreadable
from limbcheck.reports.statement import describe
from tests.limbcheck.subjects import assert_proved, assert_refused, committed, saturated, written

WIPING, TIME = Obligation.WIPING, Obligation.CONSTANT_TIME
CLEAN = "xorl %eax, %eax"
STEP = {
    "from": "s",
    "to": "s_end",
    "inputs": [{"name": "x", "form": "word", "at": ["rax"]}],
    "results": [{"name": "y", "form": "word", "at": ["rax"], "is": "x"}],
}


def copy(middle, end=CLEAN, version=2, target="avx2", **claims):
    """from_bytes for a one-word prime, with the secret in rax during `middle`. Braces there mark a step."""
    steps = [STEP] if "{ " in middle + end else []
    code = f"movq (%rsi), %rax\n{middle}\nmovq %rax, (%rdi)\n{end}\n\tret"
    code = code.replace("{ ", ".Lf_s: nop; ").replace(" }", "; .Lf_s_end:")
    subject = written("from_bytes", code, "", 2**64 - 59, saturated(1), target, steps, {"word": saturated(1)})
    subject.contract["format"] = version
    subject.entry.update(claims)
    return subject


ALIGNED = "movq %rsp, %r8; andq $-32, %rsp; subq $32, %rsp"


@pytest.mark.parametrize(
    ("leaves", "wipe", "place"),
    [
        ("movq %rax, %r11", "movl $7, %r11d", "%r11"),
        ("movq %rax, %rcx; shrq $63, %rcx", "xorl %ecx, %ecx", "%rcx"),
        ("pushq %rax; popq %rax", "pushq %rbx; popq %rbx", "frame"),
        ("pushq %rax; movl $0, (%rsp); addq $8, %rsp", "pushq %rdi; popq %rdi", "frame"),
        ("call 1f; jmp 2f; 1: pushq %rax; popq %rax; ret; 2:", "pushq %rdi; pushq %rdi; addq $16, %rsp", "frame"),
        (f"{ALIGNED}; movq %rax, 8(%rsp)", "movq $0, 8(%rsp)", "frame"),
        ("vpbroadcastq (%rsi), %ymm3; vzeroupper", "vpxor %xmm3, %xmm3, %xmm3", "%ymm3"),
        ("vpbroadcastq (%rsi), %zmm30; vzeroupper", "vpxorq %zmm30, %zmm30, %zmm30; vzeroupper", "%ymm30"),
        ("{ pushq %rax; popq %rax }", "pushq %rdi; popq %rdi", "frame"),
        ("pushq %rax; popq %rax; { pushq %rcx; popq %rdx; xorl %edx, %edx }", "pushq %rdi; popq %rdi", "frame"),
        ("{ leaq 1(%rax), %rcx }", "xorl %ecx, %ecx", "%rcx"),
    ],
)
def test_secret_left_behind(leaves, wipe, place):
    end = f"{CLEAN}; movq %r8, %rsp" if ALIGNED in leaves else CLEAN
    assert_proved(copy(leaves, end, target="avx512"))
    assert_refused(copy(leaves, end, target="avx512", wipes=True), WIPING, place)
    assert_proved(copy(f"{leaves}; {wipe}", end, target="avx512", wipes=True))


@pytest.mark.parametrize("end", ["cmpq $5, %rax", "btq $1, %rax", "xorl %ecx, %ecx; adoxq %rax, %rax", "shlq $1, %rax"])
def test_secret_left_in_the_flags(end):
    assert_refused(copy("", f"{end}; movl $0, %eax", target="maax", wipes=True), WIPING, "flags")


@pytest.mark.parametrize(
    ("target", "operation", "pattern", "replacement"),
    [
        ("maax", "inv", r"movq\t\$(\d+), %rcx(?=\n\S+wipe:)", lambda m: f"movq ${int(m[1]) - 64}, %rcx"),
        ("maax", "inv", r"\tjnc\t\S+wipe\n", ""),
        ("maax", "inv", r"jnc(\t\S+wipe)", r"jnz\1"),
        ("maax", "sqrt", r"\tmovq\t%rdx, 24\(%rsp,%rcx\)\n", ""),
        ("maax", "sqrt", r"\txorl\t%edx, %edx\n(?=\tmovq\t\$\d+, %rcx\n\S+wipe:)", "movq (%rsp), %rdx\n"),
        ("maax", "sqrt", r"\tmovl\t%eax, %eax\n(?=\tmovq\t%rdx, %rcx)", ""),
        ("maa", "scalarmult", r"\tmovq\t%rdx, %r10\n(?=\tmovq\t%rdx, %r11)", ""),
        ("avx2", "scalarmult", r"\tvpxor\t%ymm7, %ymm7, %ymm7\n", ""),
    ],
)
def test_broken_wipe_in_generated_code(target, operation, pattern, replacement):
    assert_refused(committed(target, operation).edit(pattern, replacement, -1), WIPING)


def test_the_verdict_says_either_way():
    assert "wipes its stack and registers" in copy("", wipes=True).check().statement
    for version in (1, 2):
        subject = copy("", version=version)
        assert "no wiping claimed" in subject.check().statement
        assert ("only instructions on Intel's" in "".join(describe(subject.read_contract()))) == (version == 2)


@pytest.mark.parametrize("claim", ["wipes", "sets_timing_mode"])
def test_format_1_claims_nothing(claim):
    with pytest.raises(Unreadable, match='need "format": 2'):
        copy("", version=1, **{claim: True}).read_contract()


SET = "subq $8, %rsp; vstmxcsr (%rsp); movl $0x1fbf, 4(%rsp); vldmxcsr 4(%rsp)"
RESTORE = "vldmxcsr (%rsp); addq $8, %rsp"
PRODUCT = "vpmuludq %ymm0, %ymm0, %ymm0; vzeroupper"


@pytest.mark.parametrize("product", [f"{{ nop }} {PRODUCT}", f"{{ {PRODUCT} }}"])
def test_mxcsr(product):
    assert_proved(copy(f"{SET}; lfence; {product}; lfence; {RESTORE}", sets_timing_mode=True))
    for code in (
        product,
        f"{SET}; {product}; lfence; {RESTORE}",
        f"{SET}; lfence; {product}; {RESTORE}",
        f"{SET}; lfence; {RESTORE}; lfence; {product}",
        f"{SET}; lfence; {RESTORE}; {product}",
        f"lfence; {product}; lfence; {SET}; lfence; {RESTORE}",
    ):
        assert_proved(copy(code))
        assert_refused(copy(code, sets_timing_mode=True), TIME, "MXCSR is not 0x1FBF")


def test_a_step_that_runs_again_under_the_callers_mxcsr():
    code = (
        f"{SET}; lfence; call 1f; lfence; vldmxcsr (%rsp); call 1f; addq $8, %rsp; jmp 2f; 1: {{ {PRODUCT} }} ret; 2:"
    )
    assert_refused(copy(code, sets_timing_mode=True), TIME, "MXCSR is not 0x1FBF")


@pytest.mark.parametrize(
    "code",
    [
        f"{SET}; addq $8, %rsp",
        f"{SET.replace('0x1fbf', '0x1f80')}; {RESTORE}",
        f"{SET}; movq %rax, (%rsp); {RESTORE}",
        f"{SET}; vstmxcsr (%rsp); {RESTORE}",
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_mxcsr_is_the_callers_at_the_return(code, version):
    assert_refused(copy(f"{{ nop }} {code}", version=version), Obligation.CONVENTION, "MXCSR")


@pytest.mark.parametrize("operation", ["scalarmult", "scalarmult_base_batch"])
def test_generated_code_without_its_fence(operation):
    assert_refused(committed("avx2", operation).edit(r"\tlfence\n", ""), TIME, "MXCSR", at="vpmul")


@pytest.mark.parametrize(
    "code", ["vshufpd $0, %zmm1, %zmm1, %zmm1; vzeroupper", "kmovw %eax, %k1", "{ kmovw %eax, %k1 }"]
)
def test_instruction_that_intel_does_not_list(code):
    assert_proved(copy(code, version=1, target="avx512"))
    assert_refused(copy(code, target="avx512"), TIME, "not on Intel's", at="vshufpd|kmovw")


def test_unlisted_instruction_that_takes_a_secret_and_drops_it():
    interleaved = "vpxorq %zmm2, %zmm2, %zmm2; vpbroadcastq (%rsi), %zmm1; vpunpcklqdq %zmm1, %zmm2, %zmm1"
    code = f"{interleaved}; vshufpd $0, %zmm1, %zmm1, %zmm1; vzeroupper"
    assert_refused(copy(code, target="avx512"), TIME, "not on Intel's", at="vshufpd")


def test_a_constant_mask_is_no_secret():
    assert_proved(copy("movl $5, %ecx; kmovw %ecx, %k1", target="avx512"))


def pages(count, probe, size=4096):
    return f"subq ${size}, %rsp; {probe}; " * count + f"addq ${size * count}, %rsp"


@pytest.mark.parametrize(
    "code",
    [
        pages(1, "nop"),
        pages(32, "movq $0, (%rsp)"),
        pages(32, "orq $0, (%rsp)"),
        pages(32, "testq %rsp, (%rsp)"),
        f"{pages(3, 'movq $0, (%rsp)')}; {pages(1, 'nop', 4 * 4096)}",
        f"{{ {pages(3, 'movq $0, (%rsp)')} }} {pages(1, 'nop', 4 * 4096)}",
        f"movq %rsp, %r8; andq $-64, %rsp; {pages(3, 'movq $0, (%rsp)')}; movq %r8, %rsp",
    ],
)
def test_probed_frame(code):
    assert_proved(copy(code, version=1))


@pytest.mark.parametrize(
    "code",
    [
        pages(1, "movq $0, (%rsp)", 128 << 10),
        pages(1, "nop", 128 << 10),
        pages(1, "movq $0, (%rsp)", 4104),
        pages(2, "nop"),
        pages(2, "movq $0, 8(%rsp)"),
        pages(2, "nopl (%rsp)"),
        pages(1, "pushq %rax; popq %rax"),
        f"xorl %ecx, %ecx; kmovw %ecx, %k1; {pages(2, 'vmovdqu64 (%rsp), %zmm30{%k1}')}; vzeroupper",
        f"{{ {pages(2, 'nop')} }}",
        f"movq %rsp, %r8; subq $8, %rsp; andq $-64, %rsp; {pages(1, 'nop')}; movq %r8, %rsp",
    ],
)
def test_frame_that_could_step_over_a_guard_page(code):
    assert_refused(copy(code, version=1, target="avx512"), Obligation.MEMORY, "more than a page")
