"""Runs Expert's networks in integers, reading the weights from their file a few rows at a time.

The file is MAGIC, a directory, matrices and a CRC-32. The directory has an ENTRY for each stage of
a hand with four seats, then with three: where the first matrix starts, where the three later ones
do, and five layer sizes. A matrix has a row for each input, and a later one a last row of biases.
A weight is one byte: 128 plus its value in 128ths.

On an ESP32, littlefs reads 128 bytes at a time, and finds a place by stepping back from the file's
end. So the file stays open, the later matrices are small, and the one with most seeks comes last.
"""

from array import array
from binascii import crc32
from struct import unpack_from

from ..sums import FRACTION_BITS
from . import WeightsError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from io import BufferedReader

    AddRows = Callable[[array[int], int, bytearray, array[int], int, int], None]

MAGIC = b"EUW2"
ENTRY, ENTRY_BYTES, DIRECTORY_BYTES = "<2I5H", 18, 216
_ON = 1 << 2 * FRACTION_BITS  # the sum of a unit whose level is 1
_BLOCK = 2048


def _kept_open(path: str) -> "Iterator[BufferedReader]":
    """The file closes when this is collected, and CPython gives no warning as it would for a bare file."""
    with open(path, "rb") as file:
        yield file


def _zeros(width: int) -> "array[int]":
    """A layer's sums, and a place for the next layer's bias: to append it would take a second array's room."""
    return array("i", bytes(4 * width + 4))


class Networks:
    def __init__(self, path: str, adder: "AddRows", scratch: bytearray | None) -> None:
        self._path = path
        self._scratch = scratch
        self._add_rows = adder
        self._file: BufferedReader | None = None

    def checking(self) -> "Iterator[None]":
        """Reads the whole file, a little at each step. Raises WeightsError unless it is whole."""
        block = memoryview(self._scratch or bytearray(_BLOCK))
        try:
            with open(self._path, "rb") as file:
                magic = file.read(4)
                checksum = crc32(magic)
                while size := file.readinto(block):
                    checksum = crc32(block[:size], checksum)
                    yield
        except OSError:
            raise WeightsError("Expert's weights file is missing") from None
        if magic != MAGIC or checksum != 0x2144DF1C:  # the CRC-32 of any data followed by its own
            raise WeightsError("Expert's weights file is damaged")

    def evaluate(self, entry: int, on: list[int], outputs: list[list[int]]) -> list[int]:
        """The sum of each list of outputs. An input or output that this file's network lacks is left out."""
        if not self._file:
            self._keeper = _kept_open(self._path)
            self._file = next(self._keeper)
            self._file.seek(len(MAGIC))
            self._directory = self._file.read(DIRECTORY_BYTES)
        file, add, block = self._file, self._add_rows, self._scratch or bytearray(_BLOCK)
        first_matrix, later_matrices, inputs, width, *widths = unpack_from(ENTRY, self._directory, entry * ENTRY_BYTES)
        rows = memoryview(block)
        sums, bias, row = _zeros(width), array("i", [_ON]), rows[:width]
        for number in sorted(on):
            if number < inputs:
                file.seek(first_matrix + number * width)
                file.readinto(row)
                add(sums, width, block, bias, 0, 1)
        file.seek(later_matrices)
        for next_width in widths:
            sums[width] = _ON
            levels, sums, step = sums, _zeros(next_width), len(block) // next_width
            for first in range(0, width + 1, step):
                count = min(step, width + 1 - first)
                file.readinto(rows[: count * next_width])
                add(sums, next_width, block, levels, first, count)
            width = next_width
        return [sum(sums[output] for output in some if output < width) >> FRACTION_BITS for some in outputs]
