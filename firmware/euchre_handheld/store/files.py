"""Writes to the folder of saves."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

STAGING = "saving.tmp"


class NewerVersionError(ValueError):
    """A record was written by a later release."""


class Files:
    def __init__(self, folder: str) -> None:
        self.folder = folder + "/"
        self.notices: list[str] = []  # keys of messages that the player has yet to see
        self.saves = 0  # the sequence number of the last save of the game
        self.spared: list[str] = []  # files that could be neither used nor set aside, and so are never written over
        self._told: list[str] = []
        self.meanwhile: Callable[[], object] = int  # which does nothing
        self.make_folder("")

    def path(self, name: str) -> str:
        """Every use of the flash begins here, and may be slow."""
        self.meanwhile()
        return self.folder + name

    def notify(self, key: str) -> None:
        """Each message is given once until the next power-on."""
        if key not in self._told:
            self._told.append(key)
            self.notices.append(key)

    def make_folder(self, name: str) -> None:
        try:
            os.mkdir(self.path(name).rstrip("/"))
        except OSError:
            pass  # it exists, or the write that follows will fail and say so

    def write(self, name: str, *pieces: bytes, mode: str = "wb") -> bool:
        """They are not joined first, since a heap that is broken up may have no room for that."""
        try:
            self._check(name)
            with open(self.path(name), mode) as file:
                for piece in pieces:
                    file.write(piece)
        except OSError:
            self.notify("cannot-save")
            return False
        return True

    def rename(self, name: str, new_name: str) -> bool:
        try:
            self._check(new_name)
            getattr(os, "replace", os.rename)(self.path(name), self.path(new_name))
        except OSError:
            self.notify("cannot-save")
            return False
        return True

    def remove(self, name: str) -> None:
        try:
            os.remove(self.path(name))
        except OSError:
            self.notify("cannot-save")

    def replace(self, name: str, *pieces: bytes) -> bool:
        """Leaves the old file or the new one, whenever the power goes."""
        return self.write(STAGING, *pieces) and self.rename(STAGING, name)

    def keep(self, name: str, *contents: bytes) -> bool:
        """Replaces a file with a record for each of the contents."""
        from .kinds import seal

        return self.replace(name, *[seal(name, content) for content in contents])

    def _check(self, name: str) -> None:
        if name in self.spared:
            raise OSError(name)
