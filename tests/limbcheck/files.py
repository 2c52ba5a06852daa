"""A right addition called f, and ways to build and check it in a scratch folder."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from limbsmith import cli
from tests.limbcheck.subjects import committed
from tests.support import require_program, run

BODY = committed("maax", "add").code
ADD = f".text\n.globl f\nf:\n{BODY}"
CONTRACT = {"prime": "2^255 - 19", "functions": {"f": "add"}}
ENTRY = f""".section .text.f, "ax"
.globl f
#ifndef LIMBSMITH_WINDOWS_ABI
f:
#endif
body:
{BODY}
#ifdef LIMBSMITH_WINDOWS_ABI
f: pushq %rdi; pushq %rsi; movq %rcx, %rdi; movq %rdx, %rsi; movq %r8, %rdx; movq %r9, %rcx
call body; popq %rsi; popq %rdi; ret
#endif
"""


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("f.json", CONTRACT)


def write(name, contents):
    Path(name).write_text(contents if isinstance(contents, str) else json.dumps(contents))
    return name


def check(*arguments):
    return CliRunner().invoke(cli.app, ["check", *arguments])


def build(name, source, compiler="cc"):
    run(compiler, "-c", write(f"{name}.S", source), "-o", f"{name}.o")
    return f"{name}.o"


def archive(*members):
    run(require_program("ar"), "rcs", "lib.a", *members)
    return "lib.a"
