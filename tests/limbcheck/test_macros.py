"""A source is proved for every macro that its conditionals test, or the verdict says for which it is not."""

import json
from pathlib import Path

import pytest

from tests.limbcheck.files import ADD, ENTRY, check, in_scratch_folder, write  # noqa: F401
from tests.support import cases, require_program

WRONG = "incq (%rdi)"


def before_return(lines, source=ADD):
    return source.replace("\tret\n", f"{lines}\n\tret\n", 1)


def when(opening, code=WRONG):
    return f"{opening}\n{code}\n#endif"


HIDDEN = {
    "ifdef": (when("#ifdef NDEBUG"), "NDEBUG"),
    "ifndef": (when("#ifndef NDEBUG\n#else"), "NDEBUG"),
    "defined": (when("#if defined(__ELF__) && defined NDEBUG"), "NDEBUG"),
    "bare": (when("#if LEVEL > 0x1fUL"), "LEVEL"),
    "elif": (when("#if 0\n#elif LEVEL"), "LEVEL"),
    "elifdef": (when("#if 0\n#elifdef NDEBUG"), "NDEBUG"),
    "nested": (when("#ifdef _WIN32", when("#ifdef NDEBUG")), "NDEBUG"),
    "expanded": (when("#define A B\n#define B(x) (x + LEVEL)\n#if A(0)"), "LEVEL"),
    "pasted": (when("#define JOIN(a, b) a ## b\n#define ND 0\n#define EBUG 0\n#if JOIN(ND, EBUG)"), "##"),
    "a default": (when("#ifndef LEVEL\n#define LEVEL 0\n#endif\n#if LEVEL"), "LEVEL"),
    "set too late": (when("#if LEVEL") + "\n#define LEVEL 0", "LEVEL"),
    "set elsewhere": (when("#ifdef _WIN32\n#define LEVEL 0\n#elif LEVEL"), "LEVEL"),
    "continued": (when("#if\\\ndef ND\\ \r\nEBUG"), "NDEBUG"),
    "comments": (when("/* a\n */ # /* b */ if 0 /* c\n */ || LEVEL // d"), "LEVEL"),
    "no comment": (when('#define TEXT "/*"\n#ifdef NDEBUG') + "\n/* */", "NDEBUG"),
    "digraph": (when("#if 0\n%:elif NDEBUG"), "NDEBUG"),
    "has_include": (when('#if __has_include("local.h")'), "__has_include"),
    "computed include": ('#ifndef PART\n#define PART "empty.h"\n#endif\n#include PART', "PART"),
    "included": ('#include "outer.h"', "NDEBUG"),
    "included if visible": (when("#ifdef LIMBSMITH_VISIBLE", '#include "outer.h"'), "NDEBUG"),
    "our own, by value": (when("#if LIMBSMITH_VISIBLE > 1"), "LIMBSMITH_VISIBLE"),
    "another target's": (when("#ifdef LIMBSMITH_NO_AVX512"), "LIMBSMITH_NO_AVX512"),
    ".ifdef": (f"nop; .IFDEF NDEBUG; {WRONG}; .endif", "NDEBUG"),
    ".ifc": (f".ifc NDEBUG,1; {WRONG}; .endif", "NDEBUG"),
    ".ifdef by a macro": (f"#define IF .ifdef\nIF NDEBUG; {WRONG}; .endif", "NDEBUG"),
    ".include": ('.include "plain.inc"', "NDEBUG"),
    "no conditional": (f".rept __GNUC__ / 100; {WRONG}; .endr", "__GNUC__"),
} | {
    name: (when(f"#ifdef {name}", ""), name)
    for name in ("__OPTIMIZE__", "__PIC__", "__AVX2__", "__CET__", "__clang__", "__linux__")
}


@pytest.fixture(autouse=True)
def headers(in_scratch_folder):  # noqa: F811
    write("empty.h", "")
    write("outer.h", '#include "in ner.h"\n')
    write("in ner.h", when("#ifdef NDEBUG") + "\n")
    write("plain.inc", f".ifdef NDEBUG\n{WRONG}\n.endif\n")


def macros_of(*arguments):
    result = check(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["files"][0]["macros"]


QUICK = ["ifdef", "elif", "expanded", "a default", "continued", "comments", "included", ".ifdef", "__PIC__"]


@pytest.mark.parametrize("case", cases([(case,) for case in HIDDEN], QUICK))
def test_an_untried_macro_is_refused_in_a_folder_and_named_for_a_file(case):
    lines, name = HIDDEN[case]
    write("f.S", before_return(lines))
    result = check(".")
    assert (result.exit_code, name in result.stderr, "proved f" in result.stdout) == (1, True, False), result.output
    macros = macros_of("f.S")
    assert name in macros["undefined"] + macros["predefined"]


def test_clang_names_its_includes_too(monkeypatch):
    monkeypatch.setenv("CC", require_program("clang"))
    write("f.S", before_return('#include "outer.h"'))
    assert "depend on NDEBUG," in check(".").stderr


def test_the_verdict_in_words():
    write("f.S", before_return(when("#if defined(NDEBUG) || defined(_WIN32) || !__ELF__ || LEVEL"), ENTRY))
    printed = check("f.S", "-DLEVEL=0").stdout
    for line in ("as undefined: NDEBUG, _WIN32", "with -D: LEVEL", "defines them: __ELF__", "macros: _WIN32, __ELF__"):
        assert f"{line}\n" in printed
    assert "tried, defined and undefined: LIMBSMITH_WINDOWS_ABI" in printed and "not covered: platforms" in printed


@pytest.mark.parametrize(
    "lines",
    [
        "/*\n#ifdef NDEBUG\n*/\n// #if LEVEL\nnop # if LEVEL",
        when("#define LEVEL 2\n#define TWICE(x) (2 * x)\n#if TWICE(LEVEL) != 4 || 'a' == 0"),
        when("#undef NDEBUG\n#ifdef NDEBUG"),
        '#define PART "empty.h"\n#include PART',
        f'.if 0; {WRONG}; .endif; .incbin "empty.h"',
        when("#if defined(__aarch64__) || !defined(__x86_64__)"),
    ],
)
def test_conditionals_that_no_build_for_this_platform_changes(lines):
    write("f.S", before_return(lines))
    assert check(".").exit_code == 0


def test_a_macro_is_as_given():
    write("f.S", before_return(when("#if LEVEL")))
    assert [check(".", f"-DLEVEL={value}").exit_code for value in ("0", "1", "OTHER")] == [0, 1, 1]
    assert macros_of(".", "-DLEVEL=0")["given"] == ["LEVEL"]


def test_a_trigraph_is_bad_input():
    write("f.S", before_return("// ??/\nnop"))
    result = check(".")
    assert (result.exit_code, "trigraph" in result.stderr) == (2, True)


@pytest.mark.parametrize("path", [".", "f.S"])
@pytest.mark.parametrize(("argument", "status"), [("%r8, %rdx", 0), ("%r9, %rdx", 1)])
def test_a_windows_entry_in_an_included_file(argument, status, path):
    write("body.inc", ENTRY.replace("%r8, %rdx; movq", f"{argument}; movq"))
    write("f.S", '#include "body.inc"\n')
    result = check(path)
    assert (result.exit_code, "Windows x64" in result.stdout) == (status, not status)
    assert ("argument in %rdx" in result.stderr) == bool(status)


@pytest.mark.parametrize("path", [".", "f.S"])
@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("VISIBLE", WRONG),
        ("CET_NOTE", WRONG),
        ("VISIBLE", ".weak f"),
        ("VISIBLE CET_NOTE", WRONG),
        ("WINDOWS_ABI VISIBLE", WRONG),
        ("NO_MAAX", ""),
    ],
)
def test_our_own_macros_are_tried_together(names, code, path):
    macros = [f"LIMBSMITH_{name}" for name in names.split()]
    condition = " && ".join(f"defined({macro})" for macro in macros)
    write("f.S", before_return(when(f"#if {condition}", code), ENTRY))
    result = check(path)
    assert result.exit_code == 1 and all(macro in result.stderr for macro in macros), result.output


def test_a_file_that_can_be_left_out():
    hidden = when("#ifndef LIMBSMITH_VISIBLE", ".hidden f")
    write("f.S", when("#ifndef LIMBSMITH_NO_MAAX", ENTRY + hidden) + "\n")
    assert macros_of(".")["tried"] == ["LIMBSMITH_NO_MAAX", "LIMBSMITH_VISIBLE", "LIMBSMITH_WINDOWS_ABI"]


def test_a_source_that_is_not_preprocessed():
    Path(write("f.S", before_return(f"# if only\n.ifdef NDEBUG; {WRONG}; .endif"))).rename("f.s")
    assert "depend on NDEBUG," in check(".").stderr
