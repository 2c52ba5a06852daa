"""The ways to multiply that a spec can name."""

from ..chains.blocks import whole_number
from .layouts import MOST_LIMBS, Strategy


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
