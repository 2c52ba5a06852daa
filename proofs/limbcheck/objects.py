"""Assembles a .S file and reads the ELF object that results: its code, constants and labels."""

import io
import os
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import iced_x86 as iced
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from .refusal import Obligation, Refusal, Unreadable

_SECTION_SPACING = 1 << 22  # section i is placed at this times i
_PC32, _PLT32 = 2, 4
_ASSEMBLER_SECONDS = 120


def assemble(source: Path) -> bytes:
    """The object file that $CC (or cc) makes of `source`, with local labels kept."""
    compiler = shlex.split(os.environ.get("CC") or "cc")
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "code.o"
        command = [*compiler, "-c", "-Wa,-L", "-o", str(output), str(source.absolute())]
        try:
            done = subprocess.run(command, capture_output=True, check=False, timeout=_ASSEMBLER_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Unreadable(f"cannot run {compiler[0]!r}: install gcc or clang, or set CC ({error})") from None
        if done.returncode or not output.exists():
            raise Unreadable(f"{source.name} does not assemble:\n{done.stderr.decode(errors='replace')[:2000]}")
        return output.read_bytes()


@dataclass(frozen=True)
class _Section:
    data: bytearray
    executable: bool


class ObjectFile:
    """The read-only sections of an object, placed at made-up addresses."""

    def __init__(self, contents: bytes) -> None:
        self.labels: dict[str, int] = {}
        self.exported: dict[str, int] = {}
        self._sections: dict[int, _Section] = {}
        self._resolved: set[int] = set()  # starts of the 4-byte fields that were relocated here
        self._linker_owned: set[int] = set()  # every byte that a linker may change
        self._decoded: dict[int, iced.Instruction] = {}
        try:
            self._read(ELFFile(io.BytesIO(contents)))
        except Unreadable:
            raise
        except Exception as error:  # pyelftools raises many kinds
            raise Unreadable(f"the object file is damaged or is not ELF ({error})") from None

    def _read(self, elf: ELFFile) -> None:
        if (elf["e_machine"], elf["e_type"], elf.elfclass) != ("EM_X86_64", "ET_REL", 64):
            raise Unreadable("the compiler must make relocatable x86-64 ELF objects; set CC to one that does")
        if elf.num_sections() > 500:
            raise Unreadable("the object file has more than 500 sections")
        for index, section in enumerate(elf.iter_sections()):
            flags = section["sh_flags"]
            plain = flags & ~SH_FLAGS.SHF_EXECINSTR == SH_FLAGS.SHF_ALLOC
            if plain and section["sh_type"] == "SHT_PROGBITS":
                if section["sh_size"] >= _SECTION_SPACING:
                    raise Unreadable(f"section {section.name} is 4 MiB or larger")
                self._sections[index] = _Section(bytearray(section.data()), bool(flags & SH_FLAGS.SHF_EXECINSTR))
        symbols = [symbol for table in elf.iter_sections("SHT_SYMTAB") for symbol in table.iter_symbols()]
        local: dict[int, int] = {}
        for number, symbol in enumerate(symbols):
            index = symbol["st_shndx"]
            address = index * _SECTION_SPACING + symbol["st_value"] if index in self._sections else -1
            if symbol["st_info"]["bind"] != "STB_LOCAL":
                if index != "SHN_UNDEF":
                    # An indirect function's address is that of its resolver, not of what a caller runs.
                    direct = symbol["st_info"]["type"] in ("STT_FUNC", "STT_NOTYPE")
                    self.exported[symbol.name] = address if direct else -1
            elif address >= 0 and symbol["st_info"]["type"] != "STT_LOOS":
                local[number] = self.labels[symbol.name] = address
        for table in elf.iter_sections():
            if table["sh_type"] == "SHT_REL" and table["sh_info"] in self._sections:
                raise Unreadable("the object file has relocations without addends")
            if table["sh_type"] == "SHT_RELA" and table["sh_info"] in self._sections:
                for entry in table.iter_relocations():
                    target = local.get(entry["r_info_sym"]) if entry["r_info_type"] in (_PC32, _PLT32) else None
                    self._relocate(table["sh_info"], entry["r_offset"], target, entry["r_addend"])

    def _relocate(self, index: int, offset: int, target: int | None, addend: int) -> None:
        """Resolves a relative reference that stays inside one local section. Any other bytes are unusable."""
        address = index * _SECTION_SPACING + offset
        field = range(address, address + (8 if target is None else 4))
        data = self._sections[index].data
        if self._linker_owned.intersection(field):
            raise Unreadable("the object file has overlapping relocations")
        self._linker_owned.update(field)
        if target is not None and offset + 4 <= len(data) and abs(addend) < _SECTION_SPACING:
            inside = (target + addend + 4) // _SECTION_SPACING == target // _SECTION_SPACING
            if inside or -8 <= target % _SECTION_SPACING + addend < 0:
                data[offset : offset + 4] = (target + addend - address).to_bytes(4, "little", signed=True)
                self._resolved.add(address)

    def read_constant(self, address: int, size: int) -> int:
        index, offset = divmod(address, _SECTION_SPACING)
        data = self._sections[index].data[offset : offset + size] if index in self._sections else b""
        if len(data) < size or self._linker_owned.intersection(range(address, address + size)):
            raise Refusal(Obligation.MEMORY, "reads outside the file's read-only constants")
        return int.from_bytes(data, "little")

    def instruction(self, address: int) -> iced.Instruction:
        if address not in self._decoded:
            self._decoded[address] = self._decode(address)
        return self._decoded[address]

    def _decode(self, address: int) -> iced.Instruction:
        index, offset = divmod(address, _SECTION_SPACING)
        if index not in self._sections or not self._sections[index].executable:
            raise Refusal(Obligation.MEMORY, "control leaves the file's read-only code")
        decoder = iced.Decoder(64, bytes(self._sections[index].data[offset : offset + 15]), ip=address)
        instruction = decoder.decode()
        if instruction.is_invalid:
            raise Refusal(Obligation.INSTRUCTION_SET, "these bytes are not an instruction")
        patched = self._linker_owned.intersection(range(address, instruction.next_ip))
        field = address + decoder.get_constant_offsets(instruction).displacement_offset
        if patched:
            relative = instruction.is_ip_rel_memory_operand and field in self._resolved
            if not relative or patched != set(range(field, field + 4)):
                raise Refusal(Obligation.MEMORY, "refers to something that only the linker knows")
        elif instruction.is_ip_rel_memory_operand or instruction.near_branch_target:
            target = instruction.near_branch_target or instruction.ip_rel_memory_address
            if target // _SECTION_SPACING != index:
                raise Refusal(Obligation.MEMORY, "refers to an address outside its own section")
        return instruction

    def describe(self, address: int, function: str) -> str:
        """An instruction as objdump would place and print it."""
        place = f"{function}{address - self.exported.get(function, 0):+#x}"
        if address not in self._decoded:
            return place
        formatter = iced.Formatter(iced.FormatterSyntax.GAS)
        formatter.rip_relative_addresses = True
        return f"{place}: {formatter.format(self._decoded[address])}"


def same_section(first: int, second: int) -> bool:
    return first // _SECTION_SPACING == second // _SECTION_SPACING
