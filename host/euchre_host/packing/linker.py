"""Joins many small modules into a few units, which behave as their source does. See docs/loading.md.

On a board each module costs heap and loading time whatever its size.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from euchre_handheld.boot.launcher import PACK_MODULE, key_of

from .lines import LineMap, written
from .program import BUILTINS, LOADERS, Module, Program, Symbol
from .scopes import Import
from .source import Function
from .units import Plan, Units

_FETCH, _FETCHED = Symbol(PACK_MODULE, "_unit"), Symbol(PACK_MODULE, "_from")
ROUTES, _BORROWING = "euchre_handheld.routes", ("borrow", "borrow_screen")
_OWN = (_FETCH, _FETCHED)  # the variables that linking adds to a unit


@dataclass
class Unit:
    name: str
    text: str
    lines: LineMap
    stays: bool  # once it is loaded
    has_machine_code: bool


def link(paths: Mapping[str, Path], plan: Plan) -> list[Unit]:
    program = Program(paths, [*plan.entries, *(name for beside in plan.resident.values() for name in beside)])
    units = Units(program, plan)
    _check_machine_code(program, units)
    _check_borrowing(program)
    spaces = {
        unit: _Namespace(program, units, unit, plan.entries.get(unit, ())) for unit in sorted({*units.homes.values()})
    }
    return [_Writer(program, units, spaces, unit).unit() for unit in spaces]


def _check_machine_code(program: Program, units: Units) -> None:
    tried = {name for module in program.modules.values() for name in module.loads.values()}
    for name, home in units.homes.items():
        module = program.modules[name]
        if module.machine_code and not (name == home and name in tried):
            cure = "put it in graphics/native.py, with a twin in portable.py"
            raise module.refusal(module.machine_code[0], "not every board can load machine code", cure)


def _check_borrowing(program: Program) -> None:
    """Only a route's module is sure to be a unit, and only its class to keep its name."""
    for module in program.modules.values():
        if module.name not in (*LOADERS, ROUTES):
            for node in module.nodes:
                if isinstance(node, ast.Attribute) and node.attr in _BORROWING and "loader" in ast.unparse(node.value):
                    fault = "only routes.py may load a module by its name"
                    raise module.refusal(node, fault, "add a route, or import the module inside the function")


class _Namespace:
    """A name for each variable that a unit defines or takes from elsewhere: its own, unless that would clash."""

    def __init__(self, program: Program, units: Units, unit: str, exported: Collection[str]) -> None:
        self.modules = [program.modules[name] for name in units.members(unit)]
        self.late: set[Symbol] = set()  # another unit's, to be read there each time since they may change
        self.exports: dict[str, Symbol] = {}
        spellings = {symbol: symbol.name for symbol in _OWN}
        hidden = set()  # somewhere a local variable of the same name would be in the way
        for module in self.modules:
            for node, symbol in module.symbols.items():
                spelling = spellings.setdefault(symbol, symbol.name or symbol.module)
                at = module.scopes.mentions[node]
                if any(spelling in scope.names for scope in at.scope.around()):
                    hidden.add(symbol)
        for name in sorted(exported):
            head = program.modules[unit]
            meaning = head.meanings.get(name, Symbol(unit, name))
            if name not in head.bindings or isinstance(meaning, int):
                raise head.refusal(head.tree, f"this module is loaded for its {name}", "define that, or mend the route")
            spellings.setdefault(meaning, meaning.name)
            self.exports[name] = meaning
        local = self._locals()
        taken = {*spellings.values(), *exported, *local}
        hidden |= {symbol for symbol in _OWN if symbol.name in local}
        hidden |= {symbol for symbol, name in spellings.items() if self.exports.get(name, symbol) != symbol}
        self.names: dict[Symbol, str] = {}
        rivals = defaultdict(list)
        for symbol, spelling in sorted(spellings.items()):
            rivals[spelling].append(symbol)
            if units.homes.get(symbol.module, unit) != unit and program.modules[symbol.module].is_rebound(symbol.name):
                self.late.add(symbol)
        for spelling, symbols in rivals.items():
            # A `def` or `class` is always made under its own name, which must be free if it is to get another.
            own = [symbol for symbol in symbols if units.homes.get(symbol.module) == unit]
            first = [symbol for symbol in symbols if symbol.module == BUILTINS] or own or symbols[:1]
            fresh = (name for number in count(2) if (name := f"{spelling}_{number}") not in taken)
            for symbol in symbols:
                keeps = first == [symbol] and symbol not in hidden
                self.names[symbol] = spelling if keeps else next(fresh)

    def _locals(self) -> set[str]:
        scopes = {at.scope for module in self.modules for at in module.scopes.mentions.values()}
        return set().union(*(scope.names for inner in scopes for scope in inner.around()))


class _Writer(ast.NodeTransformer):
    def __init__(self, program: Program, units: Units, spaces: dict[str, _Namespace], unit: str) -> None:
        self._program, self._units, self._spaces, self._unit = program, units, spaces, unit
        self._space = spaces[unit]
        self._names = self._space.names
        self._module = self._space.modules[0]
        self._done: set[str] = set()  # the modules written, and the other units fetched
        self._fetches = False
        self._last_taken = ""  # the unit that _FETCHED is left holding

    def unit(self) -> Unit:
        modules = self._space.modules
        body = [pair for module in modules for pair in self._statements(module)]
        for name, symbol in self._space.exports.items():
            if self._names[symbol] != name:
                body.append((modules[0], _line(f"{name} = {self._read(symbol)}")))
        if self._last_taken in self._units.passing:  # or one constant from it would keep all of it in the heap
            body.append((modules[0], _line(f"del {self._names[_FETCHED]}")))
        text, lines = written([(modules[0], line) for line in self._imports()] + body)
        stays, has_machine_code = self._unit not in self._units.passing, any(module.machine_code for module in modules)
        return Unit(self._unit, text, lines, stays, has_machine_code)

    def _imports(self) -> Iterator[ast.stmt]:
        for symbol, name in self._names.items():
            if symbol == _FETCH and self._fetches:
                yield _line(f"from {PACK_MODULE} import unit as {name}")
            elif symbol.module not in (PACK_MODULE, *self._program.modules) and symbol != Symbol(BUILTINS, name):
                whole = f"from {symbol.module} import {symbol.name}" if symbol.name else f"import {symbol.module}"
                yield _line(f"{whole} as {name}")

    def _statements(self, module: Module) -> Iterator[tuple[Module, ast.stmt]]:
        """The module's own, with each module that it imports run or fetched where the import stood."""
        if module.name in self._done:
            return
        self._done.add(module.name)
        for line in module.tree.body:
            for need in module.needs.get(line, ()):
                if need not in self._units.needs[module.name]:
                    continue
                if (home := self._units.homes[need]) == self._unit:
                    yield from self._statements(self._program.modules[need])
                elif home not in self._done:
                    self._done.add(home)
                    yield from ((module, _line(text, line)) for text in self._taking_from(home))
            self._module = module
            if not isinstance(line, ast.Pass):
                result = self.visit(line)
                yield from ((module, each) for each in (result if isinstance(result, list) else [result]))

    def _fetch(self, unit: str) -> str:
        self._fetches = True
        return f"{self._names[_FETCH]}({key_of(unit)})"

    def _taking_from(self, unit: str) -> Iterator[str]:
        theirs, fetched = self._spaces[unit].names, self._names[_FETCHED]
        # One at a time, since each load inside another takes a sixth of a Pico's stack.
        yield from (self._fetch(deeper) for deeper in self._units.beneath(unit) if deeper not in self._done)
        yield f"{fetched} = {self._fetch(unit)}"
        self._last_taken = unit
        for symbol, name in self._names.items():
            if self._units.homes.get(symbol.module) == unit and symbol not in self._space.late:
                yield f"{name} = {fetched}.{theirs[symbol]}"

    def _read(self, symbol: Symbol) -> str:
        if symbol not in self._space.late:
            return self._names[symbol]
        home = self._units.homes[symbol.module]
        return f"{self._fetch(home)}.{self._spaces[home].names[symbol]}"

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node in self._module.symbols:
            node.id = self._read(self._module.symbols[node])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if node in self._module.loads:
            return ast.Name(self._fetch(self._units.homes[self._module.loads[node]]))
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if symbol := self._module.members.get(node):
            node.attr = self._spaces[self._units.homes[symbol.module]].names[symbol]
        return self.generic_visit(node)

    def visit_Global(self, node: ast.Global) -> ast.AST:
        """A name that is only read needs no declaring, once its reads have been tied to their variable."""
        symbols = [Symbol(self._module.name, name) for name in node.names]
        node.names = [self._names[symbol] for symbol in symbols if symbol in self._names]
        return node if node.names else ast.copy_location(ast.Pass(), node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        if node in self._module.symbols:
            node.name = self._names[self._module.symbols[node]]
        return self.generic_visit(node)

    def visit_Import(self, node: Import) -> ast.AST:
        if node in self._module.symbols:
            node.names[0].asname = self._names[self._module.symbols[node]]
        return node

    visit_ImportFrom = visit_Import  # noqa: N815

    def visit_FunctionDef(self, node: Function | ast.ClassDef) -> ast.AST | list[ast.stmt]:
        """One that gets another name is moved there afterwards, so that its __name__ stays."""
        self.generic_visit(node)
        symbol = self._module.symbols.get(node)
        if not symbol or self._names[symbol] == node.name:
            return node
        return [node, _line(f"{self._names[symbol]} = {node.name}", node), _line(f"del {node.name}", node)]

    visit_AsyncFunctionDef = visit_ClassDef = visit_FunctionDef  # noqa: N815


def _line(text: str, at: ast.stmt | None = None) -> ast.stmt:
    line = ast.Expr(ast.Name(text))
    line.lineno = at.lineno if at else 1
    return line
