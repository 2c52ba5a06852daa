"""Finds a compiler that makes x86-64 ELF objects, on any host, and assembles with it."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from ..refusal import Unreadable

SOURCES = (".S", ".s")
_SECONDS = 120
_NO_ROOM = ("No space left on device", "Disk quota exceeded", "File too large", "File size limit exceeded")
_TARGET = "--target=x86_64-linux-gnu"
_CROSS_COMPILERS = (("clang", _TARGET), ("x86_64-linux-gnu-gcc",))


def assembler() -> tuple[str, ...]:
    """$CC or cc, if that makes such objects, and otherwise a cross compiler."""
    return _assembler(os.environ.get("CC", ""), os.environ.get("PATH", ""))


@cache
def _assembler(named: str, _path: str) -> tuple[str, ...]:
    """The first candidate whose macros show x86-64 ELF. `_path` serves only as a key of the cache."""
    try:
        first = tuple(shlex.split(named)) or ("cc",)
    except ValueError as error:
        raise Unreadable(f"cannot read CC: {error}") from None
    candidates = [first, (*first, _TARGET)] if shutil.which(first[0]) else []
    if candidates or not named:
        candidates += [command for command in _CROSS_COMPILERS if shutil.which(command[0])]
    if not candidates:
        raise Unreadable(
            f"the C compiler {first[0]!r} was not found. It assembles the code: install gcc or clang, or set CC"
        )
    for command in candidates:
        macros = _run([*command, "-E", "-dM", "-x", "assembler-with-cpp", os.devnull]).stdout.split()
        if b"__x86_64__" in macros and b"__ELF__" in macros and b"__ILP32__" not in macros:
            return command
    raise Unreadable(
        f"{first[0]!r} does not make x86-64 ELF objects: install clang, or on Debian gcc-x86-64-linux-gnu, or set CC"
    )


def _run(command: list[str]) -> "subprocess.CompletedProcess[bytes]":
    """Runs the compiler. Its status is the caller's to judge, unless it could not start, finish or write."""
    try:
        done = subprocess.run(command, capture_output=True, check=False, timeout=_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unreadable(f"cannot run {command[0]!r}: install gcc or clang, or set CC ({error})") from None
    check_room(done.returncode, os.fsdecode(done.stderr))
    return done


def check_room(status: int, messages: str) -> None:
    """Raises an OSError if the compiler failed for want of room, since that says nothing about the source."""
    for cause in _NO_ROOM:
        if status and cause in messages:
            raise OSError(cause)


def assemble(source: Path, flags: Iterable[str] = ()) -> bytes:
    """The object file, with local labels kept."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "code.o"
        done = _run([*assembler(), *flags, "-c", "-Wa,-L", "-o", str(output), str(source.absolute())])
        if done.returncode or not output.exists():
            raise Unreadable(f"{source.name} does not assemble:\n{done.stderr.decode(errors='replace')[:2000]}")
        return output.read_bytes()


def assemble_text(text: bytes, source: Path, flags: Sequence[str]) -> bytes:
    """The object file for what `preprocess` made of the source."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / f"{source.stem}.s"
        copy.write_bytes(text)
        return assemble(copy, [flag for flag in flags if flag.startswith("-I")])


def preprocess(source: Path, flags: Sequence[str]) -> tuple[bytes, set[Path]]:
    """The text that the assembler is given, and every file that was included in it."""
    if source.suffix == ".s":
        return source.read_bytes(), set()
    done = _run([*assembler(), *flags, "-E", "-P", "-H", str(source.absolute())])
    messages = os.fsdecode(done.stderr)
    if done.returncode:
        raise Unreadable(f"{source.name} does not assemble with {shlex.join(flags)}:\n{messages[:2000]}")
    return done.stdout, {Path(name) for name in re.findall(r"^\.+ (.*)", messages, re.MULTILINE)}


def predefined_macros(flags: Sequence[str]) -> dict[str, str]:
    """The macros of the compiler and of the flags, each with what follows its `#define`."""
    text = _run([*assembler(), *flags, "-E", "-dM", "-x", "assembler-with-cpp", os.devnull]).stdout
    return {name: whole for whole, name in re.findall(r"#define ((\w+).*)", text.decode(errors="replace"))}
