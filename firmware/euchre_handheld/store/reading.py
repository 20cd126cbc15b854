"""Reads records back, and sets aside the files that cannot be read."""

import os
from binascii import crc32
from struct import unpack

from .files import VERSION, NewerVersionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .files import Files

    Records = list[tuple[int, bytes]]
    T = TypeVar("T")

MOST_BYTES = 16_000  # no file of ours is longer
MOST_SET_ASIDE = 10


def unseal(kind: bytes, data: bytes) -> "Records":
    """The version and content of each record. Raises ValueError unless all of them are whole."""
    contents, at = [], 0
    while at < len(data):
        if data[at : at + 1] != kind or len(data) < at + 8:
            raise ValueError("not a record")
        version, size = unpack("<BH", data[at + 1 : at + 4])
        end = at + 4 + size
        if len(data) < end + 4 or unpack("<I", data[end : end + 4])[0] != crc32(memoryview(data)[at:end]):
            raise ValueError("wrong checksum")
        if version > VERSION:
            raise NewerVersionError("from a newer version")
        contents.append((version, data[at + 4 : end]))
        at = end + 4
    return contents


def read_file(files: "Files", name: str) -> bytes | None:
    try:
        size = os.stat(files.folder + name)[6]
        with open(files.folder + name, "rb") as file:
            return file.read(min(size, MOST_BYTES))
    except OSError:
        return None


def load(files: "Files", name: str, kind: bytes, parse: "Callable[[Records], T]") -> "T | None":
    """Parses a file's records. None if it is absent or empty, as an interrupted write can leave it."""
    data = read_file(files, name)
    if not data:
        return None
    try:
        return parse(unseal(kind, data))
    except (ValueError, IndexError) as error:
        set_aside(files, name)
        files.notify("newer" if isinstance(error, NewerVersionError) else "damaged-" + kind.decode())
        return None


def numbered(files: "Files", folder: str) -> list[str]:
    """The names in a folder that start with six digits, oldest first."""
    try:
        return sorted(name for name in os.listdir(files.folder + folder) if len(name) >= 6 and name[:6].isdigit())
    except OSError:
        return []


def keep_newest(files: "Files", folder: str, most: int) -> None:
    try:
        for name in numbered(files, folder)[:-most]:
            os.remove(files.folder + folder + "/" + name)
    except OSError:
        files.notify("cannot-save")


def set_aside(files: "Files", name: str) -> None:
    files.make_folder("aside")
    earlier = numbered(files, "aside")
    number = int(earlier[-1][:6]) + 1 if earlier else 1
    try:
        os.rename(files.folder + name, f"{files.folder}aside/{number:06d}-{name.replace('/', '-')}")
    except OSError:
        files.notify("cannot-save")
    keep_newest(files, "aside", MOST_SET_ASIDE)


def widened(content: bytes, at: int) -> bytes:
    """Format 1 had the rules in one byte, at that place, and one person, in the first seat."""
    return content[:at] + bytes((content[at] >> 5, content[at] & 31, 0, 1)) + content[at + 1 :]
