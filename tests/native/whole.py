"""The whole path for one spec: generate, prove, load, and run every native check."""

from limbsmith import WeierstrassCurve
from limbsmith.pipeline import generate
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.native.batch_checks import Batch, check_against_integers, check_batches
from tests.native.catalog import SCALAR
from tests.native.curve_checks import Ladder, check_curve
from tests.native.field_checks import check_field
from tests.native.harness import Library
from tests.native.weierstrass import Multiplier, check_group


def generate_and_run(spec_text, targets, out):
    """Returns the summary of the proofs, and the loaded library."""
    spec = load_spec(str(spec_text))
    summary = generate(spec, [TARGETS[target] for target in targets], out)
    library = Library(summary.folder)
    for target in targets:
        assert library.target(target).p == spec.field.prime
        check_field(library.target(target))
        if spec.curve:
            check_curve(Ladder(library, target))
        if spec.curve and target not in SCALAR:
            check_batches(Batch(library, target))
    if spec.curve:
        check_curve(Ladder(library))
        check_against_integers(Batch(library))
    for target in [*targets, None] if isinstance(spec.group, WeierstrassCurve) else []:
        check_group(Multiplier(library, target))
    return summary, library
