"""The field benchmark's layouts and its check of agreement."""

import pytest

from limbsmith.bench.native import Library
from tools.bench import fields
from tools.bench.lineup import Disagreement, Entry, Lineup
from tools.bench.peers.layout import Layout, even_shifts

P = 2**130 - 5


def test_words_follow_uneven_shifts():
    layout = Layout(P, (0, 44, 87), montgomery=False)
    value = 1 + (2 << 44) + (3 << 87)
    assert list(memoryview(layout.encode(value).read(24)).cast("Q")) == [1, 2, 3]
    assert layout.decode(layout.encode(value)) == value


def test_montgomery_form_is_scaled_by_the_words():
    layout = Layout(P, even_shifts(3), montgomery=True)
    assert int.from_bytes(layout.encode(7).read(24), "little") == (7 << 192) % P
    assert layout.decode(layout.encode(7)) == 7


def test_wrong_product_is_caught(tmp_path):
    source = tmp_path / "idle.c"
    source.write_text("void mul(void) {}\n")
    lineup, entry = Lineup(tmp_path, tmp_path, peers=[]), Entry("p130_5", "mul", "idle", ours=False)
    with pytest.raises(Disagreement, match="idle disagrees on p130_5 mul"):
        fields.enter(lineup, entry, Library.from_source(source).function("mul"), Layout(P, (0, 44, 87), False))
    assert not lineup.calls
