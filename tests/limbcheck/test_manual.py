"""The manual's pages on the checker show real code, hints that prove, and the laws that there are."""

import json
import re

from limbcheck.contracts.contract import Curve, EdwardsHint
from limbcheck.fields.tower import tower
from limbcheck.rules.gls.curve import GlsLaws
from limbcheck.rules.montgomery.edwards import Edwards
from limbcheck.rules.weierstrass.curve import Weierstrass
from tests.limbcheck.subjects import P25519, committed
from tests.support import ROOT, code_blocks, first_block

HINTS, WALKTHROUGH, AUDITING = ((ROOT / f"docs/{x}.md").read_text() for x in ("hints", "walkthrough", "auditing"))


def test_the_walkthrough_quotes_the_committed_output():
    excerpts = map(re.escape, first_block(WALKTHROUGH, "asm").split("\t...\n"))
    assert re.search(".*?".join(excerpts), (ROOT / "out/p25519/p25519_maax.S").read_text(), re.DOTALL)
    assert json.loads(first_block(WALKTHROUGH, "json")) == committed("maax", "equal").entry


def test_the_example_of_a_formula_is_the_committed_one():
    step = committed("maax", "scalarmult_base").step("table addition")
    assert json.loads(code_blocks(HINTS, "json")[1]) == step["formula"]


def test_every_law_kind_and_constant_is_listed():
    hint = {key: int(text, 0) for key, text in committed("maax", "scalarmult_base").entry["edwards"].items()}
    rules = (
        Edwards(P25519, Curve(486662, 9, 8), EdwardsHint(**hint)),
        Weierstrass(31, {"a": 0, "b": 3, "x": 1, "y": 2, "order": 43}),
        GlsLaws(tower(0b1011), 1, 29),
    )
    names = {name for rule in rules for name in (*rule.laws, *rule.kinds, *rule.constants)}
    assert [name for name in names if not re.search(rf"`{name}[ `]", HINTS)] == []


def test_the_files_that_an_auditor_is_sent_to_exist():
    files = [path.as_posix() for top in ("proofs", "tests") for path in (ROOT / top / "limbcheck").rglob("*.py")]
    named = set(re.findall(r"`([\w/]+\.py)`", AUDITING + WALKTHROUGH + HINTS))
    assert named and [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
