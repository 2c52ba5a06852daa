"""A second opinion on constant time: with all input marked undefined, memcheck reports any branch or address on it."""

import subprocess

import pytest

from tests.limbcheck.subjects import committed, committed_file
from tests.native.harness import require_cpu
from tests.support import ROOT, require_program
from tools.campaign.oracle import ARGUMENTS, PrimeOracle
from tools.campaign.running import driver, link

TARGETS = ("maa", "mxaa", "maax", "avx2")


def memcheck(subjects, sources, folder):
    command = [require_program("valgrind"), "--quiet", "--error-exitcode=9", driver("-DMARK_SECRETS")]
    library = link(folder, sources, [subject.symbol for subject in subjects])
    calls = b"".join(PrimeOracle(subject, 1).calls[0].encode(number) for number, subject in enumerate(subjects))
    return subprocess.run([*command, library], input=calls, capture_output=True, timeout=300)


def test_committed_output(tmp_path):
    files = [(name, target) for name in ("p25519", "p448") for target in TARGETS]
    for target in TARGETS:
        require_cpu(target)
    subjects = [subject for file in files for name, subject in committed_file(*file).items() if name in ARGUMENTS]
    done = memcheck(subjects, [ROOT / "out" / name / f"{name}_{target}.S" for name, target in files], tmp_path)
    assert done.returncode == 0, done.stderr.decode()
    assert len(done.stdout) > 24 * len(subjects)


@pytest.mark.parametrize(
    ("leak", "report"),
    [
        ("cmpq $0, (%rsi); je 1f; nop; 1:", "Conditional jump"),
        ("movq (%rsi), %rax; andl $8, %eax; movq (%rsi,%rax), %rax; movq %rax, (%rdi)", "Use of uninitialised value"),
    ],
)
def test_a_leak_is_reported(leak, report, tmp_path):
    subject = committed("maa", "add").starting_with(leak)
    done = memcheck([subject], [subject.write(tmp_path) / "subject.S"], tmp_path)
    assert (done.returncode, report in done.stderr.decode()) == (9, True)
