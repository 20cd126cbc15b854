"""Returns whole files from aside/ to use, and keeps what has been played since.

`found` has the path of each, by its old name. What builds up over time is joined, and a later game gives way
if its number is wanted. Any other file that is in the way goes aside in its turn.
"""

from ..routes import part
from ..store import history, mistakes
from ..store.aside import REPLACED, set_aside
from ..store.files import STAGING
from ..store.game_file import sequence_of
from ..store.kinds import GAME_FILES, kind_of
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

_JOINED = ("statistics", "rating", "mistakes", "challenge-results")
_ROOM_TO_JOIN = 4000  # bytes, which is more than any of them has


def in_the_way(files: "Files", found: dict[str, str]) -> bool:
    """Whether bringing them back would replace anything, or change it."""
    names = list(found) + [name for name in GAME_FILES if "game" in map(kind_of, found)]
    return any(size_of(files, name) >= 0 for name in names)


def bring_back(files: "Files", found: dict[str, str]) -> None:
    """On a full flash it does nothing, so that they are offered again."""

    def records(name: str) -> "Records":
        return unseal(name, read_file(files, found[name]) or b"")

    if not files.write(STAGING, bytes(_ROOM_TO_JOIN)):
        return
    files.remove(STAGING)
    saves = sorted((sequence_of(records(name)), name) for name in GAME_FILES if name in found)
    returning, present = parse_session(records(saves[-1][1])) if saves else None, load_session(files)
    if returning and present:
        ledger.record(files, present, True)
    _make_way(files, found, returning, None if returning else present)
    for name in _JOINED:
        if name in found and _join(files, name, records(name), bool(returning), "challenge" in found):
            _retire(files, found[name])
    for name in GAME_FILES * bool(returning):
        _clear(files, name)
    files.make_folder("history")
    for name, path in found.items():
        if name in GAME_FILES and not returning:
            _retire(files, path)
        elif name not in _JOINED and _clear(files, name):
            files.rename(path, name)
    if returning and "statistics" not in found:
        _count_on(files, bool(present))


def _join(files: "Files", name: str, earlier: "Records", with_game: bool, with_challenge: bool) -> bool:
    if name == "statistics":
        own, other = Statistics(files), Statistics(files, parse_totals(earlier))
        if with_game:  # it is their latest game that goes on
            own, other = other, own
        own.add(other)
        return own.save()
    if name == "rating":
        rating = Rating(files)
        rating.take_in(parse_rating(earlier))
        return rating.save()
    if name == "mistakes":
        return mistakes.add(files, mistakes.parse_mistakes(earlier))
    return bool(part("join-results")(files, earlier, with_challenge))


def _count_on(files: "Files", replaced_another: bool) -> None:
    """For a game that comes back to statistics that never left. If another game has followed, its hands are in them."""
    statistics, session = Statistics(files), load_session(files)
    if session and (replaced_another or statistics.latest[0] != session.number or _others(statistics, session)):
        statistics.close_latest()
        statistics.save()
        ledger.count_afresh(files, session)


def _others(statistics: Statistics, session: "Session") -> bool:
    """Whether the latest counts are of a game that had the same number, and has ended."""
    return statistics.has_result(session.number) and not any(session.tally)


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
    used = wanted + taken + [present.number if present else 0]
    for number in sorted(wanted):
        in_progress = bool(present and present.number == number)
        spare = history.free_number(used, 0)
        used += [spare] * (in_progress or number in taken)
        if number in taken:
            if hands := history.records(files, number):
                _renumber_rating(files, number, history.PastHand(hands[0]).seed, spare)
            files.rename(history.name_of(number), history.name_of(spare))
        if present and in_progress:
            _renumber(files, present, spare)


def _renumber_rating(files: "Files", number: int, seed: int, new_number: int) -> None:
    rating = Rating(files)
    rating.renumber(number, seed, new_number)
    rating.save()


def _renumber(files: "Files", session: "Session", number: int) -> None:
    statistics = Statistics(files)
    if statistics.latest[0] == session.number:
        statistics.latest[0] = number
        statistics.save()
    _renumber_rating(files, session.number, session.game.seed, number)
    session.number = number
    session.save(files)
