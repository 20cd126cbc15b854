"""What the player gave up in recent games, by Expert's grades. Costs are in POINT to a point.

A game's last graded hand is kept apart from those before it, since it alone can still be undone.
"""

from binascii import crc32
from struct import pack, unpack_from

from euchre.coach.habit_numbers import HABITS

from .reading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files
    from .records import Records

# Marks are a list of these, for a hand or for several. The worst choice is known by its deal and its place in the log.
HANDS, IN_BIDDING, IN_PLAY, MISTAKES, WORST, WORST_DEAL, WORST_AT = range(7)
MARKS_SIZE = 7
GAMES_KEPT = 30
_GAME, _GAME_SIZE = "<IIBBiI" + "BIIHHIB" * 2, 54
# A second record has the latest games' habits: the number and seed, then for the earlier hands and for the last, a
# byte for each habit's cost in HABIT_UNIT, and one for the count of hands.
_HABITS_SIZE, _HABIT_GAMES = 8 + 2 * (HABITS + 1), 10


def added(marks: list[int], more: list[int]) -> list[int]:
    return [marks[at] + more[at] for at in range(WORST)] + (more if more[WORST] > marks[WORST] else marks)[WORST:]


def check_of(record: bytes) -> int:
    return crc32(record) >> 2


def _find(entries: bytes, size: int, number: int, seed: int) -> int:
    """Where that game's entry starts, or else the end. Small numbers may also turn up within an entry."""
    name = pack("<II", number, seed)
    for at in range(len(entries) - size, -1, -size):
        if entries.startswith(name, at):
            return at
    return len(entries)


class RatedGame:
    def __init__(self, number: int, seed: int, row: int) -> None:
        self.number, self.seed = number, seed
        self.row = row  # of the statistics
        self.settled = 0  # another game has followed it, and all of its hands are graded
        self.deal, self.check = -1, 0  # of the last hand graded, and a checksum of its record
        self.earlier = self.last = [0] * MARKS_SIZE
        self.habits = self.last_habits = [0] * (HABITS + 1)

    def habit_totals(self) -> list[int]:
        return [min(255, sum(pair)) for pair in zip(self.habits, self.last_habits)]

    def marks(self) -> list[int]:
        return added(self.earlier, self.last)


def parse_rating(records: "Records") -> tuple[bytes, bytes]:
    (version, content), habits = records[0], records[1][1] if len(records) > 1 else b""
    if version == 1 or len(content) % _GAME_SIZE or len(habits) % _HABITS_SIZE:  # format 1 had no rating
        raise ValueError("wrong size")
    return content, habits


class Rating:
    """The games, oldest first. They stay bytes until they are asked for."""

    def __init__(self, files: "Files") -> None:
        self._files = files
        self._games, self._habits = self._stored = load(files, "rating", parse_rating) or (b"", b"")

    def __len__(self) -> int:
        return len(self._games) // _GAME_SIZE

    def game(self, place: int) -> RatedGame:
        fields = unpack_from(_GAME, self._games, place * _GAME_SIZE)
        game = RatedGame(*fields[:3])
        game.settled, game.deal, game.check = fields[3:6]
        game.earlier, game.last = list(fields[6:-MARKS_SIZE]), list(fields[-MARKS_SIZE:])
        at = _find(self._habits, _HABITS_SIZE, *fields[:2])
        if at < len(self._habits):
            habits = list(self._habits[at + 8 : at + _HABITS_SIZE])
            game.habits, game.last_habits = habits[: HABITS + 1], habits[HABITS + 1 :]
        return game

    def place_of(self, number: int, seed: int) -> int:
        """The place after the last, if that game is not here."""
        return _find(self._games, _GAME_SIZE, number, seed) // _GAME_SIZE

    def put(self, game: RatedGame) -> None:
        at, games = self.place_of(game.number, game.seed) * _GAME_SIZE, self._games
        fields = [game.number, game.seed, game.row, game.settled, game.deal, game.check] + game.earlier + game.last
        oldest = _GAME_SIZE if at == GAMES_KEPT * _GAME_SIZE else 0
        self._games = games[oldest:at] + pack(_GAME, *fields) + games[at + _GAME_SIZE :]
        entry, habits = pack("<II", game.number, game.seed) + bytes(game.habits + game.last_habits), self._habits
        at = _find(habits, _HABITS_SIZE, game.number, game.seed)
        if at < len(habits):
            self._habits = habits[:at] + entry + habits[at + _HABITS_SIZE :]
        elif any(entry[8:]):
            self._habits = (habits + entry)[-_HABIT_GAMES * _HABITS_SIZE :]

    def remove(self, place: int) -> None:
        self._games = self._games[: place * _GAME_SIZE] + self._games[(place + 1) * _GAME_SIZE :]

    def renumber(self, number: int, seed: int, new_number: int) -> None:
        both = []
        for entries, size in ((self._games, _GAME_SIZE), (self._habits, _HABITS_SIZE)):
            at = _find(entries, size, number, seed)
            both.append(entries[:at] + pack("<I", new_number) * (at < len(entries)) + entries[at + 4 :])
        self._games, self._habits = both

    def take_in(self, earlier: tuple[bytes, bytes]) -> None:
        """Puts the games of another file before these."""
        later, (self._games, self._habits) = [self.game(place) for place in range(len(self))], earlier
        for game in later:
            self.put(game)

    def clear(self) -> None:
        self._games = self._habits = b""

    def save(self) -> bool:
        """Writes only a change. Says whether the file now has it."""
        records = self._games, self._habits
        if records != self._stored and self._files.keep("rating", *records):
            self._stored = records
        return records == self._stored
