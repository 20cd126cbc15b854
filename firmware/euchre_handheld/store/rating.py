"""What the player gave up in recent games, by Expert's grades. Costs are in POINT to a point.

A game's last graded hand is kept apart from those before it, since it alone can still be undone.
"""

from binascii import crc32
from struct import pack, unpack_from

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


def added(marks: list[int], more: list[int]) -> list[int]:
    return [marks[at] + more[at] for at in range(WORST)] + (more if more[WORST] > marks[WORST] else marks)[WORST:]


def check_of(record: bytes) -> int:
    return crc32(record) >> 2


class RatedGame:
    def __init__(self, number: int, seed: int, row: int) -> None:
        self.number, self.seed = number, seed
        self.row = row  # of the statistics
        self.settled = 0  # another game has followed it, and all of its hands are graded
        self.deal, self.check = -1, 0  # of the last hand graded, and a checksum of its record
        self.earlier = self.last = [0] * MARKS_SIZE

    def marks(self) -> list[int]:
        return added(self.earlier, self.last)


def parse_rating(records: "Records") -> bytes:
    version, content = records[0]
    if version == 1 or len(content) % _GAME_SIZE:  # format 1 had no rating
        raise ValueError("wrong size")
    return content


class Rating:
    """The games, oldest first. They stay bytes until they are asked for."""

    def __init__(self, files: "Files") -> None:
        self._files = files
        self._games = self._stored = load(files, "rating", parse_rating) or b""

    def __len__(self) -> int:
        return len(self._games) // _GAME_SIZE

    def game(self, place: int) -> RatedGame:
        fields = unpack_from(_GAME, self._games, place * _GAME_SIZE)
        game = RatedGame(*fields[:3])
        game.settled, game.deal, game.check = fields[3:6]
        game.earlier, game.last = list(fields[6:-MARKS_SIZE]), list(fields[-MARKS_SIZE:])
        return game

    def place_of(self, number: int, seed: int) -> int:
        """The place after the last, if that game is not here."""
        name = pack("<II", number, seed)
        for place in range(len(self) - 1, -1, -1):
            if self._games.startswith(name, place * _GAME_SIZE):
                return place
        return len(self)

    def put(self, game: RatedGame) -> None:
        at, games = self.place_of(game.number, game.seed) * _GAME_SIZE, self._games
        fields = [game.number, game.seed, game.row, game.settled, game.deal, game.check] + game.earlier + game.last
        oldest = _GAME_SIZE if at == GAMES_KEPT * _GAME_SIZE else 0
        self._games = games[oldest:at] + pack(_GAME, *fields) + games[at + _GAME_SIZE :]

    def remove(self, place: int) -> None:
        self._games = self._games[: place * _GAME_SIZE] + self._games[(place + 1) * _GAME_SIZE :]

    def move(self, number: int, seed: int, row: int) -> None:
        """Puts a game, if it is here, in another row of the statistics."""
        place = self.place_of(number, seed)
        if place < len(self):
            game = self.game(place)
            game.row = row
            self.put(game)

    def renumber(self, number: int, seed: int, new_number: int) -> None:
        self._games = self._games.replace(pack("<II", number, seed), pack("<II", new_number, seed))

    def take_in(self, earlier: bytes) -> None:
        """Puts the games of another file before these."""
        later, self._games = [self.game(place) for place in range(len(self))], earlier
        for game in later:
            self.put(game)

    def clear(self) -> None:
        self._games = b""

    def save(self) -> bool:
        """Writes only a change. Says whether the file now has it."""
        if self._games != self._stored and self._files.keep("rating", self._games):
            self._stored = self._games
        return self._games == self._stored

    def recent(self, rows: list[int]) -> list[tuple[int, int]]:
        """What was given up, and in how many hands, in each game that is in those rows of the statistics."""
        marks = [game.marks() for game in map(self.game, range(len(self))) if game.row in rows]
        return [(each[IN_BIDDING] + each[IN_PLAY], each[HANDS]) for each in marks if each[HANDS]]
