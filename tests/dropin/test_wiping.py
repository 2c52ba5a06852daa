"""What a long function leaves in registers and below the stack must not depend on its inputs."""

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
def test_a_long_function_leaves_nothing_and_a_product_does(source, tmp_path):
    contract, rng = contract_of(source), random.Random(0)
    (tmp_path / "spy.S").write_text(spy(contract["target"]))
    wanted = ("scalarmult", "inv", "sqrt")
    symbols = [symbol for symbol, entry in contract["functions"].items() if entry["operation"].startswith(wanted)]
    product = next(symbol for symbol, entry in contract["functions"].items() if entry["operation"] == "mul")
    cpu = machine(
        [source, tmp_path / "spy.S"], ["spy", product, *symbols], model_for(TARGET_FEATURES[contract["target"]])
    )
    buffers, dump = [Buffer(bytes(4096), 0) for _ in range(3)], Buffer(bytes(STACK + 4096), 0)

    def left_by(symbol):
        for buffer in buffers:
            buffer.memory[buffer.start : buffer.start + buffer.size] = rng.randbytes(buffer.size)
        cpu.call("spy", *buffers, cpu.address(symbol), dump)
        return dump.data[:STACK] + dump.data[STACK + 8 * symbol.endswith("sqrt") :]  # without sqrt's result

    for symbol in symbols:
        assert contract["functions"][symbol]["wipes"] and left_by(symbol) == left_by(symbol), symbol
    assert left_by(product) != left_by(product)


@pytest.mark.parametrize("source", sources("avx2"))
def test_the_callers_mxcsr_comes_back(source, tmp_path):
    """under(out, k, u, function, mxcsr) returns the MXCSR that the function leaves."""
    (tmp_path / "under.S").write_text("""
    .globl under
under:
    push %r8; stmxcsr 4(%rsp); ldmxcsr (%rsp)
    call *%rcx
    stmxcsr (%rsp); ldmxcsr 4(%rsp); mov (%rsp), %eax; pop %rcx
    ret
    .section .note.GNU-stack, "", @progbits
""")
    contract = contract_of(source)
    symbols = [symbol for symbol, entry in contract["functions"].items() if entry["operation"].startswith("scalarmult")]
    cpu = machine([source, tmp_path / "under.S"], ["under", *symbols], model_for(TARGET_FEATURES[contract["target"]]))
    buffers, rounding_up = [Buffer(bytes(4096), 0) for _ in range(3)], 0x5F81
    for symbol in symbols:
        assert contract["functions"][symbol].get("sets_timing_mode", False) == (contract["lanes"] > 1)
        assert cpu.call("under", *buffers, cpu.address(symbol), rounding_up) == rounding_up
