"""The two ways in which a command fails. The message is written for the user."""

import sys


class BadInput(Exception):
    """The request cannot be acted on, or a tool is missing: exit status 2."""


class NotProved(Exception):
    """A lemma or the machine code could not be proved: exit status 1."""


def warn(message: str) -> None:
    """For what a command can carry on after."""
    print(f"warning: {message}", file=sys.stderr, flush=True)
