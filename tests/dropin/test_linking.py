"""What linkers, loaders and sanitizers make of the files."""

import subprocess

import iced_x86 as iced
import pytest
from elftools.elf.constants import P_FLAGS, SH_FLAGS

from tests.dropin.files import OUT, SOURCES, WINDOWS, assembled, contract_of, elf, sources
from tests.native.harness import require_cpu
from tests.support import require_program, run

FOLDER = OUT / "p25519"
ENDBR64 = bytes.fromhex("f30f1efa")
MAIN = """
#include <stdio.h>
#include "p25519.h"
int main(void) {
    uint8_t out[32], k[32] = {1};
    if (p25519_scalarmult_base(out, k)) return 1;
    for (int i = 0; i < 32; i++) if (out[i] & 1) putchar('1');
    return 0;
}
"""


@pytest.fixture(scope="module")
def objects(tmp_path_factory):
    folder = tmp_path_factory.mktemp("objects")
    for source in FOLDER.glob("*.S"):
        (folder / f"{source.stem}.o").write_bytes(assembled(source))
    return sorted(folder.iterdir())


def test_the_stack_is_not_executable(objects, tmp_path):
    (tmp_path / "main.c").write_text(MAIN)
    run("cc", "-I", FOLDER, "main.c", FOLDER / "p25519.c", *objects, "-o", "main", cwd=tmp_path)
    [stack] = elf((tmp_path / "main").read_bytes()).iter_segments("PT_GNU_STACK")
    assert not stack["p_flags"] & P_FLAGS.PF_X


def test_cet_stays_on(objects, tmp_path):
    run(require_program("ld"), "-r", "-z", "cet-report=error", "-o", tmp_path / "all.o", *objects)
    assert "IBT, SHSTK" in run(require_program("readelf"), "-n", tmp_path / "all.o")


@pytest.mark.parametrize(("flags", "exported"), [((), False), (("-DLIMBSMITH_VISIBLE",), True)])
def test_a_shared_library_has_no_text_relocations_and_exports_on_request(tmp_path, flags, exported):
    (tmp_path / "toy.c").write_text((FOLDER / "p25519.c").read_text())
    command = ["cc", *flags, "-I", FOLDER, "-shared", "-fPIC", "-Wl,-z,text,-z,defs", "toy.c", *FOLDER.glob("*.S")]
    run(*command, "-o", "library.so", cwd=tmp_path)
    symbols = elf((tmp_path / "library.so").read_bytes()).get_section_by_name(".dynsym").iter_symbols()
    names = {symbol.name for symbol in symbols if "p25519" in symbol.name}
    assert {"p25519_scalarmult", "p25519_maax_mul"} <= names if exported else not names


@pytest.mark.parametrize("flags", [(), (WINDOWS,)], ids=["system-v", "windows"])
@pytest.mark.parametrize("source", sources("maax", "avx2"))
def test_the_text_is_only_code_and_each_symbol_is_a_landing_pad(source, flags):
    code, contract = elf(assembled(source, "cc", *flags)), contract_of(source)
    text = code.get_section_by_name(".text").data()
    symbols = [s for s in code.get_section_by_name(".symtab").iter_symbols() if s.name]
    assert sorted(symbol.name for symbol in symbols) == sorted(contract["functions"])
    assert all(text.startswith(ENDBR64, symbol["st_value"]) and symbol["st_size"] for symbol in symbols)
    assert code.get_section_by_name(".rodata")["sh_flags"] == SH_FLAGS.SHF_ALLOC
    instructions = list(iced.Decoder(64, text))
    assert not any(instruction.is_invalid for instruction in instructions)
    relocated = code.get_section_by_name(".rela.text").num_relocations()
    assert relocated == sum(instruction.is_ip_rel_memory_operand for instruction in instructions)

    factory = iced.InstructionInfoFactory()
    on_vectors = [
        instruction
        for instruction in instructions
        if any(
            iced.RegisterExt.is_vector_register(used.register) for used in factory.info(instruction).used_registers()
        )
    ]
    assert bool(on_vectors) == (contract["target"] not in ("maa", "mxaa", "maax"))
    assert all(i.encoding != iced.EncodingKind.LEGACY and i.mnemonic != iced.Mnemonic.VZEROALL for i in on_vectors)


@pytest.mark.parametrize("compiler", ["gcc", pytest.param("clang", marks=pytest.mark.slow)])
def test_all_files_can_be_joined(tmp_path, compiler):
    joined = tmp_path / "joined.S"
    joined.write_text("".join(source.read_text() for source in SOURCES))
    code = elf(assembled(joined, compiler))
    names = {symbol.name for symbol in code.get_section_by_name(".symtab").iter_symbols() if symbol.name}
    assert names == {symbol for source in SOURCES for symbol in contract_of(source)["functions"]}
    assert code.get_section_by_name(".note.gnu.property")["sh_size"] == 32


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_strict_flags_give_no_warning(compiler):
    assert assembled(FOLDER / "p25519_maa.S", compiler, "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wundef")


def test_a_macro_renames_a_symbol():
    code = elf(assembled(FOLDER / "p25519_maa.S", "cc", "-Dp25519_maa_mul=my_mul"))
    table = code.get_section_by_name(".symtab")
    assert table.get_symbol_by_name("my_mul") and not table.get_symbol_by_name("p25519_maa_mul")


def test_memory_sanitizer_sees_the_dispatchers_output_as_written(objects, tmp_path):
    require_cpu("maa")
    (tmp_path / "main.c").write_text(MAIN)
    (tmp_path / "direct.c").write_text(
        MAIN.replace("if (p25519_scalarmult_base(out, k)) return 1", "p25519_maa_scalarmult_base(out, k)")
    )
    for name in ("main", "direct"):
        command = [require_program("clang"), "-fsanitize=memory", "-I", FOLDER, f"{name}.c", FOLDER / "p25519.c"]
        run(*command, *objects, "-o", name, cwd=tmp_path)
    # Older sanitizer runtimes cannot start under a recent kernel's address randomisation.
    main, direct = (subprocess.run(["setarch", "-R", tmp_path / n], capture_output=True) for n in ("main", "direct"))
    assert main.returncode == 0 and b"1" in main.stdout, main.stderr
    assert b"use-of-uninitialized-value" in direct.stderr
