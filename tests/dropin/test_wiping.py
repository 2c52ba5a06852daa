"""What a scalar multiplication leaves in registers and below the stack must not depend on its inputs."""

import random

import pytest

from tests.dropin.files import contract_of, sources
from tests.native.harness import TARGET_FEATURES
from tests.native.machines import Buffer, machine, model_for

STACK = 1 << 16
WORDS = ["rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11"]
SAVED = ["rbx", "rbp", "r12", "r13", "r14", "r15"]


def spy(target):
    """spy(out, k, u, function, dump) calls the function from a fixed state, and copies what it leaves to dump."""
    features = TARGET_FEATURES[target]
    wide = "avx512f" in features
    vectors = [f"zmm{i}" for i in range(32)] if wide else [f"ymm{i}" for i in range(16) if "avx2" in features]
    masks = [f"k{i}" for i in range(8) if wide]
    moves = [("mov", name) for name in WORDS] + [("kmovw", name) for name in masks]
    moves += [("vmovdqu64" if wide else "vmovdqu", name) for name in vectors]
    return f"""
    .globl spy
spy:
    {"; ".join(f"push %{name}" for name in SAVED)}
    mov %r8, %rbx; mov %rcx, %r12; mov %rdi, %r13
    xor %eax, %eax; lea -{STACK}(%rsp), %rdi; mov ${STACK}, %ecx; rep stosb
    mov %r13, %rdi
    {"; ".join(f"mov %rax, %{name}" for name in ("rbp", "r8", "r9", "r10", "r11", "r13", "r14", "r15"))}
    {"; ".join(f"{'vpxorq' if wide else 'vpxor'} %{name}, %{name}, %{name}" for name in vectors)}
    {"; ".join(f"kmovw %eax, %{name}" for name in masks)}
    call *%r12
    {"; ".join(f"{move} %{name}, {STACK + 64 * i}(%rbx)" for i, (move, name) in enumerate(moves))}
    lea -{STACK}(%rsp), %rsi; mov %rbx, %rdi; mov ${STACK}, %ecx; rep movsb
    {"; ".join(f"pop %{name}" for name in reversed(SAVED))}
    ret
    .section .note.GNU-stack, "", @progbits
"""


@pytest.mark.parametrize("source", sources("maax", "avx2"))
def test_a_scalar_multiplication_leaves_nothing_and_an_inversion_does(source, tmp_path):
    contract, rng = contract_of(source), random.Random(0)
    (tmp_path / "spy.S").write_text(spy(contract["target"]))
    symbols = [s for s, entry in contract["functions"].items() if entry["operation"].startswith(("scalarmult", "inv"))]
    cpu = machine([source, tmp_path / "spy.S"], ["spy", *symbols], model_for(TARGET_FEATURES[contract["target"]]))
    buffers, dump = [Buffer(bytes(4096), 0) for _ in range(3)], Buffer(bytes(STACK + 4096), 0)

    def left_by(symbol):
        for buffer in buffers:
            buffer.memory[buffer.start : buffer.start + buffer.size] = rng.randbytes(buffer.size)
        cpu.call("spy", *buffers, cpu.address(symbol), dump)
        return dump.data

    for symbol in symbols:
        assert (left_by(symbol) == left_by(symbol)) == ("scalarmult" in symbol), symbol
