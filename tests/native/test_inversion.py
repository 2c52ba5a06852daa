"""Inversion on edge values and on inputs that converge slowly, for each kind of layout."""

import random

import pytest

from limbcheck.command.folder import check_folder
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.drafts import draft
from tests.native.harness import Library, load
from tests.native.slow_inverses import slow_inputs, steps_to_zero
from tests.support import ROOT, cases, write_spec

SPECS = {  # prime, target, layout
    "one_word": ("2^64 - 59", "maa", "Saturated(1)"),
    "montgomery": ("2^256 - 2^224 + 2^192 + 2^96 - 1", "mxaa", "Montgomery(4)"),
    "unsaturated": ("2^255 - 19", "maax", "Unsaturated([51] * 5)"),
    "fermat": ("2^127 - 1", "maax", "Saturated(2), invert='fermat'"),
    "fermat_by_default": ("2^130 - 5", "avx2", "Unsaturated([26] * 5)"),
    "lane_by_lane": ("2^130 - 5", "avx2", "Unsaturated([26] * 5), invert='divsteps'"),
    "fullest_top_limb": ("2^521 - 1", "maax", "Saturated(9)"),
    "top_limb_in_two_words": ("2^384 + 3^241 + 130", "maa", "Montgomery(7)"),
    "dense": ("2^216 * 3^137 - 1", "maa", "Montgomery(7)"),
    "largest": ("2^1024 - 105", "maax", "Saturated(16)"),
    "largest_montgomery": ("2^1023 + 1155", "maa", "Montgomery(16)"),
}


def check_inverses(target):
    """The numbers are what divsteps start from, so in Montgomery form they are the words and not the element."""
    p, layout, rng = target.p, target.layout, random.Random(target.p)
    powers = [sign * (1 << i) + step for i in range(p.bit_length()) for sign in (1, -1) for step in (-1, 0)]
    numbers = [0, 0, 3, p // 2, p // 3, *slow_inputs(p), *powers]
    elements = [layout.holding(x * layout.inverse_radix, rng) for x in numbers] + layout.corners(rng)
    for at in range(0, len(elements), target.lanes):
        lanes = (elements * 2)[at : at + target.lanes]
        buffer = target.pack(lanes)
        target.call_field("inv", buffer, buffer)
        for a, r in zip(lanes, target.unpack(buffer), strict=True):
            value = layout.value(a)
            assert layout.allows(r) and layout.value(r) == (value and pow(value, -1, p)), a


@pytest.mark.parametrize("target", ["maa", "mxaa", "maax", "avx2"])
@pytest.mark.parametrize("name", ["p25519", "p448"])
def test_committed(name, target):
    check_inverses(load(ROOT / "out" / name).target(target))


@pytest.mark.parametrize(
    ("name", "target"),
    cases([(n, SPECS[n][1]) for n in SPECS], ["one_word-maa", "montgomery-mxaa", "unsaturated-maax", "fermat-maax"]),
)
def test_other_primes_and_layouts(name, target, tmp_path):
    prime, _, layout = SPECS[name]
    spec = load_spec(str(write_spec(tmp_path, prime, f"f.layout({target}, {layout})")))
    source = draft(spec, TARGETS[target], ["inv"])
    folder = source.parent
    assert all(report.proved for report in check_folder(folder))
    assert ("divsteps" in source.with_suffix(".json").read_text()) == ("fermat" not in name)
    check_inverses(Library(folder).target(target))


def test_slow_inputs_need_the_last_batch():
    p, rng = 2**255 - 19, random.Random(0)
    slowest = steps_to_zero(p, slow_inputs(p)[0])
    assert slowest > 9 * 59
    assert slowest > max(steps_to_zero(p, rng.randrange(p)) for _ in range(200))
