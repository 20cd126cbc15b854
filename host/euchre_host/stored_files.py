"""The files that a handheld stores, and whether it can read them. Its own code is the judge of that."""

import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import euchre_sim  # noqa: F401 (it provides framebuf)
from euchre_handheld.challenge.attempts import load_attempt
from euchre_handheld.challenge.results import Results
from euchre_handheld.game.restoring import load_session
from euchre_handheld.store import history, mistakes
from euchre_handheld.store.files import Files
from euchre_handheld.store.rating import Rating
from euchre_handheld.store.settings import Settings
from euchre_handheld.store.statistics import Statistics

Saves = dict[str, bytes]  # by path inside the folder of saves

# The pattern of each kind's names, and how the handheld loads the file of that name.
_KINDS: dict[str, Callable[[Files, str], object]] = {
    r"game-[ab]": lambda files, _: load_session(files),
    r"settings": lambda files, _: Settings().load(files, {}),
    r"statistics": lambda files, _: Statistics(files),
    r"history/[0-9]{6}": lambda files, name: history.records(files, int(name[-6:])),
    r"rating": lambda files, _: Rating(files),
    r"mistakes": lambda files, _: mistakes.waiting(files),
    r"challenge": lambda files, _: load_attempt(files),
    r"challenge-results": lambda files, _: Results(files),
    r"errors\.log": lambda *_: None,
    r"aside/[0-9]{6}-[\w.-]+": lambda *_: None,
}
OURS = re.compile("|".join(_KINDS))
STAGING = "new"  # a file on its way to being renamed


def unreadable(saves: Saves) -> list[str]:
    """A sentence for each file that the handheld would set aside, or report as damaged."""
    return [f"{name} is {fault}." for name in saves if (fault := _fault(name, saves))]


def _fault(name: str, saves: Saves) -> str | None:
    """Loads a copy with no other save to fall back on. An empty game is damage only beside another, so those come."""
    load = next(load for pattern, load in _KINDS.items() if re.fullmatch(pattern, name))
    with TemporaryDirectory() as folder:
        for copied in [name] if saves[name] else [other for other in saves if not saves[other]]:
            Path(folder, copied).parent.mkdir(exist_ok=True)
            Path(folder, copied).write_bytes(saves[copied])
        files = Files(folder)
        try:
            load(files, name)
        except Exception:  # such as struct.error, which is a ValueError on a board
            return "damaged"
    if "newer" in files.notices:
        return "from a newer version"
    return "damaged" if files.notices else None
