"""Builds shared libraries with the C compiler, and calls into them."""

import ctypes
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from limbcheck.objects.assembler import check_room

from ..errors import BadInput

CACHE_LINE = 64


def compiler() -> list[str]:
    """The command in $CC, or cc."""
    try:
        command = shlex.split(os.environ.get("CC", "")) or ["cc"]
    except ValueError as error:
        raise BadInput(f"CC is not a command: {error}") from error
    if shutil.which(command[0]) is None:
        raise BadInput(f"the C compiler {command[0]!r} was not found: install gcc or clang, or set CC")
    return command


def build_library(output: Path, sources: Sequence[Path], flags: Sequence[str] = ()) -> None:
    """Compiles and links `sources`. Calls within the library are direct, as in a static link."""
    command = [*compiler(), "-O2", "-fPIC", "-DLIMBSMITH_VISIBLE", "-shared", "-Wl,-Bsymbolic,-z,defs,-z,noexecstack"]
    command += ["-o", str(output.absolute()), *(str(source.absolute()) for source in sources), *flags]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    check_room(result.returncode, result.stderr)
    if result.returncode != 0:
        raise BadInput(f"{command[0]} could not build {sources[0].name}:\n{result.stderr.strip()}")


class Buffer:
    """Memory that starts on a cache line, zero after its initial contents."""

    def __init__(self, size: int, contents: bytes = b"") -> None:
        self._storage = ctypes.create_string_buffer(max(size, len(contents)) + CACHE_LINE)
        start = ctypes.addressof(self._storage)
        self.address = start + -start % CACHE_LINE
        ctypes.memmove(self.address, contents, len(contents))

    def read(self, size: int) -> bytes:
        return ctypes.string_at(self.address, size)


Argument = Buffer | int


def as_word(argument: Argument) -> int:
    return argument.address if isinstance(argument, Buffer) else argument


@dataclass(frozen=True)
class Function:
    """Machine code that takes pointers and integers. Its return value is ignored."""

    address: int

    def __call__(self, *arguments: Argument) -> None:
        prototype = ctypes.CFUNCTYPE(None, *[ctypes.c_size_t] * len(arguments))
        prototype(self.address)(*map(as_word, arguments))


class Library:
    """A shared library. It stays loaded for the life of the process, and its symbols stay private."""

    def __init__(self, path: Path) -> None:
        self._name = path.name
        try:
            self.handle = ctypes.CDLL(str(path.absolute()))
        except OSError as error:
            raise BadInput(f"cannot load {error}") from error

    @classmethod
    def from_source(cls, source: Path) -> "Library":
        with tempfile.TemporaryDirectory(prefix="limbsmith-bench-") as scratch:
            output = Path(scratch) / f"{source.stem}.so"
            build_library(output, [source])
            return cls(output)

    def exports(self, symbol: str) -> bool:
        return hasattr(self.handle, symbol)

    def function(self, symbol: str) -> Function:
        if not self.exports(symbol):
            raise BadInput(f"{self._name} does not export {symbol}")
        return Function(ctypes.cast(self.handle[symbol], ctypes.c_void_p).value or 0)
