"""The firmware's folders import one way, and no modules import each other in a circle.

Imports inside functions count, and so do the type checker's.
"""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from euchre_host.packing import image

FEATURES = "ask challenge home lessons link options practice review"
# Each may import those before it, and none beside it.
LAYERS = [
    "loader_base",
    "loading residency",
    "routes",
    "drivers",
    "store",
    "languages",
    "graphics",
    "game",
    "ui",
    "app",
    "coach",
    "table",
    FEATURES,
    "boot",
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
PATHS = image.modules_in([image.ENGINE, image.FIRMWARE])


def imports_of(name):
    package = name if PATHS[name].stem == "__init__" else name.rpartition(".")[0]
    for node in ast.walk(ast.parse(PATHS[name].read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{module}.{alias.name}" if f"{module}.{alias.name}" in PATHS else module


def folder_of(name):
    return name.split(".")[1] if name.startswith("euchre_handheld.") else None


def test_no_folder_imports_one_above_or_beside_it():
    pairs = {(name, folder_of(name), folder_of(other)) for name in PATHS for other in imports_of(name)}
    wrong = [(name, to) for name, own, to in pairs if to and to != own and (not own or LEVELS[to] >= LEVELS[own])]
    assert wrong == []


def test_there_is_no_circle_of_imports():
    graph = {name: set(imports_of(name)) & PATHS.keys() for name in PATHS}
    assert len(list(TopologicalSorter(graph).static_order())) == len(PATHS)
