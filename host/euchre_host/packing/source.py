"""Reads a module, and leaves out of its syntax tree what a board has no use for."""

import ast
import symtable
import tokenize
from pathlib import Path

from ..errors import UserError

Function = ast.FunctionDef | ast.AsyncFunctionDef
_NEVER_CALLED = ("__del__", "__init_subclass__", "__getattribute__")
# The tests whose answer on a board is known. What they rule out need not be fit for one.
_ANSWERS = {
    "TYPE_CHECKING": False,
    "not TYPE_CHECKING": True,
    "__name__ == '__main__'": False,
    "sys.implementation.name == 'micropython'": True,
    "sys.implementation.name != 'micropython'": False,
}


class Source:
    def __init__(self, name: str, path: Path) -> None:
        self.name, self.path = name, path
        self.is_package = path.stem == "__init__"
        self.file = name.replace(".", "/") + ("/__init__.py" if self.is_package else ".py")
        self.machine_code: list[Function] = []
        try:
            with tokenize.open(path) as file:
                text = file.read()
            self.table = symtable.symtable(text, str(path), "exec")
        except (SyntaxError, ValueError) as error:
            line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", "it is not UTF-8")
            raise refusal(path, line, f"Python cannot read this ({cause})", "correct it") from None
        self.tree: ast.Module = _Simplifier(self).visit(ast.parse(text))

    def refusal(self, node: ast.AST, fault: str, cure: str) -> UserError:
        return refusal(self.path, getattr(node, "lineno", 1), fault, cure)


def refusal(path: Path, line: int, fault: str, cure: str) -> UserError:
    return UserError(f"{path}, line {line}: {fault}: {cure}.")


class _Simplifier(ast.NodeTransformer):
    """Drops docstrings, annotations and dead branches. Gives each imported name a statement of its own."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._in_function = self._in_class = False

    def visit(self, node: ast.AST) -> "ast.Module":
        if self._in_class:
            for field in ("id", "attr", "name", "arg"):
                name = getattr(node, field, None)
                if isinstance(name, str) and name.startswith("__") and not name.endswith("__"):
                    fault = f"CPython makes {name} private to its class, and MicroPython does not"
                    raise self._source.refusal(node, fault, "begin it with one underscore")
        return super().visit(node)  # type: ignore[no-any-return]

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        node.kind = None
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_comment = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_comment else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        answer = None if self._in_function else _ANSWERS.get(ast.unparse(node.test))
        if answer is None:
            return self.generic_visit(node)
        live = ast.Module((node.body if answer else node.orelse) or [ast.copy_location(ast.Pass(), node)], [])
        self.generic_visit(live)
        return live.body

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        name = getattr(node.targets[0], "id", "")
        if name == "TYPE_CHECKING" and ast.unparse(node.value) != "False":
            raise self._source.refusal(node, "the build takes TYPE_CHECKING to be False", "use another name")
        if name == "__all__" and not (self._in_function or self._in_class):
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value:
            return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))
        if self._in_function:  # it makes the name a local
            node.annotation = ast.Constant(0)
            return self.generic_visit(node)
        return ast.copy_location(ast.Pass(), node)

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        if any(ast.unparse(decorator).startswith("micropython.") for decorator in node.decorator_list):
            self._source.machine_code.append(node)  # whose annotations are its types
        else:
            node.returns = None
            for parameter in parameters(node.args):
                parameter.annotation = None
        outer, self._in_function = self._in_function, True
        self.generic_visit(node)
        self._in_function = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        for line in node.body:
            if (name := getattr(line, "name", "")) in _NEVER_CALLED:
                raise self._source.refusal(line, f"a board never calls {name}", "call a plain method instead")
        if node.keywords:
            raise self._source.refusal(node, "MicroPython has no metaclasses or class keywords", "use a plain class")
        outer, self._in_class = self._in_class, True
        self.generic_visit(node)
        self._in_class = outer
        return node

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        return [ast.copy_location(ast.Import([alias]), node) for alias in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if node.module == "__future__":
            return []
        if node.names[0].name == "*":
            raise self._source.refusal(node, "`import *` hides which names it binds", "list the names")
        module = node.module or ""
        if node.level:
            parts = self._source.file.split("/")[: -node.level]
            if not parts:
                raise self._source.refusal(node, "this import climbs out of its package", "use fewer dots")
            module = ".".join([*parts, module]).rstrip(".")
        return [ast.copy_location(ast.ImportFrom(module, [alias], 0), node) for alias in node.names]

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """MicroPython makes the same call of an f-string, but misreads some that ast.unparse() writes."""
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        call = ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])
        return ast.fix_missing_locations(ast.copy_location(call, node))

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        if isinstance(node, ast.JoinedStr):
            return "".join(self._template(part, values) for part in node.values)
        if isinstance(node, ast.FormattedValue):
            values.append(self.visit(node.value))  # type: ignore[arg-type]
            conversion = f"!{chr(node.conversion)}" if node.conversion > 0 else ""
            if conversion == "!a":
                raise self._source.refusal(node, "MicroPython has no !a", "use !r")
            return "{" + conversion + (f":{self._template(node.format_spec, values)}" if node.format_spec else "") + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")


def parameters(arguments: ast.arguments) -> list[ast.arg]:
    starred = [arguments.vararg, arguments.kwarg]
    return [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs, *filter(None, starred)]


def defaults(arguments: ast.arguments) -> list[ast.expr]:
    return [*arguments.defaults, *filter(None, arguments.kw_defaults)]
