"""The files that make up the game on a board."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import euchre
import euchre_handheld
from euchre_handheld import residency, routes
from euchre_handheld.boot import launcher
from euchre_handheld.languages import LISTING
from euchre_handheld.store.assets import ENGLISH
from euchre_handheld.store.plain_text import plain

from ..errors import UserError
from ..translations import LANGUAGES, WEB
from . import lines
from .compiler import compiled, names_in, only_names
from .lettering import check_art
from .linker import Unit, link
from .pack import AS_IT_IS, pack
from .source import Source
from .units import Plan

ENGINE, FIRMWARE = Path(euchre.__file__).parent, Path(euchre_handheld.__file__).parent
SETUP = "euchre_handheld.drivers.setup"
LINES = "lines.z"
_NAMES_TO_DOUBLE = 1430  # MicroPython's table doubles at 1,270 names, and it has some of ours built in
_DATA = (".txt", ".font", ".bin")
_AT_POWER_ON_OR_NEVER = (f"{FIRMWARE.name}.drivers.", f"{FIRMWARE.name}.graphics.")
_READ_AT_POWER_ON = ("app", "art/", "boot.", "drivers.", "graphics.", "ui/common")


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


def routes_in(tables: tuple[bytes, ...]) -> dict[str, tuple[str, str]]:
    """The module and the name of each route in some of routes.py's tables."""
    found = {}
    for line in filter(None, b"".join(tables).decode().split("\n")):
        words = line.split(" ")
        if len(words) != 3 or words[0] in found or f"{FIRMWARE.name}.{words[1]}" not in _own_modules():
            cure = "give a name of its own, a module that exists and a class in it, with one space between"
            raise UserError(f"{routes.__file__}: the route '{line}' is wrong: {cure}.")
        found[words[0]] = (f"{FIRMWARE.name}.{words[1]}", words[2])
    return found


@cache
def _own_modules() -> dict[str, Path]:
    return modules_in([FIRMWARE])


def game_plan(paths: Mapping[str, Path], script: str = "") -> Plan:
    """Its entries are what is loaded by name: by the launcher, by `euchre doctor`, and by a route."""
    entries = {launcher.POWER_ON: {"power_on"}, SETUP: {"open_bus"}} | ({script: {"main"}} if script else {})
    for module, name in (*routes_in(routes.SCREENS).values(), *routes_in(routes.PARTS).values()):
        entries.setdefault(module, set()).add(name)
    for name in (
        *residency.COMES_AND_GOES,
        *residency.STAYS_WITH_ROOM,
        *residency.SELDOM_LOADED,
        *residency.RESIDENT,
        *chain(*residency.RESIDENT.values()),
    ):
        if name not in paths:
            raise UserError(f"{residency.__file__}: there is no module or folder {name}: correct it, or take it out.")
    harness = {name.partition(".")[0] for name in paths} - {ENGINE.name, FIRMWARE.name}
    return Plan(entries, residency.RESIDENT, residency.COMES_AND_GOES, tuple(harness))


def data_in(packages: Sequence[Path]) -> dict[str, bytes]:
    paths = {path: package for package in packages for path in sorted(package.rglob("*")) if path.suffix in _DATA}
    data = {"/" + path.relative_to(package.parent).as_posix(): path.read_bytes() for path, package in paths.items()}
    return {name: plain(content) if name.endswith(".txt") else content for name, content in data.items()}


def _language_of(path: str) -> str | None:
    """None for a file that every language needs."""
    if translated := re.search(r"/translations/([^/]+)/", path):
        return translated[1]
    return ENGLISH if "/text/" in path else None


def _is_for_the_web(path: str) -> bool:
    return bool(re.match(rf"/{FIRMWARE.name}/(translations/[^/]+/)?{WEB}/", path))


def board_data(
    packages: Sequence[Path], languages: tuple[str, ...] = LANGUAGES, narrated: bool = False
) -> dict[str, bytes]:
    """The art, and the texts and the list of those languages. Only a test's script runs the narrator from a pack."""
    data = {
        name: content
        for name, content in data_in(packages).items()
        if _language_of(name) in (*languages, None) and (narrated or not _is_for_the_web(name))
    }
    return data | {f"/{FIRMWARE.name}/{LISTING}": " ".join(languages).encode()}


def _lists_of_names(code: Mapping[str, bytes]) -> dict[str, bytes]:
    """Of those that a board has not met by the end of power-on. It never meets those of other boards' drivers."""
    met = set().union(*(names_in(code[name]) for name in residency.RESIDENT if name in code))
    uses = Counter[str]()
    for unit, each in code.items():
        if not unit.startswith(_AT_POWER_ON_OR_NEVER):
            uses.update(dict.fromkeys(names_in(each) - met, 0 if _is_seldom_read(unit) else 1))
    names, first = sorted(uses, key=lambda name: (-uses[name], name)), max(0, _NAMES_TO_DOUBLE - len(met))
    lists = zip(launcher.NAMES, (names[:first], names[first:]), strict=True)
    return {f"{module}.mpy": only_names(listed) for module, listed in lists}


def _shelf(entry: str) -> tuple[bool, list[str]]:
    """Sorts together what is read together: first what power-on needs, then each module beside its texts."""
    path = re.sub(r"^/?euchre_handheld.(translations/[^/]+/)?|text/|\.txt$", "", entry)
    return not path.startswith(_READ_AT_POWER_ON), re.split("[./]", path.replace("-", "_"))


def _words_of(entry: str) -> list[str]:
    return _shelf(entry)[1]


def _is_seldom_read(entry: str) -> bool:
    """A text goes by the module that it is shelved beside, so home/text/help-rules.txt goes by home.help."""
    return any(_words_of(entry)[: len(start)] == start for start in map(_words_of, residency.SELDOM_LOADED))


def build(
    units: list[Unit], paths: Mapping[str, Path], data: Mapping[str, bytes], architecture: str | None
) -> dict[str, bytes]:
    """The launcher and its pack. Machine code is left out where there is no architecture to make it for."""
    units = [unit for unit in units if architecture or not unit.has_machine_code]
    code = {unit.name: compiled(unit.text, unit.lines, paths, architecture) for unit in units}
    source = Source(launcher.__name__, Path(launcher.__file__))
    text, launcher_lines = lines.written([(source, line) for line in source.tree.body])
    maps = {unit.lines.label(): unit.lines for unit in units}
    marks = dict.fromkeys(residency.STAYS_WITH_ROOM, launcher.STAYS_WITH_ROOM)
    marks |= {unit.name: launcher.STAYS for unit in units if unit.stays}
    marks |= {name: AS_IT_IS for name in data if _words_of(name) in map(_words_of, residency.READ_IN_A_FULL_HEAP)}
    entries = dict(sorted((code | dict(data)).items(), key=lambda entry: _shelf(entry[0])))
    seldom = {name for name in entries if name not in marks and _is_seldom_read(name)}
    seldom |= {name for name in data if name.endswith(residency.COMPRESSED_ART)}
    files = pack(entries, marks, seldom) | _lists_of_names(code)
    return files | {
        "launcher.mpy": compiled(text, launcher_lines, {source.name: source.path}, None),
        LINES: lines.packed(maps | {launcher_lines.label(): launcher_lines}),
    }


@cache
def linked(extra: tuple[Path, ...] = (), script: str = "") -> list[Unit]:
    paths = modules_in([ENGINE, FIRMWARE, *extra])
    return link(paths, game_plan(paths, script))


@cache
def program(
    architecture: str | None, *extra: Path, script: str = "", languages: tuple[str, ...] = LANGUAGES
) -> dict[str, bytes]:
    """The contents of the APP folder that are the same for every wiring, and LINES, which a board does without.

    `script` is a module of the `extra` packages, whose main() is to be run in place of the game.
    """
    packages = [ENGINE, FIRMWARE, *extra]
    data = board_data(packages, languages, narrated=bool(script))
    files = build(linked(extra, script), modules_in(packages), data, architecture)
    return files | {"version.txt": euchre.__version__.encode()}


def machine_code_bytes(architecture: str) -> int:
    """The size of the units that hold machine code."""
    paths, native = modules_in([ENGINE, FIRMWARE]), [unit for unit in linked() if unit.has_machine_code]
    return sum(len(compiled(unit.text, unit.lines, paths, architecture)) for unit in native)


def board_files(
    wiring: dict[str, Any], architecture: str | None, languages: tuple[str, ...] = LANGUAGES
) -> dict[str, bytes]:
    """Everything to install, by path. main.py comes last, so a half-installed game never starts."""
    check_art()
    own = program(architecture, languages=languages) | {"board.json": json.dumps(wiring, sort_keys=True).encode()}
    lines.remember(lines.unpacked(own.pop(LINES)))
    return {f"{launcher.APP}/{name}": content for name, content in own.items()} | {"main.py": main_py()}
