"""What an element means in one case of a selection, such as a table's lookup or a swap."""

from ..arithmetic.forms import words_form
from ..contracts.hints import Located
from ..fields.polynomials import Polynomial, constant
from ..fields.tower import Tower
from ..machine.graph import Node, const, unknown
from ..machine.selections import Sum, Value
from ..refusal import Obligation, Refusal
from .run import Run

Words = tuple[Value, ...]


def selected_meaning(run: Run, located: Located, words: Words) -> Polynomial:
    """Establishes that the words are constants within the element's form, or are a proved element in that form.

    Over a binary field they may also be such an element plus a constant, if the form allows any bits.
    """
    form, field = located.form, run.field
    if len(numbers := [word for word in words if isinstance(word, int)]) == len(words):
        if min(form.low) < 0 or not form.admits(numbers):
            raise Refusal(Obligation.BOUNDS, f"{located.name} is outside the bounds that the step was proved for")
        return constant(field, form.total(numbers) if isinstance(field, Tower) else form.element(numbers, field.size))
    added = [word.constant if isinstance(word, Sum) else 0 for word in words]
    if any(added) and not (isinstance(field, Tower) and form == words_form(len(words))):
        raise Refusal(Obligation.RESULT, f"the place of {located.name} does not hold a proved element")
    return run.meaning(located, tuple(map(_without_constant, words))) + form.total(added)


def _without_constant(value: Value) -> Node:
    """The one word in a sum. Anything else becomes a word that no element has."""
    if isinstance(value, Sum) and len(value.words) == 1:
        return next(iter(value.words))
    return const(value) if isinstance(value, int) else unknown()
