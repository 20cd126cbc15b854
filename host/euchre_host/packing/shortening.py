"""Gives short names to what only the linked code can see, since a board keeps every name in its heap for good.

One name becomes one other, everywhere. So the code does the same, unless something outside it knows the old name.
"""

import ast
import builtins
import inspect
import keyword
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple
from zlib import crc32

from euchre_handheld.boot import launcher

from .linker import FETCH, FETCHED, Unit

_WORD = re.compile(r"[A-Za-z_]\w*")
_STRING_OR_WORD = re.compile(r"""(?s)('{3}|"{3}|'|")(?:\\.|(?!\1)[^\\])*\1|\w+""")
_PYTHONS_OWN = {*keyword.kwlist, *keyword.softkwlist, *dir(builtins)}


class _Names(NamedTuple):
    words: set[str]  # all that the code has
    made: set[str]  # those that it binds and a board stores, which leaves out local variables
    known_outside: set[str]
    functions: set[str]


def shortened(units: Sequence[Unit]) -> list[Unit]:
    """Every line stays where it was."""
    found = [_names_in(unit.text) for unit in units]
    words, made, outside, functions = (set[str]().union(*sets) for sets in zip(*found, strict=True))
    if "__name__" in outside:  # the program looks at what things are called
        outside |= functions
    outside |= _PYTHONS_OWN.union(*(unit.exported for unit in units), _WORD.findall(inspect.getsource(launcher)))
    taken, short = words | outside, {}
    for name in sorted(made - outside):
        if len(name) > 3 and not name.startswith("__"):
            short[name] = next(each for each in _short_forms(name) if each not in taken)
            taken.add(short[name])
    return [_renamed(unit, names.functions, short) for unit, names in zip(units, found, strict=True)]


def _renamed(unit: Unit, functions: set[str], short: dict[str, str]) -> Unit:
    text = _STRING_OR_WORD.sub(lambda word: short.get(word[0], word[0]), unit.text)
    pairs = [(short[name], name) for name in sorted(functions & short.keys())]
    return replace(unit, text=text, lines=unit.lines._replace(functions=pairs))


def _short_forms(name: str) -> Iterator[str]:
    """From a checksum, so that an edit elsewhere seldom changes them, and few files need copying."""
    number, form = crc32(name.encode()), ""
    while True:
        number, place = divmod(number, len(string.ascii_letters))
        form += string.ascii_letters[place]
        if len(form) > 1:
            yield form


@cache
def _names_in(text: str) -> _Names:
    """A public attribute or a class keeps its name, for MicroPython's own objects, the REPL and error messages."""
    tree, made, outside, functions = ast.parse(text), set[str](), set[str](), set[str]()
    for token in _STRING_OR_WORD.finditer(text):
        if token[1]:  # getattr() may be given it, or it may be an f-string's
            outside.update(_WORD.findall(token[0]))
    made |= _bound_in(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            made |= (members := _bound_in(node))
            outside |= {node.name} | {name for name in members if not name.startswith("_")}
        elif isinstance(node, ast.Attribute):
            if node.attr.startswith("_") and not node.attr.startswith("__"):
                made |= {node.attr} if isinstance(node.ctx, ast.Store) else set()
            elif not _is_a_unit(node.value):
                outside.add(node.attr)
        elif isinstance(node, ast.FunctionDef):
            functions.add(node.name)
        elif isinstance(node, ast.arg):
            made.add(node.arg)
        elif isinstance(node, ast.keyword) and node.arg:
            outside.add(node.arg)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            outside.update(_WORD.findall(ast.unparse(node)))
    return _Names(set(_WORD.findall(text)), made | functions, outside, functions)


def _is_a_unit(node: ast.expr) -> bool:
    """As the linker writes one."""
    match node:
        case ast.Name(name):
            return name == FETCHED.name
        case ast.Call(ast.Name(name)):
            return name == FETCH.name
    return False


def _bound_in(scope: ast.Module | ast.ClassDef) -> set[str]:
    """By its own statements, and not by those of its functions and classes."""
    bound, waiting = set(), list[ast.AST](scope.body)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            bound.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bound.add(node.id)
        else:
            waiting += ast.iter_child_nodes(node)
    return bound
