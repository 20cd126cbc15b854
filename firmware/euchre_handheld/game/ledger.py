"""Keeps the history, the statistics and the rating in step with the game.

Each entry says how the game stands, and does not add to what was there. So making it again, after
an undo or a power cut, counts nothing twice.
"""

from euchre.cards import LEFT_BOWER, NONE, cards_in, count, power, suit_cards
from euchre.rules import GAME_TYPES
from euchre.table import OVER

from ..store import history
from ..store import statistics as kept
from ..store.rows import row_of
from ..store.statistics import Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from ..store.files import Files
    from .session import Session


def record(files: "Files", session: "Session", given_up: bool = False) -> None:
    """Enters the game's hand if it is over, and takes it out if it has been undone."""
    over = session.game.hand.table.phase == OVER
    written = history.end_with(files, session, history.record_of(session) if over else b"")
    statistics = Statistics(files)
    if count_game(statistics, session):
        written &= statistics.save()
    if given_up and statistics.latest[0] == session.number:
        _move_rating(files, session, statistics.latest[1])
    if given_up or not session.in_progress():
        history.prune(files, session.number)
    session.recorded = over and written


def _move_rating(files: "Files", session: "Session", row: int) -> None:
    """Help may have been taken since the rating last heard of the game."""
    from ..store.rating import Rating

    rating = Rating(files)
    place = rating.place_of(session.number, session.game.seed)
    if place < len(rating):
        game = rating.game(place)
        game.row = row
        rating.put(game)
        rating.save()


def open_game(files: "Files", session: "Session", old: "Session | None") -> None:
    """Numbers the new game. The hands of a game that is given up still count, but the game does not."""
    if old and not (old.finished and old.recorded):
        record(files, old, True)
    session.number = history.free_number(history.games(files), Statistics(files).latest[0])


def drop_game(files: "Files", session: "Session") -> None:
    """Leaves a finished game. If the flash was full at its last hand, it stays saved until it has been entered."""
    if not session.recorded:
        record(files, session)
    if session.recorded:
        from ..store.game_file import write_game

        write_game(files, b"")


def close_hand(session: "Session") -> None:
    """Leaves a hand's result, for the next deal or the end of the game."""
    session.tally = _tally(session)
    if session.in_progress():
        session.next_hand()
    else:
        session.finished = True


def count_game(statistics: Statistics, session: "Session") -> bool:
    """Takes in one person's game as it stands, and says whether that changed anything."""
    if session.shared or session.linked:
        return False
    game = session.game
    if statistics.has_result(session.number) and (session.finished or game.hand.table.phase != OVER):
        return False  # if its last hand has been undone, the result stands until there is another
    over = game.over() and not session.erased
    row = row_of(GAME_TYPES.index(game.rules.game), session.opponents, session.assisted)
    won = over and game.winner() == session.viewer % game.rules.sides
    return statistics.count(session.number, row, _tally(session) + [int(over), int(won)])


def reset_statistics(files: "Files", session: "Session | None") -> None:
    if session:
        count_afresh(files, session)
    statistics = Statistics(files)
    statistics.reset()
    statistics.save()


def count_afresh(files: "Files", session: "Session") -> None:
    """From the game's next hand."""
    session.tally = [0] * len(session.tally)
    session.erased = session.game.hand.table.phase == OVER
    session.save(files)


def _tally(session: "Session") -> list[int]:
    """The game's counts, with those of its hand once that is over."""
    tally = list(session.tally)
    counted = session.finished or session.erased
    if session.game.hand.table.phase == OVER and not (counted or session.shared or session.linked):
        _count_hand(tally, session.game.hand, session.viewer)
    return tally


def _count_hand(tally: list[int], hand: "Hand", seat: int) -> None:
    table = hand.table
    # Luck is measured in the up card's suit: the suit that is made depends on who holds what.
    suit, dealt = table.up_suit, hand.dealt[seat]
    tally[kept.DEALS] += 1
    tally[kept.TRUMPS] += count(dealt & suit_cards(suit, suit))
    tally[kept.BOWERS] += sum(power(card, suit) >= LEFT_BOWER for card in cards_in(dealt))
    tally[kept.BOWERS_UNSEEN] += 2 + table.rules.joker - (power(table.up, suit) >= LEFT_BOWER)
    if table.maker == NONE:
        return
    points, outcome = table.points(), table.outcome()
    euchred, swept = not points[table.maker % table.rules.sides], outcome in ("march", "loner")
    tally[kept.HANDS] += 1
    tally[kept.POINTS] += points.pop(seat % table.rules.sides)
    tally[kept.CONCEDED] += max(points)
    if table.allies(seat, table.maker):
        tally[kept.MARCHES] += swept
    else:
        tally[kept.EUCHRES_INFLICTED] += euchred
        tally[kept.LONERS_STOPPED] += table.alone and not swept
    if table.maker == seat:
        tally[kept.CALLS] += 1
        tally[kept.EUCHRED] += euchred
        tally[kept.LONERS] += table.alone
        tally[kept.LONERS_SWEPT] += outcome == "loner"
