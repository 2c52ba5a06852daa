"""One batch of Bernstein and Yang's divsteps, in the half-delta variant. docs/inversion.md describes the method."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from .. import roles
from ..ir import Block, Function, Memory, Value
from ..ir.hints import Form, Hint, Spot, word_form
from ..mathematics.divsteps import steps_needed

RUN = 20  # the most divsteps on one pair of packed words, and the bit at which their first matrix entry lies
_SECOND_ENTRY = 42
_LONGEST_BATCH = 3 * RUN
_LARGEST_TOP = 3 << 60  # a batch's product of such a top limb still fits a signed word
DoubleWord = tuple[Value, Value]


@dataclass(frozen=True)
class Schedule:
    """So many batches of `width` divsteps, on signed numbers in so many limbs of `width` bits."""

    prime: int
    batches: int
    width: int
    limbs: int

    @property
    def top(self) -> int:
        """Each update lets d and e grow by p. Their top limbs are from -top to top - 1."""
        return ((self.batches + 2) * self.prime >> self.width * (self.limbs - 1)) + 1

    @property
    def form(self) -> Form:
        bounds = ((0, (1 << self.width) - 1),) * (self.limbs - 1) + ((-self.top, self.top - 1),)
        return Form(tuple(self.width * i for i in range(self.limbs)), bounds)

    @property
    def runs(self) -> list[int]:
        count = -(-self.width // RUN)
        return [(self.width + i) // count for i in range(count)]

    def digits(self, number: int, balanced: bool = False) -> list[int]:
        """Balanced digits may be negative, so that most digits of a prime near a power of two are 0."""
        offset, digits = balanced << self.width - 1, []
        for _ in range(self.limbs - 1):
            number, digit = divmod(number + offset, 1 << self.width)
            digits.append(digit - offset)
        return [*digits, number]


def schedule_for(prime: int) -> Schedule:
    """The fewest batches, then the fewest limbs, then the fewest divsteps."""
    needed = steps_needed(prime)
    batches = -(-needed // _LONGEST_BATCH)
    widths = range(-(-needed // batches), _LONGEST_BATCH + 1)
    options = (Schedule(prime, batches, width, limbs) for limbs in range(2, 20) for width in widths)
    return next(option for option in options if option.top <= _LARGEST_TOP)


class State:
    """Where the state is in the frame. The matrix is yet to be applied. The word for delta holds -1/2 - delta."""

    def __init__(self, function: Function, schedule: Schedule) -> None:
        self.schedule = schedule
        self.forms = {"delta": word_form(1), "matrix": word_form(4)} | dict.fromkeys("fgde", schedule.form)
        self.slots = {name: function.slot(8 * len(form.shifts)) for name, form in self.forms.items()}

    def words(self, name: str) -> list[Memory]:
        return [self.slots[name] + 8 * i for i in range(len(self.forms[name].shifts))]

    def hint(self, name: str, prefix: str = "", claim: str = "") -> Hint:
        return Hint(prefix + name, self.forms[name], tuple(map(Spot, self.words(name))), claim)

    def load(self, block: Block, name: str) -> list[Value]:
        return [block.load(word) for word in self.words(name)]

    def store(self, block: Block, name: str, values: Sequence[Value]) -> None:
        for word, value in zip(self.words(name), values, strict=True):
            block.store(word, value)


def batch(state: State) -> Block:
    """Applies the last batch's matrix, and finds the next. Divsteps wait on each other, so the two are interleaved."""
    block, runs = Block(hinted=True, role=roles.DIVSTEPS), state.schedule.runs
    block.inputs += map(state.hint, state.forms)
    block.note = "the lowest limbs of the matrix times (f, g)"
    updates = chain(_update(block, state, "fg", "fg"), _update(block, state, "de", "de"))
    low = [limb for limb in islice(updates, 4) if limb]
    units, packed = 4 * state.schedule.limbs - 4, _Packed(block, *state.load(block, "delta"))
    product: Sequence[Value] = ()
    for run, length in enumerate(runs):
        block.note = f"{length} divsteps on packed words, beside more limbs of the new f, g, d and e"
        done = sum(runs[:run])
        packed.pack(low, done, length)
        _name(block, f"packed{run}_0", packed.words)
        for i in range(1, length + 1):
            packed.divstep()
            _name(block, f"packed{run}_{i}", packed.words)
            list(islice(updates, (done + i) * units // sum(runs) - (done + i - 1) * units // sum(runs)))
        block.note = "their matrix"
        matrix = packed.unpack()
        _name(block, f"matrix{run}", matrix)
        if run + 1 < len(runs):
            low = _transformed(block, matrix, *low)
            _name(block, f"low{run + 1}", low)
        product = _times(block, matrix, product) if product else matrix
    state.store(block, "matrix", product)
    state.store(block, "delta", packed.words[:1])
    block.results += [state.hint(name, "new_") for name in state.forms]
    return block


def last_update(state: State) -> Block:
    block = Block(hinted=True, role=roles.DIVSTEPS_LAST_UPDATE, note="f and d after the last matrix")
    block.inputs += map(state.hint, state.forms)
    list(chain(_update(block, state, "fg", "f"), _update(block, state, "de", "d")))
    block.results += [state.hint(name, "new_") for name in "fd"]
    return block


def _name(block: Block, name: str, words: Sequence[Value]) -> None:
    block.results.append(Hint(name, word_form(len(words)), tuple(map(Spot, words))))


def _times_word(block: Block, first: Value, second: Value) -> Value:
    return block.emit("mul_low", ["word"], first, second)[0]


def _transformed(block: Block, matrix: Sequence[Value], first: Value, second: Value) -> list[Value]:
    rows = matrix[:2], matrix[2:]
    return [block.add(_times_word(block, x, first), _times_word(block, y, second)) for x, y in rows]


def _times(block: Block, later: Sequence[Value], earlier: Sequence[Value]) -> list[Value]:
    (u, q), (v, r) = (_transformed(block, later, earlier[i], earlier[i + 2]) for i in (0, 1))
    return [u, v, q, r]


class _Packed:
    """The low bits of f and g share a word each with their row of the matrix. f is odd, and held without its bit 0."""

    def __init__(self, block: Block, delta: Value) -> None:
        self.block = block
        self.words = [block.pure("copy", delta)]

    def _field(self, word: Value, start: int, width: int) -> Value:
        """So many bits of a word, as a signed number."""
        above = 64 - start - width
        raised = self.block.pure("shl", word, number=above) if above else word
        return self.block.pure("sar", raised, number=64 - width)

    def pack(self, low: Sequence[Value], done: int, length: int) -> None:
        f = self.block.add(self._field(low[0], done + 1, RUN - 1), 1 << RUN + length - 1)
        g = self.block.add(self._field(low[1], done, RUN), 1 << _SECOND_ENTRY + length)
        self.words = [self.words[0], f, g]

    def divstep(self) -> None:
        """With both halved, (g + f) / 2 is their sum plus 1, and (g - f) / 2 is the same with f complemented."""
        block, (delta, f, g) = self.block, self.words
        positive = block.pure("sar", delta, number=63)
        addend, reflected = block.pure("xor", f, positive), block.pure("xor", positive, delta)
        half_g, odd = block.emit("halve", ["word", "carry"], g)
        (addend,) = block.emit("keep", ["word"], odd, addend, block.constant(0))
        (reflected,) = block.emit("keep", ["word"], odd, reflected, delta)
        g = block.add(addend, half_g, odd)
        (swaps,) = block.emit("below", ["carry"], reflected, delta)
        (f,) = block.emit("select", ["word"], swaps, half_g, f)
        self.words = [block.add(reflected, -1), f, g]

    def unpack(self) -> list[Value]:
        """Adding half of a field's weight first makes up for what the fields below it have borrowed."""
        entries = []
        for word, dropped in zip(self.words[1:], (1, 0), strict=True):
            first, second = RUN - dropped, _SECOND_ENTRY - dropped
            for start, end in ((first, second), (second, 64)):
                entries.append(self._field(self.block.add(word, 1 << start - 1), start, end - start))
        return entries


def _accumulate(block: Block, total: DoubleWord | None, first: Value, second: Value) -> DoubleWord:
    low, high = block.emit("mul_signed", ["word", "word"], first, second)
    if total is None:
        return low, high
    low, carry = block.emit("add", ["word", "carry"], total[0], low)
    return low, block.add(total[1], high, carry)


def _update(block: Block, state: State, pair: str, wanted: str) -> Iterator[Value | None]:
    """The matrix times a pair, over 2^width, in place. Pauses after each column of each row, with the limb it gave.

    A multiple of p clears the lowest column of d and e. That of f and g is 0 already.
    """
    schedule, matrix = state.schedule, state.load(block, "matrix")
    width, prime = schedule.width, schedule.prime
    mask, inverse = block.constant((1 << width) - 1), -pow(prime, -1, 1 << width) % (1 << width)
    digits = schedule.digits(prime if pair == "de" else 0, balanced=True)
    carries: dict[str, DoubleWord] = {}
    multiples: dict[str, Value] = {}
    for i, (x, y, digit) in enumerate(zip(*(state.load(block, name) for name in pair), digits, strict=True)):
        for name, row in zip(wanted, (matrix[:2], matrix[2:]), strict=False):
            total = _accumulate(block, _accumulate(block, carries.get(name), x, row[0]), y, row[1])
            if digit and i == 0:
                multiple = total[0] if inverse == 1 else _times_word(block, total[0], block.constant(inverse))
                multiples[name] = block.pure("and", multiple, mask)
            if digit:
                total = _accumulate(block, total, block.constant(digit), multiples[name])
            limb = block.pure("and", total[0], mask) if i else None
            if limb:
                block.store(state.words(name)[i - 1], limb)
            carries[name] = block.pure("funnel", *total, number=width), block.pure("sar", total[1], number=width)
            if i + 1 == schedule.limbs and name == wanted[-1]:
                for each in wanted:
                    block.store(state.words(each)[i], carries[each][0])
            yield limb
