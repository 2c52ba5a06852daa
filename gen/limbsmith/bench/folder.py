"""`limbsmith bench`: times every exported function in a generated folder."""

import random
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from ..errors import BadInput
from .cpu import cpu_name
from .generated import GeneratedTarget, read_folder
from .native import Argument, Buffer
from .timer import Call, format_ticks, race

SECONDS = 1.5
SMALL_FACTOR = 39081
METHOD = (
    "Least rdtsc ticks per call; a vector call serves all its lanes. Arithmetic is timed as a "
    "dependent chain of calls; conversions, equal and scalar multiplications as repeated calls."
)


def bench_folder(folder: Path) -> None:
    """Prints the time of each function on each target that this CPU can run."""
    targets = read_folder(folder)
    if not targets:
        raise BadInput(f"{folder} holds no generated assembly")
    console = Console(markup=False, emoji=False, highlight=False)
    calls: dict[tuple[str, str], Call] = {}
    for code in targets:
        if obstacle := code.obstacle():
            console.print(f"Skipped {code.target}: {obstacle}")
            continue
        prefix = "scalar_" if code.assembly.stem == f"{folder.name}_scalar_{code.target}" else ""
        for symbol, operation in code.operations.items():
            formula = code.formulas.get(symbol)
            arguments = _formula_arguments(code, formula) if formula else _arguments(code, operation)
            if arguments is None:
                console.print(f"Skipped {symbol}: the benchmark does not know the operation {operation}")
                continue
            short_name = prefix + symbol.removeprefix(f"{code.assembly.stem}_")
            calls[short_name, code.target] = Call(code.library.function(symbol), arguments)
    if calls:
        ticks = race(calls, SECONDS)
        console.print(f"{folder.name} on {cpu_name()}")
        console.print(_table(ticks))
        console.print(METHOD, style="dim")


def _formula_arguments(code: GeneratedTarget, formula: dict[str, Any]) -> tuple[Argument, ...]:
    """The results overwrite the first argument."""
    rng, size = random.Random(0), 8 * code.limbs * code.lanes
    lengths = [int(text.partition("[")[2][:-1] or 1) for text in formula["arguments"]]
    lengths[0] = max(lengths[0], len(formula["results"]))
    elements = ([code.encode(rng.randrange(code.prime)).read(size) for _ in range(length)] for length in lengths)
    buffers = [Buffer(size * len(own), b"".join(own)) for own in elements]
    return buffers[0], *buffers


def _arguments(code: GeneratedTarget, operation: str) -> tuple[Argument, ...] | None:
    """Arguments for one call. Where the types allow, the result overwrites the first operand."""
    rng = random.Random(0)
    a, b = (code.encode(rng.randrange(code.prime)) for _ in range(2))
    scalar, encoded = (code.buffer(rng.randbytes(code.lanes * code.byte_length)) for _ in range(2))
    match operation.removeprefix("subfield_"):
        case "add" | "sub" | "mul":
            return a, a, b
        case "neg" | "sqr" | "inv" | "sqrt" | "halftrace":
            return a, a
        case "mul_small":
            return a, a, SMALL_FACTOR
        case "cswap":
            return a, b, 1
        case "select":
            return a, 1, a, b
        case "equal" | "is_zero":
            return a, b
        case "from_bytes" | "from_bytes_be" | "from_wide_bytes" | "from_wide_bytes_be" | "decode" | "decode_be":
            return a, encoded
        case "to_bytes" | "to_bytes_be":
            return encoded, a
        case "scalarmult" | "scalarmult_batch":
            return code.buffer(), scalar, encoded
        case "scalarmult_double":
            return code.buffer(), scalar, encoded, scalar
        case "scalarmult_base" | "scalarmult_base_batch" | "decompress":
            return code.buffer(), scalar
        case _:
            return None


def _table(ticks: dict[tuple[str, str], float]) -> Table:
    """A row for each function and a column for each target."""
    functions = dict.fromkeys(function for function, _ in ticks)
    targets = dict.fromkeys(target for _, target in ticks)
    table = Table("function", box=box.SIMPLE_HEAD)
    for target in targets:
        table.add_column(target, justify="right")
    for function in functions:
        row = (ticks.get((function, target)) for target in targets)
        table.add_row(function, *("" if cell is None else format_ticks(cell) for cell in row))
    return table
