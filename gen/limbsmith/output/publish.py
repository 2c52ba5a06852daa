"""Replacing an output folder all at once, or not at all.

Files are made in the system's temporary folder. Publishing builds the whole next folder beside
the present one, the user's own files included, and then exchanges the two.
"""

import contextlib
import ctypes
import errno
import fcntl
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..design.parts import part_names
from ..errors import BadInput
from ..targets import TARGETS

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


@contextlib.contextmanager
def staging(out: Path, name: str) -> Iterator[Path]:
    """Yield an empty folder, whose files become out/name if the block ends without an exception.

    They replace all that limbsmith generated there before; other files stay.
    Of concurrent runs, the last to finish wins.
    """
    with _refusing_os_errors(out / name):
        folder = _locate(out, name)
        _check_writable(folder)
        temporary = tempfile.TemporaryDirectory(prefix="limbsmith-")
    with temporary as staged:
        yield Path(staged)
        with _refusing_os_errors(out / name), _created(folder.parent), _locked(folder.parent):
            _publish(Path(staged), folder, name)


def earlier_targets(out: Path, name: str) -> list[str]:
    """The targets that out/name already holds."""
    folder = _locate(out, name)
    if not os.path.exists(folder):
        folder = _beside(folder, "old")  # where a killed run may have left it
    return [t for t in TARGETS if any(os.path.isfile(folder / file) for file in _target_files(name, t))]


def _target_files(name: str, target: str) -> list[str]:
    return [f"{part}_{target}.{kind}" for part in part_names(name) for kind in ("S", "json")]


def _generated_files(name: str) -> set[str]:
    headers = (f"{part}.h" for part in part_names(name))
    return {f"{name}.c", *headers, *(file for t in TARGETS for file in _target_files(name, t))}


def _locate(out: Path, name: str) -> Path:
    """The real folder, so that a symbolic link to it stays a link."""
    return Path(os.path.realpath(os.path.expanduser(out / name)))


def _beside(folder: Path, role: str) -> Path:
    return folder.with_name(f".{folder.name}.limbsmith-{role}")


@contextlib.contextmanager
def _refusing_os_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot write to {folder}: {error.strerror or error}") from None


def _check_writable(folder: Path) -> None:
    parent = next(parent for parent in folder.parents if _exists(parent))
    for place in (parent, folder):
        if _exists(place) and not place.is_dir():
            raise OSError(errno.ENOTDIR, f"{place} is not a folder")
    if _exists(folder) and not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    # Permission bits do not tell the whole story, so try it.
    try:
        tempfile.TemporaryFile(dir=parent).close()
    except OSError as error:
        raise OSError(error.errno, f"{parent} is not writable ({error.strerror})") from None


def _exists(path: Path) -> bool:
    """Unlike Path.exists, this reports a name that is too long or a folder that cannot be searched."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


@contextlib.contextmanager
def _created(folder: Path) -> Iterator[None]:
    """Create the folder and its parents, and remove them again if the block fails."""
    missing = [path for path in (folder, *folder.parents) if not _exists(path)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for path in missing:
            with contextlib.suppress(OSError):
                path.rmdir()
        raise


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _publish(staged: Path, folder: Path, name: str) -> None:
    new, old = _beside(folder, "new"), _beside(folder, "old")
    generated = _generated_files(name) | set(os.listdir(staged))
    _tidy(folder, generated)
    try:
        new.mkdir()
        if folder.exists():
            shutil.copymode(folder, new)
            for entry in _users_entries(folder, generated):
                _duplicate(entry, new / entry.name)
        for file in staged.iterdir():
            with (new / file.name).open("xb") as copy:
                copy.write(file.read_bytes())
                copy.flush()
                os.fsync(copy.fileno())
        if not folder.exists():
            new.rename(folder)
        elif not _exchange(new, folder):
            folder.rename(old)
            new.rename(folder)
    finally:
        _tidy(folder, generated)


def _tidy(folder: Path, generated: set[str]) -> None:
    """Clear away what a publication leaves, at whichever step it stopped."""
    new, old = _beside(folder, "new"), _beside(folder, "old")
    if old.exists() and not folder.exists():
        old.rename(folder)
    for leftover in (old, new):
        if not leftover.exists():
            continue
        for parent, _, _ in os.walk(leftover):  # a read-only folder cannot be emptied
            with contextlib.suppress(OSError):
                os.chmod(parent, os.stat(parent).st_mode | stat.S_IRWXU)
        for entry in _users_entries(leftover, generated):
            folder.mkdir(exist_ok=True)
            _rescue(entry, folder / entry.name)
        shutil.rmtree(leftover)


def _users_entries(folder: Path, generated: set[str]) -> list[Path]:
    return [entry for entry in folder.iterdir() if entry.name not in generated or _is_real_folder(entry)]


def _is_real_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _duplicate(source: Path, copy: Path) -> None:
    """Use hard links where possible, so that a file which is being written loses nothing."""
    if _is_real_folder(source):
        copy.mkdir()
        for entry in source.iterdir():
            _duplicate(entry, copy / entry.name)
        shutil.copystat(source, copy)
        return
    try:
        os.link(source, copy, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(source, copy, follow_symlinks=False)


def _rescue(source: Path, home: Path) -> None:
    """Move home whatever the user added after the duplicate was made."""
    if not _exists(home):
        source.rename(home)
    elif _is_real_folder(source) and _is_real_folder(home):
        for entry in list(source.iterdir()):
            _rescue(entry, home / entry.name)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. False where the system or the file system cannot."""
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None)
    if renameat2 is None:
        return False
    return bool(renameat2(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE) == 0)
