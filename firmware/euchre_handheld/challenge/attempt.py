"""The challenge that is being played, or the last one that was."""

from struct import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files
    from ..store.records import Records

DEALS, FULL_MARKS = 8, 100
_HEADER, _HEADER_SIZE = "<HIBB", 8
_FIRST, _MARKED = 1, 2  # flags
_MOST_ATTEMPTS = 0xFFFF  # more, and this is the results' file of format 2
_MOST_POINTS = 4  # of a deal, either way; added to them, so that each is a byte


class Attempt:
    marked = True  # by its choices. One that release 1.1.0 began goes by its points less Expert's

    def __init__(self, number: int, serial: int, first: bool, day: int = 0) -> None:
        self.number = number
        self.serial = serial  # among all the attempts here, so that the results take it in only once
        self.first = first  # these deals had not been seen before
        self.day = day  # on which it was begun, where there is a calendar
        self.points: list[int] = []  # the player's and then Expert's, for each deal that has been left
        self.lost: list[int] = []  # the marks, in each of those
        self.log = bytearray()  # the actions of the deal on the table, with BY_CHOICE

    def deal(self) -> int:
        """The one on the table, from 0. It is DEALS once they are all done."""
        return len(self.points) // 2

    def result(self) -> int:
        """So far."""
        if self.marked:
            return max(0, FULL_MARKS - sum(self.lost))
        return 2 * sum(self.points[2 * deal] for deal in range(self.deal())) - sum(self.points)

    def save(self, files: "Files") -> None:
        head = pack(_HEADER, self.number, self.serial, self.first * _FIRST | self.marked * _MARKED, self.deal())
        marks = pack("<H", self.day) + bytes(self.lost) if self.marked else b""
        files.keep("challenge", head + bytes(each + _MOST_POINTS for each in self.points) + marks + self.log)


def parse_attempt(records: "Records") -> Attempt:
    content = records[0][1]
    end = _HEADER_SIZE + 2 * content[_HEADER_SIZE - 1]
    number, serial, flags, deal = unpack(_HEADER, content[:_HEADER_SIZE])
    log_at = end + (2 + deal) * bool(flags & _MARKED)
    if (
        not number
        or serial > _MOST_ATTEMPTS
        or deal > DEALS
        or len(content) < log_at
        or any(at > 2 * _MOST_POINTS for at in content[_HEADER_SIZE:end])
    ):
        raise ValueError("no such attempt")
    attempt = Attempt(number, serial, bool(flags & _FIRST), int.from_bytes(content[end:log_at][:2], "little"))
    attempt.points = [each - _MOST_POINTS for each in content[_HEADER_SIZE:end]]
    attempt.marked, attempt.lost = bool(flags & _MARKED), list(content[end + 2 : log_at])
    attempt.log = bytearray(content[log_at:])
    return attempt
