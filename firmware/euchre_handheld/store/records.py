"""Reads files, and takes the records out of them."""

import os
from binascii import crc32
from struct import unpack_from

from .files import NewerVersionError
from .kinds import KINDS, LETTERS, VERSION, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files

    Records = list[tuple[int, bytes]]

MOST_BYTES = 16_000  # no file of ours is longer
_LETTERS_BEFORE_3 = "GHSTTHCC-P"  # kinds shared them, so each parser also refuses the content of its twin


def end_of_record(data: bytes, at: int) -> int:
    """Of the one that starts there, or 0 if it is not whole."""
    end = at + 4 + int.from_bytes(data[at + 2 : at + 4], "little")
    whole = end + 4 <= len(data) and unpack_from("<I", data, end)[0] == crc32(memoryview(data)[at:end])
    return end + 4 if whole else 0


def unseal(name: str, data: bytes) -> "Records":
    """The version and content of each record. Raises ValueError unless there are some, all whole and of that file."""
    kind, contents, at = KINDS.index(kind_of(name)), [], 0
    while True:
        end = end_of_record(data, at)
        if not end:
            raise ValueError("not a whole record")
        version = data[at + 1]
        if version > VERSION:
            raise NewerVersionError("from a newer version")
        if not version or data[at] != ord((_LETTERS_BEFORE_3 if version < 3 else LETTERS)[kind]):
            raise ValueError("a record of another kind")
        contents.append((version, data[at + 4 : end - 4]))
        if end == len(data):
            return contents
        at = end


def size_of(files: "Files", name: str) -> int:
    """-1 if there is no such file."""
    try:
        return os.stat(files.path(name))[6]
    except OSError:
        return -1


def read_file(files: "Files", name: str) -> bytes | None:
    """None if there is no such file. Raises OSError if there is one that cannot be read."""
    size = size_of(files, name)
    if size < 0:
        return None
    with open(files.path(name), "rb") as file:
        return file.read(min(size, MOST_BYTES))


def begins_as_history(files: "Files", name: str) -> bool:
    """With the letter, and a version that is no text."""
    try:
        with open(files.path(name), "rb") as file:
            return b"H\0" < file.read(2) < b"H\t"
    except OSError:
        return False


def names_in(files: "Files", folder: str) -> list[str]:
    try:
        return sorted(os.listdir(files.path(folder)))
    except OSError:
        return []


def widened(content: bytes, at: int) -> bytes:
    """Format 1 had the rules in one byte, at that place, and one person, in the first seat."""
    return content[:at] + bytes((content[at] >> 5, content[at] & 31, 0, 1)) + content[at + 1 :]
