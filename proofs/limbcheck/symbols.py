"""Whether a symbol and its contract belong together."""

import re

from . import batch
from .binary.contract import BinaryContract
from .binary.operations import FIELD_OPERATIONS, SUBFIELD
from .contract import Contract
from .objects import ObjectFile
from .operations import OPERATIONS, is_in_group
from .reading import AnyContract
from .refusal import Obligation, Refusal
from .x86 import TARGET_FEATURES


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


def check_symbol(image: ObjectFile, contract: AnyContract, symbol: str) -> None:
    """The symbol and its contract must both exist, and the contract must not belie the symbol's name."""
    if symbol not in contract.functions:
        raise Refusal(Obligation.CONTRACT, "it is exported, but has no contract")
    if image.exported.get(symbol, -1) < 0:
        why = f": it is {image.faults[symbol]}" if symbol in image.faults else ""
        raise Refusal(Obligation.CONTRACT, f"it has a contract, but is not exported as plain read-only code{why}")
    check_second_names(image, symbol)
    operation = contract.functions[symbol].operation
    own_name = operation if isinstance(contract, BinaryContract) else _name_over_a_prime(contract, symbol)
    # Every name counts, and not just those that this contract admits: the contract chooses its target and its field.
    names = [*OPERATIONS, *FIELD_OPERATIONS, *(SUBFIELD + name for name in FIELD_OPERATIONS)]
    endings = [f"_{t}_{name}{x}" for t in TARGET_FEATURES for name in names for x in ("", "_x4", "_x8")]
    if symbol.endswith(tuple(endings)) and not symbol.endswith(f"_{contract.target}_{own_name}"):
        raise Refusal(Obligation.CONTRACT, f"its name belies its contract, which is {operation} on {contract.target}")


def _name_over_a_prime(contract: Contract, symbol: str) -> str:
    """What follows the target in the function's usual name. Refuses an operation that the contract cannot have."""
    operation = contract.functions[symbol].operation
    needs_curve, needs_one_lane = operation.startswith("scalarmult"), operation in ("equal", "sqrt")
    has_curve = contract.curve or is_in_group(contract, symbol)
    is_batch = operation in batch.OPERATIONS
    wrong_lanes = needs_one_lane if contract.lanes > 1 else is_batch
    if operation not in OPERATIONS:
        raise Refusal(Obligation.CONTRACT, f"{operation[:40]!r} is not an operation; they are {', '.join(OPERATIONS)}")
    if (needs_curve and not has_curve) or wrong_lanes:
        raise Refusal(Obligation.CONTRACT, f"{operation!r} is not an operation of such a file")
    lanes = "" if (needs_curve and not is_batch) or contract.lanes == 1 else f"_x{contract.lanes}"
    return operation.removesuffix("_batch") + lanes
