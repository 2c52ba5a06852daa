"""Proves one batch. It applies the matrix (u, v; q, r) of the n divsteps before it,

    2^n f' = u f + v g        2^n d' = u d + v e + m p, for some |m| <= 2^n

and likewise g' and e' from the second row. Then it finds the matrix of n more, from the lowest limbs of f' and g'.
Each hinted word is proved from earlier ones, which may have any values within their bounds.
"""

from collections.abc import Mapping, Sequence
from itertools import count, takewhile

from ...arithmetic.algebra import Algebra
from ...arithmetic.atoms import Atoms, Poly, combine
from ...arithmetic.congruence import expand, prove_congruent
from ...arithmetic.cuts import Element, weighted
from ...arithmetic.solver import Solver
from ...contracts.hints import Step
from ...machine.graph import Graph, Node, unknown
from ...refusal import Obligation, Refusal
from .state import LAST_STATE, NEW_STATE, STATE, in_whole_words, require, state_form
from .words import LONGEST_RUN, follows, packs, steps_once, unpacks


def prove_batch(step: Step, elements: Mapping[str, Element], prime: int) -> int:
    """Establishes both updates and the next matrix. Returns the count of obligations."""
    batch = _Batch(step, elements, prime, NEW_STATE)
    batch.update("fg", "fg")
    batch.update("de", "de")
    batch.divsteps()
    return batch.obligations


def prove_last_update(step: Step, elements: Mapping[str, Element], prime: int) -> int:
    """Establishes the first row of both updates, since only f and d are still needed."""
    batch = _Batch(step, elements, prime, LAST_STATE)
    batch.update("fg", "f")
    batch.update("de", "d")
    return batch.obligations


class _Cut:
    """Reads words as polynomials in some others, which may have any values within their bounds."""

    def __init__(self, *groups: Sequence[tuple[Node, int, int]]) -> None:
        self.atoms, self._graph = Atoms(), Graph(simplify=True)
        self._replace: dict[Node, Node] = {}
        self.groups: list[list[Poly]] = []
        inputs = {}
        for group in groups:
            self.groups.append([self.atoms.new(low, high) for _, low, high in group])
            for (word, _, _), atom in zip(group, self.groups[-1], strict=True):
                self._replace[word] = unknown()
                inputs[self._replace[word]] = atom
        self.algebra = Algebra(self.atoms, inputs)

    def nodes(self, words: Sequence[Node]) -> list[Node]:
        """The words as expressions that stop at the free ones."""
        return self._graph.rebuild(words, self._replace)

    def transformed(self, matrix: Sequence[Poly], column: Sequence[Poly]) -> list[Poly]:
        """The matrix (u, v, q, r) times a column of two."""
        rows = matrix[:2], matrix[2:]
        return [combine(*((1, self.atoms.multiply(x, y)) for x, y in zip(row, column, strict=True))) for row in rows]

    def wrap_to(self, words: Sequence[Node], expected: Sequence[Poly]) -> bool:
        """Whether the words are those polynomials modulo 2^64."""
        pairs = zip(self.nodes(words), expected, strict=True)
        return not any(expand(self.atoms, combine((1, self.algebra.residue(x)), (-1, y)), 1 << 64) for x, y in pairs)


def _entries(matrix: Sequence[Node], steps: int) -> list[tuple[Node, int, int]]:
    """Each with the bounds that it keeps after so many divsteps."""
    return [(entry, -1 << steps, 1 << steps) for entry in matrix]


class _Batch:
    """One step's hinted words. `runs` has the number of divsteps in each of its runs."""

    def __init__(self, step: Step, elements: Mapping[str, Element], prime: int, outputs: Sequence[str]) -> None:
        self.elements = elements
        self.prime = prime
        self.form = state_form(step.inputs, STATE)
        self.steps = self.form.shifts[1]
        self.obligations = 0
        require(state_form(step.outputs, outputs) == self.form, "a batch keeps the form of its state")
        require(all(map(in_whole_words, step.results)), "a batch's hints name whole words")
        # Run j names its state after i divsteps packed{j}_{i}.
        lengths = (next(i for i in count() if f"packed{run}_{i + 1}" not in elements) for run in count())
        self.runs = list(takewhile(bool, lengths))

    def words(self, name: str, length: int = 0) -> list[Node]:
        """Those of the hint with this name, which by default has as many as f."""
        length = length or len(self.form.shifts)
        limbs = self.elements[name].limbs if name in self.elements else ()
        require(len(limbs) == length, f"a batch needs a hint called {name}, of {length} words")
        return [word for word, _, _ in limbs]

    def check(self, proved: bool, words: Sequence[Node], reason: str, failed: Obligation = Obligation.RESULT) -> None:
        """Counts an obligation. If it is not proved, refuses at the instruction that gave the last word."""
        self.obligations += 1
        if not proved:
            raise Refusal(failed, reason, words[-1].address)

    def divsteps(self) -> None:
        """Establishes that new_delta and new_matrix are those of n divsteps from delta, new_f and new_g."""
        in_runs = sum(self.runs) == self.steps and max(self.runs) <= LONGEST_RUN
        require(in_runs, f"a batch has {self.steps} divsteps, in runs of up to {LONGEST_RUN}")
        (delta,), matrices = self.words("delta", 1), list[list[Node]]()
        low = [self.words(name)[0] for name in ("new_f", "new_g")]
        for run in range(len(self.runs)):
            if run:
                low = self._low_words(run, low, matrices[-1])
            delta, matrix = self._run(run, delta, low)
            matrices.append(matrix)
        stored = self.words("new_delta", 1)
        self.check(stored == [delta], stored, "the batch does not keep its last delta")
        self._product(matrices)

    def _low_words(self, run: int, before: list[Node], matrix: list[Node]) -> list[Node]:
        """Establishes a later run's low words: after i divsteps, 2^i f and 2^i g modulo the weight of limb 1."""
        low = self.words(f"low{run}", 2)
        cut = _Cut(_entries(matrix, self.runs[run - 1]), [(word, 0, 2**64 - 1) for word in before])
        self.check(cut.wrap_to(low, cut.transformed(*cut.groups)), low, f"run {run} starts from wrong low words")
        return low

    def _run(self, run: int, delta: Node, low: list[Node]) -> tuple[Node, list[Node]]:
        """Establishes a run's packing, divsteps and unpacking. Returns its last delta and its matrix."""
        state, done, length = self.words(f"packed{run}_0", 3), sum(self.runs[:run]), self.runs[run]
        packed = state[0] is delta and follows(packs, low, state[1:], done, length)
        self.check(packed, state, f"run {run} does not start from delta and the packed low bits of f and g")
        for i in range(1, length + 1):
            before, state = state, self.words(f"packed{run}_{i}", 3)
            self.check(follows(steps_once, before, state), state, f"step {i} of run {run} is not a divstep")
        matrix = self.words(f"matrix{run}", 4)
        self.check(follows(unpacks, state[1:], matrix), matrix, f"run {run} does not unpack its matrix")
        return state[0], matrix

    def _product(self, matrices: list[list[Node]]) -> None:
        """Establishes that new_matrix is the runs' product. No entry exceeds 2^n, so modulo 2^64 is enough."""
        product = self.words("new_matrix", 4)
        cut = _Cut(*map(_entries, matrices, self.runs))
        u, v, q, r = cut.groups[0]
        for matrix in cut.groups[1:]:
            (u, q), (v, r) = cut.transformed(matrix, (u, q)), cut.transformed(matrix, (v, r))
        self.check(cut.wrap_to(product, (u, v, q, r)), product, "the batch's matrix is not the product of its runs'")

    def update(self, pair: str, wanted: str) -> None:
        """Establishes that each `wanted` number of the pair, "fg" or "de", is updated by its row of the matrix.

        The top limb's bounds are not proved here. They follow from the size of the whole number.
        """
        form, scale = self.form, 1 << self.steps
        numbers = (list(zip(self.words(name), form.low, form.high, strict=True)) for name in pair)
        cut = _Cut(_entries(self.words("matrix", 4), self.steps), *numbers)
        solver, (matrix, *column) = Solver(cut.atoms), cut.groups
        for name, expected in zip(wanted, cut.transformed(matrix, [weighted(form, x) for x in column]), strict=False):
            words = self.words(f"new_{name}")
            *lower, top = cut.nodes(words)
            digits = [cut.algebra.value(node) for node in lower]
            in_range = all(solver.within(digit, 0, form.high[0], effort=0) for digit in digits)
            self.check(in_range, words, f"a limb of the new {name} may leave its range", Obligation.BOUNDS)
            error = combine((scale, weighted(form, [*digits, cut.algebra.signed(top)])), (-1, expected))
            if pair == "fg":  # 2^n divides both terms, so a smaller error is none
                exact = solver.within(error, 1 - scale, scale - 1, effort=0)
                self.check(exact, words, f"the new {name} is not the matrix times f and g: a term or a carry is wrong")
                continue
            try:
                prove_congruent(cut.atoms, solver, error, self.prime)
            except Refusal as refusal:
                reason = f"in the new {name}, the matrix times d and e, {refusal.reason}"
                raise Refusal(refusal.obligation, reason, refusal.address or words[-1].address) from None
            small = solver.within(error, -scale * self.prime, scale * self.prime, effort=0)
            self.check(small, words, f"{name} may grow by more than p", Obligation.BOUNDS)
