"""The files that make up the game on a board."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import euchre
import euchre_handheld
from euchre_handheld import residency, routes
from euchre_handheld.boot import launcher
from euchre_handheld.store.plain_text import plain

from ..errors import UserError
from . import lines
from .compiler import compiled, names_in
from .lettering import check_art
from .linker import Unit, link
from .pack import pack
from .source import Source
from .units import Plan

ENGINE, FIRMWARE = Path(euchre.__file__).parent, Path(euchre_handheld.__file__).parent
SETUP = "euchre_handheld.drivers.setup"
LINES = "lines.z"
_DATA = (".txt", ".font", ".bin")


def main_py() -> bytes:
    in_checkout = FIRMWARE.parent / "main.py"
    in_wheel = Path(__file__).with_name("main.py.txt")
    return (in_checkout if FIRMWARE.parent.name == "firmware" else in_wheel).read_bytes()


def modules_in(packages: Sequence[Path]) -> dict[str, Path]:
    return {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for package in packages
        for path in sorted(package.rglob("*.py"))
    }


def game_plan(paths: Mapping[str, Path], script: str = "") -> Plan:
    """Its entries are what is loaded by name: by the launcher, by `euchre doctor`, and by a route."""
    entries = {launcher.POWER_ON: {"power_on"}, SETUP: {"open_bus"}} | ({script: {"main"}} if script else {})
    for route, target in (routes.SCREENS | routes.PARTS).items():
        module, _, name = f"{FIRMWARE.name}.{target}".partition(":")
        if module not in paths or not name:
            raise UserError(
                f"{routes.__file__}: the route {route} leads to {target}: give it a module, a colon and a name."
            )
        entries.setdefault(module, set()).add(name)
    for name in (*residency.COMES_AND_GOES, *residency.RESIDENT, *chain(*residency.RESIDENT.values())):
        if name not in paths:
            raise UserError(f"{residency.__file__}: there is no module or folder {name}: correct it, or take it out.")
    harness = {name.partition(".")[0] for name in paths} - {ENGINE.name, FIRMWARE.name}
    return Plan(entries, residency.RESIDENT, residency.COMES_AND_GOES, tuple(harness))


def data_in(packages: Sequence[Path]) -> dict[str, bytes]:
    paths = {path: package for package in packages for path in sorted(package.rglob("*")) if path.suffix in _DATA}
    data = {"/" + path.relative_to(package.parent).as_posix(): path.read_bytes() for path, package in paths.items()}
    return {name: plain(content) if name.endswith(".txt") else content for name, content in data.items()}


def _names_to_come(units: list[Unit], code: Mapping[str, bytes]) -> bytes:
    """Those of the units that come and go, a few to a line. A board meets those of its own drivers at power-on."""
    units = [unit for unit in units if unit.stays or not unit.name.startswith("euchre_handheld.drivers.")]
    kept, passing = ([names_in(code[unit.name]) for unit in units if unit.stays == keep] for keep in (True, False))
    names = sorted(name for name in set().union(*passing).difference(*kept) if name.split() == [name])
    return "\n".join(" ".join(names[at : at + 12]) for at in range(0, len(names), 12)).encode()


def build(
    units: list[Unit], paths: Mapping[str, Path], data: Mapping[str, bytes], architecture: str | None
) -> dict[str, bytes]:
    """The launcher and its pack. Machine code is left out where there is no architecture to make it for."""
    units = sorted(
        (unit for unit in units if architecture or not unit.has_machine_code), key=lambda unit: not unit.stays
    )
    code = {unit.name: compiled(unit.name, unit.text, unit.lines, paths, architecture) for unit in units}
    source = Source(launcher.__name__, Path(launcher.__file__))
    text, launcher_lines = lines.written([(source, line) for line in source.tree.body])
    maps = {unit.lines.label(unit.name): unit.lines for unit in units}
    return pack(code | dict(data), [unit.name for unit in units if unit.stays]) | {
        "launcher.mpy": compiled("launcher", text, launcher_lines, {source.name: source.path}, None),
        launcher.NAMES: _names_to_come(units, code),
        LINES: lines.packed(maps | {launcher_lines.label("launcher"): launcher_lines}),
    }


@cache
def linked(extra: tuple[Path, ...] = (), script: str = "") -> list[Unit]:
    paths = modules_in([ENGINE, FIRMWARE, *extra])
    return link(paths, game_plan(paths, script))


@cache
def program(architecture: str | None, *extra: Path, script: str = "") -> dict[str, bytes]:
    """The contents of the APP folder that are the same for every wiring.

    `script` is a module of the `extra` packages, whose main() is to be run in place of the game.
    """
    packages = [ENGINE, FIRMWARE, *extra]
    files = build(linked(extra, script), modules_in(packages), data_in(packages), architecture)
    return files | {"version.txt": euchre.__version__.encode()}


def board_files(wiring: dict[str, Any], architecture: str | None) -> dict[str, bytes]:
    """Everything to install, by path. main.py comes last, so a half-installed game never starts."""
    check_art()
    own = program(architecture) | {"board.json": json.dumps(wiring, sort_keys=True).encode()}
    lines.remember(lines.unpacked(own[LINES]))
    return {f"{launcher.APP}/{name}": content for name, content in own.items()} | {"main.py": main_py()}
