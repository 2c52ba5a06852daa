"""The calling conventions, as data."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Convention:
    arguments: tuple[str, ...]
    result: str
    scratch: tuple[str, ...]
    saved: tuple[str, ...]
    saved_vectors: tuple[str, ...] = ()


SYSTEM_V = Convention(
    arguments=("rdi", "rsi", "rdx", "rcx", "r8", "r9"),
    result="rax",
    scratch=("rax", "rcx", "r8", "r9", "r10", "r11", "rsi", "rdi", "rdx"),
    saved=("rbx", "r12", "r13", "r14", "r15", "rbp"),
)
WINDOWS = Convention(
    arguments=("rcx", "rdx", "r8", "r9"),
    result="rax",
    scratch=("rax", "rcx", "rdx", "r8", "r9", "r10", "r11"),
    saved=(*SYSTEM_V.saved, "rsi", "rdi"),
    saved_vectors=tuple(f"xmm{number}" for number in range(6, 16)),
)
