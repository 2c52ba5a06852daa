"""Ends a command whose write failed, wherever that was, with one line and exit status 2."""

import contextlib
import os
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from typing import Any, TextIO

if sys.platform != "win32":
    import resource


class _StreamFailed(Exception):
    """No OSError, since Typer and Rich turn a closed pipe into status 1, which here means "not proved"."""


class _Stream:
    """A standard stream whose failures name it."""

    def __init__(self, stream: TextIO, title: str) -> None:
        self._stream, self._title = stream, title

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        """As the stream's own, but raises _StreamFailed."""
        with self._reporting():
            return self._stream.write(text)

    def flush(self) -> None:
        """Likewise."""
        with self._reporting():
            self._stream.flush()

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        """Turns an OSError into _StreamFailed, and discards all later output."""
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())  # Python flushes again as it exits
            raise _StreamFailed(f"cannot write to {self._title}: {error.strerror}") from None


@contextlib.contextmanager
def reporting_failed_writes() -> Iterator[None]:
    """Wraps a whole command, with the last flush of its output."""
    if sys.platform != "win32" and resource.getrlimit(resource.RLIMIT_FSIZE)[0] != resource.RLIM_INFINITY:
        sys.dont_write_bytecode = True  # Python would cache modules cut short, and fail on them ever after
    stdout: Any = sys.stdout and _Stream(sys.stdout, "standard output")
    stderr: Any = sys.stderr and _Stream(sys.stderr, "standard error")
    with contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
        try:
            try:
                yield
            finally:
                print(end="", flush=True)
        except (_StreamFailed, OSError, BrokenExecutor) as error:
            with contextlib.suppress(_StreamFailed):
                print(f"error: {_describe(error)}", file=sys.stderr, flush=True)
            sys.exit(2)


def _describe(error: Exception) -> str:
    """The failure's cause, in one line."""
    if isinstance(error, BrokenExecutor):
        return "a worker process was killed, perhaps for want of memory"
    if isinstance(error, OSError):
        return f"{error.filename or 'cannot use a temporary file or a process'}: {error.strerror or error}"
    return str(error)
