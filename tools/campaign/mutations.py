"""Small random changes to code. Each gives the mutant, or None where the subject offers no such change."""

import re
from dataclasses import replace

from tests.limbcheck.subjects import INSTRUCTION

WORDS = ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", *(f"r{i}" for i in range(8, 16))]
HALF_OF = {word: f"{word}d" if word[1].isdigit() else f"e{word[1:]}" for word in WORDS}
WORD_OF = {half: word for word, half in HALF_OF.items()}
CONSTANT = r"(?m)^(\.L\w+):\n(?:\t\.quad\t.*\n)+"
ALIKE = [
    ["addq", "adcq", "adcxq", "adoxq", "subq", "sbbq"],
    ["andq", "orq", "xorq"],
    ["shlq", "shrq", "sarq"],
    ["shldq", "shrdq"],
    ["negq", "notq"],
    ["cmovcq", "cmovncq", "cmovzq", "movq"],
    ["vpaddq", "vpsubq", "vpor", "vpxor", "vpand"],
    ["vpaddd", "vpsubd"],
    ["vpmuludq", "vpmuldq"],
    ["vpsllq", "vpsrlq"],
    ["vpslld", "vpsrld", "vpsrad"],
    ["vpshufd", "vpermq"],
    ["vpandq", "vporq", "vpxorq", "vpandnq"],
    ["vpmadd52luq", "vpmadd52huq"],
    ["vpunpcklqdq", "vpunpckhqdq"],
    ["vpslldq", "vpsrldq"],
]


def replace_one(text, pattern, change, rng):
    matches = list(re.finditer(pattern, text, re.MULTILINE))
    if not matches:
        return text
    match = rng.choice(matches)
    return text[: match.start()] + change(match) + text[match.end() :]


def _in_code(subject, pattern, change, rng):
    return replace(subject, code=replace_one(subject.code, pattern, change, rng))


def nearby(number, rng, unit=1):
    return rng.choice((number + unit, number - unit, number ^ unit << rng.randrange(6), 2 * number, 0))


def other_register(name, rng):
    if name[1:3] == "mm":
        return f"{name[:3]}{rng.randrange(32 if name[0] == 'z' else 16)}"
    if name[0] == "k":
        return f"k{rng.randrange(1, 8)}"
    return rng.choice(WORDS if name in WORDS else list(WORD_OF))


def spellings(name):
    """A register's name at each width."""
    return [size + name[1:] for size in "xyz"] if name[1:3] == "mm" else [name, HALF_OF[name]]


def delete(subject, rng):
    return _in_code(subject, r"^\t[a-z].*\n", lambda match: "", rng)


def swap_operands(subject, rng):
    operand = r"(%\w+|[-.\w]*\([%\w,]+\))"
    return _in_code(subject, rf"(?<=\s){operand}, {operand}", lambda match: f"{match[2]}, {match[1]}", rng)


def swap_mnemonic(subject, rng):
    group = {mnemonic: others for others in ALIKE for mnemonic in others if mnemonic != "movq"}
    return _in_code(subject, rf"\b({'|'.join(group)})\b", lambda match: rng.choice(group[match[0]]), rng)


def reorder(subject, rng):
    """Moves an instruction down by a few lines."""
    lines = subject.code.splitlines(keepends=True)
    at = rng.choice([i for i, line in enumerate(lines) if INSTRUCTION.match(line)])
    lines.insert(at + rng.choice((1, 1, 2, 5)), lines.pop(at))
    return replace(subject, code="".join(lines))


def register(subject, rng):
    names = "|".join([*WORDS, *WORD_OF, r"[xyz]mm\d+", r"k\d"])
    return _in_code(subject, rf"(?<=%)({names})\b", lambda match: other_register(match[0], rng), rng)


def width(subject, rng):
    def narrow(match):
        mnemonic, operands = match.groups()
        if mnemonic.startswith("v"):
            if mnemonic[-1] in "qd" and mnemonic not in ("vpand", "vpmuludq"):
                return f"\t{mnemonic[:-1]}{'qd'[mnemonic[-1] == 'q']}\t{operands}"
            return match[0].replace("ymm", "xmm").replace("zmm", "ymm")
        names, suffix = (HALF_OF, "l") if mnemonic.endswith("q") else (WORD_OF, "q")
        return f"\t{mnemonic[:-1]}{suffix}\t" + re.sub(
            r"(?<![(,]%)(?<=%)\w+", lambda m: names.get(m[0], m[0]), operands
        )

    return _in_code(subject, r"^\t(v\w+|\w+[ql])\t(.*)", narrow, rng)


def immediate(subject, rng):
    return _in_code(subject, r"\$(-?\w+)", lambda match: f"${nearby(int(match[1], 0), rng)}", rng)


def displacement(subject, rng):
    return _in_code(
        subject, r"(?<=\s)-?\d+(?=\()", lambda m: str(nearby(int(m[0]), rng, rng.choice((1, 8, 8, 32)))), rng
    )


def constant(subject, rng):
    """Flips one bit of a constant that the function reads."""
    if not (labels := sorted(set(re.findall(r"(\.L\w+)(?:\+\d+)?\(%rip\)", subject.code)))):
        return None

    def flip(number):
        value = int(number[0], 16)
        return hex(value ^ 1 << rng.randrange(rng.choice((64, value.bit_length() or 1))))

    entry = rf"^{re.escape(rng.choice(labels))}:\n(?:\t\.quad\t.*\n)+"
    constants = replace_one(subject.constants, entry, lambda m: replace_one(m[0], r"\b0x\w+", flip, rng), rng)
    return replace(subject, constants=constants)


def jump(subject, rng):
    """Changes the condition or the target of a jump or call."""

    def change(match):
        if rng.random() < 0.5:
            return f"\t{rng.choice(('jc', 'jnc', 'jz', 'jnz', 'js', 'jns', 'jmp'))}\t{match[2]}"
        labels = re.findall(r"^(\.L\w+):", subject.code, re.MULTILINE)
        return f"\t{match[1]}\t{rng.choice(labels)}"

    return _in_code(subject, r"^\t(j\w+|call)\t(.*)", change, rng)


OF_CODE = [delete, swap_operands, swap_mnemonic, reorder, register, width, immediate, displacement, constant, jump]
