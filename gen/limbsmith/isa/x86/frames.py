"""How a function is entered and left: its frame, the unwind data for it, wiping, and the entry for Windows.

Unwind data is in macros such as PUSHED, which templates/platform.j2 turns into CFI or SEH directives.
"""

from dataclasses import dataclass

from ...targets import Target
from .conventions import SYSTEM_V, WINDOWS

FRAME_POINTER = "rbp"
_PAGE = 4096
_WIPED_AT_ONCE = 64
_STEADY_MXCSR = 0x1FBF  # Intel's value, under which a vector product's time does not depend on its factors
_LANDING_PAD = ".byte\t0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */"  # binutils before 2.29 lack the mnemonic
_RETURN = ["ret", "RETURNED"]  # subroutines follow, and unwind as leaf functions do


def _pushes(registers: list[str]) -> list[str]:
    return [line for i, name in enumerate(registers, 2) for line in (f"pushq %{name}", f"PUSHED(%{name}, {8 * i})")]


def _pops(registers: list[str]) -> list[str]:
    pairs = reversed(list(enumerate(registers, 1)))
    return [line for i, name in pairs for line in (f"popq %{name}", f"POPPED(%{name}, {8 * i})")]


def _lower(size: int) -> list[str]:
    return [f"subq ${size}, %rsp", f"LOWERED({size})"]


def _raise(size: int) -> list[str]:
    return [f"addq ${size}, %rsp", f"RAISED({size})"]


@dataclass(frozen=True)
class StackFrame:
    """From the top: the return address, saved registers, a gap up to `alignment`, then `needed` bytes or more."""

    target: Target
    used: frozenset[str]  # the registers that the body writes
    needed: int
    depth: int  # the most bytes that calls push below the frame
    alignment: int  # 0 for a function without vectors
    keeps_frame_pointer: bool
    wipes: bool
    sets_timing_mode: bool  # the caller's is then kept in a word above the `needed` bytes

    @property
    def _is_realigned(self) -> bool:
        return bool(self.alignment and self.needed)

    @property
    def _has_frame_pointer(self) -> bool:
        return self.keeps_frame_pointer or self._is_realigned

    @property
    def _size(self) -> int:
        unit = _WIPED_AT_ONCE if self.wipes else self.alignment or 8
        return -(-(self.needed + 8 * self.sets_timing_mode) // unit) * unit

    @property
    def _saved(self) -> list[str]:
        saved = [name for name in SYSTEM_V.saved if name in self.used]
        return [FRAME_POINTER, *saved] if self._has_frame_pointer else saved

    @property
    def _padding(self) -> int:
        """Windows wants a frame pointer set after the pushes, a multiple of 16 above rsp."""
        return 8 * (self._has_frame_pointer and len(self._saved) % 2 == 0)

    @property
    def stack_bytes(self) -> int:
        gap = self.alignment - 8 if self._is_realigned else 0
        return 8 * len(self._saved) + self._padding + gap + self._size + self.depth

    @property
    def _touch(self) -> list[str]:
        """A frame larger than a page is touched page by page, so that it cannot step over a guard page."""
        return ["movq $0, (%rsp)"] if self._size + self.depth + self._padding >= _PAGE else []

    def _allocation(self, described: bool) -> list[str]:
        lines = []
        for done in range(0, self._size, _PAGE):
            lines += _lower(min(_PAGE, self._size - done))[: None if described else 1] + self._touch
        return lines

    def prologue(self) -> list[str]:
        lines = [_LANDING_PAD, *_pushes(self._saved)]
        if not self._has_frame_pointer:
            return [*lines, *self._allocation(described=True), "ENTERED"]
        above = 8 * (len(self._saved) - 1) + self._padding
        lines += _lower(self._padding) + self._touch if self._padding else []
        lines += [f"leaq {above}(%rsp), %{FRAME_POINTER}", f"FRAME_POINTER_AT({above})", "ENTERED"]
        lines += [f"andq $-{self.alignment}, %rsp"] if self._is_realigned else []
        return lines + self._allocation(described=False) + (self._setting_mxcsr() if self.sets_timing_mode else [])

    def _setting_mxcsr(self) -> list[str]:
        kept, steady = (f"{self._size - below}(%rsp)" for below in (8, 4))
        return [f"vstmxcsr {kept}", f"movl ${_STEADY_MXCSR:#x}, {steady}", f"vldmxcsr {steady}", "lfence"]

    def epilogue(self, loop_label: str, returns_value: bool) -> list[str]:
        lines = ["lfence", f"vldmxcsr {self._size - 8}(%rsp)"] if self.sets_timing_mode else []
        lines += self._wiping(loop_label, returns_value) if self.wipes else []
        lines += ["vzeroupper"] if self.alignment else []
        if self._has_frame_pointer:
            lines.append(f"leaq {8 - 8 * len(self._saved)}(%{FRAME_POINTER}), %rsp")
        elif self._size:
            lines += _raise(self._size)
        return [*lines, *_pops(self._saved), *_RETURN]

    def _wiping(self, loop_label: str, returns_value: bool) -> list[str]:
        lines = ["/* wipe the frame and the scratch registers */", "xorl %edx, %edx"]
        for number in range(32):
            if f"ymm{number}" in self.used or (number == 0 and self.alignment):
                name = f"%{'y' if number < 16 or 'AVX512VL' in self.target.features else 'z'}mm{number}"
                lines.append(f"{'vpxor' if number < 16 else 'vpxorq'} {name}, {name}, {name}")
        lines += [f"kmovw %edx, %k{number}" for number in range(8) if f"k{number}" in self.used]
        if self._size:
            store, width = ("vmovdqu %ymm0", 32) if self.alignment else ("movq %rdx", 8)
            lines += [f"movq ${self._size - _WIPED_AT_ONCE}, %rcx", f"{loop_label}:"]
            lines += [f"{store}, {offset}(%rsp,%rcx)" for offset in range(0, _WIPED_AT_ONCE, width)]
            lines += [f"subq ${_WIPED_AT_ONCE}, %rcx", f"jnc {loop_label}"]
        lines += ["movl %eax, %eax"] if returns_value else []
        kept = ("rdx", SYSTEM_V.result) if returns_value else ("rdx",)
        return lines + [f"movq %rdx, %{name}" for name in SYSTEM_V.scratch if name not in kept]


def _kept_for_windows(target: Target, arguments: int) -> tuple[list[str], dict[str, int], int]:
    """The words that are pushed, the offset of each vector, and the bytes below the pushes."""
    words = [name for name in WINDOWS.saved if name in SYSTEM_V.scratch]
    passed = 16 * -(-max(0, arguments - len(SYSTEM_V.arguments)) // 2)  # on the stack, for the body
    vectors = {name: passed + 16 * i for i, name in enumerate(WINDOWS.saved_vectors) if "AVX2" in target.features}
    size = passed + 16 * len(vectors) + 8 * (len(words) % 2 == 0)  # leaves rsp a multiple of 16
    return words, vectors, size


def windows_entry_bytes(target: Target, arguments: int) -> int:
    words, _, size = _kept_for_windows(target, arguments)
    return 8 * len(words) + size


def windows_entry(body_label: str, target: Target, arguments: int) -> list[str]:
    """Saves what Windows expects kept and System V does not, moves the arguments, and calls the shared body."""
    words, vectors, size = _kept_for_windows(target, arguments)
    lines = [_LANDING_PAD, *_pushes(words), *_lower(size)]
    for name, offset in vectors.items():
        lines += [f"vmovdqu %{name}, {offset}(%rsp)", f"SAVED(%{name}, {offset})"]
    lines.append("ENTERED")
    lines += [f"movq %{given}, %{wanted}" for given, wanted in zip(WINDOWS.arguments, SYSTEM_V.arguments, strict=False)]
    for i in range(len(WINDOWS.arguments), arguments):
        given, passed = f"{size + 8 * (len(words) + 1 + i)}(%rsp)", i - len(SYSTEM_V.arguments)
        lines.append(f"movq {given}, %{SYSTEM_V.arguments[i] if passed < 0 else 'rax'}")
        lines += [] if passed < 0 else [f"movq %rax, {8 * passed}(%rsp)"]
    lines.append(f"call {body_label}")
    lines += [f"vmovdqu {offset}(%rsp), %{name}" for name, offset in vectors.items()]
    return [*lines, *_raise(size), *_pops(words), *_RETURN]
