"""Finds the modules that a program could tell from a fresh copy, and those whose loading does something.

The first must be kept once they are loaded. The second must also load exactly when the source says.
When in doubt a module counts as both, which costs heap and changes nothing else.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

from .program import BUILTINS, Module, Program, Symbol
from .scopes import Scope
from .source import Function, defaults

_PURE_MODULES = ("array", "binascii", "collections", "framebuf", "math", "micropython", "struct")
_IMPURE_BUILTINS = ("print", "input", "open", "setattr", "delattr", "id")
_MAKE_SCALARS = ("int", "str", "bytes", "bool", "float", "len", "ord", "chr", "range", "any", "all", "abs", "round")
_PASS_ITEMS_ON = ("tuple", "frozenset", "min", "max", "sum", "property", "staticmethod", "classmethod")
_READ_ITEMS = ("len", "sorted", "enumerate", "zip", "reversed", "list", "dict", "set", *_PASS_ITEMS_ON)
_READING_METHODS = ("get", "index", "count", "keys", "values", "items")
_TEXT_METHODS = ("format", "join", "encode", "decode", "find", "rfind", "index", "replace", "upper", "lower", "strip")
_Definition = Function | ast.ClassDef


class State:
    def __init__(self, program: Program) -> None:
        self.kept: dict[str, str] = {}  # with the reason
        self.acting: dict[str, ast.AST] = {}  # with the first statement that does something
        self._program = program
        self._statements: dict[Symbol, list[ast.stmt]] = defaultdict(list)  # those that bind each variable
        self._mentioned: dict[ast.AST, list[Symbol]] = {}
        self._symbols: dict[ast.AST, Symbol] = {}
        self._assigned: dict[tuple[Scope, str], list[ast.AST]] = defaultdict(list)  # the values of local variables
        self._loads: set[ast.AST] = set()
        self._loading: set[ast.AST] = set()  # statements with a function that imports on demand
        self._changing: set[Symbol] = set()
        self._handed_on: set[Symbol] = set()  # used in some way that could change a list or a dict
        for module in program.modules.values():
            self._symbols |= module.symbols | module.members
            self._loads |= {call for call in module.loads if module.scopes.mentions[call].scope.deferred}
        for module in program.modules.values():
            for line in module.tree.body:
                self._survey(module, line)
        for module in program.modules.values():
            for line in module.tree.body:
                self._judge(module, line, line)

    def _keep(self, name: str, module: Module, node: ast.AST, reason: str) -> None:
        self.kept.setdefault(name, f"{module.file}, line {getattr(node, 'lineno', 1)}, {reason}")

    def _change(self, symbol: Symbol, module: Module, node: ast.AST, reason: str) -> None:
        if symbol.module in self._program.modules:
            self._changing.add(symbol)
            self._keep(symbol.module, module, node, reason)

    def _survey(self, module: Module, line: ast.stmt) -> None:
        """Notes how a statement, with any functions in it, uses each variable."""
        mentioned = self._mentioned[line] = []
        nodes, classes = list(ast.walk(line)), set()
        for node in nodes:
            if isinstance(node, ast.Assign | ast.For):
                for target in getattr(node, "targets", None) or [getattr(node, "target")]:  # noqa: B009
                    for at in filter(None, map(module.scopes.mentions.get, getattr(target, "elts", [target]))):
                        self._assigned[at.owner, at.name].append(node.iter if isinstance(node, ast.For) else node.value)
            elif isinstance(node, Function) and node.args.args and _is_given_its_class(node):
                classes.add(node.args.args[0].arg)
        for parent in nodes:
            if parent in self._loads:
                self._loading.add(line)
            if (symbol := self._symbols.get(parent)) and not _is_read(parent):
                self._statements[symbol].append(line)
                if module.scopes.mentions[parent].scope.deferred:
                    self._change(symbol, module, parent, f"gives {symbol.name} a new value")
            elif symbol:
                mentioned.append(symbol)
            for node in ast.iter_child_nodes(parent):
                if node in self._symbols and _is_read(node) and not self._only_reads(parent, node):
                    self._handed_on.add(self._symbols[node])
            for node in self._compared(module, parent):
                for symbol in self._named_by(module, node):
                    self._keep(symbol.module, module, parent, f"tells {symbol.name} apart from any copy of it")
            if altered := self._altered(parent):
                origins = self._origins(module, altered)
                is_class = any(self._is_type_of(each) or getattr(each, "id", "") in classes for each in origins)
                for symbol in self._named_by(module, line if is_class else altered):
                    self._change(symbol, module, parent, f"changes {symbol.name}")

    def _builtin(self, node: ast.AST) -> str:
        """The name of the built-in that a node calls."""
        symbol = self._symbols.get(node.func) if isinstance(node, ast.Call) else None
        return symbol.name if symbol and symbol.module == BUILTINS else ""

    def _is_type_of(self, node: ast.AST) -> bool:
        return self._builtin(node) == "type" or getattr(node, "attr", "") == "__class__"

    def _only_reads(self, parent: ast.AST, node: ast.AST) -> bool:
        if isinstance(parent, ast.Attribute):
            return parent.attr in _READING_METHODS
        if isinstance(parent, ast.Subscript):
            return _is_read(parent)
        looks_inside = isinstance(parent, ast.Compare) and isinstance(parent.ops[0], ast.In | ast.NotIn)
        is_chosen_from = self._builtin(parent) in ("min", "max", "sum") and len(getattr(parent, "args", ())) > 1
        is_walked = self._builtin(parent) in _READ_ITEMS and not is_chosen_from
        return looks_inside or is_walked or getattr(parent, "iter", None) is node

    def _altered(self, node: ast.AST) -> ast.expr | None:
        if isinstance(node, ast.Attribute) and not _is_read(node):
            return node.value
        return node.args[0] if isinstance(node, ast.Call) and self._builtin(node) in ("setattr", "delattr") else None

    def _compared(self, module: Module, node: ast.AST) -> list[ast.expr]:
        """The operands whose identity decides what a node does."""
        kinds: list[ast.expr] = []
        if isinstance(node, ast.ExceptHandler) and node.type:
            kinds = [node.type]
        elif isinstance(node, ast.Call) and self._builtin(node) in ("isinstance", "issubclass"):
            kinds = node.args[1:]
        elif isinstance(node, ast.Compare):
            operands = [node.left, *node.comparators]
            if not any(map(self._is_type_of, operands)):
                return operands
            kinds = operands[1:] if self._is_type_of(node.left) else operands[:1]
        elif isinstance(node, ast.Dict | ast.Set | ast.Subscript):
            keys = node.keys if isinstance(node, ast.Dict) else node.elts if isinstance(node, ast.Set) else [node.slice]
            return [key for key in keys if key]
        for kind in (part for each in kinds for part in getattr(each, "elts", [each])):
            of_micropython = isinstance(kind, ast.Attribute) and kind.value in self._symbols
            if kind not in self._symbols and not of_micropython and not self._named_by(module, kind):
                fault = "a board may load a class twice, unless it sees that the class is tested for"
                raise module.refusal(node, fault, "name the class here, or test an attribute")
        return kinds

    def _origins(self, module: Module, node: ast.AST) -> list[ast.AST]:
        """The expressions that a value may have come from, by way of tuples, choices and local variables."""
        found = [node]
        for each in found:
            sources: list[ast.AST] = []
            if isinstance(each, ast.Tuple | ast.List | ast.IfExp | ast.BoolOp):
                sources = list(ast.iter_child_nodes(each))
            elif isinstance(each, ast.Attribute) and each not in self._symbols and not self._is_type_of(each):
                sources = [each.value]
            elif (at := module.scopes.mentions.get(each)) and at.owner.parent:
                sources = self._assigned.get((at.owner, at.name), [])
            found += [source for source in sources if source not in found]
        return found

    def _named_by(self, module: Module, node: ast.AST) -> list[Symbol]:
        """Our variables that a node stands for, if they may hold a class or a function."""
        found = [self._symbols[each] for each in self._origins(module, node) if each in self._symbols]
        return [each for symbol in found for each in self._with_identity(symbol, set())]

    def _with_identity(self, symbol: Symbol, seen: set[Symbol]) -> Iterator[Symbol]:
        """The variable, unless it is plain data, and the classes and functions that were put in it."""
        owner = self._program.modules.get(symbol.module)
        if not owner or symbol in seen:
            return
        seen.add(symbol)
        for line in owner.tree.body:
            if self._symbols.get(line) == symbol:
                yield symbol
            elif not isinstance(line, _Definition | ast.Pass):
                parts = list(ast.walk(line))
                if any(self._symbols.get(part) == symbol and not _is_read(part) for part in parts):
                    called = {part.func for part in parts if isinstance(part, ast.Call)}
                    if any(isinstance(part, ast.Lambda | _Definition) for part in parts):
                        yield symbol
                    for part in parts:
                        if part in self._symbols and part not in called:
                            yield from self._with_identity(self._symbols[part], seen)

    def _judge(self, module: Module, line: ast.stmt, top: ast.stmt) -> None:
        """Looks at the parts of a statement that run as its module loads. `top` is the outermost around it."""
        parts = [part for part in ast.iter_child_nodes(line) if isinstance(part, ast.expr | ast.withitem)]
        stored: list[ast.expr] = []
        if isinstance(line, _Definition):
            stored = [] if isinstance(line, ast.ClassDef) else defaults(line.args)
            parts = [*stored, *getattr(line, "bases", ())]
            for decorator in line.decorator_list:
                if not _is_plain_decorator(decorator):
                    stored = [*stored, ast.copy_location(ast.Call(decorator, [], []), decorator)]
                    parts.append(stored[-1])
        elif isinstance(line, ast.Assign | ast.AugAssign):
            stored = [line.value]
        elif isinstance(line, ast.For):
            stored = [line.iter]
        bound = [symbol for symbol, lines in self._statements.items() if top in lines] if parts else []
        is_table = line is top and isinstance(line, ast.Assign) and not self._is_used_up(line.value)
        is_table = is_table and not self._handed_on.intersection(bound)
        if any(self._acts(module, part) for part in parts) or isinstance(line, ast.Raise | ast.With):
            self.acting.setdefault(module.name, line)
            self._keep(module.name, module, line, "does something as it loads")
            self._changing.update(bound)
        elif not all(self._has_fixed_items(value) if is_table else self._is_fixed(value) for value in stored):
            self._keep(module.name, module, line, "makes a value that can change")
            self._changing.update(bound)
        if not isinstance(line, Function):
            for child in ast.iter_child_nodes(line):
                for inner in child.body if isinstance(child, ast.ExceptHandler) else [child]:
                    if isinstance(inner, ast.stmt):
                        self._judge(module, inner, top)

    def _is_used_up(self, node: ast.expr) -> bool:
        return isinstance(node, ast.GeneratorExp) or self._builtin(node) in ("enumerate", "zip", "reversed")

    def _acts(self, module: Module, node: ast.AST) -> bool:
        parts = list(ast.walk(node))
        reached = [self._symbols[part] for part in parts if part in self._symbols and _is_read(part)]
        if any(isinstance(part, ast.Call) and part not in module.loads for part in parts):
            for symbol in reached:  # which grows, to all that the calls could run
                for line in self._statements.get(symbol, ()):
                    if line in self._loading:
                        fault = f"this may run {symbol.name}, which imports on demand, while the module is loading"
                        raise module.refusal(node, fault, "do it in a function, or import at the top of the file")
                    reached += [each for each in dict.fromkeys(self._mentioned[line]) if each not in reached]
        stores = any(isinstance(part, ast.Attribute | ast.Subscript) and not _is_read(part) for part in parts)
        return stores or any(map(self._is_impure, reached))

    def _is_impure(self, symbol: Symbol) -> bool:
        if symbol.module == BUILTINS:
            return symbol.name in _IMPURE_BUILTINS
        if symbol.module not in self._program.modules:
            return symbol.module not in _PURE_MODULES
        lines = self._statements.get(symbol, ())
        imports = (part for line in lines for part in ast.walk(line) if isinstance(part, ast.Import | ast.ImportFrom))
        return symbol in self._changing or any(imports)

    def _is_fixed(self, node: ast.AST) -> bool:
        """Whether nothing can change an expression's value, or any part of it."""
        if isinstance(node, ast.Call):
            if self._builtin(node) in _PASS_ITEMS_ON:
                return all(map(self._has_fixed_items, node.args))
            lines = self._statements.get(self._symbols.get(node.func, Symbol("")), ())
            scalar = any(line in module.scalar_functions for line in lines for module in self._program.modules.values())
            of_text = getattr(node.func, "attr", "") in _TEXT_METHODS and self._is_fixed(node.func)
            return scalar or of_text or self._builtin(node) in _MAKE_SCALARS
        if node in self._symbols:
            return self._symbols[node] not in self._changing
        if isinstance(node, ast.Lambda):
            return all(map(self._is_fixed, defaults(node.args)))
        if isinstance(
            node, ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp | ast.GeneratorExp
        ):
            return False
        return all(map(self._is_fixed, ast.iter_child_nodes(node)))

    def _has_fixed_items(self, node: ast.AST) -> bool:
        if isinstance(node, ast.List | ast.Dict | ast.Set):
            return all(map(self._is_fixed, ast.iter_child_nodes(node)))
        if isinstance(node, ast.ListComp | ast.SetComp | ast.GeneratorExp):
            return self._is_fixed(node.elt) and all(self._has_fixed_items(loop.iter) for loop in node.generators)
        if isinstance(node, ast.BinOp):
            return self._has_fixed_items(node.left) and self._has_fixed_items(node.right)
        if isinstance(node, ast.Call) and self._builtin(node) in _READ_ITEMS:
            return all(map(self._has_fixed_items, node.args)) and all(map(self._is_fixed, node.keywords))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "split":
            return self._is_fixed(node.func)
        return self._is_fixed(node)


def _is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def _is_given_its_class(node: Function) -> bool:
    return node.name == "__new__" or any(getattr(each, "id", "") == "classmethod" for each in node.decorator_list)


def _is_plain_decorator(node: ast.expr) -> bool:
    name = getattr(node, "id", None) or getattr(node, "attr", "")
    return name in ("property", "staticmethod", "classmethod", "setter", "deleter", "viper", "native")
