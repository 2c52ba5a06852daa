"""Keeps track of what each lane holds, and gathers any terms into one element by blends and moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ...arithmetic.lanes import Lanes
from ...arithmetic.madd import fits_factor
from ...fields.code import mixed_code
from ...fields.elements import Element, FieldCode
from ...fields.packings.mixed import MixedPacking
from ...formulas.terms import Term

Content = Term | int  # of a lane. A constant is known by its value


def content_of(term: Term) -> Content:
    return term.numbers[0] if term.kind == "constant" else term


@dataclass(frozen=True, eq=False)
class Bundle:
    """A packed element, and what its lanes hold."""

    element: Element[Lanes]
    holds: tuple[Content | None, ...]


class Gatherer:
    """`fetch` loads the stored bundle that holds an input."""

    def __init__(self, packing: MixedPacking, fetch: Callable[[FieldCode[Lanes], Term], Bundle]) -> None:
        self.packing = packing
        self.code = mixed_code(packing)
        self.fetch = fetch
        self.bundles: list[Bundle] = []
        self.lanes = range(packing.width)

    def has(self, term: Term) -> bool:
        """Whether it can be gathered without being computed."""
        return term.kind in ("input", "constant") or any(term in bundle.holds for bundle in self.bundles)

    def load(self, wanted: Sequence[Content | None]) -> None:
        for x in wanted:
            if isinstance(x, Term) and not any(x in bundle.holds for bundle in self.bundles):
                self.bundles.append(self.fetch(self.code, x))

    def gather(self, wanted: Sequence[Content | None], for_product: bool = False) -> Bundle:
        """A bundle with these contents, from as few others as it can. None is any."""
        self.load(wanted)
        missing = {lane: x for lane, x in enumerate(wanted) if x is not None}
        parts: list[tuple[Bundle, dict[int, int]]] = []  # each with the lane that it gives to each
        while missing:
            offers = [(bundle, _offered(bundle, missing)) for bundle in reversed(self.bundles)]
            offers = [offer for offer in offers if offer[1]]
            if for_product and self.packing.plan.target.has_madd:  # those that need no carry come first
                offers = [offer for offer in offers if all(map(fits_factor, offer[0].element.bounds))] or offers
            if not offers:
                constants = self.constants([x if isinstance(x := missing.get(lane), int) else 0 for lane in self.lanes])
                offers = [(constants, _offered(constants, missing))]
            parts.append(max(offers, key=lambda offer: sum(1 + (to == at) for to, at in offer[1].items())))
            missing = {lane: x for lane, x in missing.items() if lane not in parts[-1][1]}
        if len(parts) == 1:
            return self._moved(*parts[0])
        sources = [set(moves.values()) for _, moves in parts]
        if len(set().union(*sources)) == sum(map(len, sources)):  # then one move, after the blends, serves them all
            blend = self._joined([(bundle, lanes) for (bundle, _), lanes in zip(parts, sources, strict=True)])
            return self._moved(blend, {to: at for _, moves in parts for to, at in moves.items()})
        return self._joined([(self._moved(bundle, moves), set(moves)) for bundle, moves in parts])

    def constants(self, values: Sequence[int]) -> Bundle:
        limbs = self.packing.constants(values)
        names = [f"{value % self.packing.shape.prime:#x}"[:12] for value in values]
        return Bundle(Element(limbs, [{(): value} for value in values], names, is_cut=True), tuple(values))

    def _moved(self, bundle: Bundle, moves: Mapping[int, int]) -> Bundle:
        if all(to == at for to, at in moves.items()):
            return bundle
        order, element = _completed(moves, len(self.lanes)), self.code.cut(bundle.element)
        meaning, names = [element.meaning[lane] for lane in order], [element.names[lane] for lane in order]
        moved = Element(self.packing.reordered(element.limbs, order), meaning, names, is_cut=True)
        return Bundle(moved, tuple(bundle.holds[lane] for lane in order))

    def _joined(self, parts: Sequence[tuple[Bundle, set[int]]]) -> Bundle:
        """The listed lanes of each."""
        element, holds = self.code.cut(parts[0][0].element), parts[0][0].holds
        for bundle, lanes in parts[1:]:
            element = self.blended(element, self.code.cut(bundle.element), lanes)
            holds = tuple((bundle.holds if lane in lanes else holds)[lane] for lane in self.lanes)
        return Bundle(element, holds)

    def blended(self, first: Element[Lanes], second: Element[Lanes], from_second: set[int]) -> Element[Lanes]:
        sources = [second if lane in from_second else first for lane in self.lanes]
        meaning = [source.meaning[lane] for lane, source in enumerate(sources)]
        names = [self.code.lane_names(source.names)[lane] for lane, source in enumerate(sources)]
        limbs = self.packing.blended(first.limbs, second.limbs, from_second)
        return Element(limbs, meaning, names, first.is_cut and second.is_cut)

    def only(self, element: Element[Lanes], lanes: set[int]) -> Element[Lanes]:
        """With zero in the others."""
        others = set(self.lanes) - lanes
        return self.blended(element, self.constants([0] * len(self.lanes)).element, others) if others else element


def _offered(bundle: Bundle, wanted: Mapping[int, Content]) -> dict[int, int]:
    """For each wanted lane, a lane of the bundle that has its content. A constant is never worth a move."""
    return {
        lane: lane if bundle.holds[lane] == x else bundle.holds.index(x)
        for lane, x in wanted.items()
        if bundle.holds[lane] == x or (isinstance(x, Term) and x in bundle.holds)
    }


def _completed(moves: Mapping[int, int], width: int) -> list[int]:
    """An order for all lanes. Those that are free copy the pattern of the others, which may make it a quicker one."""
    order = dict(moves)
    for distance in (2, 1, 2):
        order = {lane ^ distance: at ^ distance for lane, at in order.items() if distance < width} | order
    return [order[lane] for lane in range(width)]
