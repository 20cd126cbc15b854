"""Writes records to the folder of saves.

A record is a letter for its kind, the format's version, the length and bytes of its content, and a
CRC-32 of all that.
"""

import os
from binascii import crc32
from struct import pack

VERSION = 2


class NewerVersionError(ValueError):
    """A record was written by a later release."""


def seal(kind: bytes, content: bytes) -> bytes:
    head = kind + pack("<BH", VERSION, len(content))
    return b"".join((head, content, pack("<I", crc32(content, crc32(head)))))


class Files:
    def __init__(self, folder: str) -> None:
        self.folder = folder + "/"
        self.notices: list[str] = []  # keys of messages that the player has yet to see
        self.saves = 0  # the sequence number of the last save of the game
        self._told: list[str] = []
        self.make_folder("")

    def notify(self, key: str) -> None:
        """Each message is given once until the next power-on."""
        if key not in self._told:
            self._told.append(key)
            self.notices.append(key)

    def make_folder(self, name: str) -> None:
        try:
            os.mkdir((self.folder + name).rstrip("/"))
        except OSError:
            pass  # it exists, or the write that follows will fail and say so

    def write(self, name: str, data: bytes, mode: str = "wb") -> bool:
        try:
            with open(self.folder + name, mode) as file:
                file.write(data)
        except OSError:
            self.notify("cannot-save")
            return False
        return True

    def replace(self, name: str, data: bytes) -> None:
        """Leaves the old file or the new one, whenever the power goes."""
        if self.write("new", data):
            try:
                getattr(os, "replace", os.rename)(self.folder + "new", self.folder + name)
            except OSError:
                self.notify("cannot-save")
