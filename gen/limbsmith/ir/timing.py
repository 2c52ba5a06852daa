"""Rough timing models of CPUs, as data. They steer choices only, so a wrong figure costs speed and nothing else."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from .values import Op, Value

# The class of each operation. All others are "add" on words, or "vadd" on vectors.
_CLASSES = {
    **dict.fromkeys(("vmul", "vmul_signed", "vmadd_low", "vmadd_high", "vclmul"), "vmul"),
    **dict.fromkeys(("vshl", "vshr", "vshl32", "vshr32", "vsar", "vshl_each", "vshr_each", "vsar_each"), "vshift"),
    **dict.fromkeys(("vorder", "vpermute", "vpermute64"), "permute"),
    **dict.fromkeys(("load", "load_indexed", "broadcast", "argument"), "load"),
    **dict.fromkeys(("vswap_halves", "vunpack_low", "vunpack_high"), "shuffle"),
    "store": "store",
    **dict.fromkeys(("mul_wide", "mul_signed", "mul_low"), "mul"),
    "funnel": "funnel",
}


@dataclass(frozen=True)
class Cpu:
    name: str
    width: int  # instructions that enter in a cycle
    vector_pipes: int
    queue: int  # instructions that can wait for their operands
    classes: Mapping[str, tuple[int, float]]  # cycles until the result is there, and how many can start in a cycle

    def latency(self, op: Op) -> int:
        return self.classes[timing_class(op)][0]

    def cycles(self, ops: list[Op], instructions: int) -> float:
        """Runs the operations out of order. The allocator's moves, which make up `instructions`, only take up width."""
        work = [op for op in ops if op.name != "load"]
        ready: dict[Value, int] = {}
        started: list[int] = []
        busy: Counter[tuple[str, int]] = Counter()
        entered = 0.0
        for i, op in enumerate(work):
            entered += instructions / len(work) / self.width
            entered = max(entered, started[i - self.queue] if i >= self.queue else 0)
            cycle, name = max([int(entered), *(ready.get(value, 0) for value in op.operands)]), timing_class(op)
            while busy[name, cycle] >= self.classes[name][1] or busy["any", cycle] >= self.vector_pipes:
                cycle += 1
            busy.update([(name, cycle), *([("any", cycle)] if op.name.startswith("v") else [])])
            started.append(cycle)
            ready.update(dict.fromkeys(op.results, cycle + self.latency(op)))
        return max(ready.values(), default=0)


def timing_class(op: Op) -> str:
    if op.name == "vorder" and stays_in_halves(op.number):
        return "shuffle"
    return _CLASSES.get(op.name, "vadd" if op.results and op.results[0].kind == "vector" else "add")


def stays_in_halves(order: int) -> bool:
    """Whether an order of four lanes does the same within each 128-bit half, which is quicker than crossing them."""
    a, b, c, d = (order >> 2 * lane & 3 for lane in range(4))
    return max(a, b) < 2 and (c, d) == (a + 2, b + 2)


def _cpu(name: str, width: int, vector_pipes: int, queue: int, *figures: tuple[int, float]) -> Cpu:
    names = "add", "mul", "funnel", "load", "store", "vadd", "vmul", "vshift", "shuffle", "permute"
    return Cpu(name, width, vector_pipes, queue, dict(zip(names, figures, strict=True)))


# Broadwell lies between the first two: it has Haswell's vector units and Skylake's carries.
# fmt: off
CPUS = {cpu.name: cpu for cpu in (
    #                          add     mul     funnel    load    store   vadd    vmul    vshift  shuffle permute
    _cpu("haswell", 4, 3, 60, (1, 4), (4, 1), (3, 1),   (5, 2), (1, 1), (1, 2), (5, 1), (1, 1), (1, 1), (3, 1)),
    _cpu("skylake", 4, 3, 97, (1, 4), (4, 1), (3, 1),   (5, 2), (1, 1), (1, 3), (5, 2), (1, 2), (1, 1), (3, 1)),
    _cpu("icelake", 5, 3, 97, (1, 4), (4, 1), (3, 1),   (5, 2), (1, 2), (1, 3), (5, 2), (1, 2), (1, 2), (3, 1)),
    _cpu("zen",     6, 4, 96, (1, 4), (4, 1), (2, 0.5), (5, 2), (1, 1), (1, 4), (3, 2), (1, 2), (1, 2), (5, 1)),
)}
# fmt: on
