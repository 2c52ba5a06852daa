"""Compiles a function: allocates each block, then adds the frame, loops, calls and the labels that hints name."""

from dataclasses import dataclass, replace

from ..ir import Block, Call, Function, Item, Kind, Loop, Memory, Routine, Subroutine, Value
from ..ir.hints import Form, Hint, Spot
from ..ir.timing import CPUS
from ..targets import SYSTEM_V, Target
from .allocate import Allocation, Sightings, allocate
from .frames import FRAME_POINTER, StackFrame
from .heuristics import Heuristics, untuned_heuristics
from .operands import ConstantPool
from .overlap import overlap
from .placement import Frame
from .schedule import schedule
from .select import select
from .vectors import uses_evex, vector_bytes

_MODEL_ERROR = 1.03  # the usual order is given up only for a larger gain than this
_LONG_OPERATIONS = ("scalarmult", "inv", "sqrt", "halftrace")  # beside these, precautions against leaks cost little
_VECTOR_PRODUCTS = ("vmul", "vmul_signed", "vmadd_low", "vmadd_high")


@dataclass(frozen=True)
class PlacedHint:
    name: str
    form: Form
    places: tuple[str, ...]
    claim: str


@dataclass(frozen=True)
class PlacedStep:
    start: str
    end: str
    inputs: tuple[PlacedHint, ...]
    results: tuple[PlacedHint, ...]
    role: str
    each_lane: bool = False


@dataclass(frozen=True)
class Compiled:
    symbol: str
    operation: str
    arguments: tuple[str, ...]
    returns_value: bool
    lines: tuple[str, ...]
    steps: tuple[PlacedStep, ...]
    stack_bytes: int
    table_hint: dict[str, object]
    wipes: bool
    sets_mxcsr: bool


def compile_function(
    function: Function,
    symbol: str,
    target: Target,
    constants: ConstantPool,
    tuned: Heuristics | None = None,
    frame_pointer: bool = False,
) -> Compiled:
    """`tuned` is for the blocks where the time goes: a ladder's rounds, or an exported product."""
    return _Compiler(function, symbol, target, constants, tuned, frame_pointer).compile()


class _Compiler:
    def __init__(
        self,
        function: Function,
        symbol: str,
        target: Target,
        constants: ConstantPool,
        tuned: Heuristics | None,
        frame_pointer: bool,
    ) -> None:
        self.frame_pointer = frame_pointer
        self.tuned = tuned
        self.function = function
        self.symbol = symbol
        self.target = target
        self.constants = constants
        self.prefix = f".L{symbol}_"
        self.alignment = max(vector_bytes(block.ops) for block in function.blocks())
        self.allocations: list[Allocation] = []
        self.steps: list[PlacedStep] = []
        self.subroutines: dict[Subroutine | Routine, list[str]] = {}
        self.depth = 0  # the most bytes that return addresses take
        self.loops = 0

    def compile(self) -> Compiled:
        body = self._items(self.function.body)
        wipes = any(name in self.function.operation for name in _LONG_OPERATIONS)
        multiplies = any(op.name in _VECTOR_PRODUCTS for block in self.function.blocks() for op in block.ops)
        frame = StackFrame(
            self.target,
            used=frozenset().union(*(allocation.registers for allocation in self.allocations)),
            needed=max(allocation.frame_size for allocation in self.allocations),
            depth=self.depth,
            alignment=self.alignment,
            keeps_frame_pointer=self.frame_pointer,
            wipes=wipes,
            sets_mxcsr=wipes and multiplies,
        )
        returns_value = any(op.name == "result" for block in self.function.blocks() for op in block.ops)
        lines = [*frame.prologue(), *body, *frame.epilogue(f"{self.prefix}wipe", returns_value)]
        lines += [line for subroutine in self.subroutines.values() for line in subroutine]
        return Compiled(
            self.symbol,
            self.function.operation,
            self.function.arguments,
            returns_value,
            tuple(lines),
            tuple(self.steps),
            frame.stack_bytes,
            self.function.table_hint,
            frame.wipes,
            frame.sets_mxcsr,
        )

    def _items(self, items: list[Item]) -> list[str]:
        lines: list[str] = []
        for item in items:
            if isinstance(item, Loop):
                self.loops += 1
                label, counter = f"{self.prefix}loop{self.loops}", f"{item.counter.offset}(%rsp)"
                align = [".p2align 6"] if any(isinstance(inner, Block) for inner in item.body) else []
                lines += [f"movq ${item.count - 1}, {counter}", *align, f"{label}:", *self._items(item.body)]
                lines += [f"subq $1, {counter}", f"jnc {label}"]
            else:
                lines += self._block(item, 0) if isinstance(item, Block) else [self._call(item, 8)]
        return lines

    def _call(self, callee: Subroutine | Routine, depth: int) -> str:
        """`depth` is the callee's, and is the same at every call."""
        if callee not in self.subroutines:
            self.depth = max(self.depth, depth)
            body = self._routine(callee, depth) if isinstance(callee, Routine) else self._block(callee.block, depth)
            self.subroutines[callee] = [".p2align 6", f"{self.prefix}{callee.name}:", *body, "ret"]
        return f"call {self.prefix}{callee.name}"

    def _routine(self, routine: Routine, depth: int) -> list[str]:
        name = f"step{len(self.steps)}"
        lines, results = [f"{self.prefix}{name}:"], list[PlacedHint]()
        for number, (part, hints) in enumerate(routine.parts, 1):
            if isinstance(part, Call):
                lines.append(f"/* {part.note} */")
                pointers = zip(part.arguments, SYSTEM_V.arguments, strict=False)
                lines += [f"leaq {memory.offset + depth}(%rsp), %{register}" for memory, register in pointers]
                lines.append(self._call(part.subroutine, depth + 8))
            else:
                lines += self._block(part, depth)
            lines.append(f"{self.prefix}{name}_{number}:")
            results += self._placed(hints, {}, depth, f"{name}_{number} ")
        inputs, outputs = (self._placed(hints, {}, depth) for hints in (routine.inputs, routine.outputs))
        self.steps.append(PlacedStep(name, f"{name}_end", inputs, (*results, *outputs), routine.role, each_lane=True))
        return [*lines, f"{self.prefix}{name}_end:"]

    def _allocate(self, block: Block, frame: Frame) -> Allocation:
        exported_product = self.function.body == [block] and self.function.operation in ("mul", "sqr")
        hot = block.role == "ladder" or exported_product
        options = [self.tuned] if hot and self.tuned else untuned_heuristics(block, hot)
        scheduled = schedule(block, self.target)
        orders = {heuristics: overlap(scheduled, heuristics) for heuristics in options}

        def allocated(heuristics: Heuristics, frame: Frame) -> Allocation:
            instructions = select(orders[heuristics], self.target, SYSTEM_V, frame.evex)
            return allocate(instructions, block.hinted_values(), frame, heuristics)

        def cycles(heuristics: Heuristics) -> float:
            lines = allocated(heuristics, replace(frame, constants=ConstantPool(""))).lines
            instructions = sum(line[0] not in "./" for line in lines)
            doubt = 1 if heuristics is options[0] else _MODEL_ERROR
            return doubt * sum(cpu.cycles(orders[heuristics], instructions) for cpu in CPUS.values())

        return allocated(min(options, key=cycles) if len(options) > 1 else options[0], frame)

    def _block(self, block: Block, depth: int) -> list[str]:
        reserved = FRAME_POINTER if self.alignment or self.frame_pointer else None
        words = tuple(name for name in SYSTEM_V.scratch + SYSTEM_V.saved if name != reserved)
        evex = uses_evex(block.ops, self.target)
        registers: dict[Kind, tuple[str, ...]] = {
            "word": words,
            "vector": tuple(f"ymm{i}" for i in range(32 if evex else 16)),
            "mask": tuple(f"k{i}" for i in range(1, 8)),
        }
        name = f"step{len(self.steps)}"
        frame = Frame(registers, self.function.frame_size, depth, self.prefix + name, self.constants, evex)
        allocation = self._allocate(block, frame)
        self.allocations.append(allocation)
        if not block.hinted:
            return allocation.lines
        inputs, results = (self._placed(hints, allocation.sightings, depth) for hints in (block.inputs, block.results))
        self.steps.append(PlacedStep(name, f"{name}_end", inputs, results, block.role))
        return [f"{self.prefix}{name}:", *allocation.lines, f"{self.prefix}{name}_end:"]

    def _placed(self, hints: list[Hint], sightings: Sightings, depth: int, label: str = "") -> tuple[PlacedHint, ...]:
        places = (tuple(label + self._place(spot, sightings, depth) for spot in hint.spots) for hint in hints)
        return tuple(PlacedHint(x.name, x.form, at, x.claim) for x, at in zip(hints, places, strict=True))

    def _place(self, spot: Spot, sightings: Sightings, depth: int) -> str:
        label, holder = "", spot.holder
        wide = isinstance(holder, Value) and holder.lanes == 8
        if isinstance(holder, Value):
            label, holder = sightings[holder]
            label = label.removeprefix(self.prefix) + " "
        start = spot.start
        if isinstance(holder, Memory):
            start += 8 * (holder.offset + (0 if holder.pointer else depth))
            word = f"{holder.region if holder.pointer else 'rsp'}+{start // 64 * 8}"
        elif holder.startswith("ymm"):
            word = f"{holder.replace('ymm', 'zmm') if wide else holder}.{start // 64}"
        else:
            word = SYSTEM_V.result if holder == "result" else holder
            word = SYSTEM_V.arguments[self.function.arguments.index(word)] if word in self.function.arguments else word
        return label + word + ("" if spot.width == 64 else f":{start % 64}:{spot.width}")
