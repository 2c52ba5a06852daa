"""Proves a step once, from any state that meets its inputs' bounds, and replays its effect each time it runs."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..arithmetic.cuts import Element, Limb
from ..contracts.hints import Place, Step
from ..isa.base import Isa
from ..machine.graph import Node, is_computed_from_public
from ..machine.state import Cell, Machine
from ..refusal import Obligation, Refusal

MOST_INSTRUCTIONS = 1_000_000  # in one step, and in the code between a function's steps
ProveResults = Callable[[Step, Mapping[str, Element]], int]  # from a step's elements to a count of obligations


@dataclass(frozen=True)
class ProvedStep:
    """What a step does in every state that holds the `assumed` public values."""

    assumed: dict[Cell, Node]
    assigns: dict[Cell, Node | None]  # public values, or None for a secret
    copies: dict[Cell, Cell]  # destination: source
    flags: dict[str, Node]  # none, unless all are public
    buffer_reads: set[Cell]
    touched: dict[str, int]
    end: int | None
    obligations: int

    def applies_to(self, machine: Machine) -> bool:
        """Whether the machine holds each public value that the proof relied on."""
        return all(machine.cells.get(cell) is node for cell, node in self.assumed.items())

    def replay(self, machine: Machine) -> None:
        """Leaves the machine as the step's code would, but with each secret that the step computed unknown."""
        for cell in self.buffer_reads:
            machine.note_buffer_read(cell)
        for region, offset in self.touched.items():
            machine.touch(region, offset)
        copied = {destination: machine.get(source) for destination, source in self.copies.items()}
        for changes in (self.assigns, copied):
            machine.cells.update(changes)
            machine.written.update(changes)
        machine.flags = dict(self.flags)
        machine.pc = self.end


def label_address(machine: Machine, function: str, label: str) -> int:
    """Where the function's label of that name is. A missing one is refused."""
    name = f".L{function}_{label}"
    if name not in machine.image.labels:
        raise Refusal(Obligation.HINT, f"a hint names the label {name}, which the code lacks")
    return machine.image.labels[name]


def prove_step(lanes: Sequence[Step], caller: Machine, function: str, isa: Isa, prove: ProveResults) -> ProvedStep:
    """Runs the step's code with its inputs unknown, and has the results of each lane proved from that lane's inputs."""
    machine = Machine(caller.image, caller.buffers, caller)
    machine.pc = caller.pc
    taken = [place for step in lanes for located in step.inputs for place in located.places]
    for place in taken:
        machine.treat_as_secret(place.cell(machine))
    before = {place: _limb_at(machine, place) for place in taken}
    given = [place for step in lanes for located in step.results for place in located.places]
    after = _run_to_end(machine, function, isa, lanes[0].end, given)
    obligations = 0
    for lane, step in enumerate(lanes):
        try:
            obligations += prove(step, _elements(step, before, after))
        except Refusal as refusal:
            refusal.reason += f", in lane {lane}" if step.each_lane else ""
            raise
    return _summary(machine, obligations)


def _limb_at(machine: Machine, place: Place) -> Limb:
    """As the place now holds it."""
    return machine.get(place.cell(machine)), place.start, place.width


def _run_to_end(machine: Machine, function: str, isa: Isa, label: str | None, places: list[Place]) -> dict[Place, Limb]:
    """Runs to the label, or to the return if there is none. Gives each place's limb at its own label, or at the end."""
    waiting: defaultdict[int, list[Place]] = defaultdict(list)
    for place in places:
        if place.label is not None:
            waiting[label_address(machine, function, place.label)].append(place)
    start, end = machine.pc, None if label is None else label_address(machine, function, label)
    found: dict[Place, Limb] = {}
    for executed in range(MOST_INSTRUCTIONS):
        if machine.pc is not None and machine.pc in waiting:
            found.update((place, _limb_at(machine, place)) for place in waiting.pop(machine.pc))
        if machine.pc is None or (executed and machine.pc == end):
            break
        isa.execute(machine)
    if machine.pc != end or waiting:
        raise Refusal(Obligation.HINT, "a step does not reach its end, or one of its labels", start)
    return found | {place: _limb_at(machine, place) for place in places if place.label is None}


def _elements(step: Step, before: Mapping[Place, Limb], after: Mapping[Place, Limb]) -> dict[str, Element]:
    """Each input and result, by a name that it alone has."""
    elements: dict[str, Element] = {}
    for group, limbs in ((step.inputs, before), (step.results, after)):
        for located in group:
            if not located.form.fits([place.width for place in located.places]) or located.name in elements:
                raise Refusal(Obligation.HINT, f"{located.name} is named twice, or does not fit its places")
            elements[located.name] = Element(located.form, tuple(limbs[place] for place in located.places))
    return elements


def _summary(machine: Machine, obligations: int) -> ProvedStep:
    """All that a caller may know of the state after the step: what is public, and what was only moved."""
    assigns: dict[Cell, Node | None] = {}
    copies: dict[Cell, Cell] = {}
    for cell in machine.written:
        node = machine.cells[cell]
        if node in machine.origins:
            copies[cell] = machine.origins[node]
        else:
            assigns[cell] = node if node and node.public else None
    flags = machine.flags if all(map(is_computed_from_public, machine.flags.values())) else {}
    return ProvedStep(
        machine.assumed, assigns, copies, flags, machine.buffer_reads, machine.touched, machine.pc, obligations
    )
