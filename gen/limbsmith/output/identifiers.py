"""A spec's own names, as C, C++ and Rust can take them."""

import re
from collections.abc import Collection, Iterable

from ..dsl.spec import PrimeSpec, Spec
from ..errors import BadInput
from ..targets import TARGETS

_RUST_KEYWORDS = (
    "abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|extern|false|final|fn|for|gen|if"
    "|impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|self|Self|static|struct|super|trait|true"
    "|try|type|typeof|unsafe|unsized|use|virtual|where|while|yield|Some|Ok|Err|_"
)
_C_KEYWORDS = (
    "alignas|alignof|and_eq|asm|auto|bitand|bitor|bool|break|case|catch|char|class|co_await|co_return|co_yield|compl"
    "|concept|const|consteval|constexpr|constinit|continue|contract_assert|decltype|default|delete|do|double|else|enum"
    "|explicit|export|extern|false|float|for|friend|goto|if|inline|int|long|mutable|namespace|new|noexcept|not_eq"
    "|nullptr|operator|or_eq|private|protected|public|register|requires|restrict|return|short|signed|sizeof|static"
    "|static_assert|struct|switch|template|this|thread_local|throw|true|try|typedef|typeid|typename|typeof"
    r"|typeof_unqual|union|unsigned|using|virtual|void|volatile|while|xor|xor_eq|\w+_cast|\w+_t"
)
# Of compilers and system headers. A name in capitals is taken for one, but for a letter and digits, as in X1.
_MACROS = (
    "linux|unix|i386|sun|mips|sparc|powerpc|errno|stdin|stdout|stderr|complex|imaginary|noreturn|math_errhandling"
    r"|near|far|small|hyper|pascal|cdecl|interface|vector|pixel|environ|signals|slots|emit|(?:s|h|sa|si|st)_\w+"
    r"|I|[BR]\d+|[A-Z]_\w*|[A-Z]{2}\w*|\w+_[A-Z][A-Z_]+"
)
TAKEN_IN_C, TAKEN_IN_RUST = re.compile(f"{_C_KEYWORDS}|{_MACROS}"), re.compile(_RUST_KEYWORDS)
# What follows NAME_ or NAME_TARGET_ in the generated files' own symbols and macros.
_OURS = re.compile(
    "AVAILABLE|BIND|BYTES|CALL|EXPANDED|LABEL|MUST_CHECK|PLAIN_NAME|POINT_BYTES|SCALAR_BYTES|COMPRESSED_BYTES|QUOTED|SECTION|UNPOISONS|WORDS"
    r"|decompress|ARRAY_WORDS|array_words|constants|cpuid|no_result|result_status|runnable(_here|_kept|_known)?"
    rf"|({'|'.join(TARGETS)}|RUNS|glue|plain|scalar)_\w+|\w+_(STACK_BYTES|unseen)"
)


def identifiers(names: Iterable[str], taken: re.Pattern[str], beside: Collection[str] = ()) -> list[str]:
    """Each as it is, or with underscores after it if the language has a use for it or it is one of `beside`."""
    found = list(names)
    for i, name in enumerate(found):
        if taken.fullmatch(name) or name in beside:
            while name in found or name in beside:
                name += "_"
            found[i] = name
    return found


def check_formula_names(spec: Spec) -> None:
    for formula in spec.field.formulas if isinstance(spec, PrimeSpec) else ():
        if _OURS.fullmatch(formula.name):
            raise BadInput(
                f"{formula.where}: the generated files keep names like {spec.name}_{formula.name} for their own use. "
                "Give the formula another name"
            )
