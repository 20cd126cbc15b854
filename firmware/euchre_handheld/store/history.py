"""The finished hands of recent games: a file a game, a record a hand."""

from struct import pack, unpack

from euchre.game import deal
from euchre.rules import Rules

from .files import seal
from .reading import keep_newest, load, numbered, widened
from .saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from .files import Files
    from .reading import Records
    from .saved_game import SavedGame

GAMES_KEPT = 20
_MOST_HANDS = 64  # of one game; with throw-ins there is no natural limit
_HEADER, _HEADER_SIZE = "<IBHBBBHB3B3B4b", 23


class PastHand:
    def __init__(self, record: bytes) -> None:
        fields = unpack(_HEADER, record[:_HEADER_SIZE])
        self.seed, self.rules = fields[0], Rules.numbered(fields[1], fields[2])
        self.people, self.opponents, self.partner, self.number, self.redeals = fields[3:8]
        self.score_before, self.score = list(fields[8:11]), list(fields[11:14])
        self.maker, self.trump, self.alone, self.tricks = fields[14:]  # so the score sheet need replay nothing
        self.log = record[_HEADER_SIZE:]

    def played(self) -> "Hand":
        """Raises ValueError unless the rules allow its actions."""
        hand = deal(self.rules, self.seed, self.number, self.redeals)
        for entry in self.log:
            hand.apply(entry & ~BY_CHOICE)
        return hand


def record_of(saved: "SavedGame") -> bytes:
    """The game's hand, which is over."""
    game, table = saved.game, saved.game.hand.table
    fields = [game.seed] + list(game.rules.numbers()) + [saved.people, saved.opponents, saved.partner]
    fields += [game.number, game.redeals] + (game.score_before + [0])[:3] + (game.score() + [0])[:3]
    fields += [table.maker, table.trump, table.alone, table.makers_tricks()]
    return pack(_HEADER, *fields) + (saved.scored_log or bytes(saved.log))


def parse_hands(found: "Records") -> list[bytes]:
    """Each record in today's format. They stay bytes, as a game of PastHands would crowd the heap."""
    hands = [widened(content, 4) if version == 1 else content for version, content in found]
    for record in hands:
        if len(record) <= _HEADER_SIZE:
            raise ValueError("too short for a hand")
        Rules.numbered(record[4], record[5] | record[6] << 8)
    return hands


def games(files: "Files") -> list[int]:
    return [int(name) for name in numbered(files, "history") if len(name) == 6]


def records(files: "Files", game: int) -> list[bytes]:
    return load(files, _name(game), b"H", parse_hands) or []


def _name(game: int) -> str:
    return f"history/{game:06d}"


def before(hands: list[bytes], saved: "SavedGame") -> list[bytes]:
    """The records of the deals before the game's present one."""
    present = (saved.game.number, saved.game.redeals)
    return [record for record in hands if unpack(_HEADER, record[:_HEADER_SIZE])[6:8] < present]


def end_with(files: "Files", saved: "SavedGame", record: bytes) -> None:
    """Makes this the record of the game's present deal or, if it is empty, takes that deal out."""
    known = records(files, saved.number)
    earlier = before(known, saved)
    wanted = (earlier + [record])[:_MOST_HANDS] if record else earlier
    if wanted == known:
        return
    files.make_folder("history")
    if earlier == known:
        files.write(_name(saved.number), seal(b"H", record), "ab")
    else:
        files.replace(_name(saved.number), b"".join(seal(b"H", hand) for hand in wanted))


def prune(files: "Files") -> None:
    keep_newest(files, "history", GAMES_KEPT)
