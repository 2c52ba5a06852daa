"""Running out of room, and trying other ways."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ..errors import NotProved

T = TypeVar("T")
R = TypeVar("R")


class Overflow(NotProved):
    """Some value can outgrow the room that it has."""


def with_room(candidates: Iterable[T], attempt: Callable[[T], R], blamed: int = 0) -> Iterator[R]:
    """The result of each attempt that does not overflow. If all do, the error of the one at `blamed` stands."""
    errors, count = [], 0
    for candidate in candidates:
        count += 1
        try:
            result = attempt(candidate)
        except Overflow as error:
            errors.append(error)
        else:
            yield result
    if len(errors) == count:
        raise errors[blamed]


@contextmanager
def overflow_at(where: str) -> Iterator[None]:
    try:
        yield
    except Overflow as error:
        raise Overflow(f"{where}: {error}") from None
