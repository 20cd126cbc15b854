"""What a backup holds, and what restoring one comes to. The commands and the page share it, so they cannot differ."""

from euchre_handheld.boot.judge import fault_of
from euchre_handheld.store import aside, crashlog
from euchre_handheld.store.files import STAGING
from euchre_handheld.store.kinds import GAME_FILES, is_number, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Saves = dict[str, bytes]  # by path inside the folder of saves

MOST_BYTES, MOST_FILES = 5_000_000, 1000
LOCK_FILE = ".lock"
_PASSED_OVER = (STAGING, "new", "touch")  # "new" is what releases 1.0.0 and 1.1.0 wrote before a rename
# A board's backup also has these. They suit that board alone, and the first says which it was.
BOARD_ID, WIRING, RECORD, TOUCH = BOARD_FILES = ("board/id", "board/board.json", "board/asked.json", "board/touch")
# What file managers add, and what lies beside the saves in the simulator's folder.
_CLUTTER = ("__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".directory", LOCK_FILE)


class NotABackupError(ValueError):
    """Its arguments are the reason ("foreign", "second-set", "too-large" or "empty") and the entry at fault."""


def is_save(name: str) -> bool:
    """Whatever any release set aside counts, so that a backup loses none of it."""
    if name.startswith("aside/"):
        plain = all(each.isalpha() or each.isdigit() or each in "._-" for each in name[6:])
        return is_number(name[6:12]) and name[12:13] == "-" and plain and 13 < len(name) < 80
    return name == crashlog.NAME or kind_of(name) not in ("", "touch")


def _is_clutter(part: str) -> bool:
    part = part.lower()
    return part in _CLUTTER or part.startswith("._") or (part.startswith("replaced-") and part.endswith(".zip"))


def names_of(entries: "Iterable[tuple[str, int]]") -> dict[str, str]:
    """From each entry's path and size, the paths by their names as saves. They may all lie in any one folder."""
    paths: dict[str, str] = {}
    top, total = None, 0
    for path, size in entries:
        parts = [part for part in path.replace("\\", "/").split("/") if part != "."]
        if any(_is_clutter(part) for part in parts):
            continue
        names = ["/".join(parts[-depth:]) for depth in (2, 1)]
        names = [name for name in names if is_save(name) or name in BOARD_FILES + _PASSED_OVER]
        if not names or ".." in parts or "" in parts:
            raise NotABackupError("foreign", path)
        name, folder = names[0], parts[: -1 - names[0].count("/")]
        if name in paths or top not in (None, folder):
            raise NotABackupError("second-set", path)
        top, total, paths[name] = folder, total + size, path
        if total > MOST_BYTES or len(paths) > MOST_FILES:
            raise NotABackupError("too-large", path)
    if not any(is_save(name) for name in paths):
        raise NotABackupError("empty", "")
    return {name: path for name, path in paths.items() if name not in _PASSED_OVER}


def faults(saves: "Saves") -> list[tuple[str, str]]:
    """Each file that the handheld would set aside, with "damaged" or "newer"."""
    found = []
    for name in sorted(saves):
        interrupted = name in GAME_FILES and not saves[name] and not all(saves.get(each) == b"" for each in GAME_FILES)
        if kind_of(name) and not interrupted and (fault := fault_of(name, saves[name])):
            found.append((name, fault))
    return found


def refusals(saves: "Saves") -> list[tuple[str, str]]:
    """The faults that stop a restore. Release 1.1.0 emptied `mistakes` when the last was put right."""
    return [(name, fault) for name, fault in faults(saves) if name != "mistakes" or saves[name]]


def restored(present: "Saves", backup: "Saves") -> "Saves":
    """The folder of saves after a restore. An empty list of mistakes replaces nothing.

    A later release's file is never deleted, so those that were present stay, set aside.
    """
    saves = {name: data for name, data in backup.items() if is_save(name)}
    if saves.get("mistakes") == b"":
        del saves["mistakes"]
        if "mistakes" in present:
            saves["mistakes"] = present["mistakes"]
    for path, data in sorted(present.items()):
        name = path if kind_of(path) else aside.old_name(path)
        if name and fault_of(name, data) == "newer" and data not in saves.values():
            saves[aside.path_for(sorted(other for other in saves if other.startswith("aside/")), name, "")] = data
    return saves
