"""The vocabulary that the claims share: limb bounds, chains, products and differences."""

from collections.abc import Callable, Collection, Sequence

from limbsmith.chains.shape import Interval, Shape
from limbsmith.chains.trace import Trace

from .derivation import Derivation, Terms, Value

Limbs = Sequence[Value]
Writer = Callable[[Trace], None]  # such as the `expand` of a Chain


def bits(count: int) -> Interval:
    return 0, (1 << count) - 1


def widths(shape: Shape, extra_bit: Collection[int] = ()) -> list[Interval]:
    return [bits(width + (i in extra_bit)) for i, width in enumerate(shape.widths)]


def nearly_widths(shape: Shape, loose: Collection[int]) -> list[Interval]:
    """The loose limbs may be a sixteenth over their width."""
    return [(0, (17 << width) // 16) if i in loose else bits(width) for i, width in enumerate(shape.widths)]


def weighted(limbs: Limbs, shape: Shape) -> Terms:
    """The number that the limbs stand for. A single value is a whole number, and more than the limbs are columns."""
    shifts = shape.column_shifts[: max(len(limbs), shape.count)] if len(limbs) > 1 else (0,)
    return [(limb, 1 << shift) for limb, shift in zip(limbs, shifts, strict=True)]


def run_chain(d: Derivation, shape: Shape, write: Writer, inputs: Limbs, outputs: int | None = None) -> list[Value]:
    """Spells the chain out for these inputs, just as the generator does, and reads the Program."""
    trace = Trace(shape, [value.bounds for value in inputs])
    write(trace)
    return d.run(trace.program("", outputs or len(inputs)), inputs)


def reduces(d: Derivation, shape: Shape, write: Writer, inputs: Limbs, bounds: Sequence[Interval]) -> list[Value]:
    """The form of most theorems: the chain's outputs keep the bounds, and are congruent to its inputs."""
    outputs = run_chain(d, shape, write, inputs, len(bounds))
    d.require_limbs(outputs, bounds, "output limb" if len(bounds) > 1 else "output")
    d.require_congruent(weighted(outputs, shape), weighted(inputs, shape), shape.prime)
    return outputs


def whole_product(d: Derivation, a: Limbs, b: Limbs, shape: Shape) -> Terms:
    return [(d.product(x, y), i * j) for x, i in weighted(a, shape) for y, j in weighted(b, shape)]


def _column_terms(d: Derivation, shape: Shape, a: Limbs, b: Limbs) -> list[list[tuple[Value, int]]]:
    shifts, weights = shape.shifts, shape.column_shifts
    terms: list[list[tuple[Value, int]]] = [[] for _ in weights]
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            terms[i + j].append((d.product(x, y), 1 << shifts[i] + shifts[j] - weights[i + j]))
    return terms


def columns(d: Derivation, shape: Shape, a: Limbs, b: Limbs) -> list[Value]:
    """All 2n - 1 columns of a schoolbook product."""
    return [d.sum(terms, what=f"column {k}") for k, terms in enumerate(_column_terms(d, shape, a, b))]


def folded_columns(d: Derivation, shape: Shape, a: Limbs, b: Limbs) -> list[Value]:
    """One column for each limb, the upper ones folded in without a carry, as in Nath's (4.40)."""
    terms = _column_terms(d, shape, a, b)
    for k in reversed(range(shape.count, len(terms))):
        for target, times in shape.wrap(shape.column_shifts[k]):
            terms[target] += [(value, factor * times) for value, factor in terms[k]]
    folded = [d.sum(terms[k], what=f"column {k}") for k in range(shape.count)]
    d.require_congruent(weighted(folded, shape), whole_product(d, a, b, shape), shape.prime)
    return folded


def add(d: Derivation, *elements: Limbs) -> list[Value]:
    by_limb = enumerate(zip(*elements, strict=True))
    return [d.sum([(limb, 1) for limb in limbs], what=f"limb {i} of a sum") for i, limbs in by_limb]


def subtract(d: Derivation, shape: Shape, a: Limbs, b: Limbs, *, multiple: int = 2) -> list[Value]:
    """a + multiple * p - b, where each limb of p is multiplied on its own."""
    by_limb = enumerate(zip(a, b, shape.digits(shape.prime), strict=True))
    return [d.sum([(x, 1), (y, -1)], multiple * p, what=f"limb {i} of a difference") for i, (x, y, p) in by_limb]


def require_multiplier_inputs(d: Derivation, *elements: Limbs, size: int = 32) -> None:
    """vpmuludq reads only 32 bits of each factor, and mul 64."""
    for limbs in elements:
        d.require_limbs(limbs, [bits(size)] * len(limbs), "a factor's limb")
