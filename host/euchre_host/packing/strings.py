"""Lets a unit's short strings leave the heap with it.

MicroPython makes a name of each short string in code, and keeps names for good. A string in a tuple of
constants is spared that, so a unit that comes and goes reads its strings from one such tuple.
"""

import ast
from collections.abc import Collection, Iterable, Sequence

from .program import Module

_LONGEST_NAME = 10  # in bytes: a longer string is never made a name


def _strings_in(trees: Iterable[ast.AST]) -> set[str]:
    constants = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def spared_strings(modules: Sequence[Module], kept: Iterable[Module]) -> set[str]:
    """Those that are names in any case, and markers: `is` can tell one copy of a string from another."""
    trees: list[ast.AST] = [module.tree for module in kept]
    markers, assignments = set(), []
    for module in modules:
        for node in module.nodes:
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant | ast.Tuple):
                assignments.append(node)
            elif isinstance(node, ast.Compare) and any(isinstance(test, ast.Is | ast.IsNot) for test in node.ops):
                sides = [node.left, *node.comparators]
                markers |= {module.symbols[side].name if side in module.symbols else _name_of(side) for side in sides}
                trees += sides
    return _strings_in(trees + [line.value for line in assignments if _binds(line, markers - {""})])


def _name_of(node: ast.AST) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def _binds(line: ast.Assign, names: set[str]) -> bool:
    return any(_name_of(part) in names for target in line.targets for part in getattr(target, "elts", [target]))


class StringTable(ast.NodeTransformer):
    """Replaces strings by `name[0]` and so on, but for those that are `spared`."""

    def __init__(self, name: str, spared: Collection[str]) -> None:
        self._name, self._spared = name, spared
        self._places: dict[str, int] = {}

    def definition(self) -> list[str]:
        """The line that must run first, if any string was replaced."""
        return [f"{self._name} = {tuple(self._places)!r}"] * bool(self._places)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if not isinstance(text, str) or text in self._spared or not 0 < len(text.encode()) <= _LONGEST_NAME:
            return node
        place = self._places.setdefault(text, len(self._places))
        return ast.Subscript(ast.Name(self._name), ast.Constant(place))

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        is_constant = all(isinstance(part, ast.Tuple | ast.Constant | ast.Load) for part in ast.walk(node))
        return node if is_constant else self.generic_visit(node)
