"""Looks among the files that were set aside for those that this release can read, as after a spell on an older one."""

from ..loading import loader
from ..store import aside
from ..store.records import read_file
from .judge import fault_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files


def readable(files: "Files") -> dict[str, str]:
    """The oldest path for each old name, so that a newer one comes back after it. It marks any that is damaged."""
    found: dict[str, str] = {}
    for path in aside.paths(files):
        if "." in path:
            continue
        try:
            fault = fault_of(aside.old_name(path), read_file(files, path) or b"")
        except OSError:
            continue
        loader().let_go()
        if fault == "damaged":
            files.rename(path, path + aside.DAMAGED)
        elif not fault:
            found.setdefault(aside.old_name(path), path)
    return found
