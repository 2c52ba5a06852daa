"""Building a generated folder into a shared library, and calling it with guarded buffers."""

import ctypes
import functools
import json
import platform
import tempfile
from pathlib import Path

import pytest

from tests.native.elements import Layout
from tests.support import require_program, run

TARGET_FEATURES = {"maa": (), "mxaa": ("bmi2",), "maax": ("bmi2", "adx"), "avx2": ("avx2", "bmi2")}


@functools.cache
def cpu_features():
    """As the kernel reports them, which is independent of the dispatcher under test."""
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    return set(next(line for line in lines if line.startswith("flags")).split())


def require_cpu(target):
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        pytest.skip("the native tests need Linux on an x86-64 CPU")
    if missing := [feature for feature in TARGET_FEATURES[target] if feature not in cpu_features()]:
        pytest.skip(f"this CPU lacks {' and '.join(missing)}, which {target} needs")


class Buffer:
    """Memory between guard bytes, at an address that is `misalignment` past a multiple of 64."""

    GUARD = 128

    def __init__(self, data, misalignment):
        self.size = len(data)
        length = self.size + 2 * self.GUARD + 64
        self.memory = ctypes.create_string_buffer(b"\xa5" * length, length)
        base = ctypes.addressof(self.memory)
        self.start = self.GUARD + (misalignment - base - self.GUARD) % 64
        self.address = base + self.start
        ctypes.memmove(self.address, data, self.size)

    @property
    def data(self):
        return ctypes.string_at(self.address, self.size)

    def guards_intact(self):
        raw = self.memory.raw
        return set(raw[: self.start] + raw[self.start + self.size :]) == {0xA5}


def byte_buffer(data):
    return Buffer(data, misalignment=1)


def word_buffer(data):
    return Buffer(data, misalignment=8)


class Library:
    """Every .S and .c file of a generated folder, linked and loaded."""

    def __init__(self, folder, compiler="cc"):
        require_cpu("maa")
        self.name = folder.name
        contracts = [json.loads(path.read_text()) for path in sorted(folder.glob(f"{self.name}_*.json"))]
        assert contracts, f"{folder} holds no generated files"
        self.contracts = {contract["target"]: contract for contract in contracts}
        symbols = [symbol for contract in contracts for symbol in contract["functions"]]
        if (folder / f"{self.name}.c").exists():
            symbols += [f"{self.name}_scalarmult", f"{self.name}_scalarmult_base"]
        with tempfile.TemporaryDirectory() as build:
            # The symbols may be hidden, so export a pointer to each.
            pointers = Path(build, "pointers.c")
            pointers.write_text("".join(f"void {s}(void), (*address_of_{s})(void) = {s};\n" for s in symbols))
            sources = [pointers, *sorted(folder.glob("*.[Sc]"))]
            shared = Path(build, "library.so")
            run(require_program(compiler), "-O2", "-shared", "-fPIC", "-Wl,-z,defs", "-o", shared, *sources)
            self.shared = ctypes.CDLL(str(shared))

    def call(self, symbol, *arguments, outputs=1):
        """Call with buffers and integers. Only the first `outputs` arguments may change."""
        buffers = [argument for argument in arguments if isinstance(argument, Buffer)]
        inputs = [(buffer, buffer.data) for buffer in buffers if buffer not in arguments[:outputs]]
        address = ctypes.c_void_p.in_dll(self.shared, f"address_of_{symbol}").value
        function = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_uint64] * len(arguments))(address)
        status = function(*(a.address if isinstance(a, Buffer) else a for a in arguments))
        assert all(buffer.guards_intact() for buffer in buffers), f"{symbol} wrote outside its arguments"
        assert all(buffer.data == data for buffer, data in inputs), f"{symbol} changed an input"
        return status

    def target(self, name):
        require_cpu(name)
        assert name in self.contracts, f"{self.name} was not generated for {name}"
        return Target(self, self.contracts[name])


class Target:
    """One target of a library, described by its contract."""

    def __init__(self, library, contract):
        self.library = library
        self.prefix = f"{library.name}_{contract['target']}"
        self.p = int(contract["prime"], 16)
        self.size = (self.p.bit_length() + 7) // 8
        self.lanes = contract["lanes"]
        self.layout = Layout(contract["element"], self.p)
        self.contract = contract

    def call_field(self, operation, *arguments, outputs=1):
        suffix = f"_x{self.lanes}" if self.lanes > 1 else ""
        return self.library.call(f"{self.prefix}_{operation}{suffix}", *arguments, outputs=outputs)

    def pack(self, elements):
        """A buffer of one element for each lane: limb i of lane j is word lanes * i + j."""
        words = [word for limbs in zip(*elements, strict=True) for word in limbs]
        return word_buffer(b"".join(word.to_bytes(8, "little") for word in words))

    def unpack(self, buffer):
        words = memoryview(buffer.data).cast("Q")
        return [words[lane :: self.lanes].tolist() for lane in range(self.lanes)]

    def blank(self):
        return word_buffer(b"\xcc" * 8 * self.lanes * len(self.layout.shifts))


@functools.cache
def load(folder, compiler="cc"):
    """The folder's library, built once for each process."""
    return Library(folder, compiler)
