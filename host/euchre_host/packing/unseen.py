"""Finds the modules' own names that a running program has no way to see, so that units may number them instead.

MicroPython keeps each different name for good, and `_0` in one unit is the same name as `_0` in the next.
"""

import ast
from collections.abc import Iterable

from .program import Module, Symbol


def unseen_names(modules: Iterable[Module]) -> set[Symbol]:
    """Variables, and plain functions that are only ever called: one that is handed on can be asked its name."""
    variables, functions, handed_on = set(), set(), set()
    for module in modules:
        for name, binders in module.bindings.items():
            if all(isinstance(binder, ast.Name) for binder in binders):
                variables.add(Symbol(module.name, name))
            elif all(map(_is_plain_function, binders)):
                functions.add(Symbol(module.name, name))
        called = {node.func for node in module.nodes if isinstance(node, ast.Call)}
        mentions = [*module.symbols.items(), *module.members.items()]
        handed_on |= {symbol for node, symbol in mentions if isinstance(node, ast.expr) and node not in called}
    return variables | functions - handed_on


def _is_plain_function(node: ast.AST) -> bool:
    """A decorator is given the function, and a generator shows its function's name."""
    if not isinstance(node, ast.FunctionDef) or node.decorator_list:
        return False
    return not any(isinstance(part, ast.Yield | ast.YieldFrom) for part in ast.walk(node))
