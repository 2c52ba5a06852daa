"""The source reads in one direction: each part imports only from those before it."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from limbsmith import maax
from limbsmith.build import design
from limbsmith.specs.lookup import load_spec
from tests.support import ROOT

GENERATOR = [
    *("errors", "targets", "roles", "jsontext", "mathematics", "chains", "formulas", "curves", "dsl", "specs"),
    *("ir", "backend", "isa", "arithmetic", "fields", "lowering", "methods", "functions", "design", "build"),
    *("output", "pipeline", "explanations", "bench", "tuning", "cli"),
]
CALLERS_OF_THE_CHECKER = ("pipeline", "bench", "tuning", "cli")
WHAT_THEY_MAY_CALL = {"folder", "verdicts", "refusal", "cli", "exiting", "assembler", "parallel"}  # by last names
LOOSE = ["refusal", "exiting", "parallel", "cli"]
ROOMS = ["objects", "machine", "isa", "fields", "arithmetic", "contracts", "engine", "rules", "reports"]
CHECKER = [*LOOSE[:-1], *ROOMS, "search", "command", LOOSE[-1]]
X86_WORDS = re.compile(
    r"\b(?:[re](?:[a-d]x|[sd]i|[sb]p|ip)|r(?:[89]|1[0-5])|[xyz]mm\d*|k[1-7](?=\W*$)|mxcsr|evex|endbr64"
    r"|vp(?:add|sub|mul|blend|shuf|broadcast|clmul|madd)\w*|vperm[dq]|(?:mov|lea|add|sub|ad[co]x?|sbb|mulx|push)q)\b",
    re.IGNORECASE,
)


def imports(source_root, package):
    """The modules of these three packages that each module imports, wherever in the file it does so."""
    found = {}
    for path in (ROOT / source_root / package).rglob("*.py"):
        parts = path.relative_to(ROOT / source_root).with_suffix("").parts
        names = found[".".join(parts).removesuffix(".__init__")] = set()
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                folder = ROOT / source_root / module.replace(".", "/")
                names |= {f"{module}.{x.name}" if (folder / f"{x.name}.py").exists() else module for x in node.names}
            elif isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
    return {module: {name for name in names if name.startswith("limb")} for module, names in found.items()}


def test_the_generator_s_parts_are_in_order():
    for module, names in imports("gen", "limbsmith").items():
        part = [*module.split("."), ""][1]
        if part not in ("", "catalog", "libraries"):
            used = {[*name.split("."), name][1] for name in names if name.startswith("limbsmith")}
            assert used <= set(GENERATOR[: GENERATOR.index(part) + 1]), module


def sources(root, parts):
    """The syntax tree of each module in these parts, by its path."""
    paths = (path for path in root.rglob("*.py") if path.relative_to(root).parts[0].removesuffix(".py") in parts)
    return {path.relative_to(root): ast.parse(path.read_text()) for path in paths}


def generator_sources(*parts):
    return sources(ROOT / "gen" / "limbsmith", parts)


def checker_sources(*parts):
    return sources(ROOT / "proofs" / "limbcheck", parts)


def test_the_generator_takes_no_arithmetic_from_the_checker():
    for module, names in imports("gen", "limbsmith").items():
        allowed = WHAT_THEY_MAY_CALL if [*module.split("."), ""][1] in CALLERS_OF_THE_CHECKER else set()
        assert {name.split(".")[-1] for name in names if name.startswith("limbcheck")} <= allowed, module


def test_formulas_and_curves_know_no_field_layout_and_no_target():
    for module, names in imports("gen", "limbsmith").items():
        if module.startswith(("limbsmith.formulas", "limbsmith.curves")):
            used = {name.split(".")[1] for name in names if name != "limbsmith"}
            assert used <= {"roles", "mathematics", "formulas", "curves"}, module


def test_only_the_generator_s_isa_names_a_register_or_an_instruction():
    inner = [part for part in GENERATOR if part not in ("isa", "bench", "cli")]
    for path, tree in generator_sources(*inner).items():
        assert not X86_WORDS.findall(ast.unparse(tree)), path
    assert any(X86_WORDS.findall(ast.unparse(tree)) for tree in generator_sources("isa").values())
    for module, names in imports("gen", "limbsmith").items():
        assert module.startswith("limbsmith.isa") or not any("limbsmith.isa." in name for name in names), module


def test_no_operation_takes_a_borrow_for_a_carry():
    """Processors differ in which way round they keep a borrow."""
    spec = load_spec("p256")
    for block in (block for function in design(spec, maax).functions for block in function.blocks()):
        source = {value: op.name for op in block.ops for value in op.results if value.kind == "carry"}
        flows = {(source[x], op.name) for op in block.ops for x in op.operands if x in source}
        assert {flow for flow in flows if flow[1] in ("add", "sub")} <= {
            ("add", "add"),
            ("halve", "add"),
            ("sub", "sub"),
        }


def test_each_class_of_the_generator_has_a_name_of_its_own():
    trees = generator_sources(*(part for part in GENERATOR if part != "bench")).values()
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_checker_s_rooms_are_in_order():
    """So nothing that is trusted imports the search, but for the command that hands it to the rules."""
    for module, names in imports("proofs", "limbcheck").items():
        if part := [*module.split("."), ""][1]:
            used = {[*name.split("."), name][1] if name.startswith("limbcheck") else name for name in names}
            assert used <= set(CHECKER[: CHECKER.index(part) + 1]), module


def test_only_one_module_of_the_checker_calls_the_search():
    modules = imports("proofs", "limbcheck")
    callers = {module for module, names in modules.items() if any("limbcheck.search" in name for name in names)}
    assert {module for module in callers if "limbcheck.search" not in module} == {"limbcheck.command.proving"}


def test_few_modules_of_the_checker_are_loose():
    assert {path.stem for path in (ROOT / "proofs" / "limbcheck").glob("*.py")} == {"__init__", *LOOSE}


def test_only_the_checker_s_isa_names_a_register_or_a_decoder():
    for path, tree in checker_sources(*(part for part in CHECKER if part != "isa")).items():
        assert not X86_WORDS.findall(ast.unparse(tree)) and "iced_x86" not in ast.unparse(tree), path
    assert any("iced_x86" in ast.unparse(tree) for tree in checker_sources("isa").values())
    for module, names in imports("proofs", "limbcheck").items():
        assert module.startswith("limbcheck.isa") or not any("limbcheck.isa.x86" in name for name in names), module


def test_the_checker_s_engine_knows_no_family_of_curves():
    for path, tree in checker_sources("engine").items():
        names = (getattr(node, key, None) for node in ast.walk(tree) for key in ("id", "attr", "name"))
        assert not re.findall("(?i)weierstrass|edwards|ladder|gls", " ".join(map(str, names))), path


def test_no_module_imports_itself_by_way_of_others():
    modules = imports("gen", "limbsmith") | imports("proofs", "limbcheck") | imports("proofs", "limblemmas")
    assert len(list(TopologicalSorter(modules).static_order())) >= len(modules) > 200


def test_the_lemmas_import_only_chains():
    names = set().union(*imports("proofs", "limblemmas").values())
    assert [name for name in names if not name.startswith(("limblemmas", "limbsmith.chains"))] == []
