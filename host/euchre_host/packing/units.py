"""Decides which modules a board loads together. Each module is in exactly one unit."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from euchre_handheld.residency import comes_and_goes

from .plainness import first_act, first_fault
from .program import Module, Program

_OR_STAY = "or take the module out of COMES_AND_GOES in residency.py"


class Plan(NamedTuple):
    """What is declared about a program's modules."""

    entries: Mapping[str, Collection[str]]  # those that are loaded by name, each with the names taken from it
    resident: Mapping[str, Collection[str]]  # as in residency.py
    passing: tuple[str, ...]  # those that come and go, and folders of them
    harness: tuple[str, ...] = ()  # packages that test the program, and may hold their own copy of such a module


class Units:
    """A unit is named after the module whose import loads it.

    A module joins the unit of its importers if they are all in one, so it still runs when the source
    says. A resident unit also takes in what others import, so long as running that early cannot show.
    """

    def __init__(self, program: Program, plan: Plan) -> None:
        self.homes: dict[str, str] = {}  # the unit of each module
        self._modules = program.modules
        self.passing = {
            name
            for name, module in self._modules.items()
            if comes_and_goes(name, plan.passing) and not module.is_package
        }
        self._acts = {name: act for name, module in self._modules.items() if (act := first_act(program, module))}
        self.needs: dict[str, list[str]] = {}
        for name, module in self._modules.items():
            self.needs[name] = [need for each in module.needs.values() for need in each if not self._is_empty(need)]
            if name not in self.passing:
                self._check_staying(module, plan)
            elif fault := first_fault(program, module):
                what = f"this module comes and goes, and {fault.what}"
                raise module.refusal(fault.node, what, f"{fault.cure}, {_OR_STAY}")
        used = _reach(plan.entries, lambda name: [*self.needs[name], *self._modules[name].loads.values()])
        self._resident = [name for name in plan.resident if name in used]
        # The first root is the program's first import, so all that it loads has run before anything else does.
        self._started = _reach(self._resident[:1], self._loaded_by)
        for root in self._resident:
            self.needs[root] += plan.resident[root]
            self._settle(root, plan.entries)
        self._place_the_rest(used, {*plan.entries, *self._resident})

    def _is_empty(self, name: str) -> bool:
        """All its constants have been put where they are used, so a board need never load it."""
        module = self._modules[name]
        taken = [meaning for meaning in module.meanings.values() if not isinstance(meaning, int)]
        return (
            not (taken or self.needs[name])
            and module.bindings.keys() == module.meanings.keys()
            and name not in self._acts
        )

    def _check_staying(self, module: Module, plan: Plan) -> None:
        name, act = module.name, self._acts.get(module.name)
        imports = [(line, need) for line, needs in module.needs.items() for need in needs if need in self.needs[name]]
        tried = [(call, need) for call, need in module.loads.items() if not module.scopes.mentions[call].scope.deferred]
        for node, need in (*imports, *tried):
            if need in self.passing and name.partition(".")[0] not in plan.harness:
                what = f"this module stays, and so would {need}, which comes and goes"
                raise module.refusal(node, what, "import that inside a function")
        if module.is_package and _reach([name], self._loaded_by) & self._acts.keys():
            what = "a board runs a package's __init__.py only for the names in it"
            raise module.refusal(act.node if act else [*imports, *tried][0][0], what, "move what this does to a module")
        if act and any(name in beside for beside in plan.resident.values()):
            what = f"this module is loaded early, being in RESIDENT, and {act.what}"
            raise module.refusal(act.node, what, f"{act.cure}, or import the module from a resident one")

    def _loaded_by(self, name: str) -> list[str]:
        return [*self.needs[name], *self._modules[name].tried()]

    def _order_could_show(self, names: Iterable[str]) -> bool:
        return bool((_reach(names, self._loaded_by) - self._started) & self._acts.keys())

    def _settle(self, root: str, entries: Collection[str]) -> None:
        reached = _reach([root], self._loaded_by)
        apart = [name for name in reached if name in entries and name != root]
        apart += [tried for name in reached for tried in self._modules[name].tried()]
        below = _reach(apart, self._loaded_by)
        members = [
            name
            for name in _reach([root], self.needs.__getitem__) - below - self.homes.keys()
            if root == self._resident[0] or not self._order_could_show([name])
        ]
        self.homes |= dict.fromkeys(members, root if root in members else f"{root}.imports")

    def _place_the_rest(self, used: set[str], roots: set[str]) -> None:
        roots = roots.union(*(self._modules[name].loads.values() for name in used))
        importers: dict[str, set[str]] = {name: set() for name in self._modules}
        for name in reversed(self._modules):
            if name in used:
                sole = min(importers[name]) if len(importers[name]) == 1 else ""
                joins = sole and name not in roots and (name in self.passing) == (sole in self.passing)
                home = self.homes.setdefault(name, sole if joins else name)
                for needed in self.needs[name]:
                    importers[needed].add(home)

    def beneath(self, unit: str) -> list[str]:
        """The units that loading this one would load, each after its own. Empty if that order could show."""
        found: list[str] = []

        def visit(above: str) -> None:
            for home in (self.homes[need] for member in self.members(above) for need in self.needs[member]):
                if home != above and home not in found and home not in self._resident:
                    visit(home)
                    found.append(home)

        if not self._order_could_show(self.members(unit)):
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
