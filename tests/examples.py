"""Builds the programs of docs/examples as docs/signatures.md says, and runs them and the openssl command."""

import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tests.dropin.files import STRICT_C
from tests.native.harness import require_cpu
from tests.support import LIMBSMITH, ROOT, code_blocks, require_program, run

_COMMANDS = dict(zip(("ec", "eddsa"), code_blocks((ROOT / "docs/signatures.md").read_text(), "sh"), strict=True))
VALID = b""  # what `verify` prints


@dataclass(frozen=True)
class Example:
    """One of the programs, for one curve. The page's own curve gets the page's targets, and the others get one."""

    program: str
    curve: str
    folder: Path

    def _commands(self) -> list[str]:
        text = _COMMANDS[self.program]
        own = text.split()[2]
        return (text if self.curve == own else text.replace(own, self.curve).replace("maa,maax", "maax")).splitlines()

    def generate(self) -> None:
        require_cpu("maax")
        (self.folder / "docs").symlink_to(ROOT / "docs")
        run(LIMBSMITH, *shlex.split(self._commands()[0])[1:], cwd=self.folder)

    def compile(self, *flags: str) -> None:
        require_program("cc")
        run("sh", "-c", " ".join([self._commands()[1], *STRICT_C, *flags]), cwd=self.folder)

    def attempt(self, *arguments: str | bytes) -> subprocess.CompletedProcess[str]:
        words = (x if isinstance(x, str) else x.hex() for x in arguments)
        return subprocess.run([self.folder / self.program, *words], capture_output=True, text=True)

    def __call__(self, *arguments: str | bytes) -> bytes | None:
        """What it prints, or None for a refusal."""
        done = self.attempt(*arguments)
        assert done.returncode in (0, 1) and bool(done.stderr) == bool(done.returncode), done.stderr
        return None if done.returncode else bytes.fromhex(done.stdout)

    def openssl(self, arguments: str, **files: bytes) -> bytes:
        """Writes the files, runs the command beside them, and returns what it prints."""
        for name, contents in files.items():
            (self.folder / name).write_bytes(contents)
        done = subprocess.run([require_program("openssl"), *arguments.split()], cwd=self.folder, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def new_key(self, file: str, options: str) -> list[bytes]:
        """The secret and the point, of a key that OpenSSL keeps in `file`."""
        self.openssl(f"genpkey {options} -out {file}")
        self.openssl(f"pkey -in {file} -pubout -out {file}.public")
        text = self.openssl(f"pkey -in {file} -text -noout").decode()
        return [bytes.fromhex(part.replace(":", "")) for part in re.findall(r"(?:priv|pub):\n((?: .*\n)+)", text)]


def tampered(string: bytes) -> list[bytes]:
    """With one bit changed: the lowest or the highest, of a byte at either end of either half."""
    places = {0, len(string) // 2 - 1, len(string) // 2, len(string) - 1}
    return [string[:i] + bytes([string[i] ^ bit]) + string[i + 1 :] for i in sorted(places) for bit in (1, 128)]
