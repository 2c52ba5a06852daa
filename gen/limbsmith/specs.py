"""From the SPEC of the command line, which is a name, a prime or a file, to a Spec."""

import difflib
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from limbsmith.binary.spec import BinaryField, BinarySpec, GLSCurve
from limbsmith.dsl import Field, MontgomeryCurve, Spec
from limbsmith.errors import BadInput
from limbsmith.expressions import quoted, to_plain
from limbsmith.groups import Group
from limbsmith.names import MAX_NAME_LENGTH, check_name
from limbsmith.primes import default_name, format_prime, parse_prime
from limbsmith.specfile import run_spec_file
from limbsmith.targets import Target, clmul

CATALOG = Path(__file__).parent / "catalog"
BINARY_NAMES = ("gls254",)  # the entries that have no prime
AnySpec = Spec | BinarySpec

# Other names of catalog entries, spelled as _lookup_key leaves them.
_ALIASES = {
    "p448": ("x448", "curve448", "ed448", "goldilocks448", "448"),
    "p25519": ("x25519", "curve25519", "ed25519", "25519"),
    "p256": ("nistp256", "secp256r1", "prime256v1"),
    "secp256k1": ("k256", "p256k1"),
    "sm2": ("sm2p256v1", "curvesm2"),
    "p251_9": ("m4698",),
    "p444_17": ("m4058",),
    "p506_45": ("m996558",),
    "p510_75": ("m952902",),
    "p521_1": ("m1504058", "p521", "nistp521", "secp521r1"),
}

T = TypeVar("T")


def load_spec(text: str, name: str | None = None) -> AnySpec:
    """The spec that `text` stands for. `name` replaces its own name."""
    if name is not None:
        check_name(name)
    if text.strip().lower().endswith(".py"):
        return _from_file(Path(os.path.expanduser(text.strip())), name)
    spec = _from_name_or_prime(text)
    return spec if name is None else replace(spec, name=name)


def check_targets(spec: AnySpec, targets: Sequence[Target]) -> None:
    is_binary = isinstance(spec, BinarySpec)
    if wrong := [target for target in targets if (target is clmul) != is_binary]:
        reason = f"a binary field, which takes {clmul}" if is_binary else "a prime: it is for binary fields"
        raise BadInput(f"{wrong[0]} does not suit {reason}")


def catalog_names() -> list[str]:
    return sorted(path.stem for path in CATALOG.glob("[a-z]*.py"))


def _from_name_or_prime(text: str) -> AnySpec:
    plain = to_plain(text)
    if entry := _known_names().get(_lookup_key(plain)):
        return _from_catalog(entry)
    if match := re.fullmatch(r"[pP]([0-9]+)_([0-9]+)", plain):
        try:
            return _from_prime(parse_prime(f"2^{match[1]} - {match[2]}"))
        except BadInput as error:
            raise BadInput(f"{quoted(text)}: {error}.{_suggestion(plain)}") from None
    if re.fullmatch(r"[0-9a-fA-F ]{16,}", plain) or re.match(r"[-+ ([{]*[0-9]", plain) or not plain:
        return _from_prime(parse_prime(text))
    if os.path.isfile(text):
        raise BadInput(f"{text}: the name of a spec file must end in .py")
    raise BadInput(
        f"unknown name {quoted(text)}.{_suggestion(plain)} Give a name from `limbsmith list`, "
        "a prime such as '2^255 - 19', or the path of a .py spec."
    )


def _from_prime(prime: int) -> AnySpec:
    for entry in catalog_names():
        spec = None if entry in BINARY_NAMES else _from_catalog(entry)
        if isinstance(spec, Spec) and spec.field.prime == prime:
            return spec
    return Spec(name=default_name(prime), field=Field(prime), curve=None, source=format_prime(prime))


def _from_catalog(entry: str) -> AnySpec:
    return replace(_from_file(CATALOG / f"{entry}.py", entry), source=entry)


def _from_file(path: Path, name: str | None) -> AnySpec:
    variables = run_spec_file(path)
    if _instances(variables, BinaryField):
        return _binary_spec(variables, path, name)
    fields = _instances(variables, Field)
    curves = _instances(variables, MontgomeryCurve)
    groups = {name: value for name, value in variables.items() if isinstance(value, Group)}
    if not fields:
        raise BadInput(f'{path}: the spec defines no Field. It needs a line like p = Field("2^255 - 19")')
    for kind, found in (("Field", fields), ("MontgomeryCurve", curves)):
        if len(found) > 1:
            raise BadInput(f"{path}: a spec may define only one {kind}, but this has {', '.join(found)}")
    [(variable, field)] = fields.items()
    curve = next(iter(curves.values()), None)
    group = next(iter(groups.values()), None)
    if len({*curves.values(), *groups.values()}) > 1:
        raise BadInput(f"{path}: a spec may define only one curve, but this has {', '.join([*curves, *groups])}")
    if (either := curve or group) and either.field is not field:
        raise BadInput(f"{path}: the curve must be over the spec's Field, {variable}")
    name = name or _own_name(variable, field.name, path)
    return Spec(name=name, field=field, curve=curve, source=_source(path), path=path, group=group)


def _binary_spec(variables: dict[str, object], path: Path, name: str | None) -> BinarySpec:
    fields, curves = _instances(variables, BinaryField), _instances(variables, GLSCurve)
    for kind, found in (("field", [*fields, *_instances(variables, Field)]), ("curve", [*curves])):
        if len(found) > 1:
            raise BadInput(f"{path}: a spec may define only one {kind}, but this has {', '.join(found)}")
    [(variable, field)] = fields.items()
    curve = next(iter(curves.values()), None)
    if curve and curve.field is not field:
        raise BadInput(f"{path}: the curve must be over the spec's BinaryField, {variable}")
    return BinarySpec(name or _own_name(variable, field.name, path), field, curve, _source(path))


def _own_name(variable: str, stated: str | None, path: Path) -> str:
    name = variable if stated is None else stated
    check_name(name, f"{path}: ")
    return name


def _source(path: Path) -> str:
    """It is quoted in comments of the generated files."""
    return re.sub(r"[^A-Za-z0-9_.+-]", "_", path.name)


def _instances(variables: dict[str, object], kind: type[T]) -> dict[str, T]:
    """The distinct objects of a kind, each under the first variable that holds it."""
    found: dict[str, T] = {}
    for variable, value in variables.items():
        if isinstance(value, kind) and not any(value is other for other in found.values()):
            found[variable] = value
    return found


def _lookup_key(name: str) -> str:
    """Drop case and punctuation, but keep what parts two numbers: p251_9 is not p2519."""
    words = re.sub(r"(?<=[a-z])[-_ []+|\]$", "", name.lower())
    return re.sub(r"[- ]", "_", words)


def _known_names() -> dict[str, str]:
    return {key: entry for entry in catalog_names() for key in (entry, *_ALIASES.get(entry, ()))}


def _suggestion(name: str) -> str:
    known = _known_names()
    nearest = difflib.get_close_matches(_lookup_key(name)[:MAX_NAME_LENGTH], known, n=1, cutoff=0.5)
    if not nearest:
        return ""
    key, entry = nearest[0], known[nearest[0]]
    return f" Did you mean {entry}?" if key == entry else f" Did you mean {entry} ({key})?"
