"""Works out the whole numbers that are the same on any interpreter, without running the module."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

_SMALL = range(-(2**30), 2**30)  # a larger number would be allocated for each function that names it
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}


def number(node: ast.expr) -> int | None:
    """The value of arithmetic on literals. Names of constants have become literals by now."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, int) else None
    if not isinstance(node, ast.BinOp | ast.UnaryOp) or type(node.op) not in _OPERATORS:
        return None
    operands = [number(part) for part in ([node.left, node.right] if isinstance(node, ast.BinOp) else [node.operand])]
    if not all(type(operand) is int for operand in operands):
        return None
    try:
        value = _OPERATORS[type(node.op)](*operands)
    except (ArithmeticError, ValueError):
        return None
    return value if type(value) is int else None


def assigned(
    target: ast.expr, value: ast.expr, is_range: Callable[[ast.expr], bool]
) -> Iterator[tuple[ast.expr, int | None]]:
    """Each target of `A = 1`, `A, B = 1, 2` or `A, B = range(2)`, with its number if it has a small one."""
    if not isinstance(target, ast.Tuple):
        found = number(value)
        yield target, found if found is not None and found in _SMALL else None
        return
    parts = value.elts if isinstance(value, ast.Tuple) else []
    if isinstance(value, ast.Call) and is_range(value.func) and 1 <= len(value.args) <= 3:
        limits = [limit for limit in map(number, value.args) if limit is not None]
        if len(limits) == len(value.args) and limits[2:] != [0]:
            parts = [ast.Constant(each) for each in range(*limits)[: len(target.elts) + 1]]
    if len(parts) != len(target.elts):
        yield target, None
        return
    for each, part in zip(target.elts, parts, strict=True):
        yield from assigned(each, part, is_range)


def literal(value: int) -> ast.expr:
    """With its sign as an operator, so that ast.unparse() brackets it where it must."""
    return ast.UnaryOp(ast.USub(), ast.Constant(-value)) if value < 0 else ast.Constant(value)
