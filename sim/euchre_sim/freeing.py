"""A loader for CPython that frees what a board with a tight heap frees, at the same moments."""

import sys
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from euchre_handheld.loader_base import Loader
from euchre_handheld.residency import comes_and_goes


class LostChangeError(Exception):
    """Something was kept in a module that comes and goes, where a board would lose it."""


class Freeing(Loader):
    """It is also the finder and the loader that `import` uses for those modules, so it sees each one load."""

    room = 0

    def __init__(self) -> None:
        self.kept: set[str] = set()  # a test adds a module here before it changes it
        self._screens: dict[str, ModuleType] = {}
        self._passing = {name: module for name, module in sys.modules.items() if _source_of(name)}
        self._as_loaded: dict[str, dict[str, object]] = {}
        sys.meta_path.insert(0, self)

    def leave_screen(self, wholly: bool = True) -> None:
        if wholly:
            self._passing, self._screens = self._passing | self._screens, {}
        self.let_go()

    def borrow_screen(self, module: str) -> object:
        self.let_go()
        borrowed = self.borrow(module)
        self._screens, self._passing = self._passing, {}
        return borrowed

    def let_go(self, of_idle_code: bool = False) -> None:
        for name in self._passing.keys() - self.kept:
            module, before = self._passing.pop(name), self._as_loaded.pop(name, None)
            package, _, short_name = name.rpartition(".")
            sys.modules.pop(name, None)
            vars(sys.modules[package]).pop(short_name, None)
            if before is not None:
                _check_unchanged(name, before, _contents(module))

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        source = _source_of(name)
        if not source:
            return None
        spec = ModuleSpec(name, self, origin=source)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        exec(_code_of(name), vars(module))
        self._passing[name], self._as_loaded[name] = module, _contents(module)


@cache
def _source_of(name: str) -> str | None:
    """None unless the module comes and goes."""
    if not comes_and_goes(name):
        return None
    spec = PathFinder.find_spec(name, sys.modules[name.rpartition(".")[0]].__path__)
    return spec.origin if spec and spec.submodule_search_locations is None else None


@cache
def _code_of(name: str) -> CodeType:
    code = SourceFileLoader(name, _source_of(name) or "").get_code(name)
    assert code
    return code


def _contents(module: ModuleType) -> dict[str, object]:
    """Its variables, and the attributes of its classes."""
    found = dict(vars(module))
    for name, kind in vars(module).items():
        if isinstance(kind, type) and kind.__module__ == module.__name__:
            found |= {f"{name}.{attribute}": value for attribute, value in vars(kind).items()}
    return {name: value for name, value in found.items() if not name.endswith("__")}


def _check_unchanged(module: str, before: dict[str, object], now: dict[str, object]) -> None:
    for name in before.keys() | now.keys():
        if before.get(name) is not now.get(name):
            raise LostChangeError(
                f"{name} was changed in {module}, which comes and goes, so a board would lose the change: "
                "keep it in an object, or take the module out of COMES_AND_GOES in residency.py."
            )
