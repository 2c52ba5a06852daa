"""Formulas and the field's functions in the header, the dispatcher and the self-test."""

import pickle
import re
import shutil
import signal
import subprocess

import pytest

from limbsmith import pipeline
from limbsmith.build import build, design
from limbsmith.errors import BadInput
from limbsmith.output.abi import header_identity, target_abi
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import maa
from tests.dropin.files import STRICT_C, TARGETS, WINDOWS, objects_of, refusal
from tests.dropin.formulas import PRIME, SPEC, drafted
from tests.dropin.test_callers import built_selftest, left_out
from tests.native.harness import require_cpu
from tests.support import STRICT, cases, require_program, run, selftest, write_spec

GENERATED = ["maa", "maax", "avx2", "ifma"]
INCLUDES = "".join(f"#include <{name}.h>\n" for name in ("stdio", "string", "errno", "complex", "sys/mman"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    require_cpu("maa")
    return drafted(tmp_path_factory.mktemp("field"), PRIME, SPEC, *GENERATED)


def program(folder, tmp, text, *flags, compiler="cc", assembly=True):
    """One that includes the dispatcher. Without the assembly, it defines the functions that it reaches."""
    (tmp / "main.c").write_text(f'{INCLUDES}#include "f.c"\n{text}')
    objects = objects_of(folder, tmp, "cc", *(flag for flag in flags if flag == WINDOWS)) if assembly else []
    run(require_program(compiler), *flags, "-I", folder, "main.c", *objects, "-Wl,--gc-sections", cwd=tmp)
    return tmp / "a.out"


def test_the_header_has_a_formula_s_own_names(folder):
    header, assembly = ((folder / name).read_text() for name in ("f.h", "f_maax.S"))
    for symbol in "f_fp2_mul", "f_maax_fp2_mul", "f_ifma_fp2_mul_x8":
        assert f"void {symbol}(uint64_t *r, const uint64_t *a, const uint64_t *b)" in header
    assert (
        "r[2] = the spec's formula fp2_mul(a[2], b[2])" in header and "(r__, r_, int_[3], I_, errno_, X1[1]" in header
    )
    assert "errno_ in r9; on the stack, X1, new_" in assembly
    assert "#define f_WORDS 3\n" in header and "#define f_maax_WORDS 2\n" in header


BUILDS = [
    *(("gcc", "-O1", target) for target in GENERATED),
    *((compiler, flag, "all") for compiler in ("gcc", "clang") for flag in ("-O0", "-O3", WINDOWS, "-masm=intel")),
    *(("clang", "-fsanitize=memory", target) for target in ("all", "maax")),
    ("gcc", "-fsanitize=address,undefined", "all"),
]


@pytest.mark.parametrize(("compiler", "flag", "kept"), cases(BUILDS, ["gcc--O0-all"]))
def test_the_selftest(folder, tmp_path, compiler, flag, kept):
    flags = ["-std=c89", "-fno-sanitize-recover=all", flag, *(left_out(kept) if kept != "all" else [])]
    objects = objects_of(folder, tmp_path, "cc", *[flag] * (flag == WINDOWS))
    assert " 0 failed" in built_selftest(folder, tmp_path, compiler, flags, objects)


@pytest.mark.slow
def test_the_selftest_names_each_broken_function(folder, tmp_path):
    broken = shutil.copytree(folder, tmp_path / "f")
    text = (broken / "f_maa.S").read_text()
    (broken / "f_maa.S").write_text(re.sub(r"(?m)^LS_FUNCTION.*\n", r"\g<0>\txorl %eax, %eax\n\tret\n", text))
    run("cc", "-DLIMBSMITH_SELFTEST", *left_out("maa"), *broken.glob("*.[Sc]"), cwd=tmp_path)
    printed = subprocess.run([tmp_path / "a.out"], capture_output=True, text=True).stdout
    names = re.findall(r"(?m)^LS_FUNCTION\(f_maa_(\w+)", text)
    wanted = [*(f"f_maa_{name}" for name in names), *(f"f_{name}" for name in names), "the dispatcher of arrays"]
    assert re.findall("(.*) is WRONG", printed) == wanted and {"loop", "decode_be", "sqrt"} <= set(names)


@pytest.mark.slow
@pytest.mark.parametrize("prime", ["2^64 - 2^32 + 1", "2^130 - 5", "2^224 - 2^96 + 1", "0x30644e72e131a029b85045b91"])
def test_the_selftest_of_other_layouts(tmp_path, prime):
    folder = drafted(tmp_path, prime, SPEC.replace("f.layout", "#"), "mxaa", "avx512", "ifma")
    assert " 0 failed" in selftest(folder, tmp_path, STRICT)


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_it_is_c_plus_plus_too(folder, tmp_path, compiler):
    run(require_program(compiler), *STRICT_C, "-xc++", "-c", folder / "f.c", cwd=tmp_path)


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_an_ignored_status_of_decode_draws_a_warning(folder, tmp_path, compiler):
    calls = "f_decode(r, in); f_maa_decode_be(r, in); f_sqrt(r, r);"
    (tmp_path / "main.c").write_text(f'#include "f.h"\nvoid use(uint64_t *r, uint8_t *in) {{ {calls} }}\n')
    warnings = refusal(require_program(compiler), "-Werror", "-I", folder, "-c", "main.c", cwd=tmp_path)
    assert warnings.count("unused-result]") == 2


# Each buffer ends where a page that faults begins.
ARRAYS = """
static void *fenced(size_t size)
{
    char *pages = mmap(NULL, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages + 4096, 4096, PROT_NONE);
    return pages + 4096 - size;
}
int main(void)
{
    f_from_bytes_array(NULL, NULL, 0), f_mul_array(NULL, NULL, NULL, 0), f_to_bytes_array(NULL, NULL, 0);
    if (f_array_words(0) || f_array_words(-1) != (size_t)-1 / 8) return 1;
    for (size_t n = 0; n < 18; n++) {
        uint8_t *bytes = fenced(n * f_BYTES);
        uint64_t *a = fenced(8 * f_array_words(n)), *b = fenced(8 * f_array_words(n));
        if (f_array_words(n) > f_ARRAY_WORDS(n)) return 1;
        for (size_t i = 0; i < n * f_BYTES; i++) bytes[i] = 255 - i % 251;
        f_from_bytes_array(a, bytes, n);
        f_sqr_array(b, a, n), f_add_array(b, b, a, n), f_mul_array(b, b, b, n), f_sub_array(a, a, b, n);
        f_to_bytes_array(bytes, a, n);
        for (size_t i = 0; i < n * f_BYTES; i++) printf("%02x", bytes[i]);
    }
}
"""


@pytest.mark.parametrize(("kept",), cases([(target,) for target in GENERATED], ["avx2"]))
def test_arrays_of_every_length_keep_to_their_buffers(folder, tmp_path, kept):
    require_cpu(kept)
    numbers = [int.from_bytes(bytes(255 - (16 * i + j) % 251 for j in range(16)), "little") for i in range(17)]
    results = [((a - (a * a + a) ** 2) % (2**127 - 1)).to_bytes(16, "little").hex() for a in numbers]
    assert run(program(folder, tmp_path, ARRAYS, *left_out(kept))) == "".join("".join(results[:n]) for n in range(18))


SPIES = """
static const volatile uint64_t *seen;
void f_maax_fp2_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
{
    for (int i = 0; i < 4; i++) r[i] = 10 * a[i] + b[i];
    seen = a;
}
void f_maax_from_bytes(uint64_t *r, const uint8_t *in) {}
void f_avx2_from_bytes_x4(uint64_t *r, const uint8_t *in) { r[0] = __builtin_ia32_stmxcsr(), seen = (void *)in; }
int main(void)
{
    uint64_t a[6] = {1, 2, 9, 3, 4, 9}, b[6] = {5, 6, 9, 7, 8, 9}, left = 0, mode[1];
    f_runnable_known = f_RUNS_maax | f_RUNS_avx2;
    __builtin_ia32_ldmxcsr(0x1f80);
    f_fp2_mul(a, a, b);
    for (int i = 0; i < 8; i++) left |= seen[i];
    f_from_bytes_array(mode, (uint8_t *)b, 1);
    left |= seen[0] | seen[1];
    printf("%ld %ld %ld %ld, %ld, %lx %x", a[0], a[1], a[3], a[4], left, mode[0], __builtin_ia32_stmxcsr());
}
"""


@pytest.mark.parametrize("compiler", ["gcc", pytest.param("clang", marks=pytest.mark.slow)])
def test_glue_moves_words_wipes_its_copies_and_sets_the_timing_mode(folder, tmp_path, compiler):
    flags = "-O2", "-fno-inline", "-mno-red-zone", *left_out("maax", "avx2")
    built = program(folder, tmp_path, SPIES, *flags, compiler=compiler, assembly=False)
    assert run(built) == "15 26 37 48, 0, 1fbf 1f80"


@pytest.mark.parametrize("call", ["f_sqr(x, x)", pytest.param("f_sqr_array(x, x, 1)", marks=pytest.mark.slow)])
def test_a_cpu_that_runs_no_target_traps(folder, tmp_path, call):
    text = f"uint64_t x[99]; int main(void) {{ f_runnable_known = 1u << 31; if (!f_array_words(1)) {call}; }}"
    assert subprocess.run([program(folder, tmp_path, text)], cwd=tmp_path).returncode == -signal.SIGILL


@pytest.mark.slow
def test_a_folder_of_one_vector_target_has_only_arrays(tmp_path):
    folder = drafted(tmp_path, PRIME, SPEC, "ifma")
    header = (folder / "f.h").read_text()
    assert "f_mul_array(" in header and "f_mul(" not in header and "f_WORDS" not in header
    assert " 0 failed" in selftest(folder, tmp_path, STRICT)


LEVELS = [(c, level, x) for c in ("gcc", "clang") for level in ("-O0", "-O2", "-Os") for x in ("-msse2", "-mno-sse")]


@pytest.mark.parametrize(("compiler", "level", "vectors"), cases(LEVELS, []))
def test_it_needs_no_c_library_and_without_sse_no_vector_target(folder, tmp_path, compiler, level, vectors):
    flags = level, vectors, "-ffreestanding", "-fno-stack-protector"
    run(require_program(compiler), *STRICT_C, *flags, "-c", folder / "f.c", cwd=tmp_path)
    needed = {name.split("_")[1] for name in run(require_program("nm"), "-uj", tmp_path / "f.o").split()}
    assert needed == set(GENERATED) - set(TARGETS[3:] if vectors == "-mno-sse" else [])
    assert ("mxcsr" in run(require_program("objdump"), "-d", tmp_path / "f.o")) == (vectors == "-msse2")


@pytest.mark.slow
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_a_program_links_only_what_it_calls(folder, tmp_path, compiler, level):
    built = program(folder, tmp_path, "uint64_t x[3]; int main(void) { f_mul(x, x, x); }", level, compiler=compiler)
    assert set(re.findall(r"f_(?:maax?|avx2|ifma)_(\w+)_abi", run(require_program("nm"), built))) == {"mul"}


@pytest.mark.slow
def test_a_call_does_not_link_without_a_target_for_it(folder, tmp_path):
    (tmp_path / "main.c").write_text('#include "f.c"\nint main(void) { f_mul(0, 0, 0); }\n')
    sources = "-I", folder, "main.c", *folder.glob("*.S")
    assert "f_mul" in refusal("cc", *left_out("ifma"), *sources, cwd=tmp_path)
    assert "f_mul" in refusal(require_program("aarch64-linux-gnu-gcc"), *sources, cwd=tmp_path)


# Each call is the first, which takes the most, and runs on a painted stack.
STACK = """#include <ucontext.h>
static uint64_t stack[1 << 13], x[999], y[999], *top;
static ucontext_t outer, inner;
#define MEASURE(name, ...) { \\
    void call(void) { __asm__ volatile("mov %%rsp, %0" : "=m"(top)); name(__VA_ARGS__); } \\
    uint64_t *deepest = stack; \\
    memset(stack, 0xa5, sizeof stack), f_runnable_known = 0, getcontext(&inner); \\
    inner.uc_stack.ss_sp = stack, inner.uc_stack.ss_size = sizeof stack, inner.uc_link = &outer; \\
    makecontext(&inner, call, 0), swapcontext(&outer, &inner); \\
    while (*deepest == 0xa5a5a5a5a5a5a5a5) deepest++; \\
    if (8 * (top - deepest) > name##_STACK_BYTES) puts(#name); }
int main(void)
{
    MEASURE(f_inv, x, x) MEASURE(f_fp2_mul, x, x, x) MEASURE(f_loop, x, x, x, x, x, x, x, x, x, x, x, x, x)
    MEASURE(f_mul_array, x, x, x, 9) MEASURE(f_from_bytes_array, x, (void *)y, 9)
    MEASURE(f_to_bytes_array, (void *)y, x, 9)
}
"""


@pytest.mark.slow
@pytest.mark.parametrize("flag", ["-O0", WINDOWS])
def test_no_call_takes_more_stack_than_the_header_says(folder, tmp_path, flag):
    assert run(program(folder, tmp_path, STACK, flag, compiler="gcc")) == ""


def test_the_second_name_follows_a_formula_s_claim_and_shape(tmp_path):
    def tags(options, arguments, body):
        lines = f"@formula(f{options})", f"def g({arguments}): return {body}", "export(f, g, target=maa)"
        spec = load_spec(str(write_spec(tmp_path, "2^89 - 1", *lines)))
        return target_abi(spec, build(spec.name, design(spec, maa))), header_identity(spec)

    others = [("", "a, b", "a + b"), ("", "a, b", "a - b"), ("", "b, a", "a - b"), ("", "a, b", "a + b, a")]
    found = [tags(*case) for case in (*others, (", a=2", "a", "a[0]"), (", a=3", "a", "a[0]"))]
    assert len({tag for pair in found for tag in pair}) == 2 * len(found)
    assert tags(", means=lambda a, b: a + b", "a, b", "b + a") == found[0]


def test_a_formula_can_be_generated_in_another_process(tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "in_parallel", lambda jobs, *_, **__: [pickle.loads(pickle.dumps(x())) for x in jobs])
    folder = drafted(tmp_path, PRIME, "@formula(f)\ndef twice(x): return x + x\nexport(f, twice)", "maa")
    assert "f_maa_twice(uint64_t *r, const uint64_t *x)" in (folder / "f.h").read_text()


@pytest.mark.parametrize("name", ["WORDS", "maa_mul", "array_words", "runnable", "mul_STACK_BYTES"])
def test_a_formula_cannot_take_a_name_of_the_generated_files(tmp_path, name):
    with pytest.raises(BadInput, match=f"mine.py:3: .* f_{name} .*another name"):
        drafted(tmp_path, PRIME, f"@formula(f)\ndef {name}(a): return a", "maa")
