"""Totals by game type, opponents' level, and whether undo or hints were used.

The latest game is kept apart from the totals until another follows it. Counting it again, after a
power cut, then replaces it and adds nothing.
"""

from struct import pack, unpack_from

from euchre.cards import LEFT_BOWER, cards_in, count, power, suit_cards
from euchre.rules import GAME_TYPES

from .files import seal
from .reading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from ..game.session import Session
    from .files import Files

# A session's tally has the first eleven. BOWERS_UNSEEN sums the bowers that were not the up card.
DEALS, HANDS, POINTS, CONCEDED, CALLS, EUCHRED, LONERS, LONERS_SWEPT, TRUMPS, BOWERS, BOWERS_UNSEEN = range(11)
GAMES, WINS, STREAK, BEST_STREAK = range(11, 15)
_ROW, _ROW_SIZE = "<B15I", 61
_LATEST, _LATEST_SIZE = "<IB13H", 31


def tally_hand(tally: list[int], hand: "Hand") -> None:
    table = hand.table
    # Luck is measured in the up card's suit: the suit that is made depends on who holds what.
    suit, dealt = table.up_suit, hand.dealt[0]
    tally[DEALS] += 1
    tally[TRUMPS] += count(dealt & suit_cards(suit, suit))
    tally[BOWERS] += sum(power(card, suit) >= LEFT_BOWER for card in cards_in(dealt))
    tally[BOWERS_UNSEEN] += 2 + table.rules.joker - (power(table.up, suit) >= LEFT_BOWER)
    if table.maker < 0:
        return
    points = table.points()
    tally[HANDS] += 1
    tally[POINTS] += points[0]
    tally[CONCEDED] += max(points[1:])
    if table.maker == 0:
        tally[CALLS] += 1
        tally[EUCHRED] += not points[0]
        tally[LONERS] += table.alone
        tally[LONERS_SWEPT] += points[0] == 4


def row_of(game: int, level: int, assisted: int) -> int:
    return (game * 3 + level) * 2 + assisted


def _parse_totals(records: list[bytes]) -> tuple[list[int], dict[int, bytes]]:
    content = records[0]
    if len(content) % _ROW_SIZE != _LATEST_SIZE:
        raise ValueError("wrong size")
    rows = {content[at]: content[at : at + _ROW_SIZE] for at in range(_LATEST_SIZE, len(content), _ROW_SIZE)}
    return list(unpack_from(_LATEST, content)), rows


class Statistics:
    def __init__(self, files: "Files") -> None:
        """`latest` is that game's number, its row and its counts. Only rows that have been played are kept."""
        self._files = files
        self.latest, self._rows = load(files, "statistics", b"T", _parse_totals) or ([0] * 15, {})

    def count(self, session: "Session") -> None:
        """Takes in a game as it stands, finished or not."""
        number, row = self.latest[:2]
        if session.number != number and any(self.latest[2:]):
            self._rows[row] = pack(_ROW, row, *self.totals(row))
        game = session.game
        row = row_of(GAME_TYPES.index(game.rules.game), session.opponents, session.assisted)
        won = session.finished and game.winner() == 0
        self.latest = [session.number, row] + session.tally + [int(session.finished), int(won)]

    def totals(self, row: int) -> list[int]:
        totals = list(unpack_from(_ROW, self._rows.get(row) or bytes(_ROW_SIZE))[1:])
        if row == self.latest[1]:
            counts = self.latest[2:]
            for at, amount in enumerate(counts):
                totals[at] += amount
            if counts[GAMES]:
                totals[STREAK] = totals[STREAK] + 1 if counts[WINS] else 0
                totals[BEST_STREAK] = max(totals[STREAK], totals[BEST_STREAK])
        return totals

    def reset(self) -> None:
        self.latest[2:] = [0] * (WINS + 1)
        self._rows = {}

    def save(self) -> None:
        parts = [pack(_LATEST, *self.latest)] + sorted(self._rows.values())
        self._files.replace("statistics", seal(b"T", b"".join(parts)))
