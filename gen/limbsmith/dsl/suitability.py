"""Whether a layout and its algorithms suit a prime and a target."""

from ..chains.blocks import Chain, whole_number
from ..chains.matrices import suits_toeplitz
from ..chains.shape import Shape, folds_by_digits, folds_well
from ..errors import BadInput
from ..targets import Target
from .layouts import (
    INVERSIONS,
    LADDERS,
    MOST_LIMBS,
    SPARE_BITS,
    Choice,
    Montgomery,
    MontgomeryLimbs,
    Saturated,
    Strategy,
    Unsaturated,
)
from .strategies import schoolbook


def batch_modulus(prime: int, target: Target, choice: Choice) -> int:
    """p times the power of two that fills the limbs."""
    layout, bits = choice.layout, prime.bit_length()
    if target.lanes == 1 or type(layout) is not Unsaturated or not isinstance(layout.widths, tuple):
        raise BadInput("batch_layout() takes a vector target, and Unsaturated() with a list of widths")
    extra = max(0, sum(whole_number(width, "a limb's width", 1, 64) for width in layout.widths) - bits)
    if extra and (extra >= layout.widths[-1] or (folds_well(prime) and not folds_well(prime << extra))):
        raise BadInput(f"the limb widths sum to {bits + extra}, which is too far above the {bits} bits of this prime")
    return prime << extra


def check_layout(prime: int, target: Target, choice: Choice) -> None:
    layout, bits = choice.layout, prime.bit_length()
    if not isinstance(layout, Saturated | Unsaturated):
        raise BadInput("a layout is Saturated(words), Montgomery(words) or Unsaturated(widths)")
    if isinstance(layout, MontgomeryLimbs):
        return _check_montgomery_limbs(prime, target, layout)
    if not isinstance(layout, Montgomery) and not (folds_well(prime) or (target.lanes == 4 and folds_by_digits(prime))):
        raise BadInput(
            f"p is not just below a power of two, so it needs Montgomery({-(-bits // 64)}) on a scalar target, "
            "and MontgomeryLimbs(widths) on a vector one"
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


def _check_montgomery_limbs(prime: int, target: Target, layout: MontgomeryLimbs) -> None:
    widths, least = layout.widths, prime.bit_length() + SPARE_BITS
    if target.lanes == 1 or folds_well(prime):
        raise BadInput("MontgomeryLimbs() is for vector targets, and a prime that is not just below a power of two")
    if not isinstance(widths, tuple) or not 2 <= len(widths) <= MOST_LIMBS or any(x != widths[0] for x in widths):
        raise BadInput(f"MontgomeryLimbs() takes a list of 2 to {MOST_LIMBS} equal widths")
    width = whole_number(widths[0], f"on {target}, a limb's width", *((52, 52) if target.has_madd else (16, 30)))
    if not least <= sum(widths) < least + 2 * width:
        raise BadInput(f"the limbs must hold {least} bits, with at most one limb to spare: take {-(-least // width)}")


def check_algorithms(prime: int, target: Target, choice: Choice) -> None:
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
    is_other = any(strategy.columns or not (saturated or strategy == schoolbook()) for strategy in strategies)
    if isinstance(choice.layout, Montgomery | MontgomeryLimbs) and (choice.reduce or is_other):
        raise BadInput("a Montgomery layout has its own multiplication and reduction")


def suits_karatsuba(shape: Shape, lower: int) -> bool:
    """Both parts must weigh their limbs alike. The top limb's width does not matter."""
    repeats = all(shape.widths[i] == shape.widths[i - lower] for i in range(lower, shape.count - 1))
    return repeats and (2 * lower >= shape.count or len(set(shape.widths[:-1])) == 1)


def _suits_thirds(shape: Shape) -> bool:
    part = shape.count // 3
    repeats = shape.count % 3 == 0 and shape.widths[part:-1] == shape.widths[: 2 * part - 1]
    return repeats and [limb for limb, _ in shape.wrap(shape.column_shifts[shape.count])] == [0]
