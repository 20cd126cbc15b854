"""Runs Expert's networks in integers, reading the weights from their file a few rows at a time.

The file is MAGIC, a directory, the worths, matrices and a CRC-32. The directory has an ENTRY for each stage of
a hand with four seats, then with three: where the first matrix starts, where the three later ones do, and
four layer widths. It ends with the ROOM that the odd layers' sums need, and the even ones'. The worths are a
byte for each situation and result: 128 plus the worth in WORTHS_PER_POINT.

A matrix has a row for each input, and a later one a last row of biases. Its width is a multiple of four,
and sums.py says how a row is written.

On an ESP32, littlefs reads 128 bytes at a time, and finds a place by stepping back from the file's
end. So the file stays open, the later matrices are small, and the one with most seeks comes last.
"""

from array import array
from struct import unpack_from

from ..points import POINT
from ..sums import FRACTION_BITS
from . import MAGIC
from .results import RESULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from io import BufferedReader

    Adders = tuple[
        Callable[[array[int], int, bytearray, int], None],
        Callable[[array[int], int, bytearray, array[int], int, int], None],
    ]

ENTRY, ENTRY_BYTES, ROOM, ROOM_BYTES, DIRECTORY_BYTES = "<2I4H", 16, "<2H", 4, 228
WORTHS_PER_POINT = 16
_ON = 1 << 2 * FRACTION_BITS  # the sum of a unit whose level is 1
_BLOCK = 2048


def _kept_open(path: str) -> "Iterator[BufferedReader]":
    """The file closes when this is collected, and CPython gives no warning as it would for a bare file."""
    with open(path, "rb") as file:
        yield file


class Networks:
    def __init__(self, path: str, adders: "Adders", scratch: bytearray | None) -> None:
        self.path = path
        self._scratch = scratch
        self._adders = adders
        self._worths: dict[int, list[int]] = {}
        self._file: BufferedReader | None = None

    def block(self) -> bytearray:
        return self._scratch or bytearray(_BLOCK)

    def _opened(self) -> "BufferedReader":
        if not self._file:
            self._keeper = _kept_open(self.path)
            self._file = next(self._keeper)
            self._file.seek(len(MAGIC))
            self._directory = self._file.read(DIRECTORY_BYTES)
            # The layers take turns at these. To make one takes a Pico as long as to read ten rows.
            self._sums = [array("i", bytes(4 * size)) for size in unpack_from(ROOM, self._directory, -ROOM_BYTES)]
        return self._file

    def worths(self, situation: int) -> list[int]:
        if situation not in self._worths:
            if len(self._worths) == 3:  # a hand has a situation for each side
                self._worths.clear()
            file = self._opened()
            file.seek(len(MAGIC) + DIRECTORY_BYTES + situation * RESULTS)
            self._worths[situation] = [(byte - 128) * (POINT // WORTHS_PER_POINT) for byte in file.read(RESULTS)]
        return self._worths[situation]

    def evaluate(self, entry: int, on: list[int]) -> "array[int]":
        """Input 0 is always on. Gives the outputs, each times _ON. They hold good until the next call."""
        file, block = self._opened(), self.block()
        add_packed_row, add_rows = self._adders
        first_matrix, later_matrices, width, *widths = unpack_from(ENTRY, self._directory, entry * ENTRY_BYTES)
        rows = memoryview(block)
        sums, levels = self._sums
        size = 1 + width // 2
        row, seek, read = rows[:size], file.seek, file.readinto
        on.sort()
        for number in on:
            seek(first_matrix + number * size)
            read(row)
            add_packed_row(sums, width, block, number)
        seek(later_matrices)
        for next_width in widths:
            sums[width] = _ON
            levels, sums, step = sums, levels, len(block) // next_width
            for first in range(0, width + 1, step):
                count = min(step, width + 1 - first)
                read(rows[: count * next_width])
                add_rows(sums, next_width, block, levels, first, count)
            width = next_width
        return sums
