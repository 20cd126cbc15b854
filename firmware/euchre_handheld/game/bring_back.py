"""Returns whole files from aside/ to use, and keeps what has been played since.

`found` has the path of each, by its old name. Totals and ratings are added together, and a later game gives way
if its number is wanted. Any other file that is in the way goes aside in its turn.
"""

from ..store import history
from ..store.aside import REPLACED, set_aside
from ..store.files import GAME_FILES, kind_of
from ..store.game_file import sequence_of
from ..store.rating import Rating, parse_rating
from ..store.records import read_file, size_of, unseal
from ..store.statistics import Statistics, parse_totals
from . import ledger
from .restoring import load_session, parse_session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files
    from ..store.records import Records
    from .session import Session


def in_the_way(files: "Files", found: dict[str, str]) -> bool:
    """Whether bringing them back would replace anything, or change it."""
    names = list(found) + [name for name in GAME_FILES if "game" in map(kind_of, found)]
    return any(size_of(files, name) >= 0 for name in names)


def bring_back(files: "Files", found: dict[str, str]) -> None:
    def records(name: str) -> "Records":
        return unseal(name, read_file(files, found[name]) or b"")

    saves = sorted((sequence_of(records(name)), name) for name in GAME_FILES if name in found)
    returning, present = parse_session(records(saves[-1][1])) if saves else None, load_session(files)
    if returning and present:
        ledger.record(files, present, True)
    _make_way(files, found, returning, None if returning else present)
    statistics = Statistics(files)
    if returning:
        statistics.close_latest()
    if "statistics" in found:
        earlier = Statistics(files, parse_totals(records("statistics")))
        statistics, other = (earlier, statistics) if returning else (statistics, earlier)  # whose latest game goes on
        statistics.add(other)
    if (returning or "statistics" in found) and statistics.save() and "statistics" in found:
        _retire(files, found["statistics"])
    if "rating" in found:
        rating = Rating(files)
        rating.take_in(parse_rating(records("rating")))
        if rating.save():
            _retire(files, found["rating"])
    for name in GAME_FILES * bool(returning):
        _clear(files, name)
    files.make_folder("history")
    for name, path in found.items():
        if name in GAME_FILES and not returning:
            _retire(files, path)
        elif name not in ("statistics", "rating") and _clear(files, name):
            files.rename(path, name)


def _retire(files: "Files", path: str) -> None:
    files.rename(path, path + REPLACED)


def _clear(files: "Files", name: str) -> bool:
    return size_of(files, name) < 0 or set_aside(files, name, REPLACED)


def _make_way(files: "Files", found: dict[str, str], returning: "Session | None", present: "Session | None") -> None:
    """Gives new numbers to later games that have the returning ones'. `present` is the game that is to go on."""
    wanted = [int(name[8:]) for name in found if kind_of(name) == "history"]
    if returning and returning.number not in wanted:
        hands = history.records(files, returning.number)
        if not hands or history.PastHand(hands[0]).seed != returning.game.seed:
            wanted.append(returning.number)
    taken = history.games(files)
    spare = max(wanted + taken + [present.number if present else 0])
    for number in sorted(wanted):
        in_progress = bool(present and present.number == number)
        spare += in_progress or number in taken
        if number in taken:
            files.rename(history.name_of(number), history.name_of(spare))
        if present and in_progress:
            _renumber(files, present, spare)


def _renumber(files: "Files", session: "Session", number: int) -> None:
    statistics, rating = Statistics(files), Rating(files)
    if statistics.latest[0] == session.number:
        statistics.latest[0] = number
        statistics.save()
    rating.renumber(session.number, session.game.seed, number)
    rating.save()
    session.number = number
    session.save(files)
