"""The ifma target on layouts of several shapes. Where the CPU lacks it, Bochs runs the code."""

import pytest

from tests.curves import toy_curve
from tests.native.whole import generate_and_run
from tests.support import write_spec

# The prime, and what the spec states beyond the target.
LAYOUTS = {
    "full_limbs": ("2^130 - 5", "Unsaturated([52, 52, 26])"),
    "one_spare_bit": ("2^102 - 33", "Unsaturated([51, 51])"),
    "mixed_radix": ("2^152 - 17", "Unsaturated([51, 51, 50])"),
    "room_to_fold_a_factor": ("2^255 - 19", "Unsaturated([43, 42] * 3)"),
    "narrow_limbs": ("2^130 - 5", "Unsaturated([26] * 5)"),
    "long_delta": ("2^224 - 2^96 + 1", "Unsaturated([45] * 4 + [44])"),
    "own_chain": ("2^130 - 5", "Unsaturated([44, 43, 43]), reduce=carry(0, to=3) + carry(0)"),
    "thesis_step": ("2^130 - 5", "Unsaturated([44, 43, 43]), ladder='thesis'"),
    "merged_step": ("2^102 - 33", "Unsaturated([51, 51]), ladder='merged'"),
    "hisil_step": ("2^255 - 19", "Unsaturated([51] * 5), ladder='hisil'"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", LAYOUTS)
def test_own_layout(case, tmp_path):
    prime, layout = LAYOUTS[case]
    curve = toy_curve(prime, 486662, 9, 4)
    generate_and_run(write_spec(tmp_path, prime, f"f.layout(ifma, {layout})", curve), ["ifma"], tmp_path)
