"""Decides which modules a board loads together. Each module is in exactly one unit."""

from collections.abc import Callable, Collection, Iterable, Sequence

from .program import Program
from .state import State


class Units:
    """A unit is named after the module whose import loads it.

    A module joins the unit of its importers if they are all in one, so it still runs when the source
    says. A resident unit also takes in what others import, so long as running that early cannot show.
    """

    def __init__(self, program: Program, entries: Collection[str], resident: Sequence[str]) -> None:
        self.homes: dict[str, str] = {}  # the unit of each module
        self._modules, self._state = program.modules, State(program)
        self._noisy: set[str] = set()  # loading these does something, if only through what they import
        self.needs: dict[str, list[str]] = {}
        for name, module in self._modules.items():
            needs = [need for each in module.needs.values() for need in each]
            self.needs[name] = [need.module for need in needs if not need.weak or need.module in self._noisy]
            if name in self._state.acting or self._noisy.intersection(self._loaded_by(name)):
                self._noisy.add(name)
                if module.is_package:
                    node = self._state.acting.get(name) or next(iter([*module.needs, *module.loads]))
                    fault = "a board runs a package's __init__.py only for the names in it"
                    raise module.refusal(node, fault, "move what this does to a module, and import that")
        self._used = _reach(entries, lambda name: [*self.needs[name], *self._modules[name].loads.values()])
        roots = self._resident = [name for name in resident if name in self._used]
        for root in roots:
            self._settle(root, entries, roots[0])
        self._place_the_rest({*entries, *roots})
        self.kept = self._kept(roots)  # with the reason

    def _loaded_by(self, name: str) -> list[str]:
        return [*self.needs[name], *self._modules[name].tried()]

    def _settle(self, root: str, entries: Collection[str], first: str) -> None:
        """The first root starts the program, so all that it imports has run before anything else does."""
        reached, started = _reach([root], self._loaded_by), _reach([first], self.needs.__getitem__)
        apart = [name for name in reached if name in entries and name != root]
        apart += [tried for name in reached for tried in self._modules[name].tried()]
        below = _reach(apart, self._loaded_by)
        members = [
            name
            for name in _reach([root], self.needs.__getitem__) - below - self.homes.keys()
            if not (_reach([name], self._loaded_by) - started) & self._state.acting.keys() or root == first
        ]
        self.homes |= dict.fromkeys(members, root if root in members else f"{root}.imports")

    def _place_the_rest(self, roots: set[str]) -> None:
        roots = roots.union(*(self._modules[name].loads.values() for name in self._used))
        importers: dict[str, set[str]] = {name: set() for name in self._used}
        for name in reversed(self._modules):
            if name in self._used:
                # One that must be kept stands alone, so as not to keep its importer too.
                alone = name in roots or name in self._state.kept or len(importers[name]) != 1
                home = self.homes.setdefault(name, name if alone else min(importers[name]))
                for needed in self.needs[name]:
                    importers[needed].add(home)

    def _kept(self, roots: list[str]) -> dict[str, str]:
        reasons = dict.fromkeys(roots, "it is resident")
        reasons |= {name: why for name, why in self._state.kept.items() if name in self._used and name not in roots}
        kept: dict[str, str] = {}
        tried = {name for module in self._modules.values() for name in module.tried()}
        for name, reason in reasons.items():
            # What a kept module imports is in the heap anyway, unless this board never loads that module.
            for held in [name] if name in tried else sorted(_reach([name], self.needs.__getitem__)):
                kept.setdefault(self.homes[held], reason)
        return kept

    def beneath(self, unit: str) -> list[str]:
        """The units that loading this one would load, each after its own. Empty if that order could show."""
        found: list[str] = []

        def visit(above: str) -> None:
            for home in (self.homes[need] for member in self.members(above) for need in self.needs[member]):
                if home != above and home not in found and home not in self._resident:
                    visit(home)
                    found.append(home)

        acting = _reach(self.members(unit), self._loaded_by) & self._state.acting.keys()
        if all(self.homes[name] in self._resident[:1] for name in acting):  # which ran before anything else
            visit(unit)
        return found

    def members(self, unit: str) -> list[str]:
        """Each before the modules that it imports."""
        return [name for name in reversed(self._modules) if self.homes.get(name) == unit]


def _reach(starts: Iterable[str], onward: Callable[[str], Iterable[str]]) -> set[str]:
    found, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += onward(name)
    return found
