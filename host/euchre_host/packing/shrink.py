"""Prepares a module for mpy-cross, doing what MicroPython's const() would do, but across modules.

On a board every name that a module defines or imports takes heap, and time to load. So constants
become their numbers, the imports that only the type checker reads are dropped, and parameters and
private attributes are renamed. Code in the pack may therefore pass by keyword only what follows a
`*`, and may use a private attribute only in the class that sets it.
"""

import ast
import re
from copy import deepcopy
from pathlib import Path
from string import ascii_lowercase
from types import ModuleType

_CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]*")


def constants(module: ModuleType) -> dict[str, int]:
    return {name: value for name, value in vars(module).items() if _CONSTANT.fullmatch(name) and type(value) is int}


class _Shrinker(ast.NodeTransformer):
    def __init__(self, module: ModuleType) -> None:
        self._module, self._known = module, constants(module)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        targets = [part for target in node.targets for part in getattr(target, "elts", [target])]
        if node.col_offset == 0 and all(
            ast.unparse(name) in (*self._known, "TYPE_CHECKING", "__all__") for name in targets
        ):
            return None
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """Gives positional parameters one-letter names, which every function can share."""
        self.generic_visit(node)
        inside = list(ast.walk(node))
        taken = {part.id for part in inside if isinstance(part, ast.Name)} | {
            part.arg for part in inside if isinstance(part, ast.arg)
        }
        spare = (letter for letter in ascii_lowercase if letter not in taken)
        names = {parameter.arg: next(spare) for parameter in node.args.args if parameter.arg != "self"}
        for part in inside:
            if isinstance(part, ast.arg):
                part.arg = names.get(part.arg, part.arg)
            elif isinstance(part, ast.Name):
                part.id = names.get(part.id, part.id)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Numbers the private attributes, apart from those of the classes above."""
        self.generic_visit(node)
        if node.name not in vars(self._module):
            return node
        kind = getattr(self._module, node.name)
        own = [part for part in ast.walk(node) if isinstance(part, ast.Attribute) and ast.unparse(part.value) == "self"]
        stored = {part.attr for part in own if isinstance(part.ctx, ast.Store) and not hasattr(kind, part.attr)}
        private = sorted(name for name in stored if name.startswith("_"))
        for part in own:
            if part.attr in private:
                part.attr = f"_{len(kind.__mro__)}{ascii_lowercase[private.index(part.attr)]}"
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [alias for alias in node.names if (alias.asname or alias.name) not in self._known]
        return node if node.names else None

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(self._known[node.id]) if isinstance(node.ctx, ast.Load) and node.id in self._known else node


def shrunk(module: ModuleType) -> ast.Module:
    """The module as CPython imported it gives the constants their values."""
    tree: ast.Module = _Shrinker(module).visit(ast.parse(Path(module.__file__ or "").read_text("utf-8")))
    return tree


def source_of(tree: ast.Module) -> str:
    tree = deepcopy(tree)
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.Assign)
            and isinstance(node.targets[0], ast.Tuple)
            and isinstance(node.value, ast.Tuple)
        ):
            # In the brackets that unparse() adds, `a, b = x, y` would allocate a tuple.
            node.value = ast.Name(", ".join(map(ast.unparse, node.value.elts)))
    return ast.unparse(tree)
