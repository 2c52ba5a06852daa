"""Short Weierstrass curves, from a spec to running code."""

import random

import pytest

from tests.native import libcrypto
from tests.native.harness import require_cpu
from tests.native.weierstrass import Multiplier
from tests.native.whole import generate_and_run
from tests.support import LIMBSMITH, STRICT, cases, gen_command, require_program, run, selftest, write_spec

OPENSSL_NAMES = {"sm2": "SM2", "p256": "prime256v1"}


def own_spec(folder, name, options="", layout=""):
    curve = libcrypto.Group(name).curve
    return write_spec(folder, curve.p, layout, curve.spec_line(options))


def check_against_openssl(multiply, name):
    group, rng = libcrypto.Group(name), random.Random(name)
    curve = group.curve
    assert multiply.curve == curve
    points = [curve.point_from(0), *(curve.point_from(rng.randrange(curve.p)) for _ in range(8))]
    for k in [*curve.edge_scalars(), *(rng.getrandbits(8 * curve.size) for _ in range(60))]:
        point = rng.choice(points)
        assert multiply(k, point) == group.multiply(k, point), (k, point)
        assert multiply(k) == group.multiply(k, curve.base), k
    for point in curve.bad_points():
        assert multiply(3, point) == group.multiply(3, point), point


@pytest.mark.parametrize(
    ("name", "target"),
    cases([(name, target) for name in OPENSSL_NAMES for target in ("maa", "mxaa", "maax", "avx2")], quick=["sm2-maax"]),
)
def test_catalog_curve(name, target, tmp_path):
    summary, library = generate_and_run(name, [target], tmp_path)
    assert {"sm2": ": SM2", "p256": ": NIST P-256"}[name] in "\n".join(summary.reports[0].about)
    check_against_openssl(Multiplier(library, target), OPENSSL_NAMES[name])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "target", "options", "layout"),
    [
        ("SM2", "maax", "method='co-z'", ""),
        ("SM2", "maa", "method='co-z', table_bytes=0", ""),
        ("prime256v1", "mxaa", "method='co-z', table_bytes=2048", ""),
        ("prime256v1", "maax", "table_bytes=1 << 20", "f.layout(maax, Montgomery(4), invert='fermat')"),
        ("brainpoolP256t1", "maax", "table_bytes=0", ""),  # a prime of no special form
        ("secp112r1", "maa", "", ""),
        ("secp160r1", "maax", "", ""),  # the order has one bit more than p
        ("secp160r1", "avx2", "table_bytes=0", ""),
        ("prime192v1", "maa", "", ""),
        ("secp224r1", "avx2", "", ""),
        ("secp384r1", "maax", "", ""),
        ("secp384r1", "avx2", "", ""),
        ("secp521r1", "mxaa", "", ""),  # the top word has two bytes
        ("secp160r1", "maa", "method='co-z'", "f.layout(maa, Unsaturated([54, 53, 53]))"),
        ("secp521r1", "maa", "", "f.layout(maa, Unsaturated([58] * 8 + [57]))"),
    ],
)
def test_own_curve(name, target, options, layout, tmp_path):
    _, library = generate_and_run(own_spec(tmp_path, name, options, layout), [target], tmp_path)
    check_against_openssl(Multiplier(library, target), name)


SECRET_INPUTS = """
#include <valgrind/memcheck.h>
#include "f.h"

int main(void) {
    uint8_t out[f_POINT_BYTES], k[f_BYTES] = {1}, point[f_POINT_BYTES] = {2};
    VALGRIND_MAKE_MEM_UNDEFINED(k, sizeof k);
    VALGRIND_MAKE_MEM_UNDEFINED(point, sizeof point);
    f_scalarmult(out, k, point);
    f_scalarmult_base(out, k);
    f_avx2_scalarmult(out, k, point);
    return 0;
}
"""


@pytest.mark.slow
def test_whole_folder(tmp_path):
    """From the spec that `explain` prints: proved again, self-tested, and watched by Valgrind."""
    require_cpu("avx2")
    printed = tmp_path / "printed.py"
    printed.write_text(run(LIMBSMITH, "explain", own_spec(tmp_path, "secp160r1"), "--spec"))
    folder = gen_command(printed, ["mxaa", "avx2"], tmp_path)
    assert "not a standard curve" in run(LIMBSMITH, "check", folder)
    assert " 0 failed" in selftest(folder, tmp_path, STRICT)
    sources, (program, main) = sorted(folder.glob("*.[Sc]")), (tmp_path / "program", tmp_path / "main.c")
    main.write_text(SECRET_INPUTS)
    run(require_program("cc"), f"-I{folder}", main, *sources, "-o", program)
    run(require_program("valgrind"), "--quiet", "--error-exitcode=9", program)
