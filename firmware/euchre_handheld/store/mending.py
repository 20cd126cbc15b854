"""Deals with a file that cannot be used: keeps it, saves what is whole in it, and tells the player."""

from .aside import DAMAGED, UNKNOWN, set_aside
from .files import NewerVersionError
from .kinds import kind_of, seal
from .records import begins_as_history, end_of_record, read_file, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .files import Files
    from .records import Records


def mend(files: "Files", name: str, parse: "Callable[[Records], object]", error: Exception) -> bytes:
    """Returns the records that can still be used."""
    kind, data, whole = kind_of(name), b"", b""
    if kind in ("history", "mistakes") and not isinstance(error, (OSError, NewerVersionError)):
        try:
            data = read_file(files, name) or b""
            whole = whole_records(name, data, parse)
        except (OSError, NewerVersionError) as worse:
            error = worse
    fault = "unreadable" if isinstance(error, OSError) else "newer" if isinstance(error, NewerVersionError) else ""
    files.notify(fault or "damaged-" + kind)
    if name in files.spared:
        files.spared.remove(name)
    unknown = kind == "history" and data and not (whole or begins_as_history(files, name))
    if not set_aside(files, name, "" if fault else UNKNOWN if unknown else DAMAGED, whole and data):
        files.spared.append(name)
    elif whole:
        files.replace(name, whole)
    return whole


def whole_records(name: str, data: bytes, parse: "Callable[[Records], object]") -> bytes:
    """If the last is lost, an empty record stands in its place."""
    whole, at, ended = [], 0, 0
    while at < len(data):
        end = end_of_record(data, at)
        if end and _fits(name, data[at:end], parse):
            whole.append(data[at:end])
            ended = end
        at = end or at + 1
    if whole and data[ended:].strip():  # an editor adds a line break, and loses nothing
        whole.append(seal(name, b""))
    return b"".join(whole)


def _fits(name: str, record: bytes, parse: "Callable[[Records], object]") -> bool:
    try:
        parse(unseal(name, record))
    except NewerVersionError:
        raise
    except (ValueError, IndexError):
        return False
    return True
