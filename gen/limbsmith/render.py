"""Fills in the templates."""

import re
import textwrap
from collections.abc import Collection, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

import jinja2

from .backend.frames import windows_entry
from .backend.function import Compiled
from .build import Built
from .choose import layout_line
from .contract import contract_text, element_form
from .dsl import Spec
from .hints import Form
from .primes import format_prime
from .targets import SYSTEM_V, TARGETS, Target

_ELEMENTS = {"r": "uint64_t *r", "a": "const uint64_t *a", "b": "const uint64_t *b"}
_BYTES = {"out": "uint8_t *out", "in": "const uint8_t *in", "k": "const uint8_t *k", "u": "const uint8_t *u"}
_PARAMETERS = {**_ELEMENTS, **_BYTES, "point": "const uint8_t *point", "c": "uint32_t c", "bit": "uint64_t bit"}
_MEANINGS = {
    "from_bytes": "r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.",
    "to_bytes": "out = a, little-endian and below p.",
    "add": "r = a + b",
    "sub": "r = a - b",
    "neg": "r = -a",
    "mul": "r = a * b",
    "sqr": "r = a^2",
    "mul_small": "r = a * c",
    "cswap": "Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).",
    "equal": "1 if a = b, else 0.",
    "sqrt": "1 if a is a square, and then r^2 = a. Else 0.",
    "inv": "r = 1 / a, or 0 if a is 0.",
    "scalarmult": "out = the function of RFC 7748 on the scalar k and the coordinate u.",
    "scalarmult_base": "out = the function of RFC 7748 on the scalar k and the base point.",
    "scalarmult_batch": "In each lane, out = the function of RFC 7748 on that lane's k and u.",
    "scalarmult_base_batch": "In each lane, out = the function of RFC 7748 on that lane's k and the base point.",
}
IN_A_GROUP = {
    "scalarmult": "out = k * point. Returns 0, or -1 with out zeroed if there is no such point or it is infinity.",
    "scalarmult_base": "out = k * the base point. Returns 0, or -1 with out zeroed if that is infinity.",
}
_FASTEST_FIRST = ("ifma", "avx512", "avx2", "maax", "mxaa", "maa")


def prototype(function: Compiled, with_status: Collection[str]) -> str:
    parameters = [_PARAMETERS[name] for name in function.arguments]
    if function.operation == "cswap":
        parameters = [parameter.removeprefix("const ") for parameter in parameters]
    returns = function.operation in with_status
    return f"{'int' if returns else 'void'} {function.symbol}({', '.join(parameters)})"


def _registers(function: Compiled) -> str:
    return ", ".join(
        f"{name} in {register}" for name, register in zip(function.arguments, SYSTEM_V.arguments, strict=False)
    )


def _layout(built: Built) -> list[str]:
    plan = built.plan
    form, lanes = element_form(plan), plan.target.lanes
    words = f"{lanes * len(form.shifts)} words" + (f"; limb i of lane j is word {lanes}i + j" if lanes > 1 else "")
    lines = [f"An element is {words}. Its value is the sum of each limb times its weight"]
    lines[0] += f", divided by 2^{form.montgomery} modulo p." if form.montgomery else "."
    lines += [
        f"  limb {i}: weight 2^{shift}, at most {high:#x}"
        for i, (shift, (_, high)) in enumerate(zip(form.shifts, form.bounds, strict=True))
    ]
    lines += [] if form.most is None else [f"  The sum is at most {'p - 1' if plan.montgomery else hex(form.most)}."]
    if any(built.bounds.values()):
        lines += ["Bounds that a function states for itself replace these, and have carries chosen to suit them."]
    else:
        lines += ["Each result is a valid input to each function."]
    stable = "The spec states these weights, so they are stable."
    return [
        *lines,
        stable if plan.stated else "The generator chose this layout, and a later release may choose another.",
    ]


def _own_bounds(sides: dict[str, Form]) -> str:
    """A sentence for each side that an export has bounded, each after a space."""
    text = ""
    for side, form in sides.items():
        highs = [hex(high) for _, high in form.bounds]
        limbs = highs[0] if len(set(highs)) == 1 else ", ".join(highs)
        limit = f"limbs are at most {limbs}" if form.most is None else f"is at most {form.most:#x}"
        text += f" {side.capitalize()} {limit}."
    return text


def _comment(text: str) -> str:
    """Text as the inside of a C comment, which nothing in it can end."""
    safe = "".join(c if " " <= c <= "~" and c != "\\" else "_" for c in text)
    safe = safe.replace("*/", "* /").replace("/*", "/ *").replace("??", "?_")
    return "\n * ".join(textwrap.wrap(safe, 112, break_on_hyphens=False))


def _line(text: str) -> str:
    text = re.sub(r"\.L(\w+)", r"LOCAL(\1)", text)
    if text.endswith(":"):
        return text
    mnemonic, _, operands = text.partition(" ")
    return f"\t{text}" if not text[0].islower() or not operands else f"\t{mnemonic}\t{operands}"


def _hex_bytes(string: bytes) -> str:
    return "\n    ".join(textwrap.wrap(", ".join(f"{byte:#04x}" for byte in string), 96))


def base_environment(name: str, source: str, first: Sequence[Path] = ()) -> jinja2.Environment:
    """Templates are sought in the folders of `first`, and then among the package's own."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*first, Path(__file__).parent / "templates"], encoding="utf-8-sig"),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(comment=_comment, line=_line, registers=_registers, layout=_layout)
    environment.filters.update(own_bounds=_own_bounds)
    environment.filters.update(hex=hex, hex_bytes=_hex_bytes)
    banner = _comment(f"Generated and proved by limbsmith {version('limbsmith')} from {source}. Licence: MIT-0.")
    environment.globals.update(
        name=name,
        banner=banner,
        origin=banner.replace("\n * ", " ").replace(" and proved", "", 1),
        windows_entry=windows_entry,
    )
    return environment


def environment_for(spec: Spec, first: Sequence[Path] = ()) -> jinja2.Environment:
    environment = base_environment(spec.name, spec.source, first)
    with_status = "equal", "sqrt", *(IN_A_GROUP if spec.group else ())
    environment.filters.update(prototype=partial(prototype, with_status=with_status))
    environment.globals.update(
        prime=format_prime(spec.field.prime),
        field=f"p = {format_prime(spec.field.prime)}",
        curve=spec.curve,
        size=(spec.field.prime.bit_length() + 7) // 8,
        group=spec.group,
        meanings=_MEANINGS | (IN_A_GROUP if spec.group else {}),
    )
    return environment


def dispatched(spec: Spec, targets: Sequence[Built], batches: bool = False) -> list[Target]:
    """The targets that have both scalar multiplications, or both batches, under their usual symbols. Fastest first."""
    symbols = {function.symbol for built in targets for function in built.functions}
    order = spec.group.targets() if spec.group else [TARGETS[name] for name in _FASTEST_FIRST]

    def needed(target: Target) -> set[str]:
        return {f"{spec.name}_{target}_scalarmult{end}{f'_x{target.lanes}' * batches}" for end in ("", "_base")}

    return [target for target in order if needed(target) <= symbols]


def render(spec: Spec, targets: Sequence[Built], lemmas: dict[str, list[str]]) -> dict[str, str]:
    """The text of each file, by its name. `lemmas` names those that each target relies on."""
    environment, ranked = environment_for(spec), dispatched(spec, targets)
    files = {f"{spec.name}.h": environment.get_template("header.h.j2").render(targets=targets, dispatches=bool(ranked))}
    for built in targets:
        target = built.plan.target
        files[f"{spec.name}_{target}.S"] = environment.get_template("target.S.j2").render(
            built=built, target=target, choice=layout_line(built.plan), lemmas=lemmas[target.name]
        )
        contract = contract_text(built.plan, spec.curve, built.functions, spec.group, built.bounds)
        files[f"{spec.name}_{target}.json"] = contract
    if ranked:
        batched = [target for target in dispatched(spec, targets, batches=True) if target in ranked]
        files[f"{spec.name}.c"] = environment.get_template("dispatch.c.j2").render(
            targets=ranked, batch_targets=batched
        )
    return files
