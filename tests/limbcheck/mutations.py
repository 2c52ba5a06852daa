"""Small random changes to a subject. Each returns the mutant, or None where the subject offers no such change."""

import re
from dataclasses import replace

from sympy import nextprime

from tests.limbcheck.subjects import INSTRUCTION

WORDS = ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", *(f"r{i}" for i in range(8, 16))]
HALF_OF = {word: f"{word}d" if word[1].isdigit() else f"e{word[1:]}" for word in WORDS}
WORD_OF = {half: word for word, half in HALF_OF.items()}
VECTORS = [f"ymm{i}" for i in range(16)]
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
]


def _replace_one(text, pattern, change, rng):
    matches = list(re.finditer(pattern, text, re.MULTILINE))
    if not matches:
        return text
    match = rng.choice(matches)
    return text[: match.start()] + change(match) + text[match.end() :]


def _in_code(subject, pattern, change, rng):
    return replace(subject, code=_replace_one(subject.code, pattern, change, rng))


def _nearby(number, rng, unit=1):
    return rng.choice((number + unit, number - unit, number ^ unit << rng.randrange(6), 2 * number, 0))


def _other_register(name, rng):
    if name in VECTORS:
        return rng.choice(VECTORS)
    return rng.choice(WORDS if name in WORDS else list(WORD_OF))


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
    names = "|".join([*WORDS, *WORD_OF, *VECTORS])
    return _in_code(subject, rf"(?<=%)({names})\b", lambda match: _other_register(match[0], rng), rng)


def width(subject, rng):
    def narrow(match):
        mnemonic, operands = match.groups()
        if mnemonic.startswith("v"):
            if mnemonic[-1] in "qd" and mnemonic not in ("vpand", "vpmuludq"):
                return f"\t{mnemonic[:-1]}{'qd'[mnemonic[-1] == 'q']}\t{operands}"
            return match[0].replace("ymm", "xmm")
        names, suffix = (HALF_OF, "l") if mnemonic.endswith("q") else (WORD_OF, "q")
        return f"\t{mnemonic[:-1]}{suffix}\t" + re.sub(
            r"(?<![(,]%)(?<=%)\w+", lambda m: names.get(m[0], m[0]), operands
        )

    return _in_code(subject, r"^\t(v\w+|\w+[ql])\t(.*)", narrow, rng)


def immediate(subject, rng):
    return _in_code(subject, r"\$(-?\w+)", lambda match: f"${_nearby(int(match[1], 0), rng)}", rng)


def displacement(subject, rng):
    return _in_code(
        subject, r"(?<=\s)-?\d+(?=\()", lambda m: str(_nearby(int(m[0]), rng, rng.choice((1, 8, 8, 32)))), rng
    )


def constant(subject, rng):
    """Flips one bit of a constant that the function reads."""
    if not (labels := sorted(set(re.findall(r"(\.L\w+)\(%rip\)", subject.code)))):
        return None

    def flip(number):
        value = int(number[0], 16)
        return hex(value ^ 1 << rng.randrange(rng.choice((64, value.bit_length() or 1))))

    entry = rf"^{re.escape(rng.choice(labels))}:\n.*"
    constants = _replace_one(subject.constants, entry, lambda m: _replace_one(m[0], r"\b0x\w+", flip, rng), rng)
    return replace(subject, constants=constants)


def jump(subject, rng):
    """Changes the condition or the target of a jump or call."""

    def change(match):
        if rng.random() < 0.5:
            return f"\t{rng.choice(('jc', 'jnc', 'jz', 'jnz', 'js', 'jns', 'jmp'))}\t{match[2]}"
        labels = re.findall(r"^(\.L\w+):", subject.code, re.MULTILINE)
        return f"\t{match[1]}\t{rng.choice(labels)}"

    return _in_code(subject, r"^\t(j\w+|call)\t(.*)", change, rng)


def hint(subject, rng):
    def corrupt(mutant):
        steps = mutant.entry["steps"]
        step = rng.choice(steps)
        item = rng.choice(step["inputs"] + step["results"])
        names = [other["name"] for other in step["inputs"] + step["results"]]
        places, at = item["at"], rng.randrange(len(item["at"]))
        match rng.randrange(8):
            case 0:
                places[at] = re.sub(r"(?<=\+)\d+", lambda m: str(abs(_nearby(int(m[0]), rng, 8))), places[at])
            case 1:
                places[at] = re.sub(r"\b(r(?!sp)\w\w?|ymm\d+)\b", lambda m: _other_register(m[0], rng), places[at])
            case 2:
                places.insert(0, places.pop(at))
            case 3:
                item["form"] = rng.choice(sorted(mutant.contract["forms"]))
            case 4:
                item["is"] = _replace_one(item.get("is", ""), r"-?\w+", lambda m: rng.choice([*names, "2"]), rng)
            case 5:
                item["name"] = rng.choice([*names, "swap", "X2", "Z3"])
            case 6:
                step[rng.choice(("from", "to"))] = rng.choice(steps)[rng.choice(("from", "to"))]
            case 7:
                _change_bound(mutant.contract["forms"][item["form"]], rng)

    return subject.with_contract(corrupt) if subject.entry.get("steps") else None


def _change_bound(form, rng):
    at = rng.randrange(len(form["high"]))
    form["high"][at] = hex(max(0, _nearby(int(form["high"][at], 0), rng)))


def contract(subject, rng):
    def corrupt(mutant):
        data, element = mutant.contract, mutant.contract["element"]
        match rng.randrange(8):
            case 0:
                data["prime"] = hex(nextprime(int(data["prime"], 0) - rng.choice((0, 2000))))
            case 1:
                _change_bound(element, rng)
            case 2:
                element["shifts"][rng.randrange(len(element["shifts"]))] += 1
            case 3:
                element["max"] = hex(int(data["prime"], 0) * rng.choice((1, 2)) - 1)
            case 4:
                element["montgomery"] = rng.choice((1, 64))
            case 5:
                data["target"] = rng.choice(("maa", "mxaa", "maax", "avx2"))
            case 6:
                mutant.entry["operation"] = rng.choice(("add", "sub", "mul", "sqr", "neg", "inv"))
            case 7:
                data["curve"].update(rng.choice(({"A": "0x6"}, {"base_u": "0x7"}, {"cofactor": 2}, {"cofactor": 16})))

    return subject.with_contract(corrupt)


OF_CODE = [delete, swap_operands, swap_mnemonic, reorder, register, width, immediate, displacement, constant, jump]
KINDS = [*OF_CODE, hint, contract]


def are_independent(first, second):
    """Whether two instructions plainly commute: they share no register that is written, nor flags, nor a store."""

    def effects(line):
        mnemonic, _, rest = line.strip().partition("\t")
        operands = rest.split(", ")
        if not rest or re.match(r"j|call|push|pop|mulq|\.", mnemonic) or (mnemonic, len(operands)) == ("imulq", 1):
            return {"all"}, {"all"}

        def registers(text):
            return {WORD_OF.get(name, name.replace("xmm", "ymm")) for name in re.findall(r"%(\w+)", text)}

        targets = operands[-2:] if mnemonic.startswith("mulx") else operands[-1:]
        writes = {name for target in targets for name in ({"memory"} if "(" in target else registers(target))}
        writes |= set() if re.match(r"v|mov|mulx|lea|not", mnemonic) else {"flags"}
        reads = registers(rest) | {"all"} | ({"memory"} if "(" in rest else set())
        return reads | writes | ({"rdx"} if mnemonic.startswith("mulx") else set()), writes

    (first_uses, first_writes), (second_uses, second_writes) = effects(first), effects(second)
    return not (first_writes & second_uses or second_writes & first_uses)
