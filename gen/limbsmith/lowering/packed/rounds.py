"""Writes the rounds of one formula into a block, and finds the cheapest way to keep their sums within bounds."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace

from ...arithmetic.lanes import Lanes
from ...chains.room import with_room
from ...fields.code import mixed_packing
from ...fields.elements import Element
from ...fields.multiples import Multiples
from ...fields.plan import Plan, Variant
from ...formulas.rounds import Round
from ...formulas.terms import Term
from ...ir import Block, Memory, hints
from ...ir.cost import cost
from .moves import Bundle, Gatherer, content_of
from .sums import LaneSum, SumRound, gathered_factors, lane_sum

Tables = Mapping[Term, Sequence[Callable[[], Multiples]]]  # those that can multiply by an input, the cheapest first


class Packer:
    """The first stage is the rounds up to the first that has a product, and the second is the others."""

    def __init__(self, there: Gatherer, rounds: Sequence[Round], bit: Callable[[str], Memory], tables: Tables) -> None:
        self.there = there
        self.rounds = rounds
        self.bit = bit
        self.tables = tables
        self.table: Multiples | None = None  # the one that was read
        firsts = {term: i for i, terms in reversed(list(enumerate(rounds))) for term in terms if term is not None}
        self._multiplying = sorted({i for term, i in firsts.items() if term.kind == "product"}) or [-1]

    def first_stage(self, variant: Variant) -> None:
        for i in range(self._multiplying[0] + 1):
            self._round(i, variant.first_sums, variant.exchange)

    def second_stage(self, variant: Variant) -> None:
        for i in range(self._multiplying[0] + 1, len(self.rounds)):
            self._round(i, variant.second_sums, variant.exchange)

    def resumed(self, plan: Plan) -> "Packer":
        """A copy that goes on in a new block, so that what follows can be priced alone."""
        there = Gatherer(mixed_packing(plan, Block(hinted=True)), self.there.fetch)
        there.bundles = [Bundle(copy(bundle.element), bundle.holds) for bundle in self.there.bundles]
        return Packer(there, self.rounds, self.bit, self.tables)

    def _round(self, i: int, sums: str | None, exchange: bool | None) -> None:
        """Its result is named for the checker, but for the last, which the outputs name, and for a selection, which
        stays part of what is computed from it."""
        terms, code, is_last = self.rounds[i], self.there.code, i + 1 == len(self.rounds)
        if self._selects(terms):
            self.there.bundles.append(Bundle(self._selected(terms), terms))
            return
        lanes = [lane_sum(term, self.there) for term in terms]
        if multiplies := self._multiplies(lanes):
            factors = gathered_factors(self.there, [lane.as_product for lane in lanes])
            is_exchanged = exchange and i == self._multiplying[-1] != self._multiplying[0]
            element = code.mul([lane.name for lane in lanes], *factors[:: -1 if is_exchanged else 1])
        else:
            element = self._sum(lanes, "plain" if is_last else sums)
        self.there.bundles.append(Bundle(element, terms))
        if not is_last:
            following = [] if self._selects(self.rounds[i + 1]) else self.rounds[i + 1]
            if multiplies and self._multiplies([lane_sum(term, self.there) for term in following]):
                element = code.reduce(element)
            self.there.bundles[-1] = Bundle(code.cut(element), terms)

    def _selects(self, terms: Round) -> bool:
        return any(term is not None and term.kind == "select" and not self.there.has(term) for term in terms)

    def _tables_for(self, lanes: Sequence[LaneSum]) -> Sequence[Callable[[], Multiples]]:
        seconds = [lane.factors[1] for lane in lanes if lane.factors]
        return next((tables for term, tables in self.tables.items() if term in seconds), [])

    def _multiplies(self, lanes: Sequence[LaneSum]) -> bool:
        """Whether the round is one product in every lane."""
        has_products = any(lane.factors for lane in lanes) and not self._tables_for(lanes)
        return has_products and all(lane.as_product for lane in lanes)

    def _sum(self, lanes: Sequence[LaneSum], sums: str | None) -> Element[Lanes]:
        round_, code = SumRound(self.there, lanes), self.there.code
        if all(lane.only_adds for lane in lanes):
            element = round_.butterfly(centred=sums == "signed") or round_.signed_sum()
            return code.reduce(element) if sums == "carried" else element
        if self.there.packing.plan.target.has_madd and all(lane.only_shifts for lane in lanes):
            return code.reduce(round_.shifted_sum()) if sums == "carried" else round_.shifted_sum()
        if not (tables := self._tables_for(lanes)):
            return round_.multiples(None)

        def by_table(make: Callable[[], Multiples]) -> Element[Lanes]:
            with code.block.attempt():
                element = round_.multiples(table := make())
            code.block.inputs += table.inputs(code)
            self.table = table
            return element

        return next(with_room(tables, by_table, blamed=-1))

    def _selected(self, terms: Round) -> Element[Lanes]:
        there, names = self.there, ["" if term is None else term.name for term in terms]
        (by,) = {term.operands[0].name for term in terms if term is not None}
        if_set, if_clear = ([None if x is None else content_of(x.operands[side]) for x in terms] for side in (1, 2))
        clear = there.gather(if_clear)
        own = there.code.cut(clear.element)
        for distance in (lane for lane in there.lanes if lane.bit_count() == 1):
            if all(content in (None, clear.holds[lane ^ distance]) for lane, content in enumerate(if_set)):
                there.code.note(names, f"lanes exchanged if {by}")
                limbs = there.packing.exchanged(own.limbs, distance, self.bit(by))
                others = [own.meaning[lane ^ distance] for lane in there.lanes]
                break
        else:
            other = there.code.cut(there.gather(if_set).element)
            there.code.note(names, f"chosen by {by}")
            limbs, others = there.packing.selected(self.bit(by), other.limbs, own.limbs), other.meaning
        return Element(limbs, [hints.choice(by, *pair) for pair in zip(others, own.meaning, strict=True)], names)


def cheapest_variant(plan: Plan, new_packer: Callable[[], Packer]) -> Variant:
    """Each stage is built on trial in each way that the plan leaves open."""
    given, suited = plan.variant, mixed_packing(plan, Block()).sums

    def priced(packer: Packer, way: Variant) -> tuple[float, Variant, Packer]:
        for bundle in packer.there.bundles[-1:]:
            packer.there.code.cut(bundle.element)
        return cost(packer.there.code.block, plan.target), way, packer

    def first(way: Variant) -> tuple[float, Variant, Packer]:
        (packer := new_packer()).first_stage(way)
        return priced(packer, way)

    def second(way: Variant) -> tuple[float, Variant, Packer]:
        (packer := before.resumed(plan)).second_stage(way)
        return priced(packer, way)

    ways = [replace(given, first_sums=sums) for sums in ([given.first_sums] if given.first_sums else suited)]
    _, chosen, before = min(with_room(ways, first, blamed=-1), key=lambda option: option[0])
    ways = [
        replace(chosen, second_sums=sums, exchange=exchange)
        for sums in ([given.second_sums] if given.second_sums else suited)
        for exchange in (False, True)
        if given.exchange in (None, exchange)
    ]
    return min(with_room(ways, second, blamed=-1), key=lambda option: option[0])[1]
