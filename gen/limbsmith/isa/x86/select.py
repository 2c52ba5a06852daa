"""Picks an x86-64 instruction for each operation. Those on vectors are in vectors.py."""

from ...backend.instruction import Instruction
from ...ir import Op
from ...targets import Target
from .conventions import Convention
from .flags import Flags, assign_flags
from .vectors import VectorSelector

_NARROW_LOADS = {1: "movzbl", 2: "movzwl", 4: "movl"}
_STORES = {1: "movb {a.byte}", 2: "movw {a.short}", 4: "movl {a.long}", 8: "movq {a}"}


def select(ops: list[Op], target: Target, convention: Convention, evex: bool) -> list[Instruction]:
    flags, vectors = assign_flags(ops), VectorSelector(evex)
    used = {value for op in ops for value in op.inputs}
    instructions = []
    for op in ops:
        if op in flags.clear_before:
            instructions.append(Instruction("", role="clear", note=op.note))
        if op.memory or op.name in ("argument", "result"):
            instruction = _transfer(op, convention, evex)
        elif op.results[0].kind in ("vector", "mask"):
            instruction = vectors.instruction(op)
        elif op.name == "mul_wide":
            instruction = _multiply(op, target, op.results[1] not in used and op not in flags.live_across)
        elif op.name == "sub" and len(op.operands) == 2 and op.results[0] not in used:
            instruction = Instruction("cmpq {b}, {a}", (), op.operands, "ri")
        else:
            instruction = _integer(op, flags)
        instruction.note = op.note
        instructions.append(instruction)
    return instructions


def _transfer(op: Op, convention: Convention, evex: bool) -> Instruction:
    memory, size = op.memory, op.number
    match op.name:
        case "argument" if op.number >= len(convention.arguments):  # above the frame pointer and the return address
            return Instruction(f"movq {16 + 8 * (op.number - len(convention.arguments))}(%rbp), {{x}}", op.results)
        case "argument":
            return Instruction("", op.results, pinned={"x": convention.arguments[op.number]}, role="argument")
        case "result":
            return Instruction("", (), op.operands, "r", pinned={"a": convention.result})
        case "store":
            accepts = "i" if size in (4, 8) else "r"
            text = _STORES.get(size, "vmovdqu64 {a}" if evex else "vmovdqu {a}") + ", {m}"
            return Instruction(text, (), op.operands, accepts, memory=memory, size=size, role="store")
        case "address":
            return Instruction("leaq {m}, {x}", op.results, memory=memory)
        case "broadcast":
            return Instruction("vpbroadcastq {m}, {x}", op.results, memory=memory)
        case "load_indexed":
            assert memory
            return Instruction("movq {m.offset}(%rsp,{a},8), {x}", op.results, op.operands, "r", memory=memory)
    if size in _NARROW_LOADS:
        return Instruction(_NARROW_LOADS[size] + " {m}, {x.long}", op.results, memory=memory)
    return Instruction("", op.results, memory=memory, size=size, role="load")


def _multiply(op: Op, target: Target, low_only: bool) -> Instruction:
    if low_only:
        results, (a, b) = op.results[:1], sorted(op.operands, key=lambda value: value.constant is not None)
        if b.constant and b.constant[0] in (3, 5, 9):
            return Instruction(f"leaq ({{a}},{{a}},{b.constant[0] - 1}), {{x}}", results, (a,), "r")
        if b.constant and b.constant[0] < 2**31:
            return Instruction(f"imulq ${b.constant[0]}, {{a}}, {{x}}", results, (a,), "m")
        return Instruction("imulq {b}, {x}", results, op.operands, "rm", overwrites=True, commutes=True)
    if target.multiply_keeps_carries:
        return Instruction("mulxq {b}, {x}, {y}", op.results, op.operands, "rm", commutes=True, pinned={"a": "rdx"})
    pinned = {"a": "rax", "x": "rax", "y": "rdx"}
    return Instruction("mulq {b}", op.results, op.operands, "rm", overwrites=True, commutes=True, pinned=pinned)


def _integer(op: Op, flags: Flags) -> Instruction:
    words = tuple(value for value in op.operands if value.kind == "word")
    results = tuple(value for value in op.results if value.kind == "word")
    carried = len(words) < len(op.operands)

    def two_address(mnemonic: str, accepts: str = "ri", commutes: bool = True) -> Instruction:
        return Instruction(mnemonic + " {b}, {x}", results, words, accepts, overwrites=True, commutes=commutes)

    match op.name:
        case "add" if op in flags.paired:
            return two_address("adcxq" if flags.paired[op] == "CF" else "adoxq", "rm")
        case "add":
            return two_address("adcq" if carried else "addq")
        case "sub":
            return two_address("sbbq" if carried else "subq", commutes=False)
        case "and" if words[1].constant == (2**32 - 1,):
            return Instruction("movl {a.long}, {x.long}", results, words[:1], "m")
        case "and" | "or" | "xor":
            return two_address(op.name + "q")
        case "mul_low":
            return two_address("imulq", "rm")
        case "mul_signed":
            pinned = {"a": "rax", "x": "rax", "y": "rdx"}
            return Instruction("imulq {b}", results, words, "rm", overwrites=True, commutes=True, pinned=pinned)
        case "halve":
            return Instruction("sarq $1, {x}", results, words, "r", overwrites=True)
        case "below":
            return Instruction("cmpq {b}, {a}", (), words, "ri")
        case "keep":
            return two_address("cmovncq", "rm", commutes=False)
        case "shl" | "shr" | "sar":
            return Instruction(f"{op.name}q ${op.number}, {{x}}", results, words, "r", overwrites=True)
        case "funnel":
            return Instruction(f"shrdq ${op.number}, {{b}}, {{x}}", results, words, "rr", overwrites=True)
        case "reverse":
            return Instruction("bswapq {x}", results, words, "r", overwrites=True)
        case "address":
            return Instruction("leaq {a}, {x}", results, words, "m")
        case "offset":
            return Instruction("leaq ({a},{b}), {x}", results, words, "rr")
        case "mask":
            return Instruction("sbbq {x}, {x}", results)
        case "select":
            return Instruction("cmovcq {b}, {x}", results, words[::-1], "rm", overwrites=True)
        case "test_bit":
            return Instruction("btq {b}, {a}", (), words, "ri" if words[1].constant else "rr")
        case "copy":
            return Instruction("", results, words, "r", overwrites=True)
    raise AssertionError(op.name)
