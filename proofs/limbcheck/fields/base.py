"""What polynomials need of a finite field, and the fields of prime order. An element is an integer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass


class Field(ABC):
    characteristic: int
    size: int
    cost = 1  # of `times`, by which the limit on a product of polynomials is divided

    @abstractmethod
    def reduced(self, a: int) -> int:
        """The element that any integer stands for, in its one canonical form."""

    @abstractmethod
    def plus(self, a: int, b: int) -> int:
        """The sum."""

    @abstractmethod
    def times(self, a: int, b: int) -> int:
        """The product."""

    @abstractmethod
    def power(self, a: int, exponent: int) -> int:
        """For an exponent that is not negative."""

    @abstractmethod
    def inverse(self, a: int) -> int:
        """Of an element that is not zero."""


@dataclass(unsafe_hash=True)
class PrimeField(Field):
    """The integers modulo a prime."""

    size: int

    def __post_init__(self) -> None:
        self.characteristic = self.size

    def reduced(self, a: int) -> int:
        return a % self.size

    def plus(self, a: int, b: int) -> int:
        return (a + b) % self.size

    def times(self, a: int, b: int) -> int:
        return a * b % self.size

    def power(self, a: int, exponent: int) -> int:
        return pow(a, exponent, self.size)

    def inverse(self, a: int) -> int:
        return pow(a, -1, self.size)
