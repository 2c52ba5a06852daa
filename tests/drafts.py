"""Generated files that are not proved, for tests that prove or break one function of them."""

import functools
import tempfile
from pathlib import Path

from limbsmith.build import build, design
from limbsmith.design.base import Design, Terms
from limbsmith.design.prime import layout_of, plan_of, usual_function
from limbsmith.output.companions import companions
from limbsmith.output.render import render


@functools.cache
def _scratch():
    return tempfile.TemporaryDirectory()


def draft(spec, target, operations=(), change=lambda function: None):
    """The path of the .S file, in a new folder. A prime's can be cut down to `operations`, which `change` edits."""
    if operations:
        plan = plan_of(spec, target)
        designed = Design(layout_of(plan), {usual_function(spec, plan, name): Terms() for name in operations})
    else:
        designed = design(spec, target)
    for function in designed.functions:
        change(function)
    folder = Path(tempfile.mkdtemp(dir=_scratch().name)) / spec.name
    folder.mkdir()
    built = [build(spec.name, designed)]
    files = render(spec, built)
    for name, text in (files | companions(spec, [(spec, built)], list(files))).items():
        (folder / name).write_text(text)
    return folder / f"{spec.name}_{target}.S"
