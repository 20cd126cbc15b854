"""Says which games the rating is of. Only one person's own games count."""

from euchre.rules import GAME_TYPES

from ..store import history
from ..store.rating import HANDS, RatedGame, Rating, check_of
from ..store.rows import row_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from ..store.files import Files


def enter(files: "Files", session: "Session") -> None:
    """Notes what the history does not: that the game counts, and whether it had help. Its hands are graded later."""
    if session.shared or session.linked:
        return
    rating, new = Rating(files), _entry(session)
    place = rating.place_of(new.number, new.seed)
    game = rating.game(place) if place < len(rating) else new
    game.row, game.settled = new.row, 0
    rating.remove(place)  # it goes last, even if it has been brought back from before other games
    rating.put(game)
    rating.save()


def reset(files: "Files", session: "Session | None") -> None:
    """The game in progress goes on being rated, from its next hand."""
    rating = Rating(files)
    rating.clear()
    if session and not (session.shared or session.linked) and (hands := history.records(files, session.number)):
        game = _entry(session)
        game.deal, game.check = history.PastHand(hands[-1]).deal, check_of(hands[-1])
        rating.put(game)
    rating.save()


def marks_of_game(files: "Files", number: int, hands: list[bytes]) -> list[int]:
    """Empty unless the rating has just these hands of it."""
    rating = Rating(files)
    place = rating.place_of(number, history.PastHand(hands[0]).seed)
    if place == len(rating):
        return []
    game = rating.game(place)
    return game.marks() if game.marks()[HANDS] == len(hands) and game.check == check_of(hands[-1]) else []


def _entry(session: "Session") -> RatedGame:
    row = row_of(GAME_TYPES.index(session.game.rules.game), session.opponents, session.assisted)
    return RatedGame(session.number, session.game.seed, row)
