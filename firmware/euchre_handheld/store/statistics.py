"""Totals by game type, opponents' level, and whether undo or hints were used.

The latest game is kept apart from the totals until another follows it. Counting it again, after a
power cut or an undo, then replaces it and adds nothing.
"""

from struct import pack, unpack_from

from .reading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files
    from .records import Records

# A game's tally has those before GAMES. BOWERS_UNSEEN sums the bowers that were not the up card.
DEALS, HANDS, POINTS, CONCEDED, CALLS, EUCHRED, LONERS, LONERS_SWEPT, TRUMPS, BOWERS, BOWERS_UNSEEN = range(11)
EUCHRES_INFLICTED, MARCHES, LONERS_STOPPED, GAMES, WINS, STREAK, BEST_STREAK = range(11, 18)
_ROW, _ROW_SIZE = "<B18I", 73
_LATEST, _LATEST_SIZE = "<IB16H", 37


def _from_format_1(content: bytes) -> bytes:
    """It lacked the three counts before GAMES."""
    rows = [content[at : at + 45] + bytes(12) + content[at + 45 : at + 61] for at in range(31, len(content), 61)]
    return content[:27] + bytes(6) + content[27:31] + b"".join(rows)


def parse_totals(records: "Records") -> tuple[list[int], dict[int, bytes]]:
    version, content = records[0]
    if version == 1:
        content = _from_format_1(content)
    if len(content) % _ROW_SIZE != _LATEST_SIZE:
        raise ValueError("wrong size")
    rows = {content[at]: content[at : at + _ROW_SIZE] for at in range(_LATEST_SIZE, len(content), _ROW_SIZE)}
    return list(unpack_from(_LATEST, content)), rows


class Statistics:
    def __init__(self, files: "Files", parsed: tuple[list[int], dict[int, bytes]] | None = None) -> None:
        """`latest` is that game's number, its row and its counts. Only rows that have been played are kept."""
        self._files = files
        self.latest, self._rows = parsed or load(files, "statistics", parse_totals) or ([0] * (WINS + 3), {})

    def count(self, game: int, row: int, counts: list[int]) -> bool:
        """Takes in a game's counts, up to WINS, and says whether that changed anything."""
        old = list(self.latest)
        if game != old[0]:
            self.close_latest()
        elif old[2 + GAMES] > old[2 + WINS] and old[1] in self._rows:  # a loss ends a streak, even if it is undone
            totals = self._stored(old[1])
            totals[STREAK] = 0
            self._put(old[1], totals)
        self.latest = [game, row] + counts
        return self.latest != old

    def has_result(self, game: int) -> bool:
        return self.latest[0] == game and self.latest[2 + GAMES] > 0

    def close_latest(self) -> None:
        """Moves its counts to the totals."""
        if any(self.latest[2:]):
            self._put(self.latest[1], self.totals(self.latest[1]))
            self.latest[2:] = [0] * (WINS + 1)

    def add(self, other: "Statistics") -> None:
        """Takes in the totals of other games."""
        other.close_latest()
        for row in other._rows:
            own, more = self._stored(row), other.totals(row)
            streaks = [(own if own[GAMES] else more)[STREAK], max(own[BEST_STREAK], more[BEST_STREAK])]
            self._put(row, [own[at] + more[at] for at in range(STREAK)] + streaks)

    def _stored(self, row: int) -> list[int]:
        return list(unpack_from(_ROW, self._rows.get(row) or bytes(_ROW_SIZE))[1:])

    def _put(self, row: int, totals: list[int]) -> None:
        self._rows[row] = pack(_ROW, row, *totals)

    def totals(self, row: int) -> list[int]:
        totals = self._stored(row)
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

    def save(self) -> bool:
        parts = [pack(_LATEST, *self.latest)] + sorted(self._rows.values())
        return self._files.keep("statistics", b"".join(parts))
