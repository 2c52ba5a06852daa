"""llvm-mca's opinion of a ladder's round on Intel CPUs. Run with -s to see the figures."""

import re
from dataclasses import replace

import pytest

from limbsmith.build import build, design
from limbsmith.specs.lookup import load_spec
from limbsmith.specs.tunings import with_tuning
from limbsmith.targets import avx2, maax, mxaa
from tests.support import require_program, run

INTEL = ("haswell", "broadwell", "skylake", "icelake-server")
ITERATIONS = 4
RIVALS = [{"window": 0}, {"window": 32}, {"window": 8, "cpu": "haswell"}, {"drop_shared": 2}, {"drop_homed": 4}]


def round_text(spec, target):
    designed = design(spec, target)
    ladder = {function: terms for function, terms in designed.functions.items() if function.operation == "scalarmult"}
    [(function, _)] = build(spec.name, replace(designed, functions=ladder)).functions
    step = next(step for step in function.steps if step.role == "ladder")
    start, end = (function.lines.index(f".L{function.symbol}_{label}:") for label in (step.start, step.end))
    return "\n".join(function.lines[start:end])


def cycles(text, cpu):
    options = f"-mcpu={cpu}", f"-iterations={ITERATIONS}", "-instruction-info=0", "-resource-pressure=0"
    report = run(require_program("llvm-mca-19"), "-mtriple=x86_64", *options, input=text)
    return int(re.search(r"Total Cycles: +(\d+)", report)[1]) // ITERATIONS


@pytest.mark.slow
@pytest.mark.parametrize("target", [mxaa, maax, avx2], ids=str)
@pytest.mark.parametrize("name", ["p25519", "p448"])
def test_untuned_and_shipped_rounds_suit_intel(name, target):
    """Both are within a tenth of the best of several ways to build the round, the thesis's among them."""
    spec = load_spec(name)
    rivals = [replace(spec, tuning={target.name: {"scalarmult": settings}}) for settings in RIVALS]
    if target.lanes > 1:
        rivals.append(load_spec(name))
        rivals[-1].field.choices[target] = replace(spec.field.choices[target], ladder="thesis")
    texts = [round_text(one, target) for one in (spec, with_tuning(spec), *rivals)]
    for cpu in INTEL[target is maax :]:
        untuned, shipped, *others = (cycles(text, cpu) for text in texts)
        print(f"{name} {target} {cpu}: untuned {untuned}, shipped {shipped}, others {others}")
        assert max(untuned, shipped) <= 1.1 * min(untuned, shipped, *others)
