"""From the SPEC of the command line, which is a name, a prime or a file, to a Spec."""

import difflib
import os
import re
from dataclasses import replace
from pathlib import Path

from ..dsl.expressions import quoted, to_plain
from ..dsl.fields import Field
from ..dsl.names import MAX_NAME_LENGTH, check_name
from ..dsl.notations import expressions_in
from ..dsl.primes import default_name, format_prime, parse_prime
from ..dsl.spec import PrimeSpec, Spec
from ..errors import BadInput
from .files import spec_from_file

CATALOG = Path(__file__).parent.parent / "catalog"
# A prime that is given as a number never gets one of these, so the names of its files and symbols stay as they are.
_BY_NAME_ONLY = ("gls254", "bls12_381", "bn254", "goldilocks", "p384", "secp521r1", "edwards")  # how their names start
_NUMERIC = re.compile(r"[0-9] ?\^|(?:[0-9a-fA-F][ :]?){16}")  # no name, so the parser says what is wrong with it

# Other names of catalog entries, spelled as _lookup_key leaves them.
_ALIASES = {
    "p448": ("x448", "curve448", "goldilocks448", "448"),
    "p25519": ("x25519", "curve25519", "25519"),
    "p256": ("nistp256", "secp256r1", "prime256v1"),
    "p384": ("nistp384", "secp384r1", "prime384v1", "ansip384r1"),
    "secp521r1": ("p521", "nistp521", "prime521v1", "ansip521r1"),
    "edwards25519": ("ed25519",),
    "edwards448": ("ed448", "ed448_goldilocks"),
    "secp256k1": ("k256", "p256k1", "ansip256k1"),
    "bls12_381": ("bls12381", "bls12_381_fp", "bls12_381_fq", "bls12_381_base"),
    "bls12_381_scalar": ("bls12_381_fr", "bls12381_fr", "bls12381_scalar"),
    "bn254": ("bn128", "altbn128", "bn254_fp", "bn254_fq", "bn254_base"),
    "bn254_scalar": ("bn254_fr", "bn128_fr", "bn128_scalar", "altbn128_fr"),
    "goldilocks": ("goldilocks64",),
    "sm2": ("sm2p256v1", "curvesm2"),
    "p251_9": ("m4698",),
    "p444_17": ("m4058",),
    "p506_45": ("m996558",),
    "p510_75": ("m952902",),
    "p521_1": ("m1504058",),
}


def load_spec(text: str, name: str | None = None) -> Spec:
    """The spec that `text` stands for. `name` replaces its own name."""
    if name is not None:
        check_name(name)
    if text.strip().lower().endswith(".py"):
        return spec_from_file(Path(os.path.expanduser(text.strip())), name)
    spec = _from_name_or_prime(text)
    return spec if name is None else replace(spec, name=name)


def catalog_names() -> list[str]:
    return sorted(path.stem for path in CATALOG.glob("[a-z]*.py"))


def _from_name_or_prime(text: str) -> Spec:
    plain = to_plain(text)
    if entry := _known_names().get(_lookup_key(plain)):
        return _from_catalog(entry)
    if match := re.fullmatch(r"[pP]([0-9]+)_([0-9]+)", plain):
        try:
            return _from_prime(parse_prime(f"2^{match[1]} - {match[2]}"))
        except BadInput as error:
            raise BadInput(f"{quoted(text)}: {error}.{_suggestion(plain)}") from None
    if os.path.isfile(text) and not plain[:1].isdigit():
        raise BadInput(f"{text}: the name of a spec file must end in .py")
    if _NUMERIC.search(plain) or any(re.match(r"[-+ ([{]*[0-9]|$", side) for side in expressions_in(text)):
        return _from_prime(parse_prime(text))
    raise BadInput(
        f"unknown name {quoted(text)}.{_suggestion(plain)} Give a name from `limbsmith list`, "
        "a prime such as '2^255 - 19', or the path of a .py spec."
    )


def _from_prime(prime: int) -> Spec:
    for entry in (entry for entry in catalog_names() if not entry.startswith(_BY_NAME_ONLY)):
        # Running an entry checks its curve, which is slow. So one that plainly has another prime is passed over.
        stated = re.search(r'= Field\("([^"]+)"\)', (CATALOG / f"{entry}.py").read_text())
        spec = None if stated and parse_prime(stated[1]) != prime else _from_catalog(entry)
        if isinstance(spec, PrimeSpec) and spec.field.prime == prime:
            return spec
    return PrimeSpec(default_name(prime), format_prime(prime), Field(prime))


def _from_catalog(entry: str) -> Spec:
    return replace(spec_from_file(CATALOG / f"{entry}.py", entry), source=entry)


def _lookup_key(name: str) -> str:
    """Drop case and punctuation, but keep what parts two numbers: p251_9 is not p2519."""
    words = re.sub(r"(?<=[a-z])[-_ []+|\]$", "", name.lower())
    return re.sub(r"[- ]", "_", words)


def _known_names() -> dict[str, str]:
    return {key: entry for entry in catalog_names() for key in (entry, *_ALIASES.get(entry, ()))}


def _suggestion(name: str) -> str:
    known = _known_names()
    nearest = difflib.get_close_matches(_lookup_key(name)[:MAX_NAME_LENGTH], known, n=1, cutoff=0.7)
    if not nearest:
        return ""
    key, entry = nearest[0], known[nearest[0]]
    return f" Did you mean {entry}?" if key == entry else f" Did you mean {entry} ({key})?"
