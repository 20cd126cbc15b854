"""The firmware's folders import one way, the type checker's imports included."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import euchre_handheld

FIRMWARE = Path(euchre_handheld.__file__).parent
# Each may import those before it, and none beside it.
LAYERS = ["drivers", "store", "graphics", "game ui", "link", "app", "table", "screens", "boot"]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
EXCUSED = (
    "drivers/memory.py",  # borrow() names Screen's type
    "game/restoring.py",  # a saved game may be a linked one
)


def test_no_folder_imports_one_above_or_beside_it():
    wrong = []
    for path in FIRMWARE.rglob("[!_]*.py"):
        parts = path.relative_to(FIRMWARE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                module = resolve_name("." * node.level + (node.module or ""), ".".join(("top", *parts[:-1])))
                folder = [*module.split("."), node.names[0].name][1]
                if folder != parts[0] and LEVELS[folder] >= LEVELS[parts[0]]:
                    wrong.append(f"{'/'.join(parts)}.py:{node.lineno} imports {folder}")
    assert [line for line in wrong if not line.startswith(EXCUSED)] == []
