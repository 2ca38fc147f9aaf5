"""Imports run one way."""

import ast

from support import ROOT

PACKAGE = ROOT / "corpustools"
# From the ground up. Any other module at the top of the package stands with `validation`.
LEVELS = [
    {"errors", "reuse", "collecting"},
    {"model"},
    {"files", "report", "cores", "errands"},
    {"formats", "tagsets", "policy"},
    {"transforms"},
    {"tagging"},
    {"linting", "validation"},
    {"cli", "__main__"},
]


def level(name):
    return next((number for number, names in enumerate(LEVELS) if name in names), len(LEVELS) - 2)


def imports():
    """Pairs of modules, as tuples of names. Those that only a type checker sees are left out."""
    for path in PACKAGE.rglob("*.py"):
        own, tree = path.relative_to(PACKAGE).with_suffix("").parts, ast.parse(path.read_text())
        tree.body = [node for node in tree.body if not isinstance(node, ast.If)]
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = (*own[: -node.level], *(node.module.split(".") if node.module else ()))
                yield from ((own, (*base, alias.name)) for alias in node.names)


def test_no_module_imports_from_above():
    pairs = list(imports())
    assert len(pairs) > 1000
    assert [(a, b) for a, b in pairs if level(a[0]) < level(b[0])] == []
    assert [(a, b) for a, b in pairs if {a[0], b[0]} == {"formats", "tagsets"}] == []


def test_formats_do_not_know_each_other():
    within = [(a, b) for a, b in imports() if a[0] == b[0] == "formats" and a[1] != "__init__"]
    assert [(a, b) for a, b in within if b[1] not in (a[1], "common")] == []
