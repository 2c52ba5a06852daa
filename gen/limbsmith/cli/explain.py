"""`limbsmith explain`."""

from typing import Annotated

import typer

from ..dsl.spec import targets_of
from ..specs.lookup import load_spec
from .options import SpecText, TargetNames, named_targets


def explain(
    spec: SpecText,
    target: TargetNames = None,
    as_spec: Annotated[bool, typer.Option("--spec", help="Print the choice as a spec file to edit.")] = False,
) -> None:
    """Show each target's layout and chain, and every limb's bound along the chain."""
    loaded = load_spec(spec)
    targets = named_targets(loaded, target) or targets_of(loaded)
    from ..explanations import explanation, spec_text

    print(spec_text(loaded, targets) if as_spec else "\n".join(explanation(loaded, targets)))
