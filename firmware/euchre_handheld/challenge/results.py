"""The results of past challenges, and the streaks.

A result is marks out of 100, in an entry whose number has MARKED added. Any other is from release 1.1.0, and is the
player's points less Expert's. A number may have one of each.
"""

from struct import pack, unpack_from

from ..store.reading import load
from .attempt import DEALS, FULL_MARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files
    from ..store.records import Records
    from .attempt import Attempt

LAST_NUMBER, MARKED = 9999, 1 << 15
GIVEN_UP = -128  # in place of a result
MOST_KEPT, _BEST_KEPT = 100, 10
_HEADER, _HEADER_SIZE = "<I5H", 14
_ENTRY, _ENTRY_SIZE = "<Hbb", 4


def parse_results(records: "Records") -> tuple[tuple[int, ...], bytes, bytes]:
    """The header, the entries, and a bit for each number whose entry has made way for newer ones."""
    content = records[0][1]
    if len(content) < _HEADER_SIZE or (len(content) - _HEADER_SIZE) % _ENTRY_SIZE:
        raise ValueError("wrong size")
    header = unpack_from(_HEADER, content)
    if not 0 < header[1] <= LAST_NUMBER:
        raise ValueError("no such challenge")
    return header, content[_HEADER_SIZE:], records[1][1] if len(records) > 1 else b""


class Results:
    """The streak counts first tries in a row that did as well as Expert. `days` is the run that ends on `day`."""

    def __init__(self, files: "Files", records: "Records | None" = None) -> None:
        self._files = files
        stored = parse_results(records) if records else load(files, "challenge-results", parse_results)
        header, self._entries, self._dropped = stored or ((0, 1, 0, 0, 0, 0), b"", b"")
        self.serial, self.next, self.streak, self.best_streak, self.day, self.days = header

    def __len__(self) -> int:
        return len(self._entries) // _ENTRY_SIZE

    def entry(self, at: int) -> tuple[int, ...]:
        """A number, its first result and its best. The one played last is last."""
        return unpack_from(_ENTRY, self._entries, at * _ENTRY_SIZE)

    def ranked(self) -> list[int]:
        """The entries' places, marks before points, from the best down. Of equals, the newer comes first."""
        keys = [(self.entry(at)[0] & MARKED) + self.entry(at)[2] << 8 | at for at in range(len(self))]
        return [key & 255 for key in sorted(keys, reverse=True)]

    def _find(self, number: int) -> int:
        for at in range(len(self)):
            if self.entry(at)[0] == number:
                return at
        return -1

    def best(self, number: int) -> int:
        at = self._find(number)
        return GIVEN_UP if at < 0 else self.entry(at)[2]

    def tried(self, number: int) -> bool:
        dropped = number >> 3 < len(self._dropped) and self._dropped[number >> 3] >> (number & 7) & 1
        return bool(number < self.next or dropped or max(self._find(number), self._find(number + MARKED)) >= 0)

    def days_in_a_row(self, today: int) -> int:
        """A traveller's date can go back a day."""
        return self.days if abs(today - self.day) <= 1 else 0

    def enter(self, attempt: "Attempt", today: int) -> None:
        """Takes in an attempt that is finished or given up, unless it is in already."""
        if attempt.serial <= self.serial:
            return
        finished = attempt.deal() == DEALS
        self.serial, result = attempt.serial, attempt.result() if finished else GIVEN_UP
        if attempt.first:
            self.streak = self.streak + 1 if result >= FULL_MARKS * attempt.marked else 0
            self.best_streak = max(self.best_streak, self.streak)
        for day in (today - 1, today) if attempt.day == today - 1 else (today,):  # one that ran past midnight has both
            if finished and 0 < day <= LAST_NUMBER and not 0 <= self.day - day <= 1:
                self.day, self.days = day, self.days_in_a_row(day) + 1
        self._note(attempt.number + MARKED * attempt.marked, result, attempt.first)
        self.save()

    def save(self) -> bool:
        while self.next < LAST_NUMBER and self.tried(self.next):
            self.next += 1
        header = pack(_HEADER, self.serial, self.next, self.streak, self.best_streak, self.day, self.days)
        return self._files.keep("challenge-results", header + self._entries, self._dropped)

    def add(self, later: "Results") -> None:
        for at in range(len(later)):
            number, first, best = later.entry(at)
            self._note(number, first, not self.tried(number % MARKED))
            self._note(number, best, False)
        for number in range(8 * len(later._dropped)):
            if later._dropped[number >> 3] >> (number & 7) & 1:
                self._drop(number)
        self.next, self.best_streak = max(self.next, later.next), max(self.best_streak, later.best_streak)
        if later.day > self.day:
            self.day, self.days = later.day, later.days

    def _note(self, number: int, result: int, first_try: bool) -> None:
        at, first, best = self._find(number), result if first_try else GIVEN_UP, result
        if at >= 0:
            _, first, best = self.entry(at)
        elif len(self) >= MOST_KEPT:
            ranked = self.ranked()  # the oldest makes way, but never one of the best of its kind
            marks = len([at for at in ranked if self.entry(at)[0] & MARKED])
            at = min(ranked[_BEST_KEPT:marks] + ranked[marks + _BEST_KEPT :])
            self._drop(self.entry(at)[0] % MARKED)
        if at >= 0:
            self._entries = self._entries[: at * _ENTRY_SIZE] + self._entries[(at + 1) * _ENTRY_SIZE :]
        self._entries += pack(_ENTRY, number, first, max(best, result))

    def _drop(self, number: int) -> None:
        if number >= self.next:  # all those below it are known to have been tried
            bits = bytearray(self._dropped + bytes(max(0, (number >> 3) + 1 - len(self._dropped))))
            bits[number >> 3] |= 1 << (number & 7)
            self._dropped = bytes(bits)


def streak(files: "Files") -> int:
    return Results(files).streak


def join_results(files: "Files", earlier: "Records", with_attempt: bool) -> bool:
    """Puts those of another file before the stored ones. `with_attempt` if its attempt is to be the present one."""
    results, later = Results(files, earlier), Results(files)
    results.add(later)
    if later.serial and not with_attempt:
        results.serial = later.serial
    return results.save()
