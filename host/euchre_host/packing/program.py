"""Reads the modules that a program can reach, and ties each use of a name to its one definition."""

import ast
import builtins
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from euchre_handheld.boot.launcher import MOUNT

from . import constants
from .scopes import Import, Mention, Scope, Scopes
from .source import Source

BUILTINS = "builtins"
_ON_EVERY_BOARD = (
    "_thread array asyncio binascii builtins cmath collections deflate errno framebuf gc hashlib heapq io json "
    "machine math micropython neopixel os platform random re select struct sys time uctypes vfs"
)
_LOOK_UP_NAMES = ("globals", "locals", "vars", "dir", "eval", "exec", "__import__")
_SHOW_THE_MODULE = ("__module__", "__globals__")
LOADERS = ("euchre_handheld.loading", "euchre_handheld.loader_base")  # they find the pack, or import in its place


class Symbol(NamedTuple):
    """A variable of a module, ours or MicroPython's. Without a name, the module itself."""

    module: str
    name: str = ""


class Module(Source):
    """Its tree has numbers for constants, a bare name for `module.name`, and none of our own imports."""

    def __init__(self, name: str, path: Path) -> None:
        super().__init__(name, path)
        self.scopes = Scopes(self)
        self.bindings = self.scopes.module.bindings
        self.always_bound = self.scopes.always_bound(self.tree.body)
        self.meanings: dict[str, Symbol | int] = {}  # of the names that need no variable: imports and constants
        self.needs: dict[ast.stmt, list[str]] = {}  # the modules that each import loads, by the `pass` in its place
        self.symbols: dict[ast.AST, Symbol] = {}  # for each node that reads or binds a module's variable
        self.loads: dict[ast.Call, str] = {}  # calls that fetch a module, in place of the other imports
        self.members: dict[ast.Attribute, Symbol] = {}  # what is taken from such a module

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """All of the tree's, once the program has been read."""
        return list(ast.walk(self.tree))

    def is_rebound(self, name: str) -> bool:
        """Whether a function may give the variable another value."""
        return any(self.scopes.mentions[node].scope.deferred for node in self.bindings[name])

    def is_settled(self, name: str) -> bool:
        """Whether the variable is bound once, whatever happens as the module loads."""
        (first, *others), body = self.bindings[name], self.tree.body
        assignments = (line for line in body if isinstance(line, ast.Assign))
        targets = (
            part for line in assignments for target in line.targets for part in getattr(target, "elts", [target])
        )
        return not others and (first in body or first in targets)

    def tried(self) -> list[str]:
        """The modules that it may fetch as it loads, in a `try` or an `if`."""
        return [name for call, name in self.loads.items() if not self.scopes.mentions[call].scope.deferred]


class Program:
    def __init__(self, paths: Mapping[str, Path], entries: Iterable[str]) -> None:
        self.paths = paths
        self.modules: dict[str, Module] = {}  # each after those that it imports as it loads
        self._packages = {name.partition(".")[0] for name in paths}
        self._reading: list[str] = []
        self._unresolved: list[_Resolver] = []
        for name in entries:
            self.read(name)
        while self._unresolved:
            self._unresolved.pop(0).finish()

    def is_ours(self, name: str) -> bool:
        return name.partition(".")[0] in self._packages

    def read(self, name: str) -> Module:
        if name not in self.modules:
            self._reading.append(name)
            resolver = _Resolver(self, Module(name, self.paths[name]))
            self.modules[self._reading.pop()] = resolver.module
            self._unresolved.append(resolver)
        return self.modules[name]

    def imported(self, name: str, importer: Module, node: ast.AST) -> Module:
        if name not in self.paths:
            raise importer.refusal(node, f"a board has no module {name}", "correct the name, or do without it")
        if name in self._reading:
            circle = " imports ".join([*self._reading[self._reading.index(name) :], name])
            raise importer.refusal(node, circle, "move one of these imports into the function that needs it")
        return self.read(name)


class _Resolver(ast.NodeTransformer):
    """First settles the module's imports and constants. Functions wait, as their imports may lead back here."""

    def __init__(self, program: Program, module: Module) -> None:
        self.module, self._program, self._mentions = module, program, module.scopes.mentions
        self._markers: dict[str, list[str]] = {}
        self._check_shadows()
        for node, mention in list(self._mentions.items()):
            if isinstance(node, Import) and not mention.scope.deferred and program.is_ours(self._wanted(node).module):
                program.imported(self._wanted(node).module, module, node)
        self._done: set[ast.AST] = set()
        body: list[ast.stmt] = []
        for line in module.tree.body:
            if isinstance(line, Import):
                body += self._top_import(line)
            elif not (isinstance(line, ast.Assign) and self._fold(line)):
                body.append(line)
        module.tree.body = body

    def finish(self) -> None:
        self.generic_visit(self.module.tree)
        package = self.module.name.rpartition(".")[0]
        if package in self._program.paths:
            self._program.read(package)

    def _check_shadows(self) -> None:
        """Such a name means the built-in until it is bound, which no other name could do in its place."""
        module = self.module
        for node, mention in self._mentions.items():
            name = mention.name
            if not mention.owner.parent and name in module.bindings and name in vars(builtins):
                reads = isinstance(getattr(node, "ctx", None), ast.Load) and not mention.scope.deferred
                early = reads and getattr(node, "lineno", 0) <= getattr(module.bindings[name][0], "end_lineno", 0)
                if early or not module.is_settled(name):
                    raise module.refusal(node, f"{name} is now Python's own and now the module's", "rename it")

    def _wanted(self, node: Import) -> Symbol:
        name = node.names[0].name
        if isinstance(node, ast.Import):
            if "." in name and not node.names[0].asname and self._program.is_ours(name):
                cure = "write `from {} import {}`".format(*name.rsplit(".", 1))
                raise self.module.refusal(node, "a board keeps no packages to reach a module through", cure)
            return Symbol(name)
        whole = f"{node.module}.{name}"
        return Symbol(whole) if whole in self._program.paths else Symbol(node.module or "", name)

    def _meaning(self, symbol: Symbol, node: ast.AST) -> Symbol | int:
        """Follows one of our names to where it is defined."""
        owner = self._program.imported(symbol.module, self.module, node)
        if symbol.name and symbol.name not in owner.bindings:
            raise self.module.refusal(node, f"{owner.name} defines no {symbol.name}", "correct the name, or import it")
        if symbol.name and symbol.name not in owner.always_bound and not owner.is_rebound(symbol.name):
            fault = f"{owner.name} may finish loading without {symbol.name}"
            raise self.module.refusal(node, fault, "give it a value there first")
        return owner.meanings.get(symbol.name, symbol)

    def _is_rebound(self, meaning: Symbol | int) -> bool:
        if isinstance(meaning, int) or not meaning.name or not self._program.is_ours(meaning.module):
            return False
        return self._program.modules[meaning.module].is_rebound(meaning.name)

    def _top_import(self, node: Import) -> list[ast.stmt]:
        module, name, wanted = self.module, self._mentions[node].name, self._wanted(node)
        if not self._program.is_ours(wanted.module):
            self._check_on_board(node, wanted.module)
            if not module.is_settled(name) or "." in wanted.module:
                return [node]
            module.meanings[name] = wanted
            return []
        meaning, marker = self._meaning(wanted, node), ast.copy_location(ast.Pass(), node)
        needs = module.needs[marker] = self._markers[name] = [wanted.module]
        if isinstance(meaning, Symbol) and self._program.is_ours(meaning.module):
            needs.append(meaning.module)
        if module.is_settled(name) and not self._is_rebound(meaning):
            module.meanings[name] = meaning
            return [marker]
        return [marker, self._assignment(node, self._value(meaning, node, self._mentions[node]))]

    def _check_on_board(self, node: Import, name: str) -> None:
        if self._wanted(node) == Symbol("sys", "modules"):
            raise self.module.refusal(node, "modules would show the build's modules, not ours", "use a plain import")
        if name not in _ON_EVERY_BOARD.split() and node not in self.module.scopes.guarded:
            cure = "do without it, or import it in a `try`, or under `if TYPE_CHECKING:` if only annotations use it"
            raise self.module.refusal(node, f"not every board has the module {name}", cure)

    def _fold(self, line: ast.Assign) -> bool:
        """Notes the constants that a statement defines, and says whether it does nothing else."""
        inside = [self._mentions[node] for node in ast.walk(line.value) if node in self._mentions]
        if any(mention.scope.parent for mention in inside):
            return False
        if any(mention.name in self.module.bindings and mention.name not in self.module.meanings for mention in inside):
            return False
        line.value = self.visit(line.value)
        self._done.add(line.value)

        def is_range(node: ast.expr) -> bool:
            return self.module.symbols.get(node) == Symbol(BUILTINS, "range")

        found = {}
        for target, value in (pair for each in line.targets for pair in constants.assigned(each, line.value, is_range)):
            if not isinstance(target, ast.Name) or value is None or not self.module.is_settled(target.id):
                return False
            found[target.id] = value
        self.module.meanings |= found
        return True

    def _value(self, meaning: Symbol | int, node: ast.AST, at: Mention) -> ast.expr:
        if isinstance(meaning, int):
            return ast.copy_location(constants.literal(meaning), node)
        if not meaning.name and self._program.is_ours(meaning.module):
            fault = f"the module {meaning.module} is used as a value, and a board keeps only its contents"
            raise self.module.refusal(node, fault, "import or pass on the names that are wanted from it")
        name = ast.copy_location(ast.Name(meaning.name, ast.Load()), node)
        self.module.symbols[name], self._mentions[name] = meaning, at
        return name

    def _assignment(self, node: Import, value: ast.expr) -> ast.stmt:
        mention = self._mentions[node]
        target = ast.copy_location(ast.Name(mention.name, ast.Store()), node)
        self._mentions[target] = mention
        self._done.add(value)
        return ast.copy_location(ast.Assign([target], value), node)

    def _load(self, name: str, node: ast.AST, at: Mention) -> ast.Call:
        call = ast.copy_location(ast.Call(ast.Name("", ast.Load()), [], []), node)
        self.module.loads[call], self._mentions[call] = name, at
        return call

    def _member(self, holder: ast.expr, wanted: Symbol, node: ast.AST, at: Mention) -> ast.expr:
        """A name of the module that `holder` gives."""
        meaning = self._meaning(wanted, node)
        if isinstance(meaning, int) or not meaning.name or not self._program.is_ours(meaning.module):
            return self._value(meaning, node, at)
        if meaning.module != wanted.module:
            holder = self._load(meaning.module, node, at)
        member = ast.copy_location(ast.Attribute(holder, meaning.name, ast.Load()), node)
        self.module.members[member] = meaning
        return member

    def _module_in(self, scope: Scope, name: str) -> str | None:
        """The module of ours that a function's variable always holds."""
        held = {self._wanted(node) if isinstance(node, Import) else None for node in scope.bindings.get(name, ())}
        only = held.pop() if len(held) == 1 and scope.deferred and not scope.is_class else None
        return only.module if only and not only.name and self._program.is_ours(only.module) else None

    def visit(self, node: ast.AST) -> ast.expr:
        if node in self._done or isinstance(node, ast.Constant):
            return node  # type: ignore[return-value]
        mention = self._mentions.get(node)
        if mention and not mention.owner.parent and not isinstance(getattr(node, "ctx", None), ast.Load):
            self.module.symbols[node] = Symbol(self.module.name, mention.name)
        return super().visit(node)  # type: ignore[no-any-return]

    def visit_Import(self, node: Import) -> ast.AST | list[ast.stmt]:
        wanted, at = self._wanted(node), self._mentions[node]
        if not self._program.is_ours(wanted.module):
            self._check_on_board(node, wanted.module)
            if "." in node.names[0].name and not node.names[0].asname and not at.owner.parent:
                raise self.module.refusal(node, "this import binds only its first name", "add `as` and a name")
            return node
        self.module.symbols.pop(node, None)
        self._meaning(wanted, node)
        load = self._load(wanted.module, node, at)
        if wanted.name:
            value = self._member(load, wanted, node, at)
        else:
            value = load if self._module_in(at.owner, at.name) else self._value(wanted, node, at)
        first = [] if load in ast.walk(value) else [ast.copy_location(ast.Expr(load), node)]
        return [*first, self.visit(self._assignment(node, value))]  # type: ignore[list-item]

    visit_ImportFrom = visit_Import  # noqa: N815

    def visit_Name(self, node: ast.Name) -> ast.AST:
        module, at = self.module, self._mentions.get(node)
        if not at or not isinstance(node.ctx, ast.Load):
            return node
        if at.owner.parent:
            held = self._module_in(at.owner, node.id)
            return self._value(Symbol(held), node, at) if held else node
        if node.id in module.bindings:
            return self._value(module.meanings.get(node.id, Symbol(module.name, node.id)), node, at)
        if node.id in ("__name__", "__file__"):
            return ast.Constant(module.name if node.id == "__name__" else f"{MOUNT}/{module.file}")
        if node.id in _LOOK_UP_NAMES and module.name not in LOADERS:
            fault = f"{node.id}() finds names as the program runs, and the build moves them"
            raise module.refusal(node, fault, "use a plain import, or a dict")
        if node.id in ("__package__", "__path__", "__spec__", "__doc__"):
            raise module.refusal(node, f"a board has no {node.id}", "write its value out")
        return self._value(Symbol(BUILTINS, node.id), node, at)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        # MicroPython would put such a constant in place of its name throughout the unit.
        function = node.func.value if isinstance(node.func, ast.Attribute) and node.func.attr == "const" else node.func
        is_const = self.module.symbols.get(function) == Symbol("micropython", "const" if function is node.func else "")
        return node.args[0] if is_const and len(node.args) == 1 else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module, at = self.module, self._mentions.get(node.value)
        meaning = module.meanings.get(at.name) if at and not at.owner.parent else None
        is_sys = meaning == Symbol("sys") or (at and at.name == "sys")
        shows_modules = is_sys and node.attr == "modules" and module.name not in LOADERS
        if shows_modules or node.attr in _SHOW_THE_MODULE:
            raise module.refusal(node, f"{node.attr} would show the build's modules, not ours", "use a plain import")
        held = self._module_in(at.owner, at.name) if at else None
        if isinstance(meaning, Symbol) and not meaning.name and self._program.is_ours(meaning.module):
            held = meaning.module
        if not (at and held):
            return self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            cure = f"give {held} a function that sets it, with `global {node.attr}`"
            raise module.refusal(node, "this changes another module's variable", cure)
        wanted = Symbol(held, node.attr)
        if at.owner.parent:
            return self._member(node.value, wanted, node, at)
        found = self._meaning(wanted, node)
        if isinstance(found, Symbol) and self._program.is_ours(found.module):
            self._markers[at.name].append(found.module)
        return self._value(found, node, at)
