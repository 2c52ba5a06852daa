"""Straight-line code. Values do not cross blocks: what must last is stored in the frame."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ..chains.program import Program
from ..roles import Role
from .hints import Hint
from .values import Kind, Memory, Op, Value


@dataclass(eq=False)
class Block:
    """With `hinted` set, the block is a step for the checker: its `inputs` and `results` are written out."""

    hinted: bool = False
    role: Role = ""  # of the step, for the checker
    ops: list[Op] = field(default_factory=list)
    inputs: list[Hint] = field(default_factory=list)
    results: list[Hint] = field(default_factory=list)
    lemmas: list[Program] = field(default_factory=list)
    note: str = ""
    each_lane: bool = False  # its hints are for lane 0, and hold for every lane alike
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
        picks: Sequence[int] = (),
    ) -> tuple[Value, ...]:
        """A vector result is as wide as the widest operand, unless `lanes` says otherwise."""
        lanes = lanes or max([1, *[value.lanes for value in operands]])
        results = tuple([Value(kind, None, lanes if kind == "vector" else 1) for kind in kinds])
        self.ops.append(Op(name, results, operands, number, memory, self.note, picks=tuple(picks)))
        return results

    def pure(self, name: str, *operands: Value, number: int = 0, picks: Sequence[int] = ()) -> Value:
        """An operation with one result and no carry. It is computed once however often it is asked for."""
        key = (name, operands, number, tuple(picks))
        if key not in self._known:
            self._known[key] = self.emit(name, [operands[0].kind], *operands, number=number, picks=picks)
        return self._known[key][0]

    def add(self, first: Value, second: Value | int, *carry: Value) -> Value:
        """Of words, modulo 2^64."""
        second = self.constant(second) if isinstance(second, int) else second
        return self.emit("add", ["word", "carry"], first, second, *carry)[0]

    def times(self, word: Value, factor: int) -> Value:
        return self.emit("mul_wide", ["word", "word"], word, self.constant(factor))[0]

    def bit(self, flag: Value) -> Value:
        """A carry or a borrow, as the word 1 or 0."""
        return self.emit("bit", ["word"], flag)[0]

    def is_below(self, word: Value, limit: int) -> Value:
        """As a borrow."""
        return self.emit("sub", ["word", "carry"], word, self.constant(limit))[1]

    def masked(
        self,
        name: str,
        mask: Value,
        elsewhere: Value | None,
        *operands: Value,
        number: int = 0,
        picks: Sequence[int] = (),
    ) -> Value:
        """A vector operation where the mask is set. Other lanes are those of `elsewhere`, or zero."""
        key = (name, operands, number, tuple(picks), mask, elsewhere)
        if key not in self._known:
            merged = [elsewhere] if elsewhere else []
            self._known[key] = self.emit(name, ["vector"], *merged, *operands, mask, number=number, picks=picks)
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

    def free_name(self, name: str) -> str:
        """With as many underscores after it as make it new among the hints."""
        taken = {hint.name for hint in self.inputs + self.results}
        while name in taken:
            name += "_"
        return name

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
