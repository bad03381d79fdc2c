"""The shape of the source. import-linter holds the layers (`pyproject.toml`)."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
PACKAGES = ROOT / "companion", ROOT / "ui" / "companion_ui"

# All that may be imported inside a function, and why.
LOADED_LATE = {
    # A command checks that Qt can start before it loads it, and one that draws nothing never does.
    "PySide6",
    "PySide6.QtCore",
    "companion_ui.games.book_pictures",
    "companion_ui.chronicle.document",
    "companion_ui.chronicle.pdf",
    "companion_ui.commands.screenshot",
    "companion_ui.maps.exports",
    "companion_ui.shell.run",
    "companion_ui.stage.poster",
    # The scenario editor brings the whole Cage Match with it, which the home screen does not need.
    "companion_ui.shell.scenario_library",
    # Heavy libraries, which many game nights do without.
    "chardet",
    "companion.hands.server",  # aiohttp
    "miniaudio",
    "pi_heif",
    "pypdfium2",
    "wakepy",
}


def test_no_folder_has_more_than_25_source_files():
    tops = "companion", "ui", "devtools", "packaging"
    sources = (path for top in tops for path in (ROOT / top).rglob("*"))
    counts = Counter(path.parent for path in sources if path.suffix in (".py", ".js", ".css"))
    assert counts and {folder: count for folder, count in counts.items() if count > 25} == {}


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count."""
    graph = grimp.build_graph("companion", "companion_ui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "companion_ui.cli" in TopologicalSorter(imports).static_order()  # or CycleError


def test_imports_stand_at_the_top_but_for_a_few_named_seams():
    late = [
        (path.name, node.module if isinstance(node, ast.ImportFrom) else node.names[0].name)
        for package in PACKAGES
        for path in package.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert [(file, module) for file, module in late if module not in LOADED_LATE] == []
    assert 0 < len(late) <= 30


def test_data_lies_in_resources_since_the_build_takes_only_code_from_the_packages():
    files = [path for package in PACKAGES for path in package.rglob("*") if path.is_file()]
    assert files and [path for path in files if path.suffix not in (".py", ".pyc", ".typed")] == []
