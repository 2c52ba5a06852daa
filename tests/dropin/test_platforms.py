"""The same file as Mach-O and COFF holds the proved bytes, and on other processors holds nothing."""

import re
import struct

import iced_x86 as iced
import pytest

from limbcheck.folder import check_folder
from tests.dropin.files import OUT, WINDOWS, assembled, contract_of, elf, sources
from tests.support import require_program, run

LINUX, APPLE, MINGW, MSVC = "x86_64-linux-gnu", "x86_64-apple-macos", "x86_64-w64-mingw32", "x86_64-pc-windows-msvc"


def by_clang(source, triple, *flags):
    """Apple's default CPU would take other nops."""
    return assembled(source, "clang", f"--target={triple}", "-march=x86-64", *flags)


def linked(text, references):
    """The code with each 32-bit field set to its value if the field and the constants were both at address 0."""
    text = bytearray(text)
    for offset, value in references:
        struct.pack_into("<i", text, offset, value)
    return bytes(text)


def read_elf(contents):
    """The code, the constants and the exported symbols' offsets."""
    file = elf(contents)
    symbols = list(file.get_section_by_name(".symtab").iter_symbols())
    entries = file.get_section_by_name(".rela.text").iter_relocations()
    references = [(e["r_offset"], symbols[e["r_info_sym"]]["st_value"] + e["r_addend"]) for e in entries]
    text, constants = (file.get_section_by_name(name).data() for name in (".text", ".rodata"))
    exported = {s.name: s["st_value"] for s in symbols if s["st_info"]["bind"] == "STB_GLOBAL"}
    return linked(text, references), constants, exported


def read_mach_o(contents):
    at, sections, exported = 32, {}, {}
    for _ in range(struct.unpack_from("<I", contents, 16)[0]):
        command, size = struct.unpack_from("<II", contents, at)
        if command == 0x19:  # LC_SEGMENT_64
            for start in range(at + 72, at + size, 80):
                name, segment, *fields = struct.unpack_from("<16s16sQQI4xII", contents, start)
                sections[segment.rstrip(b"\0"), name.rstrip(b"\0")] = fields
        elif command == 2:  # LC_SYMTAB
            table, count, strings = struct.unpack_from("<III", contents, at + 8)
            for name, kind, value in struct.iter_unpack("<IB3xQ", contents[table : table + 16 * count]):
                assert kind == 0x1F, "each symbol is a private extern"
                exported[contents[strings + name :].partition(b"\0")[0].decode().removeprefix("_")] = value
        at += size
    _, size, start, table, count = sections[b"__TEXT", b"__text"]
    address, constants_size, constants, _, _ = sections[b"__TEXT", b"__const"]
    text, references = contents[start : start + size], []
    for offset, about in struct.iter_unpack("<II", contents[table : table + 8 * count]):
        assert about >> 24 & 0xF == 0b0101, "each relocation is a 32-bit relative one, to a section"
        references.append((offset, struct.unpack_from("<i", text, offset)[0] + offset - address))
    return linked(text, references), contents[constants : constants + constants_size], exported


def read_coff(contents):
    section_count, table, count = struct.unpack_from("<2xH4xII", contents)
    headers = [struct.unpack_from("<8s8xIII4xH2xI", contents, 20 + 40 * i) for i in range(section_count)]
    sections = {name.rstrip(b"\0"): (number, *fields) for number, (name, *fields) in enumerate(headers, 1)}
    symbols = list(struct.iter_unpack("<8sIh2xBB", contents[table : table + 18 * count]))
    _, size, start, relocations, relocation_count, _ = sections[b".text"]
    number, constants_size, constants, _, _, characteristics = sections[b".rdata"]
    assert characteristics >> 29 == 0b010, "the constants are read-only"
    text, references = contents[start : start + size], []
    for offset, symbol, kind in struct.iter_unpack("<IIH", contents[relocations:][: 10 * relocation_count]):
        assert kind == 4 and symbols[symbol][2] == number, "each relocation is a REL32 to the constants"
        references.append((offset, symbols[symbol][1] + struct.unpack_from("<i", text, offset)[0] - 4))
    strings, exported = contents[table + 18 * count :], {}
    for name, value, section, storage, _ in symbols:
        if (section, storage) == (1, 2):
            exported[strings[struct.unpack("<4xI", name)[0] :].partition(b"\0")[0].decode()] = value
    return linked(text, references), contents[constants : constants + constants_size], exported


@pytest.mark.parametrize("source", sources("maax", "avx2"))
def test_mach_o_and_coff_hold_the_same_bytes_as_elf(source):
    assert read_mach_o(by_clang(source, APPLE)) == read_elf(by_clang(source, LINUX))
    for triple in (MINGW, MSVC):
        assert read_coff(by_clang(source, triple)) == read_elf(by_clang(source, LINUX, WINDOWS))


@pytest.mark.parametrize("source", sources())
def test_those_elf_bytes_are_proved(source, tmp_path, monkeypatch):
    """.ci/run does this for the whole of out/."""
    for file in (source, source.with_suffix(".json")):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    monkeypatch.setenv("CC", f"{require_program('clang')} --target={LINUX} -march=x86-64")
    [report] = check_folder(tmp_path)
    assert report.proved and "Windows x64" in report.about[-1]


@pytest.mark.parametrize("source", sources("maax"))
def test_gcc_makes_coff_too(source):
    text, constants, exported = read_coff(assembled(source, "x86_64-w64-mingw32-gcc"))
    proved_text, proved_constants, proved_exported = read_elf(assembled(source, "gcc", WINDOWS))
    assert exported == proved_exported
    assert text.startswith(proved_text) and constants.startswith(proved_constants)  # it pads each section


@pytest.mark.parametrize("source", sources("maax", "avx2"))
def test_windows_unwind_data_describes_each_prologue(source, tmp_path):
    (tmp_path / "code.obj").write_bytes(by_clang(source, MINGW))
    text = read_coff(by_clang(source, MINGW))[0]
    entries = run(require_program("llvm-readobj"), "--unwind", tmp_path / "code.obj").split("RuntimeFunction {")[1:]
    assert len(entries) == 2 * len(contract_of(source)["functions"])
    formatter, exported = iced.Formatter(iced.FormatterSyntax.NASM), read_coff(by_clang(source, MINGW))[2]
    formatter.number_base, formatter.uppercase_all = 10, True
    for entry in entries:
        symbol, offset = re.search(r"StartAddress: (\S+)(?: \+(0x\w+))?", entry).groups()
        start = exported.get(symbol, 0) + int(offset or "0", 16)
        expected, size = [], int(re.search(r"PrologSize: (\d+)", entry)[1])
        for instruction in iced.Decoder(64, text[start : start + size]):
            if code := _unwind_code(formatter.format(instruction)):
                expected.append(f"0x{instruction.next_ip:02X}: {code}")
        assert re.findall(r"0x\w\w: .*", re.sub("ALLOC_(SMALL|LARGE)", "ALLOC", entry))[::-1] == expected


def _unwind_code(instruction):
    if found := re.fullmatch(r"PUSH (\w+)", instruction):
        return f"PUSH_NONVOL reg={found[1]}"
    if found := re.fullmatch(r"SUB RSP,(\d+)", instruction):
        return f"ALLOC size={found[1]}"
    if found := re.fullmatch(r"LEA RBP,\[RSP\+?(\d*)\]", instruction):
        return f"SET_FPREG reg=RBP, offset=0x{int(found[1] or 0):X}"
    if found := re.fullmatch(r"VMOVDQU \[RSP\+?(\d*)\],(\w+)", instruction):
        return f"SAVE_XMM128 reg={found[2]}, offset=0x{int(found[1] or 0):X}"
    assert instruction in ("ENDBR64", "MOV QWORD [RSP],0")
    return None


@pytest.mark.parametrize("triple", ["aarch64-linux-gnu", "arm-linux-gnueabi", "i386-linux-gnu", "x86_64-linux-gnux32"])
def test_the_file_is_empty_on_other_processors(triple):
    file = elf(assembled(OUT / "p25519" / "p25519_avx2.S", "clang", f"--target={triple}"))
    assert not any(section["sh_size"] for section in file.iter_sections() if section["sh_flags"])
    assert file.get_section_by_name(".note.GNU-stack") is not None


@pytest.mark.parametrize(
    ("triple", "available"),
    [(LINUX, 1), (APPLE, 1), (MINGW, 1), (MSVC, 1), ("arm64-apple-macos", 0), ("x86_64-linux-gnux32", 0)],
)
def test_the_header_and_the_dispatcher_know_where_there_is_code(tmp_path, triple, available):
    (tmp_path / "string.h").write_text(
        "void *memset(void *, int, size_t);\nvoid *memcpy(void *, const void *, size_t);\n"
    )
    (tmp_path / "use.c").write_text(f'#include "p25519.c"\n_Static_assert(p25519_AVAILABLE == {available}, "");\n')
    options = [f"--target={triple}", "-ffreestanding", "-Wall", "-Werror", "-I.", "-I", OUT / "p25519", "-S", "-o", "-"]
    assert ("p25519_maa_scalarmult" in run(require_program("clang"), *options, "use.c", cwd=tmp_path)) == available
