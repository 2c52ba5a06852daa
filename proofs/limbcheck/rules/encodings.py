"""What the judges of points over a prime share: numbers and bits in byte strings, and the root that a bit picks."""

from collections.abc import Iterable
from dataclasses import replace

from ..arithmetic.forms import BIT, Form, any_bits
from ..contracts.hints import Located, Place
from ..contracts.operations import RETURNED
from ..engine.run import Limbs, Run
from ..fields.abbreviations import Abbreviations
from ..fields.polynomials import Polynomial, variable
from ..machine.graph import Node
from ..refusal import Obligation
from .programs import Abbreviating
from .ranges import RangeCheck
from .square_roots import tonelli_shanks


def bits_of(run: Run, buffer: str, first: int, width: int) -> Node:
    """These bits of the buffer, as it now is. They lie in one byte."""
    return run.machine.graph.bits(run.machine.get((buffer, first // 64 * 8)), first % 64, width)


def words_of(run: Run, buffer: str, places: Iterable[int], without_top: bool = False) -> Limbs:
    """The number in the bytes at these places, least significant first. Its top bit may be left out."""
    *lower, top = places
    octets = [*(bits_of(run, buffer, 8 * at, 8) for at in lower), bits_of(run, buffer, 8 * top, 8 - without_top)]
    return tuple(run.machine.graph.join(octets[i : i + 8]) for i in range(0, len(octets), 8))


def _form_of(words: Limbs) -> Form:
    """Any number in such words."""
    return any_bits([word.width for word in words])


class Encodings:
    """Names the parts of the arguments for the steps, and finds what the parts of the results mean."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._fits: dict[Limbs, Polynomial] = {}

    def number(self, name: str, words: Limbs) -> Polynomial:
        """A variable for these words of an argument."""
        self._run.known[words] = _form_of(words), variable(self._run.field, name)
        return self._run.known[words][1]

    def bit(self, name: str, buffer: str, at: int) -> Polynomial:
        """Likewise for one bit."""
        return self.number(name, (bits_of(self._run, buffer, at, 1),))

    def coordinate(self, name: str, words: Limbs) -> tuple[Polynomial, Polynomial]:
        """Its variable, and one for whether it is below p."""
        self._fits[words] = variable(self._run.field, f"{name} < p")
        return self.number(name, words), self._fits[words]

    def range_check(self) -> RangeCheck:
        """The role that tests the coordinates, which all have one length."""
        return RangeCheck(self._run, _form_of(next(iter(self._fits))), self._fits)

    def canonical(self, what: str, words: Limbs) -> Polynomial:
        """Establishes that the words are a proved element below p, and gives its meaning."""
        return self._run.meaning(Located(what, replace(_form_of(words), most=self._run.field.size - 1), ()), words)

    def written_bit(self, what: str, buffer: str, at: int) -> Polynomial:
        """Likewise for one bit of a result."""
        return self._run.meaning(Located(what, BIT, ()), (bits_of(self._run, buffer, at, 1),))

    def require_status(self, test: Polynomial, faults: str) -> None:
        """Establishes that -1 is returned where the test is zero, and 0 elsewhere."""
        status = Located(RETURNED, Form((0,), (-1,), (0,)), (Place(self._run.contract.isa.result, 0, 0, 32),))
        is_right = self._run.meaning(status) == -test.is_zero()
        Obligation.RESULT.require(is_right, f"the return value is not -1 for {faults}, and else 0")


class WithParity(Abbreviating):
    """Plain steps, where the lowest bit of a canonical output is known to be that element's parity."""

    def __init__(self, run: Run) -> None:
        super().__init__(run, Abbreviations(run.field))

    @staticmethod
    def parity(element: Polynomial) -> Polynomial:
        """1 if its least residue is odd, and 0 if that is even."""
        return element.mapped("isodd")

    def record(self, located: Located, meaning: Polynomial) -> None:
        """The limbs' sum is then the least residue itself, and all but the first have even weights."""
        form, limbs = located.form, self.run.record(located, meaning)
        is_least = not form.montgomery and form.least_sum >= 0 and form.greatest_sum < self.field.size
        if is_least and form.shifts[0] == 0 and all(form.shifts[1:]) and limbs[0].width > 1:
            self.run.known[(self.run.machine.graph.bits(limbs[0], 0, 1),)] = BIT, self.parity(meaning)

    def root(self, u: Polynomial, v: Polynomial | int, is_odd: Polynomial) -> tuple[Polynomial, Polynomial]:
        """For v that is not 0: r, and whether v r^2 = u, which it is if u / v is a square.

        p is odd, so of two roots one is even and the other odd. r is the one that the bit asks for, unless it is 0.
        """
        short = self.names.short
        root = tonelli_shanks(u, v, short)
        even = short(root - 2 * self.parity(root) * root)
        return short(even - 2 * is_odd * even), short(v * root**2 - u).is_zero()
