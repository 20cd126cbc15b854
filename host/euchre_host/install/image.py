"""The files that make up the game on a board."""

import json
import struct
import subprocess
import tempfile
from binascii import crc32
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

import mpy_cross

import euchre
import euchre_handheld

from ..errors import UserError

APP, SAVES = "euchre_app", "euchre_saves"  # as in launcher.py, which only MicroPython can import
ENGINE, FIRMWARE = Path(euchre.__file__).parent, Path(euchre_handheld.__file__).parent
_LARGEST_PACKED = 12_000  # a packed file is read whole, and no allocation may pass 16 KB
_DATA = (".txt", ".font", ".bin")


def main_py() -> bytes:
    in_checkout = FIRMWARE.parent / "main.py"
    in_wheel = Path(__file__).with_name("main.py.txt")
    return (in_checkout if FIRMWARE.parent.name == "firmware" else in_wheel).read_bytes()


def compile_module(source: Path, name: str, architecture: str | None = None) -> bytes:
    """`name` is what a traceback calls the file."""
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out.mpy")
        options = [f"-march={architecture}"] if architecture else []
        process = mpy_cross.run(*options, "-s", name, "-o", str(out), str(source), stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1]
        if process.returncode:
            raise UserError(f"mpy-cross cannot compile {source}: {complaint.strip()}")
        return out.read_bytes()


def package_files(package: Path, architecture: str | None) -> dict[str, bytes]:
    """A package's modules, compiled, and its data, by path. Without an architecture there is no viper."""
    skipped = {"launcher.py", "framebuf.py"} | (set() if architecture else {"native.py"})
    sources = [path for path in sorted(package.rglob("*.py")) if path.name not in skipped and "desktop" not in path.relative_to(package).parts]

    def name_of(path: Path) -> str:
        return path.relative_to(package.parent).as_posix()

    with ThreadPoolExecutor() as pool:
        compiled = pool.map(lambda path: compile_module(path, path.name, architecture), sources)
    files = {name_of(path.with_suffix(".mpy")): code for path, code in zip(sources, compiled, strict=True)}
    for path in sorted(package.rglob("*")):
        if path.suffix in _DATA:
            data = path.read_bytes()
            files[name_of(path)] = data.replace(b"\r\n", b"\n") if path.suffix == ".txt" else data
    return files


def pack(files: dict[str, bytes]) -> bytes:
    """The format that launcher.py mounts. Folders are entries of no size."""
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents if folder.name}
    entries = dict.fromkeys(sorted(folders), b"") | files
    keys = [struct.pack("<I", crc32(f"/{name}".encode())) for name in entries]
    index, start = b"", 2 + 10 * len(entries)
    for key, content in zip(keys, entries.values(), strict=True):
        index += key + struct.pack("<IH", start, len(content))
        start += len(content)
    if any(index.find(key) != 10 * place for place, key in enumerate(keys)):
        raise UserError("Two paths in the pack have the same checksum: rename a file.")
    return struct.pack("<H", len(index)) + index + b"".join(entries.values())


@cache
def program(architecture: str | None) -> dict[str, bytes]:
    """The contents of the APP folder that are the same for every wiring."""
    files = package_files(ENGINE, architecture) | package_files(FIRMWARE, architecture)
    large = {name: files.pop(name) for name in list(files) if len(files[name]) > _LARGEST_PACKED}
    return {PurePosixPath(name).name: content for name, content in large.items()} | {
        "game.pack": pack(files),
        "launcher.mpy": compile_module(FIRMWARE / "launcher.py", "launcher.py"),
        "version.txt": euchre.__version__.encode(),
    }


def board_files(wiring: dict[str, Any], architecture: str | None) -> dict[str, bytes]:
    """Everything to install, by path. main.py comes last, so a half-installed game never starts."""
    own = program(architecture) | {"board.json": json.dumps(wiring, sort_keys=True).encode()}
    return {f"{APP}/{name}": content for name, content in own.items()} | {"main.py": main_py()}
