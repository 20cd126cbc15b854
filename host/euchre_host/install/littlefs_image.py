"""A board's whole file system, made on the host, and the room that files take in one."""

from pathlib import PurePosixPath
from typing import NamedTuple

from littlefs import LittleFS, LittleFSError

from euchre_handheld.boot.launcher import APP

from ..errors import UserError

SECTOR = 4096
ROOM_FOR_SAVES = 26  # sectors, which they come to take once the history is full
_LARGEST_INLINE = 512  # such a file lives in its folder's sector
_POINTER_BYTES = 8  # on average, from each sector of a file to earlier ones


class Geometry(NamedTuple):
    """How a port of MicroPython sets littlefs up."""

    program_size: int
    cache_size: int


def sectors(size: int) -> int:
    """What a file of that many bytes takes."""
    return -(-(size - _POINTER_BYTES) // (SECTOR - _POINTER_BYTES)) if size > _LARGEST_INLINE else 0


def mounted(blocks: int, geometry: Geometry, image: bytes | None = None) -> LittleFS:
    """Empty, or holding what the image does."""
    program, cache = geometry
    system = LittleFS(
        block_size=SECTOR, block_count=blocks, read_size=32, prog_size=program, cache_size=cache, mount=False
    )
    if image is None:
        system.format()
    else:
        system.context.buffer = bytearray(image)
    system.mount()
    return system


def holding(files: dict[str, bytes], blocks: int, geometry: Geometry) -> bytes:
    folders = {folder for path in files for folder in PurePosixPath(path).parents}
    needed = sum(sectors(len(content)) for content in files.values()) + 2 * len(folders) + ROOM_FOR_SAVES
    if needed > blocks:
        raise UserError(
            f"The game needs {needed * 4} KB, and this firmware leaves {blocks * 4} KB for files: "
            "choose fewer languages with --languages, or a board with more flash."
        )
    system = mounted(blocks, geometry)
    for path, content in files.items():
        if "/" in path:
            system.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
        with system.open(path, "wb") as file:
            file.write(content)
    return bytes(system.context.buffer)


def ends_with_only_the_game(flash: bytes, geometry: Geometry) -> bool:
    """Whether the flash ends with a file system that has the game and nothing else, such as saves."""
    for start in range(0, len(flash), SECTOR):
        if flash[start + 8 : start + 16] == b"littlefs":
            try:
                system = mounted((len(flash) - start) // SECTOR, geometry, flash[start:])
                return sorted(system.listdir("/")) == [APP, "main.py"]
            except LittleFSError:
                return False
    return False
