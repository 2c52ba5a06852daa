"""Assigns each carry chain to a flag. A chain that runs alone uses CF; two that overlap take CF and OF."""

from dataclasses import dataclass

from ...ir import Op, Value


@dataclass(frozen=True)
class Flags:
    paired: dict[Op, str]  # for each addition in one of two overlapping chains, its flag
    clear_before: set[Op]  # both flags must be cleared here
    live_across: set[Op]  # a carry is waiting, so these must leave the flags alone


def assign_flags(ops: list[Op]) -> Flags:
    chain_of: dict[Value, list[int]] = {}
    chains: list[list[int]] = []
    for index, op in enumerate(ops):
        chain = next((chain_of[value] for value in op.operands if value.kind == "carry"), None)
        carries_out = [value for value in op.results if value.kind == "carry"]
        if chain is None and carries_out:
            chain = []
            chains.append(chain)
        if chain is not None:
            chain.append(index)
            chain_of.update(dict.fromkeys(carries_out, chain))

    flags = Flags({}, set(), {ops[i] for chain in chains for i in range(chain[0] + 1, chain[-1])})
    groups: list[list[list[int]]] = []
    for chain in chains:
        if groups and chain[0] < max(other[-1] for other in groups[-1]):
            groups[-1].append(chain)
        else:
            groups.append([chain])
    for group in groups:
        if len(group) > 1:
            assert len(group) == 2, "there are only two carry flags"
            flags.clear_before.add(ops[group[0][0]])
            for chain, flag in zip(group, ("CF", "OF"), strict=True):
                flags.paired.update({ops[index]: flag for index in chain})
    return flags
