"""Finds the objects in a user's file, and the symbols that each defines."""

import io
import re
from pathlib import Path

from elftools.elf.elffile import ELFFile

from .refusal import Unreadable

_MAGIC = b"!<arch>\n"
_HEADER = re.compile(rb"(.{16}).{32}(?=[\d ]{10}`\n)(\d+) *`\n", re.DOTALL)  # the name, and the size
_INDEX_WORD = {b"/": 4, b"/SYM64/": 8}  # an index of symbols starts with a count, then that many offsets of members
_LARGEST_FILE = 1 << 30


def read_objects(path: Path) -> list[tuple[str, bytes]]:
    """The file itself, or each member of an archive in the format of GNU and LLVM `ar`, with its name."""
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise Unreadable(f"{path.name} is larger than 1 GiB")
        data = path.read_bytes()
    except OSError as error:
        raise Unreadable(f"cannot read {path.name}: {error}") from None
    if data.startswith(b"!<thin>"):
        raise Unreadable(f"{path.name} is a thin archive: check the objects that it names")
    if not data.startswith(_MAGIC):
        return [(path.name, data)]
    members, long_names, at = [], b"", len(_MAGIC)
    starts, indexed = set[int](), set[int]()
    while at < len(data):
        header = _HEADER.match(data, at)
        if not header or header.end() + int(header[2]) > len(data):
            raise Unreadable(f"{path.name} is a damaged archive")
        name, size = header[1].rstrip(), int(header[2])
        contents, at = data[header.end() : header.end() + size], header.end() + size + size % 2
        if name == b"//":
            long_names = contents
        elif name in _INDEX_WORD:
            width = _INDEX_WORD[name]
            end = min(width * (1 + int.from_bytes(contents[:width])), size)
            indexed.update(int.from_bytes(contents[i : i + width]) for i in range(width, end, width))
        else:
            starts.add(header.start())
            if name.startswith(b"/") and name[1:].isdigit():
                name = long_names[int(name[1:]) :][:256].partition(b"\n")[0]
            members.append((f"{path.name}({name.removesuffix(b'/').decode(errors='replace')})", contents))
    if indexed - starts:  # a linker goes where the index says
        raise Unreadable(f"{path.name} is a damaged archive: its index points at something that is not a member")
    return members


def defined_symbols(name: str, contents: bytes) -> list[str]:
    """The global and weak ones. A member that cannot be read might define any symbol, so it is an error."""
    try:
        tables = ELFFile(io.BytesIO(contents)).iter_sections("SHT_SYMTAB")
        symbols = [symbol for table in tables for symbol in table.iter_symbols()]
    except Exception as error:  # pyelftools raises many kinds
        raise Unreadable(f"{name} is damaged, or is not an ELF object ({error})") from None
    if any(x.name == "__gnu_lto_slim" for x in symbols):
        raise Unreadable(f"{name} holds no machine code: build it without -flto")
    return [x.name for x in symbols if x["st_info"]["bind"] != "STB_LOCAL" and x["st_shndx"] != "SHN_UNDEF"]
