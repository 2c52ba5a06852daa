"""What `list` and `explain` say about a binary spec."""

from collections import Counter
from collections.abc import Iterator, Sequence

from limbcheck.binary.field import parts, polynomial_text

from ..ir import Block, Item, Loop, Subroutine
from ..targets import clmul
from .files import layout, methods
from .functions import functions_of
from .spec import BinarySpec


def catalog_entry(spec: BinarySpec) -> tuple[dict[str, object], str]:
    """As JSON, and as a line."""
    field, curve = spec.field, spec.curve
    bits = field.degree * (1 + field.extended)
    entry: dict[str, object] = {
        "name": spec.name,
        "prime": None,
        "polynomial": polynomial_text(field.polynomial),
        "bits": bits,
        "curve": None,
        "group": curve and {"kind": "gls", **{key: hex(number) for key, number in curve.numbers().items()}},
        "targets": [clmul.name],
    }
    return entry, f"{spec.name:10} {f'GF(2^{bits})':34} {clmul.name:19} {'binary GLS curve' if curve else ''}".rstrip()


def spec_text(spec: BinarySpec) -> str:
    """A spec file that states every choice."""
    arguments = f'"{polynomial_text(spec.field.polynomial)}", name="{spec.name}", extended={spec.field.extended}'
    lines = ["from limbsmith import *", "", f"field = BinaryField({arguments})"]
    if spec.curve:
        curve = spec.curve.parameters
        x, y = (", ".join(map(hex, parts(value))) for value in curve.base)
        numbers = f"b={curve.b:#x}", f"order={curve.order:#x}", f"x=({x})", f"y=({y})", methods(spec)
        lines += ["curve = GLSCurve(", *(f"    {argument}," for argument in ("field", *numbers)), ")"]
    return "\n".join(lines)


def _runs(items: Sequence[Item], times: int = 1) -> Iterator[tuple[Block, int]]:
    for item in items:
        if isinstance(item, Loop):
            yield from _runs(item.body, times * item.count)
        elif isinstance(item, Block | Subroutine):
            yield item if isinstance(item, Block) else item.block, times


def explanation(spec: BinarySpec) -> Iterator[str]:
    yield f"{spec.name}: {spec.field}"
    if spec.curve:
        yield f"curve {spec.curve.equation()}"
    yield from ("", f"{clmul}: {methods(spec)}", *(f"  {line}" for line in layout(spec)))
    yield "  Carry-less multiplications in a call:"
    for function in functions_of(spec):
        runs, products = Counter[str](), Counter[str]()
        for block, times in _runs(function.body):
            runs[block.role] += times
            products[block.role] += times * sum(op.name == "vclmul" for op in block.live_ops())
        yield f"    {function.operation:24} {products.total():7,}"
        for role, count in products.items():
            if role and count:
                yield f"      {f'{runs[role]} x {role}':24} {count:7,}"
