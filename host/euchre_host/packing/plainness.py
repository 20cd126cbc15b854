"""Checks that a module holds only imports, definitions and constants, so that it may be loaded afresh."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from .program import BUILTINS, Module, Program, Symbol
from .source import Function, defaults

_CONSTANT_MAKERS = (
    "bool",
    "bytes",
    "chr",
    "frozenset",
    "int",
    "len",
    "max",
    "min",
    "ord",
    "range",
    "str",
    "sum",
    "tuple",
)
_STRING_METHODS = ("encode", "find", "format", "join", "replace", "rfind")
_CONTAINERS = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.Set, ast.SetComp, ast.GeneratorExp)
_DECORATORS = ("classmethod", "property", "staticmethod")


class Fault(NamedTuple):
    node: ast.AST
    what: str
    cure: str


def first_fault(program: Program, module: Module) -> Fault | None:
    checker = _Checker(program, module)
    faults = [*checker.in_block(module.tree.body), *checker.in_functions()]
    return min(faults, key=lambda fault: getattr(fault.node, "lineno", 1), default=None)


def first_act(program: Program, module: Module) -> Fault | None:
    """What could show that the module was loaded early. Making a list or a dict of its own cannot."""
    return next(_Checker(program, module, containers=True).in_block(module.tree.body), None)


class _Checker:
    def __init__(self, program: Program, module: Module, containers: bool = False) -> None:
        self._program, self._module, self._containers = program, module, containers

    def in_block(self, block: list[ast.stmt]) -> Iterator[Fault]:
        for line in block:
            if isinstance(line, Function | ast.ClassDef):
                yield from self._in_definition(line)
            elif isinstance(line, ast.Assign) and all(map(_is_names, line.targets)):
                if not self._is_constant(line.value):
                    yield Fault(line, "this value may change", "use a tuple, or make the value inside a function")
            elif not isinstance(line, ast.Pass | ast.Import | ast.ImportFrom):
                yield Fault(line, "this runs each time that the module loads", "move it into a function")

    def _in_definition(self, line: Function | ast.ClassDef) -> Iterator[Fault]:
        for decorator in line.decorator_list:
            symbol = self._module.symbols.get(decorator)
            known = symbol and symbol.module == BUILTINS and symbol.name in _DECORATORS
            if not (known or getattr(decorator, "attr", "") == "setter" or line in self._module.machine_code):
                yield Fault(decorator, "this decorator runs each time that the module loads", "do without it")
        for value in line.bases if isinstance(line, ast.ClassDef) else defaults(line.args):
            if not self._is_constant(value):
                yield Fault(value, "this value may change", "use a constant, such as None")
        if isinstance(line, ast.ClassDef):
            yield from self.in_block(line.body)

    def in_functions(self) -> Iterator[Fault]:
        cure = "keep it in an object, such as the screen or the session"
        for name, bindings in self._module.bindings.items():
            for node in bindings:
                if self._module.scopes.mentions[node].scope.deferred:
                    yield Fault(node, f"this changes the module's {name}", cure)
        for node in self._module.nodes:
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
                symbol = self._module.symbols.get(node.value)
                own_class = ast.unparse(node.value) in ("cls", "type(self)", "self.__class__")
                if own_class or (symbol and symbol.module == self._module.name):
                    yield Fault(node, "this changes one of the module's classes", cure)

    def _is_constant(self, node: ast.AST, iterated: bool = False) -> bool:
        """A container will do where it is only `iterated`, as by tuple()."""
        if isinstance(node, ast.Name):
            symbol = self._module.symbols.get(node)
            return not symbol or self._names_a_constant(symbol)  # without one, it is the class's or a loop's
        if isinstance(node, ast.Call):
            return self._makes_constants(node.func) and all(self._is_constant(each, True) for each in node.args)
        if isinstance(node, ast.Lambda):
            return all(map(self._is_constant, defaults(node.args)))
        if isinstance(node, ast.NamedExpr) or (isinstance(node, _CONTAINERS) and not (iterated or self._containers)):
            return False
        return all(map(self._is_constant, ast.iter_child_nodes(node)))

    def _makes_constants(self, function: ast.expr) -> bool:
        if isinstance(function, ast.Attribute):
            return function.attr in _STRING_METHODS and self._is_constant(function.value)
        symbol = self._module.symbols.get(function)
        return bool(symbol and symbol.module == BUILTINS and symbol.name in _CONSTANT_MAKERS)

    def _names_a_constant(self, symbol: Symbol) -> bool:
        owner = self._program.modules.get(symbol.module)
        if not owner:  # MicroPython's own
            return True
        if not owner.is_settled(symbol.name):
            return False
        binding = owner.bindings[symbol.name][0]
        lines = [line for line in owner.tree.body if isinstance(line, ast.Assign) and binding in ast.walk(line)]
        return all(_Checker(self._program, owner)._is_constant(line.value) for line in lines)


def _is_names(target: ast.expr) -> bool:
    return all(map(_is_names, target.elts)) if isinstance(target, ast.Tuple) else isinstance(target, ast.Name)
