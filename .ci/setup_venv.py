"""Bring .venv up to date for the Makefile. With --dev, add the test and lint tools.

The stamp is removed before any change and written after the last, so an interrupted
set-up is started afresh. A lock makes concurrent runs wait for the first.
"""

import fcntl
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / ".ci" / "constraints.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"
STAMP = VENV / "installed"


def run(command: list[str], lock: int, failure: str) -> None:
    # The child shares the lock, so it stays held if this process is killed first.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, pass_fds=[lock]).returncode:
        print(failure, file=sys.stderr)
        sys.exit(2)


def set_up(dev: bool, lock: int) -> None:
    # A virtual environment holds absolute paths, so a moved checkout needs a new one.
    place = hashlib.sha256(os.fsencode(ROOT)).hexdigest()
    pins = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()).hexdigest()
    wanted = [place, pins, "dev"] if dev else [place, pins]
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if installed[: len(wanted)] == wanted:
        return

    print("Installing limbsmith's Python packages into .venv ...", file=sys.stderr)
    STAMP.unlink(missing_ok=True)
    if place not in installed:
        run(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            lock,
            "Could not create .venv. On Debian and Ubuntu, install python3-venv.",
        )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(
        [*pip, "--constraint", str(CONSTRAINTS), "--editable", ".[dev]" if dev else "."],
        lock,
        "Could not install the Python packages: see pip's message above.",
    )
    STAMP.write_text("\n".join(wanted) + "\n")


def main() -> None:
    with open(__file__) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        set_up("--dev" in sys.argv, lock.fileno())


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
