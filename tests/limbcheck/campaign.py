"""Mutates the committed output, and compares the checker's verdict on each mutant with what it does on the CPU.

`python -m tests.limbcheck.campaign COUNT [SEED]` prints the figures.
"""

import functools
import json
import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from difflib import unified_diff

from limbcheck.command.proving import check_function
from limbcheck.contracts.signatures import signatures
from limbcheck.isa.x86.instructions import execute
from limbcheck.isa.x86.operands import VECTORS_DIRTY
from limbcheck.machine.graph import const, pointer
from limbcheck.machine.state import REALIGNED_AT, SP, Machine
from limbcheck.objects.image import ObjectFile
from limbcheck.refusal import Obligation, Refusal, Unreadable
from limbcheck.reports.statement import describe
from tests.limbcheck import mutations
from tests.limbcheck.oracle import ARGUMENTS, Oracle
from tests.limbcheck.subjects import committed_file
from tests.native.harness import TARGET_FEATURES
from tests.native.machines import cpu_features

TARGETS = ("maa", "mxaa", "maax", "avx2")
SAFETY = {
    Obligation.CONSTANT_TIME,
    Obligation.MEMORY,
    Obligation.CONVENTION,
    Obligation.INSTRUCTION_SET,
    Obligation.WIPING,
}
UNSOUND = "UNSOUND: accepted, but wrong on the CPU"
UNSEEN = "UNSOUND: accepted, and the changed parameter is not printed"
UNCOUNTED = "not counted: refused, perhaps only for a misplaced hint"


@dataclass
class Figures:
    outcomes: Counter = field(default_factory=Counter)
    kinds: Counter = field(default_factory=Counter)  # of the mutants that count
    unsound: list = field(default_factory=list)

    def __str__(self):
        tables = (sorted(self.outcomes.items()), self.kinds.most_common())
        lines = [
            f"{count:6}  {name}" for table in tables for name, count in [*table, ("in all", sum(dict(table).values()))]
        ]
        return "\n".join([*lines, *self.unsound])


class Original:
    def __init__(self, subject):
        self.subject = subject
        operation = subject.entry["operation"]
        self.calls = 8 if operation.startswith("scalarmult") else 100 if operation in ("inv", "sqrt") else 1000

    @functools.cached_property
    def code(self):
        return self.subject.assemble()

    @functools.cached_property
    def oracle(self):
        return Oracle(self.subject, self.calls)

    @functools.cached_property
    def outputs(self):
        outputs = self.oracle.run(self.code, self.subject.symbol)
        assert outputs, f"{self.subject.symbol} is wrong on the CPU before any mutation"
        return outputs

    @functools.cached_property
    def dataflow(self):
        return dataflow(self.subject, self.code)


def dataflow(subject, code):
    """A hash of the expressions that straight-line code leaves in its outputs, up to the order of operands."""
    contract, image = subject.read_contract(), ObjectFile(code)
    signature = signatures(contract, contract.functions[subject.symbol])[0]
    machine = Machine(image, signature.buffers, None)
    machine.pc = image.exported[subject.symbol]
    machine.cells.update({SP: pointer("stack", 0), REALIGNED_AT: const(0), VECTORS_DIRTY: const(0)})
    machine.cells.update({(register, 0): pointer(name, 0) for register, name in signature.pointers.items()})
    cells = [place.cell(machine) for located in signature.inputs for place in located.places]
    inputs = {machine.get(cell): cell for cell in cells}
    while machine.pc is not None:
        execute(machine, contract.target)

    @functools.cache
    def digest(node):
        args = [digest(arg) for arg in node.args]
        if node.op in ("add", "carry", "mul", "mulhi", "and", "or", "xor"):
            args.sort()
        return hash((node.op, node.width, str(node.n), inputs.get(node), *args))

    return [digest(machine.get(place.cell(machine))) for located in signature.results for place in located.places]


def only_moved_past_independent_code(before, after):
    old, new = before.code.splitlines(), after.code.splitlines()
    if sorted(old) != sorted(new) or old == new:
        return False
    first, *_, last = (i for i in range(len(old)) if old[i] != new[i])
    return all(line.endswith(":") or mutations.are_independent(old[first], line) for line in old[first + 1 : last + 1])


def explain_survivor(original, mutant, kind, code):
    subject = original.subject
    if kind is mutations.contract:
        if describe(mutant.read_contract()) == describe(subject.read_contract()):
            return UNSEEN
        if not Oracle(mutant, original.calls // 4).run(code, mutant.symbol):
            return UNSOUND
        return "accepted: the code meets the changed contract too, and the change is printed"
    if not (outputs := original.oracle.run(code, mutant.symbol)):
        return UNSOUND
    if kind is mutations.hint:
        return "accepted: same code, and the changed hint is true as well"
    if outputs != original.outputs:
        return "accepted: other limbs for the same element, within the bounds"
    if only_moved_past_independent_code(subject, mutant):
        return "accepted: an instruction moved past independent ones"
    if not subject.entry.get("steps") and dataflow(mutant, code) == original.dataflow:
        return "accepted: same dataflow, up to the order of operands"
    return "accepted: same output words on every input tried, by other code"


def explain_refusal(original, mutant, kind, code, obligation):
    if kind not in mutations.OF_CODE:
        return f"refused: corrupt {kind.__name__}"
    if obligation in SAFETY:
        return f"refused: {obligation}"
    if obligation == Obligation.HINT:
        return UNCOUNTED
    if not original.oracle.run(code, mutant.symbol, original.calls // 4):
        return f"refused: {obligation}, and wrong on the CPU"
    if mutant.entry.get("steps"):
        return UNCOUNTED
    return f"refused: {obligation}, with no hints; the inputs tried show no fault"


def judge(original, mutant, kind):
    """The outcome in words, or None if the mutant does not assemble or assembles to what it was."""
    try:
        code = mutant.assemble() if kind in mutations.OF_CODE else original.code
    except Unreadable:
        return None
    if kind in mutations.OF_CODE and code == original.code:
        return None
    try:
        obligation = check_function(code, mutant.read_contract(), mutant.symbol).failed
    except Refusal as refusal:
        obligation = refusal.obligation
    except Unreadable:
        obligation = Obligation.CONTRACT
    if obligation:
        return explain_refusal(original, mutant, kind, code, obligation)
    return explain_survivor(original, mutant, kind, code)


def originals(names, operations=ARGUMENTS):
    targets = [target for target in TARGETS if set(TARGET_FEATURES[target]) <= cpu_features()]
    files = [committed_file(name, target) for name in names for target in targets]
    return [Original(file[operation]) for file in files for operation in operations if operation in file]


def run_campaign(pool, count, seed):
    """Takes the kinds of mutation in turn, until `count` different mutants have counted."""
    rng, figures, seen = random.Random(seed), Figures(), set()
    weights = [1 if original.subject.entry.get("steps") else 6 for original in pool]
    # Jumps and hints occur only in the long functions, so fewer of those are tried.
    turns = [*mutations.KINDS, *(kind for kind in mutations.OF_CODE if kind is not mutations.jump)]
    attempts = iter(range(100 * count))
    while (turn := figures.kinds.total()) < count:
        assert next(attempts, None) is not None, f"the output offers too few mutants of some kind\n{figures}"
        kind, [original] = turns[turn % len(turns)], rng.choices(pool, weights)
        mutant = kind(original.subject, rng)
        if mutant in (None, original.subject):
            continue
        key = hash((mutant.source, json.dumps(mutant.contract)))
        if key in seen or not (outcome := judge(original, mutant, kind)):
            continue
        seen.add(key)
        figures.outcomes[outcome] += 1
        figures.kinds[kind.__name__] += outcome != UNCOUNTED
        if outcome in (UNSOUND, UNSEEN):
            figures.unsound.append(f"{mutant.symbol}: {outcome}\n{difference(original.subject, mutant)}")
    return figures


def difference(before, after):
    texts = ((subject.source + json.dumps(subject.contract, indent=1)).splitlines() for subject in (before, after))
    return "\n".join(unified_diff(*texts, lineterm="", n=1))


if __name__ == "__main__":
    figures = run_campaign(originals(["p25519", "p448"]), int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
    print(figures)
    sys.exit(bool(figures.unsound))
