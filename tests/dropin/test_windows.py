"""The Windows x64 entries: called natively, and refused when they are wrong."""

import json
import re

import pytest

from limbcheck.command.single_file import check_file
from limbcheck.refusal import Obligation
from tests.dropin.files import OUT, WINDOWS, contract_of
from tests.native.harness import require_cpu
from tests.native.reference import Curve
from tests.support import require_program, run

FOLDER = OUT / "p25519"
# The doubles and integers are live across the call, so the compiler keeps them where Windows has them saved.
CALLER = """
#include <stdint.h>
#include <stdio.h>
__attribute__((ms_abi)) void FUNCTION(uint8_t *, const uint8_t *, const uint8_t *);
int main(void) {
    uint8_t out[32], k[32] = {1, 2, 3}, u[32] = {9};
    register double low __asm__("xmm6") = 1.5, high __asm__("xmm15") = 2.5;
    register long source __asm__("rsi") = 3, destination __asm__("rdi") = 4;
    __asm__ volatile("" : "+x"(low), "+x"(high), "+r"(source), "+r"(destination));
    FUNCTION(out, k, u);
    __asm__ volatile("" : "+x"(low), "+x"(high), "+r"(source), "+r"(destination));
    if (low != 1.5 || high != 2.5 || source != 3 || destination != 4) return 1;
    for (int i = 0; i < 32; i++) printf("%02x", out[i]);
    return 0;
}
"""


@pytest.mark.parametrize("target", ["maax", "avx2"])
def test_a_caller_of_that_convention(tmp_path, target):
    require_cpu(target)
    source = FOLDER / f"p25519_{target}.S"
    (tmp_path / "main.c").write_text(CALLER)
    run(require_program("gcc"), "-O2", WINDOWS, f"-DFUNCTION=p25519_{target}_scalarmult", "-c", "main.c", cwd=tmp_path)
    run("gcc", WINDOWS, "main.o", source, "-o", "main", cwd=tmp_path)
    curve = Curve.of(contract_of(source))
    assert run(tmp_path / "main") == curve.scalarmult(bytes([1, 2, 3]).ljust(32, b"\0"), curve.encode(9)).hex()


def entry(old, new):
    return r"(?s)(ENTRY_POINT\(p25519_avx2_add_x4\).*?)" + old, r"\g<1>" + new


def only_on_windows(code):
    return f"\n#ifdef LIMBSMITH_WINDOWS_ABI\n{code}\n#endif\n"


MUTANTS = {
    "an xmm register is not restored": (*entry(r"vmovdqu\t144\(%rsp\), %xmm15", ""), "xmm15 is not restored"),
    "from the wrong slot": (*entry(r"16\(%rsp\), %xmm7", "0(%rsp), %xmm7"), "xmm7 is not restored"),
    "rdi is not restored": (*entry(r"popq\t%rdi", "popq %rcx"), "rdi is not restored"),
    "a wrong argument": (*entry(r"%r8, %rdx", "%r9, %rdx"), "argument in %rdx"),
    "an argument cut short": (*entry(r"movq\t%rcx, %rdi", "movl %ecx, %edi"), "argument in %rdi"),
    "no call": (*entry(r"call\t\S+", ""), "not called once"),
    "the result is changed": (*entry(r"\tret", "xorl %eax, %eax; ret"), "result returned"),
    "another function's body": (*entry("add_x4_body", "sub_x4_body"), "."),
    "a write to an argument": (*entry(r"\tcall", "movq $0, (%rdi); call"), "depends on a secret"),
    "a write above the frame": (*entry(r"\tcall", "movq $0, 184(%rsp); call"), "may not"),
    "other code": (r"(\nLS_FUNCTION\(p25519_avx2_add_x4\))", r"\1" + only_on_windows("nop"), "not those"),
    "other constants": (r"(\nLS_CONSTANTS\n)", r"\1" + only_on_windows(".quad 1"), "not those"),
    "another symbol": (r"(\nLS_CONSTANTS\n)", only_on_windows(".globl more; more: ret") + r"\1", "not those"),
}


@pytest.fixture(scope="module")
def two_functions():
    """The avx2 file, cut down to add and sub so that it assembles quickly."""
    text = (FOLDER / "p25519_avx2.S").read_text()
    return re.sub(r"(?s)\nLS_FUNCTION\(p25519_avx2_(?!add|sub).*?\n#endif", "", text)


def verdict_on(text, folder):
    (folder / "f.S").write_text(text)
    contract = json.loads((FOLDER / "p25519_avx2.json").read_text())
    (folder / "f.json").write_text(json.dumps(contract | {"functions": {"p25519_avx2_add_x4": "add"}}))
    return check_file(folder / "f.S", folder / "f.json").verdicts[0]


def test_the_cut_down_file_is_proved(two_functions, tmp_path):
    assert two_functions.count("\nLS_FUNCTION(") == two_functions.count("\nLS_ENTRY_POINT(") == 2
    assert not verdict_on(two_functions, tmp_path).failed


@pytest.mark.parametrize("name", MUTANTS)
def test_a_wrong_entry_is_refused(two_functions, tmp_path, name):
    pattern, replacement, reason = MUTANTS[name]
    text, count = re.subn(pattern, replacement, two_functions, count=1)
    verdict = verdict_on(text, tmp_path)
    assert count and verdict.failed in (Obligation.CONVENTION, Obligation.MEMORY, Obligation.CONSTANT_TIME)
    assert re.search(f"with LIMBSMITH_WINDOWS_ABI, .*{reason}", verdict.reason)
