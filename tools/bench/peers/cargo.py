"""Gets crates through cargo, as it is configured on the machine."""

import json
from collections.abc import Sequence
from pathlib import Path

from tools.bench.peers.peer import run

MANIFEST = """\
[package]
name = "adapter"
version = "0.0.0"
edition = "2021"

[lib]
path = "lib.rs"
crate-type = ["cdylib"]

[dependencies]
{crate} = {{ version = "={version}", default-features = false, features = {features} }}

[profile.release]
lto = true
codegen-units = 1
panic = "abort"

[workspace]
"""


def crate_source(crate: str, version: str, scratch: Path) -> Path:
    """Downloads a crate without building it, and returns its folder."""
    _write_package(crate, version, "", scratch)
    command = ["cargo", "metadata", "--format-version=1", "--filter-platform=x86_64-unknown-linux-gnu"]
    packages = json.loads(run(command, cwd=scratch))["packages"]
    return next(Path(package["manifest_path"]).parent for package in packages if package["name"] == crate)


def build_adapter(crate: str, version: str, source: str, output: Path, features: Sequence[str] = ()) -> None:
    """Builds `source`, which uses the crate, into a shared library tuned for this CPU."""
    scratch = output.parent
    _write_package(crate, version, source, scratch, features)
    flags = 'build.rustflags=["-Ctarget-cpu=native"]'  # for the crate too, which may choose its code by the CPU
    run(["cargo", "build", "--release", "--target-dir=target", "--config", flags], cwd=scratch)
    (scratch / "target/release/libadapter.so").rename(output)


def _write_package(crate: str, version: str, source: str, folder: Path, features: Sequence[str] = ()) -> None:
    (folder / "Cargo.toml").write_text(MANIFEST.format(crate=crate, version=version, features=json.dumps(features)))
    (folder / "lib.rs").write_text(source)
