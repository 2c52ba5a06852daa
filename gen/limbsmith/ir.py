"""One SSA form for words, carries and vectors. A function is straight-line blocks, counted loops and calls.

Values do not cross blocks: what must last is stored in the frame.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from .chains.program import Program
from .hints import Hint

Kind = Literal["word", "carry", "vector", "mask"]


@dataclass(eq=False)
class Value:
    kind: Kind
    constant: tuple[int, ...] | None = None  # one number for a word, one per lane for a vector, many for a table
    lanes: int = 1  # of 64 bits each

    @property
    def size(self) -> int:
        return 8 * self.lanes


@dataclass(frozen=True)
class Memory:
    """A byte offset into the frame, or into the argument buffer `region` that `pointer` points at."""

    offset: int
    region: str = "frame"
    pointer: Value | None = None

    def __add__(self, offset: int) -> "Memory":
        return Memory(self.offset + offset, self.region, self.pointer)


@dataclass(eq=False)
class Op:
    """The operations, with n for `number`:

    words    argument(n), result, copy, load and store (n bytes), load_indexed, and, or, xor, shl(n), shr(n),
             sar(n), funnel(n): bits n to n + 63 of two words, mul_wide and mul_signed: (low, high), mul_low;
             address(table, or a place in the frame); offset(pointer, bytes); reverse: the bytes in the opposite order
    carries  add and sub: (a, b[, carry]) to (word, carry); mask: all ones if set; select(carry, if set, if clear);
             keep: as select, in the place of `if set`; below(a, b); test_bit(word, index); halve: (signed half, bit 0)
    vectors  vadd(n), vsub(n), vshl(n), vshr(n) on 64-bit lanes, and vadd32, vsub32, vshl32, vshr32, vsar32 on halves;
             vmul and vmul_signed of low halves; vand, vxor; vsign: halves times -1, 0 or 1; broadcast;
             vblend(n): halves by a mask; vorder(n): lanes in a fixed order; vswap_halves; vpermute: halves by index
             (on eight lanes, vblend takes 16 bits, vorder does the same to each four, and there is no vsign)
    AVX-512  vsar(n); vselect: (if clear, if set, mask); vpermute64: (index, lanes);
             vshl_each, vshr_each, vsar_each: by a count in each lane;
             vpick(n): in each pair of lanes, one of the first operand's and one of the second's
    binary   vclmul(n): the carry-less product of two lanes; vunpack_low, vunpack_high; vequal: a mask in each lane
    IFMA     vmadd_low, vmadd_high: (sum, a, b), the sum plus 52 bits of the product of 52 bits of a and of b; vzero

    With `masking`, the last operand is a constant mask. Where it is clear, the result is 0 or the first operand.
    """

    name: str
    results: tuple[Value, ...]
    operands: tuple[Value, ...] = ()
    number: int = 0
    memory: Memory | None = None
    note: str = ""  # the field operation that it belongs to
    masking: Literal["", "merge", "zero"] = ""

    @property
    def inputs(self) -> tuple[Value, ...]:
        return (*self.operands, self.memory.pointer) if self.memory and self.memory.pointer else self.operands


@dataclass(eq=False)
class Block:
    """With `hinted` set, the block is a step for the checker: its `inputs` and `results` are written out."""

    hinted: bool = False
    role: str = ""  # of the step, for the checker
    ops: list[Op] = field(default_factory=list)
    inputs: list[Hint] = field(default_factory=list)
    results: list[Hint] = field(default_factory=list)
    lemmas: list[Program] = field(default_factory=list)
    note: str = ""
    _known: dict[tuple[object, ...], tuple[Value, ...]] = field(default_factory=dict)

    def constant(self, value: int | Sequence[int]) -> Value:
        """A word, or a vector with these lanes."""
        numbers = tuple(x % 2**64 for x in ([value] if isinstance(value, int) else value))
        kind: Kind = "word" if isinstance(value, int) else "vector"
        return self._known.setdefault(("constant", numbers), (Value(kind, numbers, len(numbers)),))[0]

    def mask(self, items: Iterable[int]) -> Value:
        """A constant mask that is set for these lanes, or for these halves in an operation on halves."""
        bits = sum(1 << item for item in set(items))
        return self._known.setdefault(("mask", bits), (Value("mask", (bits,)),))[0]

    def emit(
        self,
        name: str,
        kinds: Sequence[Kind],
        *operands: Value,
        number: int = 0,
        memory: Memory | None = None,
        lanes: int = 0,
    ) -> tuple[Value, ...]:
        """A vector result is as wide as the widest operand, unless `lanes` says otherwise."""
        lanes = lanes or max((value.lanes for value in operands), default=1)
        results = tuple(Value(kind, lanes=lanes if kind == "vector" else 1) for kind in kinds)
        self.ops.append(Op(name, results, operands, number, memory, self.note))
        return results

    def pure(self, name: str, *operands: Value, number: int = 0) -> Value:
        """An operation with one result and no carry. It is computed once however often it is asked for."""
        key = (name, operands, number)
        if key not in self._known:
            self._known[key] = self.emit(name, [operands[0].kind], *operands, number=number)
        return self._known[key][0]

    def masked(self, name: str, mask: Value, elsewhere: Value | None, *operands: Value, number: int = 0) -> Value:
        """A vector operation where the mask is set. Other lanes are those of `elsewhere`, or zero."""
        key = (name, operands, number, mask, elsewhere)
        if key not in self._known:
            merged = [elsewhere] if elsewhere else []
            self._known[key] = self.emit(name, ["vector"], *merged, *operands, mask, number=number)
            self.ops[-1].masking = "merge" if elsewhere else "zero"
        return self._known[key][0]

    def held(self, value: Value) -> Value:
        """A value that a hint can name. A constant has no place until it is copied into one."""
        return self.emit("copy", [value.kind], value)[0] if value.constant and self.hinted else value

    def argument(self, index: int) -> Value:
        key = ("argument", index)
        if key not in self._known:
            self._known[key] = (Value("word"),)
            self.ops.insert(0, Op("argument", self._known[key], number=index))
        return self._known[key][0]

    def load(self, memory: Memory, size: int = 8) -> Value:
        """A vector if `size` is more than a word."""
        return self.emit("load", ["vector" if size > 8 else "word"], number=size, memory=memory, lanes=size // 8)[0]

    def broadcast(self, memory: Memory, lanes: int) -> Value:
        return self.emit("broadcast", ["vector"], memory=memory, lanes=lanes)[0]

    def store(self, memory: Memory, value: Value, size: int = 0) -> None:
        self.emit("store", [], value, number=size or value.size, memory=memory)

    def hinted_values(self) -> list[Value]:
        spots = (spot for hint in self.results for spot in hint.spots)
        return list(dict.fromkeys(spot.holder for spot in spots if isinstance(spot.holder, Value)))

    def live_ops(self) -> list[Op]:
        needed, live = set(self.hinted_values()), []
        for op in reversed(self.ops):
            if op.name in ("store", "result") or needed.intersection(op.results):
                needed.update(op.inputs)
                live.append(op)
        return live[::-1]

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If the body raises, all that it added is taken back."""
        lists: tuple[list[Any], ...] = self.ops, self.results, self.lemmas
        lengths, known = [len(items) for items in lists], len(self._known)
        try:
            yield
        except Exception:
            for items, length in zip(lists, lengths, strict=True):
                del items[length:]
            while len(self._known) > known:
                self._known.popitem()
            raise


@dataclass(eq=False)
class Subroutine:
    """A block that is called. It works on its caller's frame."""

    name: str
    block: Block


@dataclass(eq=False)
class Call:
    """Of a subroutine whose arguments point at these places in the frame."""

    subroutine: Subroutine
    arguments: tuple[Memory, ...]
    note: str


@dataclass(eq=False)
class Routine:
    """A subroutine of blocks and calls that treats all lanes alike, and is one step for the checker.

    Its hints are for lane 0 and name places in the frame. Each part comes with the elements that it leaves there.
    """

    name: str
    role: str
    inputs: list[Hint] = field(default_factory=list)
    parts: list[tuple[Block | Call, list[Hint]]] = field(default_factory=list)
    outputs: list[Hint] = field(default_factory=list)

    def blocks(self) -> list[Block]:
        """One for each time that it runs."""
        return [part.subroutine.block if isinstance(part, Call) else part for part, _ in self.parts]


@dataclass(eq=False)
class Loop:
    """Runs its body `count` times, while the word at `counter` goes from count - 1 down to 0."""

    count: int
    counter: Memory
    body: "list[Item]"


Item = Block | Subroutine | Routine | Loop


@dataclass(eq=False)
class Function:
    operation: str
    arguments: tuple[str, ...]
    body: list[Item] = field(default_factory=list)
    frame_size: int = 0
    edwards: dict[str, int] | None = None  # for the checker: the curve and point that a table is built on

    def slot(self, size: int) -> Memory:
        alignment = next((vector for vector in (64, 32) if size % vector == 0), 8)
        start = -(-self.frame_size // alignment) * alignment
        self.frame_size = start + size
        return Memory(start)

    def block(self, hinted: bool = False, note: str = "") -> Block:
        block = Block(hinted, note=note)
        self.body.append(block)
        return block

    def buffer(self, block: Block, name: str) -> Memory:
        """The buffer that an argument points at. Only the first block can ask."""
        return Memory(0, name, block.argument(self.arguments.index(name)))

    def blocks(self) -> list[Block]:
        def walk(items: list[Item]) -> Iterator[Block]:
            for item in items:
                if isinstance(item, Loop):
                    yield from walk(item.body)
                elif isinstance(item, Routine):
                    yield from item.blocks()
                else:
                    yield item.block if isinstance(item, Subroutine) else item

        return list(dict.fromkeys(walk(self.body)))
