"""A small field with formulas, for tests of the files that carry them."""

from limbsmith import pipeline
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import TARGETS
from tests.support import write_spec

PRIME = "2^127 - 1"
# maa has more words than maax, and the names are those that C, C++, Rust or the generated files have a use for.
SPEC = """
f.layout(maa, Unsaturated([43, 42, 42]))

@formula(f, a=2, b=2)
def fp2_mul(a, b):
    return a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]

@formula(f, int=3, X1=1)
def loop(r, r_, int, I, errno, X1, new, uint64_t, f_BYTES, self, Ok, result):
    first = r * r_ + int[0] - int[1] + 2 * int[2] + select(I, errno, X1[0])
    return first - new + uint64_t + f_BYTES - self + Ok - result
"""


def drafted(tmp, prime, text, *targets):
    """The folder that `gen` would write, without the proofs."""
    spec, folder = load_spec(str(write_spec(tmp, prime, text))), tmp / "f"
    files, _ = pipeline.draft(spec, [TARGETS[name] for name in targets], tmp, lambda *_: None, False)
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_text(content)
    return folder
