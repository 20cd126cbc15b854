"""The kinds of stored file, and the frame of their records.

A record is a letter for its kind, the format's version, the length and bytes of its content, and a
CRC-32 of all that.
"""

from binascii import crc32
from struct import pack

VERSION = 3
# The kinds of file that hold records, and their letters. From the third on, a kind is its file's name.
KINDS = (
    "game",
    "history",
    "settings",
    "statistics",
    "rating",
    "mistakes",
    "challenge",
    "challenge-results",
    "puzzle",
    "touch",
)
LETTERS = "GHSTRMACZP"
GAME_FILES = ("game-a", "game-b")


def is_number(text: str) -> bool:
    """Whether it is six digits, as in the names of the history's files."""
    return len(text) == 6 and not text.strip("0123456789")


def kind_of(name: str) -> str:
    """Empty unless that is the name of one of the game's files of records."""
    if name.startswith("history/"):
        return "history" * is_number(name[8:])
    return "game" if name in GAME_FILES else name if name in KINDS[2:] else ""


def seal(name: str, content: bytes) -> bytes:
    """A record for the file of that name."""
    head = pack("<BBH", ord(LETTERS[KINDS.index(kind_of(name))]), VERSION, len(content))
    return b"".join((head, content, pack("<I", crc32(content, crc32(head)))))
