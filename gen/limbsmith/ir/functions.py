"""A function is straight-line blocks, counted loops and calls."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .blocks import Block
from .hints import Hint
from .values import Memory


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
    table_hint: dict[str, object] = field(default_factory=dict)  # tells the checker what a table of points holds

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
