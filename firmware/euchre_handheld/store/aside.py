"""The folder of files that were taken out of use. Each is named by a serial number, its old name, and perhaps a mark.

One with no mark may be whole, as a later release's is, and an UNKNOWN one may be someone's own. Neither is deleted.
"""

from .kinds import is_number, kind_of
from .records import names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files

DAMAGED, REPLACED, UNKNOWN = ".damaged", ".replaced", ".unknown"
MOST_MARKED = 10


def old_name(path: str) -> str:
    """Empty unless the game set that file aside."""
    name, dot, mark = path[13:].partition(".")
    name = name.replace("history-", "history/")
    ours = path.startswith("aside/") and is_number(path[6:12]) and path[12:13] == "-" and kind_of(name)
    return name if ours and dot + mark in ("", DAMAGED, REPLACED, UNKNOWN) else ""


def paths(files: "Files") -> list[str]:
    """Oldest first."""
    return ["aside/" + name for name in names_in(files, "aside") if old_name("aside/" + name)]


def path_for(earlier: list[str], name: str, mark: str) -> str:
    number = int(earlier[-1][6:12]) + 1 if earlier else 1
    return f"aside/{number:06d}-{name.replace('/', '-')}{mark}"


def set_aside(files: "Files", name: str, mark: str, copy: bytes = b"") -> bool:
    """Given a copy, it keeps that and leaves the file."""
    files.make_folder("aside")
    path = path_for(paths(files), name, mark)
    if not (files.replace(path, copy) if copy else files.rename(name, path)):
        return False
    for oldest in [path for path in paths(files) if "." in path and UNKNOWN not in path][:-MOST_MARKED]:
        files.remove(oldest)
    return True
