"""What every multiplier provides."""

from abc import ABC, abstractmethod
from typing import Generic

from ...arithmetic.base import N


class Multiplier(ABC, Generic[N]):
    """Both methods raise Overflow if the operands are too large."""

    @abstractmethod
    def columns(self, first: list[N], second: list[N]) -> list[N]:
        """The product, not yet carried. It is a square if both are the same list."""

    @abstractmethod
    def times_limb(self, limbs: list[N], factor: N) -> list[N]:
        """Likewise, by a number of up to 32 bits."""
