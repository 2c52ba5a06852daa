"""Runs short pieces of machine code on the CPU, from a given state of all registers, flags and some memory."""

import ctypes
import struct
from dataclasses import dataclass

from limbcheck.objects import ObjectFile, assemble
from tests.limbcheck.mutations import WORDS
from tests.support import require_program, run

FLAG_BITS = {"CF": 0, "PF": 2, "AF": 4, "ZF": 6, "SF": 7, "OF": 11}
BUFFER_SIZE, FRAME_SIZE = 192, 32
_SIGNAL_ROOM = 1 << 16  # below the frame, in case a signal arrives
REGISTER_CELLS = [(name, 0) for name in WORDS] + [(f"ymm{i}", lane) for i in range(16) for lane in range(4)]
MEMORY_CELLS = [("stack", i) for i in range(-FRAME_SIZE, 0, 8)] + [("r", i) for i in range(0, BUFFER_SIZE, 8)]
CELLS = REGISTER_CELLS + MEMORY_CELLS

# `state` holds the flags, whether the branch was taken, and then REGISTER_CELLS.
_SLOTS = [("mov", f"state+{16 + 8 * i}(%rip)", name) for i, name in enumerate(WORDS)]
_SLOTS += [("vmovdqu", f"state+{144 + 32 * i}(%rip)", f"ymm{i}") for i in range(16)]
_SAVED = ["rbx", "rbp", "r12", "r13", "r14", "r15"]
_HARNESS = f"""
.text
.globl enter
enter:
    {"; ".join(f"push %{name}" for name in _SAVED)}
    mov %rsp, own_stack(%rip)
    mov %rdi, piece(%rip)
    push state(%rip); popf
    {"; ".join(f"{move} {place}, %{register}" for move, place, register in _SLOTS)}
    jmp *piece(%rip)
taken:
    movq $1, state+8(%rip)
not_taken:
    {"; ".join(f"{move} %{register}, {place}" for move, place, register in _SLOTS)}
    mov own_stack(%rip), %rsp
    pushf; pop state(%rip)
    {"; ".join(f"pop %{name}" for name in reversed(_SAVED))}
    vzeroupper
    ret
.data
.globl addresses
addresses: .quad state, memory, pieces
own_stack: .quad 0
piece: .quad 0
state: .zero {16 + 8 * len(REGISTER_CELLS)}
.balign 64
.zero {_SIGNAL_ROOM}
memory: .zero {8 * len(MEMORY_CELLS)}
.section .note.GNU-stack, "", @progbits
.text
pieces:
"""


@dataclass
class State:
    cells: dict
    flags: dict
    taken: bool = False


class Cpu:
    """Each piece is followed by a 5-byte jump for falling through, and then by one for a taken branch."""

    def __init__(self, pieces, folder):
        source, library = folder / "pieces.S", folder / "pieces.so"
        ends = ".byte 0xe9; .long not_taken - . - 4; .byte 0xe9; .long taken - . - 4"
        source.write_text(_HARNESS + "".join(f".byte {', '.join(map(str, code))}; {ends}\n" for code in pieces))
        run(require_program("cc"), "-shared", "-nostdlib", "-o", library, source)
        self.image = ObjectFile(assemble(source))
        self._library = ctypes.CDLL(str(library))
        self._state, self._memory, start = (ctypes.c_uint64 * 3).in_dll(self._library, "addresses")
        self.regions = dict.fromkeys(("stack", "r"), self._memory + FRAME_SIZE)
        self.load_offset = start - self.image.labels["pieces"]  # from the checker's addresses to the CPU's
        self.starts, at = [], self.image.labels["pieces"]
        for code in pieces:
            self.starts.append(at)
            at += len(code) + 10

    def run(self, start, before):
        flags = sum(before.flags[name] << bit for name, bit in FLAG_BITS.items())
        blocks = {
            self._state: [flags, 0, *(before.cells[cell] for cell in REGISTER_CELLS)],
            self._memory: [before.cells[cell] for cell in MEMORY_CELLS],
        }
        for address, words in blocks.items():
            ctypes.memmove(address, struct.pack(f"{len(words)}Q", *words), 8 * len(words))
        self._library.enter(ctypes.c_uint64(start + self.load_offset))
        flags, taken, *words = (x for at, old in blocks.items() for x in (ctypes.c_uint64 * len(old)).from_address(at))
        cells = dict(zip(CELLS, words, strict=True))
        return State(cells, {name: flags >> bit & 1 for name, bit in FLAG_BITS.items()}, bool(taken))
