"""The finished hands of recent games: a file a game, a record a hand.

A hand can be lost to damage or a full flash. The numbers of the deals show such a gap, and an empty record shows
one at the end.
"""

from struct import pack, unpack

from euchre.cards import NONE
from euchre.game import Game
from euchre.rules import Rules
from euchre.scoring import is_over, winner

from .kinds import is_number, seal
from .reading import load
from .records import begins_as_history, names_in, widened
from .saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from .files import Files
    from .records import Records
    from .saved_game import SavedGame

GAMES_KEPT = 20
MOST_HANDS = 64  # of one game; with throw-ins there is no natural limit
_STRAY = 900_000
_HEADER, _HEADER_SIZE = "<IBHBBBHB3B3B4b", 23
_MAKER, _NOBODY = 19, 255  # that byte of a record, and its value if the hand was thrown in


class PastHand:
    def __init__(self, record: bytes) -> None:
        fields = unpack(_HEADER, record[:_HEADER_SIZE])
        self.seed, self.rules = fields[0], Rules.numbered(fields[1], fields[2])
        self.people, self.opponents, self.partner, self.number, self.redeals = fields[3:8]
        self.score_before, self.score = list(fields[8:11]), list(fields[11:14])
        self.maker, self.trump, self.alone, self.tricks = fields[14:]  # so the score sheet need replay nothing
        self.deal: int = self.number << 8 | self.redeals  # rises with each deal of a game
        self.log = record[_HEADER_SIZE:]

    def ended_the_game(self) -> bool:
        return is_over(self.rules, self.score[: self.rules.sides], self.number + (self.maker != NONE))

    def winner(self) -> int:
        """The side that won the game with this hand, or NONE."""
        return winner(self.rules, self.score[: self.rules.sides], self.number + (self.maker != NONE))

    def played(self) -> "Hand":
        """Raises ValueError unless the rules allow its actions."""
        hand = Game(self.rules, self.seed, number=self.number, redeals=self.redeals).hand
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


def checked(version: int, content: bytes) -> bytes:
    """A record in today's format. It stays bytes, as a game of PastHands would crowd the heap."""
    record = widened(content, 4) if version == 1 else content
    if len(record) <= _HEADER_SIZE:
        raise ValueError("too short for a hand")
    seats = Rules.numbered(record[4], record[5] | record[6] << 8).seats
    call = record[_MAKER] == _NOBODY or (record[_MAKER] < seats and record[_MAKER + 1] < 4)
    if not (call and 0 < record[7] < 1 << seats and max(record[8], record[9]) < 3):
        raise ValueError("no such hand")
    return record


def parse_history(found: "Records") -> list[bytes]:
    hands = [content and checked(version, content) for version, content in found]
    for (version, _), hand in zip(found, hands):
        if version == 2 and hand and hand[_MAKER] != _NOBODY and hand[-1] & BY_CHOICE:  # the last card is no choice
            raise ValueError("a mistake, which had the same letter")
    return hands


def games(files: "Files") -> list[int]:
    return [int(name) for name in names_in(files, "history") if is_number(name)]


def name_of(game: int) -> str:
    return f"history/{game:06d}"


def stored(files: "Files", game: int) -> list[bytes]:
    """With any empty record."""
    return load(files, name_of(game), parse_history) or []


def records(files: "Files", game: int) -> list[bytes]:
    return [record for record in stored(files, game) if record]


def _deal(record: bytes) -> tuple[int, int]:
    """Its number, and the count of redeals."""
    return record[10] | record[11] << 8, record[12]


def follows(earlier: bytes, later: tuple[int, int]) -> bool:
    """Whether no deal lies between a record's and that one. With no record, whether it is the game's first."""
    number, redeals = _deal(earlier) if earlier else (-1, 0)
    return later in ((number + 1, 0), (number, redeals + 1))


def with_gaps(hands: list[bytes]) -> list[bytes]:
    """The same records, with an empty one wherever hands are missing."""
    marked: list[bytes] = []
    for hand in hands:
        earlier = marked[-1] if marked else b""
        if hand and (earlier or not marked) and not follows(earlier, _deal(hand)):
            marked.append(b"")
        marked.append(hand)
    return marked


def before(hands: list[bytes], saved: "SavedGame") -> list[bytes]:
    """The records of the deals before the game's present one."""
    return [record for record in hands if record and _deal(record) < (saved.game.number, saved.game.redeals)]


def end_with(files: "Files", saved: "SavedGame", record: bytes) -> bool:
    """Makes this the record of the game's present deal, and says whether the file has it.

    An empty one takes that deal out, unless it ended the game: that result stands until there is another.
    """
    name, known, game = name_of(saved.number), stored(files, saved.number), saved.game
    wanted = before(known, saved)
    if record or (wanted and not follows(wanted[-1], (game.number, game.redeals))):
        wanted.append(record)
    if wanted == known or (not record and known and known[-1] and PastHand(known[-1]).ended_the_game()):
        return True
    if len(wanted) > MOST_HANDS:  # the oldest that scored nothing makes way, or else the oldest
        wanted.remove(([hand for hand in wanted[:-1] if hand[_MAKER] == _NOBODY] + wanted)[0])
    files.make_folder("history")
    if known and wanted[:-1] == known:
        return files.write(name, seal(name, record), mode="ab")
    if wanted:
        return files.keep(name, *wanted)
    files.remove(name)
    return True


def free_number(taken: list[int], latest: int) -> int:
    """For a new game. A file that someone has given a very high number must not use up the six digits."""
    number = 1 + max([0] + [game for game in taken + [latest] if game < _STRAY])
    while number in taken or number == latest:
        number += 1
    return number


def prune(files: "Files", present: int) -> None:
    """Someone's own file may have a name like a game's, and then neither counts nor goes."""
    numbers = games(files)
    if len(numbers) > GAMES_KEPT:
        others = [game for game in numbers if game != present and begins_as_history(files, name_of(game))]
        for game in others[: 1 - GAMES_KEPT]:
            if stored(files, game) and name_of(game) not in files.spared:  # reading sets a later release's file aside
                files.remove(name_of(game))
