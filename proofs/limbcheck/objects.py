"""Reads an ELF object: its code, constants and labels."""

import io
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import iced_x86 as iced
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from .refusal import Obligation, Refusal, Unreadable

SECTION = "section "  # how the name of a section's memory region starts
_SECTION_SPACING = 1 << 22  # the i-th section of code or constants is placed at this times i
_MOST_SECTIONS = 500  # of those: a 32-bit displacement reaches from any one to any other
_LINKED_UNCHANGED = re.compile(r"\.(text|rodata)(\..*)?")  # linkers drop, merge or rewrite some other sections
_SHT_CREL = 0x40000014
_ABSOLUTE64, _PC32, _PLT32 = 1, 2, 4
_PATCHED_BYTES = {_ABSOLUTE64: range(8), _PC32: range(4), _PLT32: range(4)}
_RELAXED_BYTES = range(-4, 20)  # for other relocations, a linker may rewrite the instructions around the field


@dataclass(frozen=True)
class _Section:
    data: bytearray
    executable: bool


class ObjectFile:
    """The read-only sections of an object, placed at made-up addresses.

    The distance between two sections is the linker's choice, so nothing may depend on it: code sees each
    section as a memory region of its own, and gets from one to another only by a relocation.
    """

    def __init__(self, contents: bytes) -> None:
        self.labels: dict[str, int] = {}
        self.exported: dict[str, int] = {}  # -1 where the symbol is not plain read-only code
        self._sections: dict[int, _Section] = {}
        self._resolved: dict[int, int] = {}  # a 4-byte field that was relocated here: the section it refers to
        self._linker_owned: Counter[int] = Counter()  # how many relocations may change each byte
        self._decoded: dict[int, iced.Instruction] = {}
        try:
            self._read(ELFFile(io.BytesIO(contents)), len(contents))
        except Unreadable:
            raise
        except Exception as error:  # pyelftools raises many kinds
            raise Unreadable(f"the object file is damaged or is not ELF ({error})") from None

    def _read(self, elf: ELFFile, file_size: int) -> None:
        if (elf["e_machine"], elf["e_type"], elf.elfclass) != ("EM_X86_64", "ET_REL", 64):
            raise Unreadable("the compiler must make relocatable x86-64 ELF objects; set CC to one that does")
        if elf.num_sections() > 10_000:
            raise Unreadable("the object file has more than 10,000 sections")
        sections = list(elf.iter_sections())
        if any(section.name.startswith((".gnu.lto_", ".llvm.lto")) for section in sections):
            raise Unreadable("a linker may compile this object afresh and drop its code: build it without -flto")
        tables = [section for section in sections if section["sh_type"] == "SHT_SYMTAB"]
        stored = sum(section["sh_size"] for section in sections if section["sh_type"] != "SHT_NOBITS")
        if stored > file_size or len(tables) > 1:
            raise Unreadable("the object file is damaged: its sections overlap, or it has two symbol tables")
        places: dict[int, int] = {}  # by index in the file, which shifts when a section gains relocations
        for index, section in enumerate(sections):
            flags = section["sh_flags"]
            plain = flags & ~SH_FLAGS.SHF_EXECINSTR == SH_FLAGS.SHF_ALLOC and section["sh_type"] == "SHT_PROGBITS"
            if index and plain and _LINKED_UNCHANGED.fullmatch(section.name):
                if section["sh_size"] >= _SECTION_SPACING:
                    raise Unreadable(f"section {section.name} is 4 MiB or larger")
                place = places[index] = len(places) + 1
                self._sections[place] = _Section(bytearray(section.data()), bool(flags & SH_FLAGS.SHF_EXECINSTR))
        if len(places) > _MOST_SECTIONS:
            raise Unreadable(f"the object file has more than {_MOST_SECTIONS} sections of code and constants")
        local = self._read_symbols(tables[0].iter_symbols() if tables else [], places)
        for table in sections:
            if table["sh_type"] in ("SHT_REL", _SHT_CREL) and table["sh_info"] in places:
                raise Unreadable("the object file has relocations that are not in the RELA format")
            if table["sh_type"] == "SHT_RELA" and table["sh_info"] in places:
                for entry in table.iter_relocations():
                    self._relocate(places[table["sh_info"]], entry, local.get(entry["r_info_sym"]))

    def _read_symbols(self, symbols: Iterable[Any], places: dict[int, int]) -> dict[int, int]:
        """Returns the addresses of the symbols that no other file can override, by number."""
        local = {}
        for number, symbol in enumerate(symbols):
            index, offset = places.get(symbol["st_shndx"], 0), symbol["st_value"]
            inside = index in self._sections and offset <= len(self._sections[index].data)
            address = index * _SECTION_SPACING + offset if inside else -1
            if symbol["st_info"]["bind"] != "STB_LOCAL":
                if symbol["st_shndx"] != "SHN_UNDEF":
                    # An indirect function's address is that of its resolver, not of what a caller runs.
                    direct = symbol["st_info"]["type"] in ("STT_FUNC", "STT_NOTYPE")
                    self.exported[symbol.name] = address if direct and symbol.name not in self.exported else -1
            elif inside and symbol["st_info"]["type"] != "STT_LOOS":
                local[number] = self.labels[symbol.name] = address
        return local

    def _relocate(self, index: int, entry: Any, target: int | None) -> None:
        """Resolves a relative reference to a local symbol. Any other bytes that a linker may change are unusable."""
        kind, offset, data = entry["r_info_type"], entry["r_offset"], self._sections[index].data
        if offset >= len(data):
            raise Unreadable("the object file has a relocation outside its section")
        address = index * _SECTION_SPACING + offset
        self._linker_owned.update(address + i for i in _PATCHED_BYTES.get(kind, _RELAXED_BYTES))
        addend = entry["r_addend"]
        if (
            target is not None
            and kind in (_PC32, _PLT32)
            and offset + 4 <= len(data)
            and abs(addend) < _SECTION_SPACING
        ):
            data[offset : offset + 4] = (target + addend - address).to_bytes(4, "little", signed=True)
            self._resolved[address] = target // _SECTION_SPACING

    def _patched(self, start: int, end: int) -> dict[int, int]:
        return {byte: self._linker_owned[byte] for byte in range(start, end) if byte in self._linker_owned}

    def extends(self, other: "ObjectFile") -> bool:
        """Whether each of the other's sections is here, at the same address, with at most more bytes after it."""
        for index, section in other._sections.items():
            mine = self._sections.get(index)
            if not mine or mine.executable != section.executable or not mine.data.startswith(section.data):
                return False
        pairs = (self._linker_owned, other._linker_owned), (self._resolved, other._resolved)
        return not any(other._holds(at) for own, others in pairs for at, _ in own.items() ^ others.items())

    def _holds(self, address: int) -> bool:
        index, offset = divmod(address, _SECTION_SPACING)
        return index in self._sections and offset < len(self._sections[index].data)

    @staticmethod
    def locate(address: int) -> tuple[str, int]:
        """The memory region that holds an address, and the offset in it."""
        index, offset = divmod(address, _SECTION_SPACING)
        return f"{SECTION}{index}", offset

    def read_constant(self, region: str, offset: int, size: int) -> int:
        index = int(region.removeprefix(SECTION))
        data, address = self._sections[index].data, index * _SECTION_SPACING + offset
        if not 0 <= offset <= len(data) - size or self._patched(address, address + size):
            raise Refusal(Obligation.MEMORY, "reads outside the file's read-only constants")
        return int.from_bytes(data[offset : offset + size], "little")

    def instruction(self, address: int) -> iced.Instruction:
        if address not in self._decoded:
            self._decoded[address] = self._decode(address)
        return self._decoded[address]

    def _decode(self, address: int) -> iced.Instruction:
        index, offset = divmod(address, _SECTION_SPACING)
        if index not in self._sections or not self._sections[index].executable:
            raise Refusal(Obligation.MEMORY, "control leaves the file's read-only code")
        # Intel ignores an operand-size prefix on a branch. Read as AMD does, it gives a form that is refused.
        code = bytes(self._sections[index].data[offset : offset + 15])
        decoder = iced.Decoder(64, code, iced.DecoderOptions.AMD, address)
        instruction = decoder.decode()
        if instruction.is_invalid:
            raise Refusal(Obligation.INSTRUCTION_SET, "these bytes are not an instruction")
        relative = instruction.is_ip_rel_memory_operand
        if patched := self._patched(address, instruction.next_ip):
            field = address + decoder.get_constant_offsets(instruction).displacement_offset
            if not relative or field not in self._resolved or patched != dict.fromkeys(range(field, field + 4), 1):
                raise Refusal(Obligation.MEMORY, "refers to something that only the linker knows")
            index = self._resolved[field]
        if relative or instruction.op0_kind == iced.OpKind.NEAR_BRANCH64:
            target = instruction.ip_rel_memory_address if relative else instruction.near_branch_target
            if target // _SECTION_SPACING != index:
                raise Refusal(Obligation.MEMORY, "refers to an address outside the section that it names")
        return instruction

    def describe(self, address: int, function: str) -> str:
        """An instruction as objdump would place and print it."""
        place = f"{function}{address - self.exported.get(function, 0):+#x}"
        if address not in self._decoded:
            return place
        formatter = iced.Formatter(iced.FormatterSyntax.GAS)
        formatter.rip_relative_addresses = True
        return f"{place}: {formatter.format(self._decoded[address])}"
