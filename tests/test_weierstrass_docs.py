"""The example of docs/weierstrass.md, taken from the page and run."""

from limbsmith.specs.lookup import load_spec
from tests.native import libcrypto
from tests.native.weierstrass import Curve
from tests.support import ROOT, first_block

PAGE = (ROOT / "docs/weierstrass.md").read_text()


def test_own_curve_is_p192(tmp_path):
    (tmp_path / "p192.py").write_text(first_block(PAGE, "python"))
    group = load_spec(str(tmp_path / "p192.py")).group
    assert Curve(group.field.prime, group.b, group.base, group.order) == libcrypto.Group("prime192v1").curve
