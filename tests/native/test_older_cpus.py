"""The committed output on CPUs other than this one: under Bochs, and the dispatcher under qemu-user."""

import subprocess

import pytest

from tests.native.catalog import reference_curve
from tests.native.curve_checks import Ladder, check_known_answers
from tests.native.harness import Library, byte_buffer, require_cpu
from tests.native.machines import MODELS, Fault
from tests.support import ROOT, require_program, run

FOLDER = ROOT / "out" / "p25519"
PROGRAM = """
#include <stdio.h>
#include "p25519.h"
int main(int argc, char **argv) {
    uint8_t out[32], k[32] = {1, 2, 3}, u[32] = {9};
    if (argc > 1) p25519_maax_scalarmult(out, k, u);
    else if (p25519_scalarmult(out, k, u)) return 1;
    for (int i = 0; i < 32; i++) printf("%02x", out[i]);
    return 0;
}
"""


@pytest.mark.parametrize("model", MODELS)
def test_the_dispatcher_picks_a_target_that_runs_under_bochs(model):
    check_known_answers(Ladder(Library(FOLDER, model=model)))


def test_bochs_faults_on_an_instruction_that_its_model_lacks():
    library = Library(FOLDER, model="corei7_haswell_4770")
    with pytest.raises(Fault, match=r"adcx|adox"):
        library.call("p25519_maax_scalarmult", *(byte_buffer(bytes(32)) for _ in range(3)))


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    require_cpu("maa")
    folder = tmp_path_factory.mktemp("qemu")
    (folder / "main.c").write_text(PROGRAM)
    run(require_program("cc"), "-I", FOLDER, "main.c", *FOLDER.glob("*.[Sc]"), "-o", "main", cwd=folder)
    return folder / "main"


@pytest.mark.parametrize("cpu", ["core2duo", "Nehalem", "SandyBridge", "Haswell", "Haswell,-xsave", "Broadwell"])
def test_the_dispatcher_picks_a_target_that_runs_under_qemu(program, cpu):
    curve = reference_curve("p25519")
    expected = curve.scalarmult(bytes([1, 2, 3]).ljust(32, b"\0"), curve.encode(9))
    assert run(require_program("qemu-x86_64"), "-cpu", cpu, program) == expected.hex()


def test_qemu_refuses_a_target_that_its_cpu_lacks(program):
    command = [require_program("qemu-x86_64"), "-cpu", "Nehalem", program, "maax"]
    assert subprocess.run(command, capture_output=True, cwd=program.parent).returncode == -4  # SIGILL
