"""What a spec is written in. Everything here checks its arguments at once, so an error has the spec's line."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

from .chains.blocks import Chain, spec_line, whole_number
from .chains.shape import Shape, folds_by_digits, folds_well
from .errors import BadInput
from .fields.toeplitz import suits_toeplitz
from .groups import Group
from .primes import check_prime, parse_prime
from .targets import Target

MOST_LIMBS = 48
TABLE_BYTES = 48 << 10


@dataclass(frozen=True)
class Saturated:
    """One number in full 64-bit words."""

    words: int

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.words})"


@dataclass(frozen=True, repr=False)
class Montgomery(Saturated):
    """Full words that hold x * 2^(64 words) mod p. It suits any prime, and has its own reduction."""


@dataclass(frozen=True)
class Unsaturated:
    """Limbs of these widths, least significant first, each in a word or lane with room to spare."""

    widths: Sequence[int]

    def __repr__(self) -> str:
        widths = list(self.widths)
        if len(set(widths)) == 1:
            return f"Unsaturated({widths[:1]} * {len(widths)})"
        if len(set(widths[:-1])) == 1 and len(widths) > 3:
            return f"Unsaturated({widths[:1]} * {len(widths) - 1} + {widths[-1:]})"
        return f"Unsaturated({widths})"


@dataclass(frozen=True)
class Strategy:
    """How limb products are formed and gathered."""

    text: str
    saturated: bool = False
    columns: bool = False  # saturated: gather double-word columns, not one long number
    lower: int = 0  # Karatsuba: the limbs in the lower part
    upper: int = 0
    expand: bool = False  # carry the upper columns before they are folded
    levels: int = 0  # Toeplitz: how often the matrix is split
    thirds: bool = False  # Karatsuba on three parts


def mulSLDCC() -> Strategy:
    """Algorithms 4.2 and 4.3: row by row, on two carry chains where the target has them."""
    return Strategy("mulSLDCC()", saturated=True)


def mulSLa() -> Strategy:
    """Section 4.6: the halves of the word products are summed by column and folded, for reduceSL()."""
    return Strategy("mulSLa()", saturated=True, columns=True)


def schoolbook(expand: bool = False) -> Strategy:
    """Every limb times every limb. `expand` carries the upper columns first (Algorithm 6.1)."""
    return Strategy(f"schoolbook({'expand=True' if expand else ''})", expand=bool(expand))


def karatsuba(lower: int, upper: int, expand: bool = False) -> Strategy:
    """One level of Karatsuba's method, on parts with so many limbs."""
    lower, upper = (whole_number(part, "a part's limb count", 1, MOST_LIMBS) for part in (lower, upper))
    text = f"karatsuba({lower}, {upper}{', expand=True' if expand else ''})"
    return Strategy(text, lower=lower, upper=upper, expand=bool(expand))


def karatsuba3() -> Strategy:
    """Vector targets: Karatsuba's method on three like parts, in six products (Hisil, Egrice and Yassi, section 4)."""
    return Strategy("karatsuba3()", thirds=True)


def toeplitz(levels: int = 1) -> Strategy:
    """Vector targets: the product and its fold as one matrix, split so many times from four blocks into three."""
    return Strategy(f"toeplitz({levels})", levels=whole_number(levels, "the number of levels", 1, 3))


def mulUSL() -> Strategy:
    """The thesis's name for schoolbook() on 64-bit words."""
    return schoolbook()


def mulUSLa() -> Strategy:
    """The thesis's name for schoolbook(expand=True) on 64-bit words."""
    return schoolbook(expand=True)


# Each strategy has its squaring, which forms every cross product once.
sqrSLDCC, sqrSLa, sqrUSL, sqrUSLa = mulSLDCC, mulSLa, mulUSL, mulUSLa
LADDERS = ("thesis", "merged", "table", "hisil")
INVERSIONS = ("divsteps", "fermat")


@dataclass(frozen=True)
class Choice:
    """A target's layout and algorithms. The generator picks whatever is None."""

    layout: Saturated | Unsaturated
    multiply: Strategy | None = None
    square: Strategy | None = None
    reduce: Chain | None = None
    ladder: str | None = None
    where: str = "the generator's choice"
    stated: bool = False
    invert: str | None = None

    def shape(self, prime: int) -> Shape:
        if isinstance(self.layout, Unsaturated):
            return Shape(prime, tuple(self.layout.widths))
        lower = (64,) * (self.layout.words - 1)
        return Shape(prime, (*lower, prime.bit_length() - sum(lower)))


@dataclass(frozen=True)
class Export:
    """A function that a spec asks for. No targets means all that suit, and no bounds means the layout's own."""

    operation: str
    symbol: str | None
    targets: tuple[Target, ...]
    layout: Saturated | Unsaturated | None
    input: tuple[int, ...]
    output: tuple[int, ...]
    where: str


class Field:
    """The integers modulo a prime, given as a number or as text such as "2^255 - 19"."""

    def __init__(self, prime: str | int, name: str | None = None) -> None:
        if type(prime) not in (str, int) or not (name is None or isinstance(name, str)):
            raise BadInput('Field() takes a prime, as a whole number or as text such as "2^255 - 19", and a name')
        self.prime = parse_prime(prime) if isinstance(prime, str) else check_prime(prime)
        self.name = name
        self.choices: dict[Target, Choice] = {}
        self.batch_choices: dict[Target, Choice] = {}
        self.exports: list[Export] = []

    def exporting(self, exports: list[Export]) -> "Field":
        """A copy that has these exports in place of its own."""
        other = copy(self)
        other.exports = exports
        return other

    def layout(
        self,
        targets: Target | Sequence[Target],
        layout: Saturated | Unsaturated,
        *,
        multiply: Strategy | None = None,
        square: Strategy | None = None,
        reduce: Chain | None = None,
        ladder: str | None = None,
        invert: str | None = None,
    ) -> None:
        """States the layout for one target or several, and any of the algorithms."""
        choice = Choice(layout, multiply, square, reduce, ladder, spec_line(), stated=True, invert=invert)
        self._state(targets, choice, for_batches=False)

    def batch_layout(
        self,
        targets: Target | Sequence[Target],
        layout: Unsaturated,
        *,
        multiply: Strategy | None = None,
        square: Strategy | None = None,
        reduce: Chain | None = None,
    ) -> None:
        """States the layout inside a curve's batches. With n bits more than p has, it works modulo 2^n p."""
        choice = Choice(layout, multiply, square, reduce, where=spec_line(), stated=True)
        self._state(targets, choice, for_batches=True)

    def _state(self, targets: Target | Sequence[Target], choice: Choice, for_batches: bool) -> None:
        if isinstance(choice.layout, Unsaturated) and isinstance(choice.layout.widths, Sequence):
            choice = replace(choice, layout=Unsaturated(tuple(choice.layout.widths)))
        stated = self.batch_choices if for_batches else self.choices
        if not targets:
            raise BadInput("layout() needs at least one target")
        for target in targets if isinstance(targets, list | tuple) else [targets]:
            if not isinstance(target, Target):
                raise BadInput(f"{target!r} is not a target: use maa, mxaa, maax, avx2, avx512 or ifma, without quotes")
            if target in stated:
                raise BadInput(f"{target} already has a layout, from {stated[target].where}")
            modulus = batch_modulus(self.prime, target, choice) if for_batches else self.prime
            _check_layout(modulus, target, choice)
            _check_algorithms(modulus, target, choice)
            stated[target] = choice


def batch_modulus(prime: int, target: Target, choice: Choice) -> int:
    """p times the power of two that fills the limbs."""
    layout, bits = choice.layout, prime.bit_length()
    if target.lanes == 1 or not isinstance(layout, Unsaturated) or not isinstance(layout.widths, tuple):
        raise BadInput("batch_layout() takes a vector target, and Unsaturated() with a list of widths")
    extra = max(0, sum(whole_number(width, "a limb's width", 1, 64) for width in layout.widths) - bits)
    if extra and (extra >= layout.widths[-1] or (folds_well(prime) and not folds_well(prime << extra))):
        raise BadInput(f"the limb widths sum to {bits + extra}, which is too far above the {bits} bits of this prime")
    return prime << extra


def _check_layout(prime: int, target: Target, choice: Choice) -> None:
    layout, bits = choice.layout, prime.bit_length()
    if not isinstance(layout, Saturated | Unsaturated):
        raise BadInput("a layout is Saturated(words), Montgomery(words) or Unsaturated(widths)")
    if not isinstance(layout, Montgomery) and not (folds_well(prime) or (target.lanes == 4 and folds_by_digits(prime))):
        raise BadInput(
            f"p is not just below a power of two, so it needs Montgomery({-(-bits // 64)}) on a scalar target"
        )
    if isinstance(layout, Saturated):
        if target.lanes > 1:
            raise BadInput(f"{target} needs an Unsaturated layout")
        if layout.words != -(-bits // 64) or type(layout.words) is not int:
            raise BadInput(f"a prime of {bits} bits takes {-(-bits // 64)} words, not {layout.words!r}")
        return
    if not isinstance(layout.widths, tuple) or not 2 <= len(layout.widths) <= MOST_LIMBS:
        raise BadInput(f"Unsaturated() takes a list of 2 to {MOST_LIMBS} widths")
    total = sum(whole_number(width, "a limb's width", 1, 52 if target.has_madd else 64) for width in layout.widths)
    if total != bits:
        raise BadInput(f"the limb widths sum to {total}, but p has {bits} bits")
    shape = choice.shape(prime)
    pairs = ((i, j) for i in range(shape.count) for j in range(shape.count))
    if shape.column_shifts[shape.count] < bits or any(
        shape.shifts[i] + shape.shifts[j] < shape.column_shifts[i + j] for i, j in pairs
    ):
        raise BadInput("products of these limbs fall between columns: put wider limbs first, or spread them evenly")


def _check_algorithms(prime: int, target: Target, choice: Choice) -> None:
    saturated, shape = isinstance(choice.layout, Saturated), choice.shape(prime)
    if not isinstance(choice.reduce, Chain | None):
        raise BadInput("reduce= takes a chain, such as reduceSLPMP() or carry(0, to=5) + carry(0)")
    if choice.ladder is not None and (choice.ladder not in LADDERS or target.lanes == 1):
        raise BadInput(f"ladder= is for vector targets, and is one of {', '.join(map(repr, LADDERS))}")
    if choice.invert is not None and choice.invert not in INVERSIONS:
        raise BadInput(f"invert= is one of {', '.join(map(repr, INVERSIONS))}")
    strategies = [strategy for strategy in (choice.multiply, choice.square) if strategy is not None]
    for strategy in strategies:
        if not isinstance(strategy, Strategy):
            raise BadInput("multiply= and square= take a strategy, such as schoolbook() or mulSLDCC()")
        if strategy.saturated != saturated:
            raise BadInput(f"{strategy.text} does not suit the layout {choice.layout}")
        if target.has_madd and strategy != schoolbook():
            raise BadInput(f"{target} multiplies by schoolbook() only, not {strategy.text}")
        if strategy.lower and strategy.lower + strategy.upper != shape.count:
            raise BadInput(f"{strategy.text} does not cover the layout's {shape.count} limbs")
        if strategy.lower and not suits_karatsuba(shape, strategy.lower):
            raise BadInput(f"{strategy.text} needs limb widths that repeat from limb {strategy.lower} on")
        if strategy.levels and (target.lanes == 1 or not suits_toeplitz(shape, strategy.levels)):
            parts = 1 << strategy.levels
            raise BadInput(f"{strategy.text} needs a vector target, and limbs that fall into {parts} like parts")
        if strategy.thirds and (target.lanes == 1 or not _suits_thirds(shape)):
            raise BadInput(
                f"{strategy.text} needs a vector target, limbs that fall into 3 like parts, and a prime 2^m - delta "
                "whose delta fits the first limb"
            )
    if len({strategy.columns for strategy in strategies}) > 1:
        raise BadInput("mulSLa() and sqrSLa() go together, since they share one chain")
    if isinstance(choice.layout, Montgomery) and (choice.reduce or any(s.columns for s in strategies)):
        raise BadInput("a Montgomery layout has its own multiplication and reduction")


def suits_karatsuba(shape: Shape, lower: int) -> bool:
    """Both parts must weigh their limbs alike. The top limb's width does not matter."""
    repeats = all(shape.widths[i] == shape.widths[i - lower] for i in range(lower, shape.count - 1))
    return repeats and (2 * lower >= shape.count or len(set(shape.widths[:-1])) == 1)


def _suits_thirds(shape: Shape) -> bool:
    part = shape.count // 3
    repeats = shape.count % 3 == 0 and shape.widths[part:-1] == shape.widths[: 2 * part - 1]
    return repeats and [limb for limb, _ in shape.wrap(shape.column_shifts[shape.count])] == [0]


class MontgomeryCurve:
    """y^2 = x^3 + A x^2 + x. Scalars are clamped as in RFC 7748: the cofactor says how many low bits are cleared.

    Given the base point's `order`, which must be odd, its multiples come from a table of at most `table_bytes`.
    """

    def __init__(
        self,
        field: Field,
        A: int,
        base_u: int,
        cofactor: int,
        *,
        order: int | None = None,
        table_bytes: int = TABLE_BYTES,
    ) -> None:
        if not isinstance(field, Field):
            raise BadInput("the first argument of MontgomeryCurve() is a Field")
        if type(A) is not int or type(base_u) is not int:
            raise BadInput("A and base_u must be whole numbers")
        if (A * A - 4) % field.prime == 0:
            raise BadInput("the curve is singular: A is 2 or -2 modulo p")
        if base_u % field.prime == 0:
            raise BadInput("base_u is 0 modulo p, which is the point of order 2")
        if type(cofactor) is not int or cofactor not in [2**i for i in range(2, 9)]:
            raise BadInput(f"the cofactor must be a power of two from 4 to 256, not {cofactor!r}")
        if order is not None and not (type(order) is int and 2**32 < order < 2 * field.prime and order % 2):
            raise BadInput("`order` is the base point's order, and must be odd, above 2^32 and below 2p")
        if 0 < whole_number(table_bytes, "table_bytes", 0, 1 << 20) < 2048:
            raise BadInput("table_bytes is 0, for no table, or at least 2,048")
        self.order = order
        self.table_bytes = table_bytes
        self.where = spec_line()
        self.field = field
        self.A = A % field.prime
        self.base_u = base_u % field.prime
        self.cofactor = cofactor

    @property
    def a24(self) -> int:
        return (self.A + 2) * pow(4, -1, self.field.prime) % self.field.prime


@dataclass(frozen=True)
class Library:
    """What `gen --for` adds: a folder of templates, and the variables that its recipe gives them."""

    folder: Path
    variables: Mapping[str, object]


@dataclass(frozen=True)
class Spec:
    name: str
    field: Field
    curve: MontgomeryCurve | None
    source: str  # what to give `limbsmith gen` to get it again
    path: Path | None = None  # of its file
    tuning: Mapping[str, Mapping[str, Mapping[str, object]]] | None = None  # settings, by target and operation
    group: Group | None = None  # a curve that is not in Montgomery form
    library: Library | None = None
