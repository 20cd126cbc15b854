"""Finds which scope each mention of a name belongs to."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from symtable import SymbolTable

from .source import Function, Source, defaults, parameters

Import = ast.Import | ast.ImportFrom
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(eq=False)
class Scope:
    parent: "Scope | None"
    names: set[str] = field(default_factory=set)  # its own variables
    globals: set[str] = field(default_factory=set)  # those that it declares global
    is_class: bool = False
    deferred: bool = False  # whether it may run after the module has loaded
    bindings: dict[str, list[ast.AST]] = field(default_factory=lambda: defaultdict(list))

    def owner(self, name: str) -> "Scope":
        """The scope whose variable a name means here. The module's own has no parent."""
        scope, is_global = self, False
        while scope.parent:
            if scope is self or not scope.is_class:
                is_global |= name in scope.globals
                if name in scope.names and not is_global:
                    break
            scope = scope.parent
        return scope

    def around(self) -> "list[Scope]":
        """Itself, and the functions whose variables it can see."""
        return [self, *(scope for scope in (self.parent.around() if self.parent else []) if not scope.is_class)]


@dataclass
class Mention:
    name: str
    scope: Scope  # where it stands
    owner: Scope  # whose variable it is


class Scopes(ast.NodeVisitor):
    def __init__(self, source: Source) -> None:
        self.module = self._scope = Scope(None)
        self.mentions: dict[ast.AST, Mention] = {}
        self.guarded: set[ast.AST] = set()  # imports in a `try`, or under a test of the platform
        self._source, self._table, self._guards = source, source.table, 0
        self._class_reads: list[tuple[ast.Name, ast.ClassDef]] = []
        self._class: ast.ClassDef | None = None
        self.visit(source.tree)
        for node, kind in self._class_reads:
            self._settle_class_read(node, kind)

    def always_bound(self, block: list[ast.stmt]) -> set[str]:
        """The module's names that the statements bind, whichever way they go."""
        names: set[str] = set()
        for line in block:
            if isinstance(line, ast.Raise):
                return set(self.module.bindings)
            if isinstance(line, ast.If):
                names |= self.always_bound(line.body) & self.always_bound(line.orelse)
            elif isinstance(line, ast.Try):
                handled = (self.always_bound(handler.body) for handler in line.handlers)
                names |= self.always_bound(line.body + line.orelse).intersection(*handled)
            elif isinstance(line, ast.With):
                names |= self.always_bound(line.body)
            else:
                parts = [line, *(part for target in getattr(line, "targets", ()) for part in ast.walk(target))]
                bound = [part for part in parts if not isinstance(getattr(part, "ctx", None), ast.Load)]
                found = {self.mentions[part].name for part in bound if part in self.mentions}
                names = names - found if isinstance(line, ast.Delete) else names | found
        return names

    def _mention(self, node: ast.AST, name: str, binds: bool = True) -> None:
        owner = self._scope.owner(name)
        self.mentions[node] = Mention(name, self._scope, owner)
        if binds:
            owner.bindings[name].append(node)
        elif owner.is_class and self._class and isinstance(node, ast.Name):
            self._class_reads.append((node, self._class))

    def _settle_class_read(self, node: ast.Name, kind: ast.ClassDef) -> None:
        """A class's body reads the module's variable until it has bound its own, as in `size = size`."""
        mention = self.mentions[node]
        if node.id not in self.module.bindings:
            return
        binders = mention.owner.bindings[node.id]
        plain = [line for line in kind.body if line in binders or set(getattr(line, "targets", ())) & set(binders)]
        if len(plain) < len(binders) or any(isinstance(line, ast.Delete) for line in plain):
            fault = f"{node.id} may be the class's or the module's here"
            raise self._source.refusal(node, fault, "rename one of them")
        reading = next(at for at, line in enumerate(kind.body) if node in ast.walk(line))
        if not plain or kind.body.index(plain[0]) >= reading:
            mention.owner = self.module

    def _visit_in(self, scope: Scope, nodes: Iterable[ast.AST]) -> None:
        outer, self._scope = self._scope, scope
        for node in nodes:
            self.visit(node)
        self._scope = outer

    def _define(self, node: Function | ast.ClassDef, outside: list[ast.expr]) -> None:
        self._visit_in(self._scope, [*node.decorator_list, *outside])
        self._mention(node, node.name)
        if getattr(node, "type_params", None):
            raise self._source.refusal(node, "MicroPython has no type parameters", "use a TypeVar in quotes")
        outer = self._table, self._class, self._guards
        self._table, self._guards = _table_of(node, self._table), 0
        symbols = self._table.get_symbols()
        declared = {symbol.get_name() for symbol in symbols if symbol.is_declared_global()}
        own = {symbol.get_name() for symbol in symbols if symbol.is_local() and not symbol.is_free()}
        is_class = isinstance(node, ast.ClassDef)
        scope = Scope(self._scope, own - declared, declared, is_class, self._scope.deferred or not is_class)
        if isinstance(node, ast.ClassDef):
            self._class = node
        else:
            for parameter in parameters(node.args):
                scope.bindings[parameter.arg].append(parameter)
        self._visit_in(scope, node.body)
        self._table, self._class, self._guards = outer

    def visit_FunctionDef(self, node: Function) -> None:
        self._define(node, defaults(node.args))

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._define(node, node.bases)

    # symtable cannot tell two lambdas or comprehensions on a line apart, so their few names are read here.
    def visit_Lambda(self, node: ast.Lambda) -> None:
        self._visit_in(self._scope, defaults(node.args))
        names = {parameter.arg for parameter in parameters(node.args)}
        names |= {part.target.id for part in ast.walk(node.body) if isinstance(part, ast.NamedExpr)}
        self._visit_in(Scope(self._scope, names, deferred=True), [node.body])

    def visit_GeneratorExp(self, node: _Comprehension) -> None:
        first, *later = node.generators
        self.visit(first.iter)
        targets = [part for loop in node.generators for part in ast.walk(loop.target)]
        names = {part.id for part in targets if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        scope = Scope(self._scope, names, deferred=self._scope.deferred)
        self._visit_in(scope, [first.target, *first.ifs, *later, *results])

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp  # noqa: N815

    def visit_Name(self, node: ast.Name) -> None:
        self._mention(node, node.id, not isinstance(node.ctx, ast.Load))

    def visit_Constant(self, node: ast.Constant) -> None:
        pass

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        if node.name:
            self._mention(node, node.name)
        self.generic_visit(node)

    def visit_Import(self, node: Import) -> None:
        self._mention(node, node.names[0].asname or node.names[0].name.partition(".")[0])
        if self._guards:
            self.guarded.add(node)

    visit_ImportFrom = visit_Import  # noqa: N815

    def visit_Try(self, node: ast.Try) -> None:
        self._guards += bool(node.handlers)
        self.generic_visit(node)
        self._guards -= bool(node.handlers)

    def visit_If(self, node: ast.If) -> None:
        guards = any(getattr(part, "id", "") in ("sys", "hasattr", "TYPE_CHECKING") for part in ast.walk(node.test))
        self._guards += guards
        self.generic_visit(node)
        self._guards -= guards


def _table_of(node: Function | ast.ClassDef, outer: SymbolTable) -> SymbolTable:
    return next(
        table for table in outer.get_children() if (table.get_name(), table.get_lineno()) == (node.name, node.lineno)
    )
