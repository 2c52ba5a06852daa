"""The other names by which a linker may reach a function."""

import re

from ..refusal import Obligation, Refusal
from .image import ObjectFile


def first_name(symbol: str) -> str:
    """f, for the second name `f_abi_0123abcd` that a header binds calls to. Any other symbol is its own."""
    return re.sub(r"_abi_[0-9a-f]{8}\Z", "", symbol)


def stands_for(name: str) -> set[str]:
    """The functions whose calls a linker may bind to this name, as a second name, a version or a wrapper."""
    plain = name.partition("@")[0]
    return {name} | {x for base in (plain, plain.removeprefix("__wrap_")) for x in (base, first_name(base))}


def check_second_names(image: ObjectFile, symbol: str) -> None:
    """Establishes that a call by a second name of the symbol runs the same code."""
    for name, address in image.exported.items():
        if first_name(name) == symbol and address != image.exported[symbol]:
            raise Refusal(
                Obligation.CONTRACT, f"its second name {name} is {image.faults.get(name, 'at another address')}"
            )
