"""Putting files into a folder that may hold the user's own: all of them, or none.

The folder itself stays. Every file is written in full under a hidden name, and only renaming is left for the end.
"""

import contextlib
import errno
import fcntl
import os
import shutil
import signal
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from ..errors import BadInput

_SCRATCH = ".limbsmith-publishing"


@contextlib.contextmanager
def writing_to(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot write to {place}: {error.strerror or error}") from None


def ordinary_text(path: Path) -> str | None:
    """With Unix line endings, since git changes them. None for a link, a folder, or what cannot be read."""
    with contextlib.suppress(OSError):
        if path.is_file() and not path.is_symlink():
            return path.read_bytes().decode(errors="replace").replace("\r\n", "\n")
    return None


def check_writable(folder: Path) -> None:
    """So that a long run does not fail at its end. Nothing is left behind."""
    with writing_to(folder):
        nearest = next(place for place in _upwards(folder) if _exists(place))
        if not nearest.is_dir():
            raise OSError(errno.ENOTDIR, f"{nearest} is not a folder")
        try:
            tempfile.TemporaryFile(dir=nearest).close()  # permission bits do not tell the whole story
        except OSError as error:
            raise OSError(error.errno, f"{nearest} is not writable ({error.strerror})") from None


def check_free(folder: Path, names: Iterable[str], replaceable: Collection[str]) -> None:
    taken = sorted(str(folder / name) for name in names if name not in replaceable and os.path.lexists(folder / name))
    if taken:
        them = "them" if len(taken) > 1 else "it"
        raise BadInput(
            f"will not replace {', '.join(taken)}: nothing shows that limbsmith wrote {them}. "
            f"Move {them} away, or choose another folder"
        )


def unchanged(folder: Path, files: Mapping[str, str]) -> set[str]:
    return {name for name, text in files.items() if ordinary_text(folder / name) == text.replace("\r\n", "\n")}


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other runs out. The folder is created, and removed again if the block fails."""
    with writing_to(folder):
        missing = [place for place in _upwards(folder) if not _exists(place)]
        try:
            folder.resolve().mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                yield
            finally:
                os.close(descriptor)
        except BaseException:
            for place in missing:
                with contextlib.suppress(OSError):
                    place.rmdir()
            raise


def publish(folder: Path, files: Mapping[str, str], earlier: Collection[str]) -> None:
    """In a locked folder, `files` take the place of those named in `earlier`. No other file is touched."""
    check_free(folder, files, earlier)
    scratch, moves = folder / _SCRATCH, []
    shutil.rmtree(scratch, ignore_errors=True)  # a killed run's
    scratch.mkdir()
    try:
        for name in sorted({*files, *earlier}):
            if name in earlier:
                moves.append((folder / name, scratch / f"{name}.old"))
            if name in files:
                moves.append((scratch / f"{name}.new", folder / name))
                with (scratch / f"{name}.new").open("xb") as file:
                    file.write(files[name].encode())
                    file.flush()
                    os.fsync(file.fileno())
        _move_undisturbed(moves)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _move_undisturbed(moves: list[tuple[Path, Path]]) -> None:
    """In a process of its own session, which finishes even if this one and its whole group are killed."""
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        if (child := os.fork()) == 0:
            status = errno.EIO
            try:
                os.setsid()
                _move_all_or_none(moves)
                status = 0
            except OSError as error:
                status = error.errno or status
            finally:
                os._exit(status)
        if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            raise OSError(status, os.strerror(status if status > 0 else errno.EINTR))
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _move_all_or_none(moves: list[tuple[Path, Path]]) -> None:
    with contextlib.ExitStack() as undo:
        for source, destination in moves:
            source.rename(destination)
            undo.callback(destination.rename, source)
        undo.pop_all()


def _upwards(folder: Path) -> list[Path]:
    real = Path(os.path.realpath(folder))
    return [real, *real.parents]


def _exists(path: Path) -> bool:
    """Unlike Path.exists, this reports a name that is too long or a folder that cannot be searched."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True
