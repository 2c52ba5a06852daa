"""Runs a subject on the CPU and judges it with Python's integers. Nothing here comes from the checker."""

import functools
import io
import random
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tests.native.elements import Layout, edgy, pack_lanes, special_value, unpack_lanes
from tests.native.harness import require_cpu
from tests.native.reference import Curve
from tests.support import require_program, run

# The kind of each argument: an element for each lane, bytes for each lane, a key or point, or an integer.
ARGUMENTS = {
    "from_bytes": "eb",
    "to_bytes": "be",
    **dict.fromkeys(["add", "sub", "mul"], "eee"),
    **dict.fromkeys(["neg", "sqr", "inv", "sqrt", "equal"], "ee"),
    **dict.fromkeys(["mul_small", "cswap"], "eei"),
    "scalarmult": "kkk",
    "scalarmult_base": "kk",
    "scalarmult_batch": "bbb",
    "scalarmult_base_batch": "bb",
}
FORMULAS = {
    "add": lambda p, a, b: a + b,
    "sub": lambda p, a, b: a - b,
    "mul": lambda p, a, b: a * b,
    "neg": lambda p, a: -a,
    "sqr": lambda p, a: a * a,
    "inv": lambda p, a: a and pow(a, -1, p),
}


@functools.cache
def workshop():
    return tempfile.TemporaryDirectory()


@functools.cache
def driver(*options):
    program = Path(tempfile.mkdtemp(dir=workshop().name), "driver")
    run(require_program("cc"), "-O2", *options, "-o", program, Path(__file__).with_name("driver.c"), "-ldl")
    return program


def link(folder, inputs, symbols):
    """A library for the driver, which calls the symbols by their numbers."""
    table = f'.data\n.globl functions\nfunctions: .quad {", ".join(symbols)}\n.section .note.GNU-stack, ""\n'
    (folder / "table.s").write_text(table)
    run("cc", "-shared", "-nostdlib", "-Wl,-z,noexecstack", "-o", folder / "library.so", folder / "table.s", *inputs)
    return folder / "library.so"


@dataclass(frozen=True)
class Call:
    arguments: tuple  # three, each bytes or an integer
    shared: int = 0  # the input whose buffer is also the first argument

    @functools.cached_property
    def data(self):
        return [x.to_bytes(8, "little") if isinstance(x, int) else x for x in self.arguments]

    def encode(self, function=0):
        sizes = [0 if isinstance(x, int) else len(x) for x in self.arguments]
        return struct.pack("5I", function, *sizes, self.shared) + b"".join(self.data)


class Oracle:
    """Carry-heavy calls that a subject's contract allows, and what must be true after each."""

    def __init__(self, subject, count):
        contract = self.contract = subject.contract
        require_cpu(contract["target"])
        self.operation = subject.entry["operation"]
        self.kinds = ARGUMENTS[self.operation]
        self.p, self.lanes = int(contract["prime"], 0), contract.get("lanes", 1)
        self.size = (self.p.bit_length() + 7) // 8
        self.layout = Layout(contract["element"], self.p)
        self.rng = random.Random(self.operation)
        self.corners = self.layout.corners(self.rng)
        self.calls = [self._draw_call() for _ in range(count)]
        self._right = set()

    def _values(self, data):
        return [self.layout.value(limbs) for limbs in unpack_lanes(data, self.lanes)]

    def _numbers(self, data):
        return [int.from_bytes(data[i : i + self.size], "little") for i in range(0, len(data), self.size)]

    def _draw(self, kind):
        rng, lanes = self.rng, range(1 if kind == "k" else self.lanes)
        if kind == "i":
            return rng.getrandbits(32) << 32 | edgy(0, 2**32 - 1, rng)
        if kind == "e":
            return pack_lanes(rng.choice(self.corners) if rng.random() < 0.4 else self.layout.draw(rng) for _ in lanes)
        top = 256**self.size
        choices = [(rng.randrange(top), edgy(0, top - 1, rng), special_value(self.p, rng) + self.p) for _ in lanes]
        return b"".join((rng.choice(numbers) % top).to_bytes(self.size, "little") for numbers in choices)

    def _draw_call(self):
        arguments = [*map(self._draw, self.kinds), 0][:3]
        if self.operation == "equal":
            a = self._values(arguments[0])[0] + self.rng.choice((0, 1 << self.rng.randrange(8 * self.size)))
            return Call((arguments[0], pack_lanes([self.layout.holding(a % self.p, self.rng)]), 0))
        return Call(tuple(arguments), self.rng.choice([i for i, kind in enumerate(self.kinds) if kind != "i"]))

    def _is_right(self, call, status, after):
        operation, p, before = self.operation, self.p, list(call.data)
        written = {"equal": (), "cswap": (0, 1)}.get(operation, (0, call.shared))
        if any(before[i] != after[i] for i in range(3) if i not in written):
            return False
        if operation == "equal":
            return status == (self._values(before[0]) == self._values(before[1]))
        if operation == "to_bytes":
            return self._numbers(after[0]) == self._values(before[1])
        if operation.startswith("scalarmult"):
            curve = Curve.of(self.contract)
            scalars = self._numbers(before[1])
            points = self._numbers(before[2]) if self.kinds[2:] else [curve.base_u] * len(scalars)
            pairs = zip(map(curve.encode, scalars), map(curve.encode, points), strict=True)
            return after[0] == b"".join(curve.scalarmult(k, u) for k, u in pairs)
        elements = after[:2] if operation == "cswap" else after[:1]
        if not all(self.layout.allows(limbs) for data in elements for limbs in unpack_lanes(data, self.lanes)):
            return False
        got, integer = self._values(after[0]), call.arguments[2]
        if operation == "from_bytes":
            return got == [number % (1 << p.bit_length()) % p for number in self._numbers(before[1])]
        a = self._values(before[1])
        if operation == "cswap":
            pairs = enumerate(zip(self._values(before[call.shared]), a, strict=True))
            expected = [pair[::-1] if integer >> lane & 1 else pair for lane, pair in pairs]
            return list(zip(got, self._values(after[1]), strict=True)) == expected
        if operation == "mul_small":
            return got == [x * (integer % 2**32) % p for x in a]
        if operation == "sqrt":
            is_square = pow(a[0], (p - 1) // 2, p) < 2
            return status == is_square and (not is_square or got[0] ** 2 % p == a[0])
        operands = zip(*map(self._values, before[1 : len(self.kinds)]), strict=True)
        return got == [FORMULAS[operation](p, *lane) % p for lane in operands]

    def run(self, code, symbol, count=None):
        """What the object's function leaves after the first `count` calls, or None if it goes wrong in any."""
        calls = self.calls[:count]
        with tempfile.TemporaryDirectory() as name:
            Path(name, "code.o").write_bytes(code)
            library = link(Path(name), [Path(name, "code.o")], [symbol])
            requests = b"".join(call.encode() for call in calls)
            done = subprocess.run([driver(), library], input=requests, capture_output=True, cwd=name, timeout=60)
        assert done.returncode != 2, "the driver could not load the library or read its input"
        if done.returncode:
            return None
        outputs, stream = [], io.BytesIO(done.stdout)
        for number, call in enumerate(calls):
            status, damage = struct.unpack("2I", stream.read(8))
            after = tuple(stream.read(len(data)) for data in call.data)
            outcome = number, status if self.operation in ("equal", "sqrt") else 0, after
            if damage or not (outcome in self._right or self._is_right(call, *outcome[1:])):
                return None
            self._right.add(outcome)
            outputs.append(outcome)
        return outputs
