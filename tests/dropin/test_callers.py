"""The header, the dispatcher and the self-test, under the compilers and flags that a vendored file meets."""

import re
from dataclasses import replace

import pytest

from limbsmith.build import build, design
from limbsmith.dsl.exports import export
from limbsmith.dsl.fields import Field
from limbsmith.dsl.names import FIELD_OPERATIONS
from limbsmith.errors import BadInput
from limbsmith.output.abi import target_abi
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import maa
from tests.drafts import draft, gls254_draft
from tests.dropin.files import FOLDER, OUT, STRICT_C, TARGETS, WINDOWS, contract_of, objects_of, refusal
from tests.native.harness import TARGET_FEATURES, require_cpu
from tests.native.machines import cpu_features
from tests.support import STRICT, cases, gen_command, require_program, run, selftest, write_spec

WRITE_NO_RESULT = ("cswap", "equal", "is_zero")
MAIN = """#include "p25519.h"
int main(void)
{
    static uint8_t k[9 * 32] = {1}, out[9 * 32];
    void (p25519_CALL *direct)(uint8_t *, const uint8_t *) = p25519_maa_scalarmult_base;
    int i, status = p25519_scalarmult_base_batch(out, k, 9);

    direct(k, k);
    for (i = 0; i < 32; i++)
        status |= k[i] != out[i];
    return status;
}
"""


@pytest.fixture(autouse=True)
def on_x86_64():
    require_cpu("maa")


def left_out(*kept):
    return [f"-DLIMBSMITH_NO_{target.upper()}" for target in TARGETS if target not in kept]


BUILDS = [
    ("gcc", "-std=c89 -O2 -flto -masm=intel"),
    ("clang", "-std=c89 -O2 -flto -masm=intel -fuse-ld=lld"),
    ("clang", "-std=c99 -g -fno-integrated-as -fuse-ld=gold"),
    ("gcc", "-O2 -fPIC -fvisibility=hidden -DLIMBSMITH_VISIBLE"),
    ("g++", "-xc++ -O2"),
    ("clang++", "-xc++ -std=c++11"),
]


@pytest.mark.parametrize(("compiler", "flags"), BUILDS)
def test_a_caller_builds_without_a_warning(tmp_path, compiler, flags):
    (tmp_path / "main.c").write_text(MAIN)
    files = "main.c", FOLDER / "p25519.c", "-xnone", *objects_of(FOLDER, tmp_path)
    run(require_program(compiler), *STRICT_C, *flags.split(), "-I", FOLDER, *files, cwd=tmp_path)
    assert run(tmp_path / "a.out") == ""


def built_selftest(folder, tmp, compiler, flags, objects):
    command = [require_program(compiler), *STRICT_C, *flags, "-DLIMBSMITH_SELFTEST", *folder.glob("*.c"), *objects]
    run(*command, cwd=tmp)
    # Older sanitizer runtimes cannot start under a recent kernel's address randomisation.
    return run("setarch", "-R", tmp / "a.out")


@pytest.mark.parametrize(
    ("spec", "compiler", "flag"),
    cases(
        [
            (spec, *build)
            for spec in ("p25519", "gls254")
            for build in [("gcc", WINDOWS), ("clang", WINDOWS), ("clang", "-fsanitize=memory")]
        ],
        [f"p25519-gcc-{WINDOWS}", "p25519-clang--fsanitize=memory"],
    ),
)
def test_the_selftest(tmp_path, spec, compiler, flag):
    if spec == "gls254":
        require_cpu("clmul")
    folder = FOLDER if spec == "p25519" else gls254_draft()
    objects = objects_of(folder, tmp_path, "cc", *[flag] * (flag == WINDOWS))
    assert " 0 failed" in built_selftest(folder, tmp_path, compiler, ["-O1", "-std=c89", flag], objects)


def test_memory_sanitizer_sees_exactly_the_outputs_as_written(tmp_path):
    """Each call prints how many bytes it changed, and how many the sanitizer now takes as written."""
    calls = ""
    for target in ("maa", "avx2"):
        for symbol, entry in contract_of(FOLDER / f"p25519_{target}.S")["functions"].items():
            if set(TARGET_FEATURES[target]) <= cpu_features() and entry["operation"] not in WRITE_NO_RESULT:
                count = re.search(rf" {symbol}\((.*)\)\n", (FOLDER / "p25519.h").read_text())[1].count(",")
                last = "1" if entry["operation"] == "mul_small" else "in"
                inputs = ["1", "in", "in"] if entry["operation"] == "select" else ["in"] * (count - 1) + [last]
                calls += f"    TRY({symbol}(out, {', '.join(inputs)}));\n"
    (tmp_path / "main.c").write_text(f"""#include <stdio.h>
#include <string.h>
#include "p25519.h"
static uint64_t out[100], in[100] = {{9}};
#define TRY(call) memset(out, 0xa5, sizeof out), __msan_poison(out, sizeof out), call, show()
static void show(void) {{
    int words = 100, seen = __msan_test_shadow(out, sizeof out);
    __msan_unpoison(out, sizeof out);
    while (out[words - 1] == 0xa5a5a5a5a5a5a5a5) words--;
    printf("%d %d\\n", 8 * words, seen);
}}
int main(void) {{\n{calls}}}
""")
    objects = objects_of(FOLDER, tmp_path)
    run(require_program("clang"), "-w", "-fsanitize=memory", "-I", FOLDER, "main.c", *objects, cwd=tmp_path)
    counts = [line.split() for line in run("setarch", "-R", tmp_path / "a.out").splitlines()]
    assert len(counts) >= 12 and all(changed == seen for changed, seen in counts)


@pytest.mark.parametrize("kept", [["maa"], pytest.param(["mxaa", "avx2"], marks=pytest.mark.slow)], ids="+".join)
def test_a_target_that_is_left_out_need_not_be_linked(tmp_path, kept):
    require_cpu(kept[-1])
    text = built_selftest(FOLDER, tmp_path, "cc", left_out(*kept), [FOLDER / f"p25519_{t}.S" for t in kept])
    direct = sum(len(contract_of(FOLDER / f"p25519_{target}.S")["functions"]) for target in kept)
    assert f" {direct + len(FIELD_OPERATIONS) + 2} passed, 0 failed, 0 skipped" in text


def test_a_call_does_not_link_if_every_target_is_left_out(tmp_path):
    sources = list(FOLDER.glob("*.S"))
    assert "nothing to test" in built_selftest(FOLDER, tmp_path, "cc", left_out(), sources)
    (tmp_path / "main.c").write_text('#include "p25519.c"\nint main(void) { return p25519_scalarmult(0, 0, 0); }\n')
    assert "p25519_scalarmult" in refusal("cc", *left_out(), "-I", FOLDER, "main.c", *sources, cwd=tmp_path)


LEVELS = [(compiler, level) for compiler in ("gcc", "clang") for level in ("-O0", "-O1", "-O2", "-O3", "-Os")]


@pytest.mark.parametrize(("compiler", "level"), cases(LEVELS, ["gcc--O2", "clang--O0"]))
@pytest.mark.parametrize("vectors", ["-msse2", "-mno-sse", "-mgeneral-regs-only"])
def test_the_dispatcher_needs_no_c_library_and_without_sse_no_vector_target(tmp_path, compiler, level, vectors):
    own_headers = run(require_program(compiler), "-print-file-name=include").strip()
    flags = [level, vectors, "-ffreestanding", "-nostdinc", "-isystem", own_headers, "-fno-stack-protector"]
    run(compiler, *STRICT_C, *flags, "-c", FOLDER / "p25519.c", cwd=tmp_path)
    needed = run(require_program("nm"), "-uj", tmp_path / "p25519.o").split()
    assert {name.split("_")[1] for name in needed} == set(TARGETS if vectors == "-msse2" else TARGETS[:3])


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize(
    ("name", "calls"),
    [
        ("p25519", ["scalarmult(x, x, x)", "scalarmult_base(x, x)", "scalarmult_batch(x, x, x, 1)"]),
        pytest.param("gls254", ["scalarmult(x, x, x)", "clmul_scalarmult(x, x, x)"], marks=pytest.mark.slow),
    ],
)
def test_an_ignored_status_draws_a_warning(tmp_path, compiler, name, calls):
    folder, body = FOLDER if name == "p25519" else gls254_draft(), "".join(f"{name}_{call};" for call in calls)
    (tmp_path / "main.c").write_text(f'#include "{name}.h"\nvoid use(uint8_t *x) {{ {body} }}\n')
    warnings = refusal(require_program(compiler), "-Werror", "-I", folder, "-c", "main.c", cwd=tmp_path)
    assert warnings.count("unused-result]") == len(calls)


@pytest.fixture(scope="module")
def namesakes(tmp_path_factory):
    """Two fields under one name, each in a static library that has a caller of its own."""
    libraries = []
    for prime in ("2^127 - 1", "2^128 - 159"):
        tmp = tmp_path_factory.mktemp("namesake")
        folder = draft(load_spec(str(write_spec(tmp, prime))), maa, ["add"]).parent
        call = f"void use{len(libraries)}(uint64_t *x) {{ f_maa_add(x, x, x); }}"
        (tmp / "use.c").write_text(f'#include "{folder}/f.h"\n{call}\n')
        run("cc", "-c", "use.c", folder / "f_maa.S", cwd=tmp)
        run(require_program("ar"), "rcs", "library.a", "use.o", "f_maa.o", cwd=tmp)
        libraries.append(tmp / "library.a")
    return libraries


@pytest.mark.parametrize("linker", ["bfd", "gold", "lld"])
def test_two_fields_under_one_name_do_not_link(namesakes, tmp_path, linker):
    require_program(f"ld.{linker}")
    (tmp_path / "main.c").write_text("void use0(long *), use1(long *); long x[9]; int main() { use0(x); use1(x); }\n")
    message = refusal("cc", f"-fuse-ld={linker}", "main.c", *namesakes, "-Wl,--gc-sections", cwd=tmp_path)
    assert re.search("(multiple definition of|duplicate symbol:) .?f_maa_add", message)


def test_the_headers_of_two_fields_under_one_name_do_not_compile(namesakes, tmp_path):
    (tmp_path / "main.c").write_text("".join(f'#include "{library.parent}/use.c"\n' for library in namesakes))
    assert "another field or curve is named f" in refusal("cc", "-c", "main.c", cwd=tmp_path)


def test_the_second_name_follows_the_interface_and_not_the_instructions(tmp_path):
    def tag(prime, arguments, frame_pointer=False):
        spec = load_spec(str(write_spec(tmp_path, prime, f"export(f, {arguments}, target=maa)")))
        return target_abi(spec, build(spec.name, design(spec, maa), frame_pointer))

    exports = ["'add', 'g'", "'sub', 'g'", "'add', 'g', input=2**100", "'add', 'g', output=2**89"]
    tags = [*(tag("2^89 - 1", arguments) for arguments in exports), tag("2^89 - 21", exports[0])]
    assert len(set(tags)) == len(tags) and tag("2^89 - 1", exports[0], frame_pointer=True) == tags[0]


def test_a_symbol_may_have_a_name_that_the_selftest_uses(tmp_path):
    exports = {"mul": "product", "add": "sum", "sub": "report", "neg": "function", "sqr": "START"}
    spec = write_spec(tmp_path, "2^89 - 1", *(f"export(f, {a!r}, {b!r}, target=maa)" for a, b in exports.items()))
    assert "5 passed, 0 failed" in selftest(gen_command(spec, [], tmp_path), tmp_path, STRICT)


@pytest.mark.parametrize("symbol", ["linux", "unix", "main", "__x86_64__", "LS_START"])
def test_a_symbol_that_is_taken_is_refused(symbol):
    with pytest.raises(BadInput, match=f"{symbol}. is taken"):
        export(Field("2^89 - 1"), "add", symbol, target=maa)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["linux", "selftest", "LS", "LIMBSMITH", "OP"])
def test_any_prefix_builds(tmp_path, name):
    assert " 0 failed" in selftest(draft(replace(load_spec("p25519"), name=name), maa).parent, tmp_path)


# Runs each call on a painted stack of its own, and prints how deep the paint is gone.
MEASURE = """#include <stdio.h>
#include <string.h>
#include "NAME.h"
static _Alignas(64) uint64_t stack[1 << 14], x[400], y[400];
static void measure(const char *symbol, void *f, uint64_t bound, int below_64)
{
    uint64_t *top = stack + (1 << 14) - 8 - below_64 / 8, *deepest = stack;
    void *count = (void *)13, *third = strstr(symbol, "base_batch") ? count : y;
    void *fourth = strstr(symbol, "select") ? y : count;
#ifdef LIMBSMITH_WINDOWS_ABI
    void *rcx = x, *rdx = y;
#else
    void *rcx = fourth, *rdx = third;
#endif
    void *rdi = x, *rsi = y;

    memset(stack, 0xa5, sizeof stack);
    register void *r8 __asm__("r8") = third, *r9 __asm__("r9") = fourth;
    __asm__ volatile("xchg %%rbx, %%rsp; call *%%rax; xchg %%rbx, %%rsp"
        : "+a"(f), "+b"(top), "+D"(rdi), "+S"(rsi), "+d"(rdx), "+c"(rcx), "+r"(r8), "+r"(r9)
        : : "r10", "r11", "memory");
    while (*deepest == 0xa5a5a5a5a5a5a5a5) deepest++;
    printf("%s %ld %ld\\n", symbol, 8 * (top - deepest), bound);
}
#define MEASURE(f) for (int i = 0; i < 64; i += 16) measure(#f, (void *)f, f##_STACK_BYTES, i);
"""


@pytest.mark.parametrize(
    ("name", "compiler", "convention"),
    cases(
        [(n, c, convention) for n in ("p25519", "p448") for c in ("gcc", "clang") for convention in ("sysv", "ms")],
        ["p25519-gcc-ms", "p25519-clang-sysv"],
    ),
)
def test_no_call_takes_more_stack_than_the_header_says(tmp_path, name, compiler, convention):
    folder, flags = OUT / name, [WINDOWS] * (convention == "ms")
    runnable = [target for target in TARGETS if set(TARGET_FEATURES[target]) <= cpu_features()]
    direct = [symbol for target in runnable for symbol in contract_of(folder / f"{name}_{target}.S")["functions"]]
    dispatched = [f"{name}_scalarmult{ending}" for ending in ("", "_base", "_batch", "_base_batch")]
    calls = "\n".join(f"MEASURE({symbol})" for symbol in dispatched + direct)
    (tmp_path / "main.c").write_text(f"{MEASURE.replace('NAME', name)}int main(void) {{\n{calls}\n}}\n")
    files = "main.c", folder / f"{name}.c", *objects_of(folder, tmp_path, "cc", *flags)
    run(require_program(compiler), *flags, "-I", folder, *files, cwd=tmp_path)
    rows = [line.split() for line in run(tmp_path / "a.out").splitlines()]
    assert len(rows) == 4 * len(dispatched + direct)
    for symbol, used, bound in rows:
        assert 8 <= int(used) <= int(bound), symbol
        assert symbol in dispatched or int(bound) - int(used) <= 512, symbol
