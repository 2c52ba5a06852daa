"""Register allocation for one block, in one pass.

A value that is in memory (an argument's limb, a frame slot, a constant) is used from there whenever the instruction
allows it. When registers run out, the value that costs least to be without is dropped, and spilt if it has no home.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..ir import SIZE, Kind, Memory, Value
from .operands import ConstantPool, Operand, immediate
from .select import Instruction

_NEVER = 1 << 30
_MOVES = {"word": "movq", "vector": "vmovdqu"}


@dataclass(frozen=True)
class Frame:
    """What a block's allocation must fit into."""

    registers: dict[Kind, tuple[str, ...]]
    spill_start: int
    depth: int  # bytes between rsp and the frame: a subroutine's return address
    label_prefix: str
    constants: ConstantPool


@dataclass
class Allocation:
    lines: list[str] = field(default_factory=list)
    registers: set[str] = field(default_factory=set)
    frame_size: int = 0
    sightings: dict[Value, tuple[str, str | Memory]] = field(default_factory=dict)  # a label, and where it then is


def allocate(instructions: list[Instruction], hinted: Sequence[Value], frame: Frame) -> Allocation:
    return _Allocator(instructions, hinted, frame).run()


class _Allocator:
    def __init__(self, instructions: list[Instruction], hinted: Sequence[Value], frame: Frame) -> None:
        self.instructions = instructions
        self.frame = frame
        self.result = Allocation(frame_size=frame.spill_start)
        self.now = 0
        self.holder: dict[str, Value] = {}
        self.register: dict[Value, str] = {}
        self.home: dict[Value, Memory] = {}
        self.spill_slots: dict[Memory, Kind] = {}
        self.locked: set[str] = set()
        self.hinted = set(hinted)
        self.unsighted: list[Value] = []
        self.labels = 0
        self.uses: defaultdict[Value, list[int]] = defaultdict(list)
        pointer_of: dict[Value, Value] = {}
        for time, instruction in enumerate(instructions):
            pointer = instruction.memory.pointer if instruction.memory else None
            if pointer and instruction.role == "load":
                pointer_of[instruction.results[0]] = pointer
            pointers = [pointer_of[value] for value in instruction.operands if value in pointer_of]
            for value in {*instruction.operands, *pointers, *([pointer] if pointer else [])}:
                self.uses[value].append(time)
        # Multiplications would keep evicting whatever else was put in their own registers.
        reserved = {r for i in instructions if i.results and not i.role for r in i.pinned.values()}
        self.pool = {kind: [r for r in names if r not in reserved] for kind, names in frame.registers.items()}

    def run(self) -> Allocation:
        note = ""
        for time, instruction in enumerate(self.instructions):
            self.now = time
            if instruction.note != note and instruction.note and instruction.role not in ("load", "argument"):
                note = instruction.note
                self.result.lines.append(f"/* {note} */")
            self.locked = set()
            if any(value in self.unsighted and self._ends(value) for value in instruction.operands):
                self._sight()
            self._place(instruction)
            self.unsighted += [value for value in instruction.results if value in self.hinted]
            if any(value in self.hinted and self._ends(value) for value in instruction.results):
                self._sight()
            for value in [value for value in (*self.register, *self.home) if self._ends(value)]:
                self._vacate(value)
                self.home.pop(value, None)
        return self.result

    def _next_use(self, value: Value) -> int:
        uses = self.uses[value]
        return uses[bisect_right(uses, self.now)] if uses and uses[-1] > self.now else _NEVER

    def _ends(self, value: Value) -> bool:
        uses = self.uses[value]
        return not uses or uses[-1] <= self.now

    def _sight(self) -> None:
        """Sets a label at which every hinted value not yet reported can be found."""
        self.labels += 1
        label = f"{self.frame.label_prefix}_{self.labels}"
        self.result.lines.append(f"{label}:")
        for value in self.unsighted:
            self.result.sightings[value] = label, self.register.get(value) or self.home[value]
        self.unsighted = []

    # Where values are.

    def _bind(self, value: Value, register: str) -> None:
        self._vacate(value)
        self.holder[register], self.register[value] = value, register
        self.locked.add(register)
        self.result.registers.add(register)

    def _vacate(self, value: Value) -> None:
        if value in self.register:
            del self.holder[self.register.pop(value)]

    def _address(self, memory: Memory) -> Operand:
        if memory.pointer is None:
            return Operand(f"{memory.offset + self.frame.depth}(%rsp)", memory.offset + self.frame.depth)
        return Operand(f"{memory.offset}(%{self._in_register(memory.pointer)})")

    def _operand(self, value: Value, accepts: str) -> Operand:
        if value in self.register or accepts == "r":
            return Operand("%" + self._in_register(value))
        if accepts == "i" and (small := immediate(value)):
            return small
        return self.frame.constants.operand(value.constant) if value.constant else self._address(self.home[value])

    def _copy(self, value: Value, register: str) -> None:
        """Never touches the flags."""
        self.locked.add(register)
        if value.kind == "word" and value.constant and value not in self.register:
            number, target = value.constant[0], Operand("%" + register)
            text = f"movl ${number:#x}, {target.long}" if number < 2**32 else f"movq ${number:#x}, {target}"
        else:
            text = f"{_MOVES[value.kind]} {self._operand(value, 'm')}, %{register}"
        self.result.lines.append(text)

    def _in_register(self, value: Value) -> str:
        if value not in self.register:
            register = self._free_register(value.kind)
            self._copy(value, register)
            self._bind(value, register)
        self.locked.add(self.register[value])
        return self.register[value]

    # Making room.

    def _idle(self, kind: Kind) -> list[str]:
        return [name for name in self.pool[kind] if name not in self.holder and name not in self.locked]

    def _is_in_memory(self, value: Value) -> bool:
        return value.constant is not None or value in self.home

    def _worth_dropping(self, value: Value) -> float:
        """A far next use is best. A value that is already in memory, or has many uses to share a store, is cheap."""
        uses = self.uses[value]
        shared = len(uses) - bisect_right(uses, self.now) > 1
        return (self._next_use(value) - self.now) * (
            DROP_HOMED[value.kind] if self._is_in_memory(value) else DROP_SHARED[value.kind] if shared else 1
        )

    def _free_register(self, kind: Kind) -> str:
        if idle := self._idle(kind):
            return idle[0]
        register = max(
            (r for r in self.pool[kind] if r not in self.locked),
            key=lambda r: self._worth_dropping(self.holder[r]),
        )
        self._evict(self.holder[register])
        return register

    def _evict(self, value: Value) -> None:
        if not self._is_in_memory(value):
            taken = set(self.home.values())
            slot = next((s for s, kind in self.spill_slots.items() if kind == value.kind and s not in taken), None)
            if slot is None:
                size = SIZE[value.kind]
                slot = Memory(-(-self.result.frame_size // size) * size)
                self.spill_slots[slot], self.result.frame_size = value.kind, slot.offset + size
            self.home[value] = slot
            self.result.lines.append(f"{_MOVES[value.kind]} %{self.register[value]}, {self._address(slot)}")
        self._vacate(value)

    def _clear_out(self, register: str) -> None:
        """Moves aside whatever a pinned register holds."""
        self.locked.add(register)
        if value := self.holder.get(register):
            is_pointer = any(home.pointer is value for home in self.home.values())
            soon = self._next_use(value) - self.now < 8 or self.now in self.uses[value]
            if is_pointer or (not self._is_in_memory(value) and (soon or self._idle(value.kind))):
                other = self._free_register(value.kind)
                self._copy(value, other)
                self._bind(value, other)
            else:
                self._evict(value)

    def _rescue(self, memory: Memory, size: int, stored: Value) -> None:
        """Before a store, loads each value whose home it may overwrite. Argument buffers may be one and the same."""
        for value, home in list(self.home.items()):
            overlaps = home.offset < memory.offset + size and memory.offset < home.offset + SIZE[value.kind]
            if overlaps and (home.pointer is None) == (memory.pointer is None):
                if value is stored or not self._ends(value):
                    self._in_register(value)
                del self.home[value]

    # One instruction.

    def _place(self, instruction: Instruction) -> None:
        if instruction.role == "argument":
            self._bind(instruction.results[0], instruction.pinned["x"])
        elif instruction.role == "load":
            assert instruction.memory
            self.home[instruction.results[0]] = instruction.memory
        elif instruction.role == "clear":
            idle = [name for name in self._idle("word") if name in self.result.registers]
            name = Operand("%" + (idle[0] if idle else "rdx")).long
            self.result.lines.append(f"{'xorl' if idle else 'testl'} {name}, {name}")
        elif instruction.role == "store":
            self._store(instruction)
        else:
            self._compute(instruction)

    def _store(self, instruction: Instruction) -> None:
        (value,), memory = instruction.operands, instruction.memory
        assert memory
        small = immediate(value) if instruction.accepts == "i" else None
        source = small or self._operand(value, "r")
        self._rescue(memory, instruction.size, value)
        self.result.lines.append(instruction.text.format(a=source, m=self._address(memory)))
        if memory.pointer is None and instruction.size == SIZE[value.kind] and not self._is_in_memory(value):
            self.home[value] = memory

    def _best_first(self, instruction: Instruction) -> tuple[Value, ...]:
        """Orders commuting operands so that the one that needs a register already has it."""

        def merit(value: Value) -> tuple[int, ...]:
            held = value in self.register
            if "a" in instruction.pinned and self.register.get(value) == instruction.pinned["a"]:
                return (2,)
            if instruction.overwrites:
                return (1, held and self._ends(value), value.constant is None, not held)
            return (1,) if instruction.pinned else (1, held, -self._next_use(value))

        operands = instruction.operands
        return operands[::-1] if instruction.commutes and merit(operands[1]) > merit(operands[0]) else operands

    def _lock(self, values: Iterable[Value]) -> None:
        self.locked.update(self.register[value] for value in values if value in self.register)

    def _overwritable(self, value: Value, pinned: str | None) -> str:
        """A register with a copy of the value that the instruction may destroy."""
        held = self.register.get(value)
        if held and (pinned or held) == held:
            if self._ends(value) or (self._is_in_memory(value) and not self._idle(value.kind)):
                return held
            if pinned:
                self._clear_out(pinned)
                return pinned
        if pinned:
            self._clear_out(pinned)
        register = pinned or self._free_register(value.kind)
        self._copy(value, register)
        return register

    def _compute(self, instruction: Instruction) -> None:
        operands, pinned = self._best_first(instruction), instruction.pinned
        self._lock(operands)
        if "y" in pinned:
            self._clear_out(pinned["y"])
        destination = None
        if instruction.overwrites:
            destination = self._overwritable(operands[0], pinned.get("a"))
        elif "a" in pinned and self.register.get(operands[0]) != pinned["a"]:
            self._clear_out(pinned["a"])
            self._copy(operands[0], pinned["a"])
            self._bind(operands[0], pinned["a"])
        texts = {}
        for name, value, accepts in list(zip("ab", operands, instruction.accepts, strict=False))[bool(destination) :]:
            reused = self._next_use(value) - self.now <= KEEP_WITHIN and len(self._idle(value.kind)) > 1
            texts[name] = self._operand(value, "r" if value.kind == "vector" and reused else accepts)
        if instruction.memory:
            texts["m"] = self._address(instruction.memory)

        # The operands have been read by the time that the results are written, so their registers can be reused.
        for value in operands:
            if self._ends(value) or self.register.get(value) == destination:
                self._vacate(value)
        self.locked = {destination} if destination else set()
        for name, value in zip("xy", instruction.results, strict=False):
            self._bind(value, (name == "x" and destination) or pinned.get(name) or self._free_register(value.kind))
            texts[name] = Operand("%" + self.register[value])
        if instruction.text:
            self.result.lines.append(instruction.text.format(**texts))


DROP_HOMED = {"word": 8, "vector": 2}
DROP_SHARED = {"word": 4, "vector": 1}
KEEP_WITHIN = 12
