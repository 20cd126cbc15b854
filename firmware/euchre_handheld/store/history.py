"""The finished hands of recent games: a file a game, a record a hand."""

from struct import pack, unpack

from .files import seal
from .reading import keep_newest, load, numbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.session import Session
    from .files import Files

GAMES_KEPT = 20
_MOST_HANDS = 64  # of one game; with throw-ins there is no natural limit
_HEADER, _HEADER_SIZE = "<IBBBHB3B3B4b", 20


class PastHand:
    def __init__(self, record: bytes) -> None:
        if len(record) <= _HEADER_SIZE:
            raise ValueError("too short for a hand")
        fields = unpack(_HEADER, record[:_HEADER_SIZE])
        self.seed, self.rules, self.opponents, self.partner, self.number, self.redeals = fields[:6]
        self.score_before, self.score = list(fields[6:9]), list(fields[9:12])
        self.maker, self.trump, self.alone, self.tricks = fields[12:]  # so the score sheet need replay nothing
        self.log = record[_HEADER_SIZE:]


def record_of(session: "Session") -> bytes:
    """The game's hand, which is over."""
    game, table = session.game, session.game.hand.table
    fields = [game.seed, game.rules.pack(), session.opponents, session.partner, game.number, game.redeals]
    fields += (game.score_before + [0])[:3] + (game.score() + [0])[:3]
    fields += [table.maker, table.trump, table.alone, table.makers_tricks()]
    return pack(_HEADER, *fields) + (session.scored_log or bytes(session.log))


def games(files: "Files") -> list[int]:
    return [int(name) for name in numbered(files, "history") if len(name) == 6]


def records(files: "Files", game: int) -> list[bytes]:
    return load(files, f"history/{game:06d}", b"H", _whole_hands) or []


def _whole_hands(found: list[bytes]) -> list[bytes]:
    for record in found:
        PastHand(record)
    return found


def before(hands: list[bytes], number: int, redeals: int) -> list[bytes]:
    """The records of the deals before that one."""
    return [record for record in hands if unpack(_HEADER, record[:_HEADER_SIZE])[4:6] < (number, redeals)]


def add(files: "Files", game: int, record: bytes) -> None:
    """A hand that is already there, because the power went before the game moved on, is replaced."""
    name, known = f"history/{game:06d}", records(files, game)
    new = PastHand(record)
    earlier = before(known, new.number, new.redeals)
    files.make_folder("history")
    if len(earlier) < len(known):
        files.replace(name, b"".join(seal(b"H", old) for old in earlier + [record]))
    elif len(known) < _MOST_HANDS:
        files.write(name, seal(b"H", record), "ab")


def prune(files: "Files") -> None:
    keep_newest(files, "history", GAMES_KEPT)
