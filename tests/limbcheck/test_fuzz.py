"""Damaged contracts and objects give a verdict or a clear error, soon and in bounded memory."""

import contextlib
import functools
import json
import random
import resource
import signal
import struct
from pathlib import Path

import pytest

from limbcheck.command.proving import check_function
from limbcheck.contracts.reading import read_contract
from limbcheck.objects.image import ObjectFile
from limbcheck.refusal import Obligation, Refusal, Unreadable
from limbcheck.reports.statement import describe
from tests.limbcheck.subjects import assert_refused, committed, written

SECONDS, EXTRA_MEMORY = 30, 1 << 30
sizes = pytest.mark.parametrize("count", [150, pytest.param(10_000, marks=pytest.mark.slow)])


class OutOfTime(BaseException):
    """Not an Exception, so that no reader mistakes it for damage in its input."""


@contextlib.contextmanager
def capped():
    """Caps CPU time and address space. A reader that reports running out of memory as damage fails too."""

    def interrupt(*_):
        raise OutOfTime

    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    limits, handler = resource.getrlimit(resource.RLIMIT_AS), signal.signal(signal.SIGPROF, interrupt)
    resource.setrlimit(resource.RLIMIT_AS, (used + EXTRA_MEMORY, limits[1]))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        yield
    except Unreadable as error:
        assert str(error) and not isinstance(error.__context__, MemoryError)
        raise
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_AS, limits)


def outcome(action):
    try:
        with capped():
            return "refused" if action().failed else "proved"
    except Refusal:
        return "refused"
    except Unreadable:
        return "unreadable"


ODD_VALUES = [
    *(None, True, 0, 1, -1, 4, 63, 64, 4096, 2**64, -(2**64), 10**600, 1.5, float("inf"), [], [[]], {}, [0] * 100),
    *("", "0x", "-0x1", "0x0", "0x1", "1_0", "\0", "\ud800", "٣", "9" * 5000, hex(2**1023), hex(2**61 - 1)),
    *("rsp+9999992", "rsp+4", "ymm99.3", "rax:63:1", "rax:0:0", "k+0", "out+0", "nowhere rax", "swap", "X2"),
    *("iszero(a)", "iszero(flag)", "a*a*a*a*a", " + ".join(["a*b*a*b*a"] * 50), "9" * 400, "scalarmult", "sqrt"),
]


def slots(value):
    """Each (container, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def damaged_json(text, rng):
    if rng.random() < 0.1:
        at = rng.randrange(len(text))
        return text[:at] + rng.choice(("", '"', "[" * 100_000, "\0", "9" * 5000)) + text[at + rng.choice((0, 1, 99)) :]
    data = json.loads(text)
    everything = list(slots(data))
    container, key = rng.choice(rng.choice((everything, list(slots(data["functions"])))))
    other, other_key = rng.choice(everything)
    if rng.random() < 0.15:
        del container[key]
    else:
        container[key] = rng.choice(ODD_VALUES) if rng.random() < 0.6 else json.loads(json.dumps(other[other_key]))
    return json.dumps(data)


@sizes
def test_damaged_contracts(count, tmp_path):
    rng, path, seen = random.Random(count), tmp_path / "subject.json", set()
    subjects = [committed("maax", "equal")] * 12 + [committed("avx2", "cswap")] * 6
    subjects += [committed("maax", "sqrt"), committed("maax", "scalarmult")]
    code = {subject.symbol: subject.assemble() for subject in {s.symbol: s for s in subjects}.values()}

    def check(symbol):
        contract = read_contract(path)
        assert describe(contract)
        return check_function(code[symbol], contract, symbol)

    for _ in range(count):
        subject = rng.choice(subjects)
        path.write_text(damaged_json(json.dumps(subject.contract), rng))
        seen.add(outcome(functools.partial(check, subject.symbol)))
    assert seen == {"proved", "refused", "unreadable"}


def damaged_object(code, rng):
    data = bytearray(code)
    [headers] = struct.unpack_from("Q", data, 0x28)
    for _ in range(rng.choice((1, 1, 2, 8))):
        size = rng.choice((1, 1, 2, 4, 8))
        at = rng.randrange(rng.choice((0, headers)), len(data) - size) // size * size
        value = rng.choice((0, 1, -1, 4, 1 << 8 * size - 1, 1 << 22, len(data), rng.getrandbits(8 * size)))
        data[at : at + size] = (value % 256**size).to_bytes(size, "little")
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.05 else data)


@sizes
def test_damaged_objects(count):
    rng, subject = random.Random(count), committed("maax", "equal")
    code, contract = subject.assemble(), subject.read_contract()
    checks = (
        functools.partial(check_function, damaged_object(code, rng), contract, subject.symbol) for _ in range(count)
    )
    assert set(map(outcome, checks)) == {"proved", "refused", "unreadable"}


@pytest.mark.parametrize("contents", [b"", b"\x7fELF", b"!<arch>\n", bytes(4096)])
def test_not_an_object(contents):
    with pytest.raises(Unreadable, match="not ELF"):
        ObjectFile(contents)


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "1: jmp 1b",
        "1: call 1b",
        "1: subq $0x100000, %rsp; addq $0x100000, %rsp; jmp 1b",
        "movq (%rsi), %rax; 1: imulq %rax, %rax; jmp 1b",
        "movq (%rsi), %rax; .rept 40; imulq %rax, %rax; .endr; movq %rax, (%rdi); ret",
        "movq (%rsi), %rax; andl $3, %eax; .rept 40; imulq %rax, %rax; .endr; movq %rax, (%rdi); ret",
        "movq (%rsi), %rax; .rept 20000; addq 8(%rsi), %rax; adcq $0, %rax; .endr; movq %rax, (%rdi); ret",
    ],
)
def test_code_that_never_ends_or_blows_up(code):
    assert outcome(written("sqr", code).check) == "refused"


@pytest.mark.slow
def test_endless_loop_of_steps():
    with capped():
        assert_refused(committed("maax", "sqrt").edit(r"\tjnc\t", "\tjmp\t"), Obligation.RESULT, "does not return")
