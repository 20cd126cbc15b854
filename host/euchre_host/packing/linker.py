"""Joins the firmware's many small modules into a few, for a board.

Each module there costs heap and loading time, whatever its size. So every module that is imported
on demand becomes one unit with all that it imports. The two resident units come first, and the
others refer to those instead of repeating them.
"""

import ast
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType

from ..errors import UserError
from .shrink import constants, shrunk, source_of

RESIDENT = ("euchre_handheld.boot.power_on", "euchre_handheld.app")
NATIVE = "euchre_handheld.graphics.native"  # only MicroPython can import it, so it is left as it is


class _Module:
    """A module's statements, less its top-level imports of our own code."""

    def __init__(self, module: ModuleType, ours: set[str]) -> None:
        self.body: list[ast.stmt] = []
        self.imports: dict[str, set[str]] = {}  # the names taken from each of our modules
        self.on_demand: set[str] = set()  # our modules that its functions import
        self._package = module.__package__
        aliases = {}
        for statement in shrunk(module).body:
            if not isinstance(statement, ast.ImportFrom) or self._source(statement) not in ours:
                self.body.append(statement)
                continue
            source = self._source(statement)
            for alias in statement.names:
                if f"{source}.{alias.name}" in ours:
                    aliases[alias.asname or alias.name] = f"{source}.{alias.name}"
                else:
                    self.imports.setdefault(source, set()).add(alias.name)
        for source in aliases.values():
            self.imports.setdefault(source, set())
        self.body = [_Unqualifier(aliases, self.imports).visit(statement) for statement in self.body]
        for node in (node for statement in self.body for node in ast.walk(statement)):
            if isinstance(node, ast.ImportFrom):
                node.module, node.level = self._source(node), 0
                self.on_demand |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)} & ours

    def _source(self, node: ast.ImportFrom) -> str:
        return resolve_name("." * node.level + (node.module or ""), self._package)

    def defined(self) -> set[str]:
        names = {node.name for node in self.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        targets = [target for node in self.body if isinstance(node, ast.Assign) for target in node.targets]
        return names | {part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)}


class _Unqualifier(ast.NodeTransformer):
    """Turns `module.name` into `name`, or into its number."""

    def __init__(self, aliases: dict[str, str], imports: dict[str, set[str]]) -> None:
        self._aliases, self._imports = aliases, imports
        self._locals: set[str] = set()

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self._locals
        stored = {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
        self._locals = outer | stored | {part.arg for part in ast.walk(node) if isinstance(part, ast.arg)}
        self.generic_visit(node)
        self._locals = outer
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = ast.unparse(node.value)
        if owner not in self._aliases or owner in self._locals:
            return self.generic_visit(node)
        source = self._aliases[owner]
        if node.attr in constants(import_module(source)):
            return ast.Constant(getattr(import_module(source), node.attr))
        if node.attr in self._locals:
            raise UserError(f"Cannot link {owner}.{node.attr}, which a variable of that name would hide: rename one.")
        self._imports[source].add(node.attr)
        return ast.Name(node.attr, ast.Load())


def link(names: list[str]) -> dict[str, str]:
    """The source of each unit, by module name."""
    modules = {name: _Module(import_module(name), {*names, NATIVE}) for name in names}
    imported = {source for module in modules.values() for source in module.imports}
    on_demand = {source for module in modules.values() for source in module.on_demand}
    roots = [name for name in names if name not in imported or name in on_demand]
    homes: dict[str, str] = {}  # the resident unit that holds a module
    units = {}
    for root in dict.fromkeys([*RESIDENT, *roots]):
        if root in homes or Path(import_module(root).__file__ or "").stem == "__init__":
            continue
        members = _closure(root, modules, homes, [])
        units[root] = source_of(_joined(members, modules, homes))
        if root in RESIDENT:
            homes |= dict.fromkeys(members, root)
    return units


def _closure(name: str, modules: dict[str, _Module], homes: dict[str, str], found: list[str]) -> list[str]:
    """The module and what it imports, each after its own imports."""
    if name not in found and name not in homes:
        for source in modules[name].imports:
            _closure(source, modules, homes, found)
        found.append(name)
    return found


def _joined(members: list[str], modules: dict[str, _Module], homes: dict[str, str]) -> ast.Module:
    owners: dict[str, str] = {}
    wanted: dict[str, set[str]] = {}
    body = []
    for member in members:
        claims = [(name, member) for name in modules[member].defined()]
        for source, taken in modules[member].imports.items():
            if source in homes:
                wanted.setdefault(homes[source], set()).update(taken)
                claims += [(name, source) for name in taken]
        for name, owner in claims:
            if owners.setdefault(name, owner) != owner:
                raise UserError(f"Cannot link {owners[name]} with {owner}, as both define {name}: rename one.")
        body += modules[member].body
    imports = [ast.ImportFrom(home, [ast.alias(name) for name in sorted(taken)], 0) for home, taken in wanted.items()]
    return ast.Module([node for node in imports if node.names] + body, [])
