"""Gets Debian packages through the machine's own apt sources, without root and without installing them."""

import re
from pathlib import Path

from tools.bench.peers.peer import Unavailable, run, scratch_folder

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def installed_version(package: str) -> str | None:
    try:
        listing = run(["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Version}\n", package])
    except Unavailable:
        return None
    match = re.search(r"^installed (\S+)", listing, re.MULTILINE)
    return match[1] if match else None


def unpack_binary(package: str, destination: Path) -> None:
    """Unpacks a -dev package and the library that it belongs to, and writes the file `version`."""
    with scratch_folder(destination.parent) as scratch:
        run(["apt-get", "download", package], cwd=scratch)
        (development,) = scratch.glob("*.deb")
        # The library is the dependency that is pinned to an exact version.
        depends = run(["dpkg-deb", "--field", development, "Depends"])
        for name, version in re.findall(r"([\w.+-]+) \(= ([^)]+)\)", depends):
            run(["apt-get", "download", f"{name}={version}"], cwd=scratch)
        root = scratch / "root"
        for archive in scratch.glob("*.deb"):
            run(["dpkg-deb", "--extract", archive, root])
        (root / "version").write_text(run(["dpkg-deb", "--field", development, "Version"]))
        root.rename(destination)


def unpack_source(package: str, suite: str, destination: Path) -> None:
    """Unpacks the upstream source of a package in `suite`, which need not be the machine's own."""
    with scratch_folder(destination.parent) as scratch:
        for folder in ("lists/partial", "cache", "no-parts", "root"):
            (scratch / folder).mkdir(parents=True)
        (scratch / "sources.list").write_text(f"deb-src [signed-by={KEYRING}] {_archive()} {suite} main\n")
        private_paths = {
            "Dir::Etc::SourceList": "sources.list",
            "Dir::Etc::SourceParts": "no-parts",
            "Dir::State::Lists": "lists",
            "Dir::Cache": "cache",
        }
        apt_get = ["apt-get", *(f"-o{option}={scratch / path}" for option, path in private_paths.items())]
        run([*apt_get, "update", "--error-on=any"])
        run([*apt_get, "source", "--tar-only", "--download-only", package], cwd=scratch)
        archive = next(scratch.glob("*.orig.tar.*"), None)
        if archive is None:
            raise Unavailable(f"the source package {package} has no upstream archive")
        run(["tar", "-xf", archive, "--strip-components=1", "--no-same-owner"], cwd=scratch / "root")
        (scratch / "root").rename(destination)


def _archive() -> str:
    """The address of the Debian archive that this machine uses."""
    addresses = run(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]).split()
    if not addresses:
        raise Unavailable("apt knows no Debian archive (on Debian, run apt-get update)")
    return addresses[0]
