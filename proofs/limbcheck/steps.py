"""Proves a step once, from any state that meets its inputs' bounds, and replays its effect each time it runs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from .cuts import Element, Limb, prove_cut
from .graph import Node, is_computed_from_public
from .hints import Located, Place, Step
from .likeness import likeness
from .machine import Cell, Machine
from .refusal import Obligation, Refusal
from .x86 import execute

MOST_INSTRUCTIONS = 400_000  # in one step, and in the code between a function's steps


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
        return all(machine.cells.get(cell) is node for cell, node in self.assumed.items())

    def replay(self, machine: Machine) -> None:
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
    name = f".L{function}_{label}"
    if name not in machine.image.labels:
        raise Refusal(Obligation.HINT, f"a hint names the label {name}, which the code lacks")
    return machine.image.labels[name]


@contextmanager
def proving(result: Element, claim: str) -> Iterator[None]:
    """A refusal gets the claim and, if it names no instruction, one that wrote the result."""
    try:
        yield
    except Refusal as refusal:
        written_at = next((word.address for word, _, _ in result.limbs if word.address), None)
        raise Refusal(refusal.obligation, f"in {claim}, {refusal.reason}", refusal.address or written_at) from None


def prove_claims(step: Step, elements: Mapping[str, Element], prime: int) -> int:
    """Proves each result from the inputs and the results before it. Returns the count of obligations."""
    proved = {located.name: elements[located.name] for located in step.inputs}
    obligations, settled = 0, dict[Hashable, int]()
    for result in step.results:
        if result.claim is None:
            raise Refusal(Obligation.HINT, f"the hints do not say what {result.name} is")
        if missing := set(result.claim.names) - set(proved):
            raise Refusal(Obligation.HINT, f"{result.name} is defined from {min(missing)}, which is not known")
        cut = elements[result.name]
        with proving(cut, f"{result.name} = {result.claim}"):
            if (like := likeness(cut, result.claim, proved)) not in settled:
                settled[like] = prove_cut(cut, result.claim, proved, prime)
        obligations += settled[like]
        proved[result.name] = cut
    return obligations


def prove_step(
    step: Step,
    caller: Machine,
    function: str,
    target: str,
    prime: int,
    prove_results: Callable[[Step, Mapping[str, Element], int], int] = prove_claims,
) -> ProvedStep:
    machine = Machine(caller.image, caller.buffers, caller)
    machine.pc = caller.pc

    def limb_at(place: Place) -> Limb:
        return machine.get(place.cell(machine)), place.start, place.width

    def element(located: Located, limbs: list[Limb]) -> Element:
        if not located.form.fits([width for _, _, width in limbs]) or located.name in elements:
            raise Refusal(Obligation.HINT, f"{located.name} is named twice, or does not fit its places")
        return Element(located.form, tuple(limbs))

    elements: dict[str, Element] = {}
    for located in step.inputs:
        for place in located.places:
            machine.treat_as_secret(place.cell(machine))
        elements[located.name] = element(located, [limb_at(place) for place in located.places])

    waiting: defaultdict[int, list[Place]] = defaultdict(list)
    for place in (place for result in step.results for place in result.places):
        if place.label is not None:
            waiting[label_address(machine, function, place.label)].append(place)
    end = None if step.end is None else label_address(machine, function, step.end)
    found: dict[Place, Limb] = {}
    for executed in range(MOST_INSTRUCTIONS):
        if machine.pc is not None and machine.pc in waiting:
            found.update((place, limb_at(place)) for place in waiting.pop(machine.pc))
        if machine.pc is None or (executed and machine.pc == end):
            break
        execute(machine, target)
    if machine.pc != end or waiting:
        raise Refusal(Obligation.HINT, "a step does not reach its end, or one of its labels", caller.pc)

    for result in step.results:
        limbs = [found[place] if place.label else limb_at(place) for place in result.places]
        elements[result.name] = element(result, limbs)
    obligations = prove_results(step, elements, prime)

    assigns: dict[Cell, Node | None] = {}
    copies: dict[Cell, Cell] = {}
    for cell in machine.written:
        node = machine.cells[cell]
        if node in machine.origins:
            copies[cell] = machine.origins[node]
        else:
            assigns[cell] = node if node and node.public else None
    flags = machine.flags if all(map(is_computed_from_public, machine.flags.values())) else {}
    return ProvedStep(machine.assumed, assigns, copies, flags, machine.buffer_reads, machine.touched, end, obligations)
