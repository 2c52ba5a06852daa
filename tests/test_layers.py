"""The source reads in one direction: each part imports only from those before it."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from tests.support import ROOT

GENERATOR = [
    "mathematics",
    *("errors", "targets", "jsontext", "chains", "dsl", "specs", "ir", "backend", "arithmetic", "fields"),
    *("algorithms", "weierstrass", "binary", "design", "build", "output", "pipeline", "explanations"),
    *("bench", "tuning", "cli"),
]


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


def test_no_module_imports_itself_by_way_of_others():
    modules = imports("gen", "limbsmith") | imports("proofs", "limbcheck") | imports("proofs", "limblemmas")
    assert len(list(TopologicalSorter(modules).static_order())) >= len(modules) > 200


def test_the_lemmas_import_only_chains():
    names = set().union(*imports("proofs", "limblemmas").values())
    assert [name for name in names if not name.startswith(("limblemmas", "limbsmith.chains"))] == []
