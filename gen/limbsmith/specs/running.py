"""Running a spec file, and reporting whatever goes wrong in it by file and line."""

import codecs
import contextlib
import stat
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from ..errors import BadInput, NotProved

MAX_BYTES = 1 << 20


def run_spec_file(path: Path) -> dict[str, object]:
    """Run the file as a module and return its variables."""
    source = _decode(_read(path), path)
    module = ModuleType("limbsmith_spec")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up there
    try:
        with running(path):
            exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    finally:
        sys.modules.pop(module.__name__, None)
    return vars(module)


@contextlib.contextmanager
def running(path: Path, label: str | None = None) -> Iterator[None]:
    """Surrounds code from that file. An error begins with the label, or else with the file and line."""
    try:
        with contextlib.redirect_stdout(sys.stderr):  # stdout may be carrying JSON
            yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        kind = NotProved if isinstance(error, NotProved) else BadInput
        raise kind(f"{label or _place(error, path)}: {_describe(error)}") from None


def _read(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInput(f"{path}: a spec must be an ordinary file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot read the spec: {error.strerror}") from None
    except ValueError as error:
        raise BadInput(f"{str(path)!r}: cannot read the spec: {error}") from None
    if len(data) > MAX_BYTES:
        raise BadInput(f"{path}: too large for a spec: the limit is {MAX_BYTES >> 20} MiB")
    return data


def _decode(data: bytes, path: Path) -> str:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}:{line}: cannot decode the text; save the spec as UTF-8") from None


def _place(error: BaseException, path: Path) -> str:
    """The innermost line of the spec that led to the error."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    if not lines and isinstance(error, SyntaxError) and error.lineno:
        lines = [error.lineno]
    return f"{path}:{lines[-1]}" if lines else str(path)


def _describe(error: BaseException) -> str:
    if isinstance(error, BadInput | NotProved):
        return str(error)
    if isinstance(error, SystemExit):
        return f"the spec called exit({error.code!r})"
    if isinstance(error, NameError) and error.name in ("Field", "BinaryField"):
        return f"NameError: {error}. A spec starts with: from limbsmith import *"
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail}".removesuffix(": ")
