"""The one multiplication and the one squaring that routines call. Written out at each use, they would outgrow the
CPU's cache of decoded instructions."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any

from ..chains.room import Overflow
from ..chains.shape import union
from ..fields.code import field_code
from ..fields.elements import Element, FieldCode
from ..fields.plan import Bounds, Plan
from ..ir import Block, Memory, Subroutine
from ..ir.cost import cost

POINTER_BIAS = 128  # an argument points so far into its element, which brings more limbs within a one-byte offset
TIGHT, SUM, DIFFERENCE = range(3)  # sizes of elements, each of which contains those before it


@dataclass(frozen=True)
class Room:
    """The size that each factor may have. A square has one."""

    sizes: tuple[int, ...]
    exchanged: bool = False  # the factors go to the multiplication in the opposite order


@dataclass(frozen=True)
class SharedProduct:
    subroutine: Subroutine  # of (r, a) or (r, a, b)
    room: Room
    result: Bounds
    price: float


def loaded(code: FieldCode[Any], memory: Memory, bounds: Bounds, name: str) -> Element[Any]:
    """Routines keep their own hints, so the element means nothing to `code`."""
    return element_of(code, code.packing.load(memory, bounds), name)


def element_of(code: FieldCode[Any], limbs: list[Any], name: str) -> Element[Any]:
    return Element(limbs, [{}] * code.packing.width, name, is_cut=True)


@lru_cache(maxsize=16)
def sizes_above(plan: Plan, tight: Bounds) -> tuple[Bounds, ...]:
    """The bounds of each size, if products and carries leave `tight` ones."""
    code = field_code(plan, Block())
    a = loaded(code, Memory(0), tight, "a")
    sizes = [tight]
    for element in (code.add("r", a, a), code.sub("r", a, a)):
        sizes.append(tuple(map(union, sizes[-1], element.bounds)))
    return tuple(sizes)


@lru_cache(maxsize=64)
def product_for(plan: Plan, tight: Bounds, room: Room, as_columns: bool = False) -> SharedProduct:
    """Raises Overflow if the factors can be too large. Only with IFMA is there room to leave the result in columns."""
    code, bounds = field_code(plan, Block()), sizes_above(plan, tight)
    result, *factors = (Memory(-POINTER_BIAS, "element", code.block.argument(i)) for i in range(1 + len(room.sizes)))
    a, *b = [loaded(code, at, bounds[size], name) for at, size, name in zip(factors, room.sizes, "ab", strict=False)]
    r = code.mul_as_they_are("r", *(a, *(b or [a]))[:: -1 if room.exchanged else 1])
    r = r if as_columns else code.reduce(r)
    code.packing.store(result, r.limbs)
    subroutine = Subroutine(f"{'multiply' if b else 'square'}_{'to_columns' if as_columns else 'lanes'}", code.block)
    return SharedProduct(subroutine, room, r.bounds, cost(code.block, plan.target))


def worthwhile_rooms(plan: Plan, tight: Bounds, factors: int) -> list[Room]:
    """Each is cheaper than all that have more room."""
    found: list[SharedProduct] = []
    for sizes in sorted(product(range(DIFFERENCE + 1), repeat=factors), reverse=True):
        room = Room(tuple(sorted(sizes)), exchanged=sizes[0] > sizes[-1])
        with suppress(Overflow):
            found.append(product_for(plan, tight, room))
    if not found:
        product_for(plan, tight, Room((TIGHT,) * factors))

    def is_beaten(one: SharedProduct, by: SharedProduct) -> bool:
        roomier = all(a >= b for a, b in zip(by.room.sizes, one.room.sizes, strict=True))
        return roomier and (by.price, found.index(by)) < (one.price, found.index(one))

    return [one.room for one in found if not any(is_beaten(one, other) for other in found)]
