"""Proves a function's Windows x64 entry: it must hand its arguments to the System V body that is already proved.

With LIMBSMITH_WINDOWS_ABI, a source has such entries after the bodies, whose bytes stay the same.
"""

from ...machine.graph import Node
from ...machine.precautions import Precautions
from ...machine.state import SP, Cell, Machine
from ...objects.image import ObjectFile
from ...objects.names import check_second_names
from ...refusal import Obligation, Refusal
from ..base import Isa
from . import control
from .decoding import decode
from .operands import REGISTER_LANES, Operands

_ARGUMENTS: list[Cell] = [(name, 0) for name in ("rcx", "rdx", "r8", "r9")]
_ARGUMENTS += [("stack", offset) for offset in range(40, 176, 8)]  # above the return address and four spare words
_KEPT: list[Cell] = [(name, 0) for name in ("rdi", "rsi")]  # beyond those that System V keeps
_KEPT += [(f"ymm{number}", lane) for number in range(6, 16) for lane in (0, 1)]
_SYSTEM_V_SCRATCH = ("rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11")
_MOST_INSTRUCTIONS = 1000


def prove_entry(isa: Isa, image: ObjectFile, proved: ObjectFile, symbol: str, count: int, has_vectors: bool) -> None:
    """`proved` is the object without that macro, in which the symbol is proved. `image` is the one with it."""
    if image.exported.keys() != proved.exported.keys() or image.exported[symbol] < 0 or not image.extends(proved):
        raise Refusal(Obligation.CONVENTION, "the symbols, code or constants are not those that were proved")
    check_second_names(image, symbol)
    machine = Machine(image, {}, None)  # with no buffers, the entry can touch only its own frame
    given = _ARGUMENTS[: max(4, count)]
    kept_by_both = isa.enter(machine, symbol, {cell: f"argument {i}" for i, cell in enumerate(given) if i >= 4})
    arguments = {own: machine.get(cell) for own, cell in zip(isa.arguments, given, strict=False)}
    kept = {cell: machine.get(cell) for cell in _KEPT}
    results = []
    for _ in range(_MOST_INSTRUCTIONS):
        if machine.pc == proved.exported[symbol]:
            results.append(_run_body(machine, arguments, has_vectors))
        elif machine.pc is not None:
            isa.execute(machine)
    if machine.pc is not None or results != [machine.get(("rax", 0))]:
        raise Refusal(Obligation.CONVENTION, "the body is not called once, with its result returned")
    for (name, lane), value in kept.items():
        if machine.get((name, lane)) is not value:
            raise Refusal(Obligation.CONVENTION, f"%{name.replace('ymm', 'xmm')} is not restored")
    # The body may leave secrets in the registers, so its claims on timing bind the entry too.
    isa.check_return(machine, kept_by_both, Precautions(listed_instructions=True, sets_timing_mode=True))


def _run_body(machine: Machine, arguments: dict[Cell, Node], has_vectors: bool) -> Node:
    """All that a proved body may do to its caller. Returns what it leaves in rax."""
    assert machine.pc is not None
    top = machine.get(SP)
    for (name, offset), argument in arguments.items():
        cell, place = ((top.region, top.n + offset), f"{offset}(%rsp)") if offset else ((name, 0), f"%{name}")
        if machine.get(cell) is not argument:
            raise Refusal(Obligation.CONVENTION, f"the body is not given its argument in {place}")
    for name in _SYSTEM_V_SCRATCH:
        machine.put((name, 0), None)
    if has_vectors:  # no instruction of another target touches these
        for number in range(32):
            machine.put((f"k{number % 8}", 0), None)
            for lane in range(REGISTER_LANES):
                machine.put((f"ymm{number}", lane), None)
    machine.flags = {}
    control.return_(Operands(machine, decode(machine.image, machine.pc)))
    return machine.get(("rax", 0))
