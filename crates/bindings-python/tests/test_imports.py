import ast
from graphlib import TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "python/checkers_jackaroo"


def imported_by(path):
    """The package's modules that a file imports anywhere, even only for their types."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            yield from [node.module] if node.module else (alias.name for alias in node.names)


def test_no_modules_import_each_other_in_a_circle():
    imports = {path.stem: set(imported_by(path)) for path in SOURCE.glob("*.py*")}
    # Its Rust imports these two.
    imports["_native"] |= {"_errors", "_values"}
    # A circle raises an error that lists it.
    assert set(TopologicalSorter(imports).static_order()) == set(imports)
