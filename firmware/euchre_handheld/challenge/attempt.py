"""The challenge that is being played, or the last one that was."""

from struct import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files
    from ..store.records import Records

DEALS = 8
_HEADER, _HEADER_SIZE = "<HIBB", 8
_MOST_ATTEMPTS = 0xFFFF  # more, and this is the results' file of format 2
_MOST_POINTS = 4  # of a deal, either way; added to them, so that each is a byte


class Attempt:
    def __init__(self, number: int, serial: int, first: bool) -> None:
        self.number = number
        self.serial = serial  # among all the attempts here, so that the results take it in only once
        self.first = first  # these deals had not been seen before
        self.points: list[int] = []  # the player's and then Expert's, for each deal that has been left
        self.log = bytearray()  # the actions of the deal on the table, with BY_CHOICE

    def deal(self) -> int:
        """The one on the table, from 0. It is DEALS once they are all done."""
        return len(self.points) // 2

    def totals(self) -> tuple[int, int]:
        """The player's and Expert's."""
        own = sum(self.points[2 * deal] for deal in range(self.deal()))
        return own, sum(self.points) - own

    def save(self, files: "Files") -> None:
        head = pack(_HEADER, self.number, self.serial, self.first, self.deal())
        files.keep("challenge", head + bytes(each + _MOST_POINTS for each in self.points) + self.log)


def parse_attempt(records: "Records") -> Attempt:
    content = records[0][1]
    end = _HEADER_SIZE + 2 * content[_HEADER_SIZE - 1]
    number, serial, first, deal = unpack(_HEADER, content[:_HEADER_SIZE])
    if (
        not number
        or serial > _MOST_ATTEMPTS
        or deal > DEALS
        or len(content) < end
        or any(at > 2 * _MOST_POINTS for at in content[_HEADER_SIZE:end])
    ):
        raise ValueError("no such attempt")
    attempt = Attempt(number, serial, bool(first))
    attempt.points = [each - _MOST_POINTS for each in content[_HEADER_SIZE:end]]
    attempt.log = bytearray(content[end:])
    return attempt
