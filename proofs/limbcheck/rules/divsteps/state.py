"""The state that hints name between the steps of an inversion.

It is delta in one word, the last batch's matrix in four, and f, g, d and e, to which that matrix is yet to be applied.
"""

from collections.abc import Sequence

from ...arithmetic.forms import Form, words_form
from ...contracts.hints import Located
from ...refusal import Obligation

STATE = ("delta", "matrix", "f", "g", "d", "e")
NEW_STATE = tuple(f"new_{name}" for name in STATE)
LAST_STATE = ("new_f", "new_d")
_WIDEST_LIMB = 60
require = Obligation.HINT.require


def in_whole_words(located: Located) -> bool:
    """Whether each of its places has all 64 bits."""
    return all(place.width == 64 for place in located.places)


def state_form(state: Sequence[Located], names: Sequence[str]) -> Form:
    """The form that the numbers share: plain digits under a signed top limb. A batch takes a digit's width in steps."""
    require([x.name for x in state] == list(names), f"this step of an inversion names {', '.join(names)}")
    shifts, low, high = state[-1].form.shifts, state[-1].form.low[-1], state[-1].form.high[-1]
    lower = len(shifts) - 1
    require(lower > 0 and 0 < shifts[1] <= _WIDEST_LIMB and low < 0, "f, g, d and e need digits and a signed top limb")
    digit = (1 << shifts[1]) - 1
    form = Form(tuple(shifts[1] * i for i in range(lower + 1)), (0,) * lower + (low,), (digit,) * lower + (high,))
    for located in state:
        words = {"delta": 1, "matrix": 4}.get(located.name.removeprefix("new_"))
        # Nothing proves narrower bounds for delta or the matrix, and a later step would rely on them.
        fits = located.form == (words_form(words) if words else form)
        require(fits and in_whole_words(located), f"{located.name} does not have its form, in whole words")
    return form
