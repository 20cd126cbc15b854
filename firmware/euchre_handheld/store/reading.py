"""Loads a file for use, whatever state it is in."""

from .records import read_file, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .files import Files
    from .records import Records

    T = TypeVar("T")


def load(files: "Files", name: str, parse: "Callable[[Records], T]") -> "T | None":
    """Parses a file's records. One that cannot be used is set aside, and what is left of it, if anything, is parsed."""
    try:
        data = read_file(files, name)
        return None if data is None else parse(unseal(name, data))
    except (ValueError, IndexError, OSError) as error:
        from .mending import mend

        left = mend(files, name, parse, error)
    return parse(unseal(name, left)) if left else None
