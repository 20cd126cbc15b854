"""The files that make up the game on a board."""

import json
import struct
import subprocess
import tempfile
from binascii import crc32
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

import mpy_cross

import euchre
import euchre_handheld
import euchre_sim  # noqa: F401 (it provides framebuf, so that the firmware can be imported)
from euchre_handheld.boot import launcher

from ..errors import UserError
from .linker import NATIVE, link
from .shrink import shrunk, source_of

ENGINE, FIRMWARE = Path(euchre.__file__).parent, Path(euchre_handheld.__file__).parent
_LARGEST_PACKED = 60_000  # a larger file lies beside the pack, where it can be read in pieces
_NOT_LINKED = (
    NATIVE,
    "euchre_handheld.boot.launcher",
    "euchre_sim.framebuf",
    "euchre_sim.desktop",
    "euchre_sim.page",
    "euchre_sim.narrator",
)
_DATA = (".txt", ".font", ".bin")


def main_py() -> bytes:
    in_checkout = FIRMWARE.parent / "main.py"
    in_wheel = Path(__file__).with_name("main.py.txt")
    return (in_checkout if FIRMWARE.parent.name == "firmware" else in_wheel).read_bytes()


def compile_module(source: str, name: str, architecture: str | None = None) -> bytes:
    """`name` is what a traceback calls the file. Line numbers are left out, to save heap."""
    with tempfile.TemporaryDirectory() as scratch:
        given, out = Path(scratch, "in.py"), Path(scratch, "out.mpy")
        given.write_text(source, "utf-8")
        options = ["-O3", "-s", name, "-o", str(out)] + ([f"-march={architecture}"] if architecture else [])
        process = mpy_cross.run(*options, str(given), stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1]
        if process.returncode:
            raise UserError(f"mpy-cross cannot compile {name}: {complaint.strip().splitlines()[-1]}")
        return out.read_bytes()


def package_files(packages: Sequence[Path], architecture: str | None) -> dict[str, bytes]:
    """The packages' code, linked and compiled, and their data, by path. Viper needs an architecture."""
    files, modules = {}, []
    for package in packages:
        for path in sorted(package.rglob("*")):
            name = path.relative_to(package.parent).as_posix()
            if path.suffix == ".py":
                modules.append(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
            elif path.suffix in _DATA:
                data = path.read_bytes()
                files[name] = data.replace(b"\r\n", b"\n") if path.suffix == ".txt" else data
    units = link([module for module in modules if not module.startswith(_NOT_LINKED)])
    if architecture:
        units[NATIVE] = (FIRMWARE / "graphics" / "native.py").read_text("utf-8")
    for module, source in units.items():
        files[module.replace(".", "/") + ".mpy"] = compile_module(source, module.rpartition(".")[2], architecture)
    return files


def pack(files: dict[str, bytes]) -> bytes:
    """The format that launcher.py mounts. Folders are entries of no size."""
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents if folder.name}
    entries = dict.fromkeys(sorted(folders), b"") | files
    slots = len(entries) * 5 // 4
    index, start = [(0, 0, 0)] * slots, 2 + 8 * slots
    for name, content in entries.items():
        key = crc32(f"/{name}".encode()) >> 8
        slot = key % slots
        while index[slot][0]:
            if index[slot][0] == key:
                raise UserError(f"{name} has the same checksum as another path in the pack: rename it.")
            slot = (slot + 1) % slots
        index[slot] = (key, start, len(content))
        start += len(content)
    table = b"".join(k.to_bytes(3, "little") + at.to_bytes(3, "little") + n.to_bytes(2, "little") for k, at, n in index)
    return struct.pack("<H", slots) + table + b"".join(entries.values())


@cache
def program(architecture: str | None, *extra: Path) -> dict[str, bytes]:
    """The contents of the APP folder that are the same for every wiring."""
    files = package_files([ENGINE, FIRMWARE, *extra], architecture)
    large = {name: files.pop(name) for name in list(files) if len(files[name]) > _LARGEST_PACKED}
    return {PurePosixPath(name).name: content for name, content in large.items()} | {
        "game.pack": pack(files),
        "launcher.mpy": compile_module(source_of(shrunk(launcher)), "launcher"),
        "version.txt": euchre.__version__.encode(),
    }


def board_files(wiring: dict[str, Any], architecture: str | None) -> dict[str, bytes]:
    """Everything to install, by path. main.py comes last, so a half-installed game never starts."""
    own = program(architecture) | {"board.json": json.dumps(wiring, sort_keys=True).encode()}
    return {f"{launcher.APP}/{name}": content for name, content in own.items()} | {"main.py": main_py()}
