"""A file's constants."""

_WIDEST_VECTOR = 8  # words


class ConstantPool:
    """A file's read-only words and vectors, each kept once."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.labels: dict[tuple[int, ...], str] = {}

    def copy(self) -> "ConstantPool":
        """For code that may be thrown away."""
        pool = ConstantPool(self.prefix)
        pool.labels = dict(self.labels)
        return pool

    def label(self, words: tuple[int, ...]) -> str:
        return self.labels.setdefault(words, f".L{self.prefix}_constant{len(self.labels)}")

    def shared(self) -> list[tuple[str, tuple[int, ...]]]:
        """Words and vectors, which share a section. Longest first, so that each is aligned."""
        entries = [(label, words) for words, label in self.labels.items() if len(words) <= _WIDEST_VECTOR]
        return sorted(entries, key=lambda entry: -len(entry[1]))

    def tables(self) -> list[tuple[str, tuple[int, ...]]]:
        return [(label, words) for words, label in self.labels.items() if len(words) > _WIDEST_VECTOR]
