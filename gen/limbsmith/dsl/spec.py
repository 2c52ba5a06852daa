"""A whole spec: a field, at most one curve, and what the command line adds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..chains.shape import folds_by_digits, folds_well
from ..errors import BadInput
from ..targets import TARGETS, Target, avx2, avx512, clmul, ifma, maa, maax, mxaa
from .binary import BinaryField, GLSCurve
from .fields import Field
from .montgomery import MontgomeryCurve
from .weierstrass import WeierstrassCurve


@dataclass(frozen=True)
class Library:
    """What `gen --for` adds: a folder of templates, and the variables that its recipe gives them."""

    folder: Path
    variables: Mapping[str, object]


@dataclass(frozen=True)
class PrimeSpec:
    name: str
    source: str  # what to give `limbsmith gen` to get it again
    field: Field
    curve: MontgomeryCurve | None = None
    group: WeierstrassCurve | None = None
    path: Path | None = None  # of its file
    tuning: Mapping[str, Mapping[str, Mapping[str, object]]] | None = None  # settings, by target and operation
    library: Library | None = None

    def fastest_first(self) -> list[Target]:
        """The targets that are generated unless some are named."""
        if self.group:
            return self.group.targets()
        return [*([ifma, avx512, avx2] if folds_well(self.field.prime) else []), maax, mxaa, maa]

    def check_target(self, target: Target) -> None:
        on_request = target is avx2 and not (self.curve or self.group) and folds_by_digits(self.field.prime)
        if target in self.fastest_first() or on_request:
            return
        if target is clmul:
            raise BadInput(f"{target} does not suit a prime: it is for binary fields")
        if self.group:
            raise BadInput(f"{target} does not suit this curve, which takes {', '.join(map(str, targets_of(self)))}")
        raise BadInput(f"{target} needs a prime just below a power of two; this one suits maa, mxaa and maax")


@dataclass(frozen=True)
class BinarySpec:
    name: str
    source: str
    field: BinaryField
    group: GLSCurve | None = None
    curve = None

    def fastest_first(self) -> list[Target]:
        return [clmul]

    def check_target(self, target: Target) -> None:
        if target is not clmul:
            raise BadInput(f"{target} does not suit a binary field, which takes {clmul}")


Spec = PrimeSpec | BinarySpec


def targets_of(spec: Spec) -> list[Target]:
    """Those that suit it, in their usual order."""
    return [target for target in TARGETS.values() if target in spec.fastest_first()]
