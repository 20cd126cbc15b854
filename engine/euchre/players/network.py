"""Runs Expert's networks in integers, reading the weights from their file a few rows at a time.

The file is MAGIC, five 16-bit layer sizes for each of four networks, their matrices, and a CRC-32.
A matrix has a row for each input, and all but a network's first have a last row of biases.
A weight is one byte: 128 plus its value in 128ths.
"""

from array import array
from binascii import crc32
from struct import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    AddRows = Callable[[array[int], int, bytearray, array[int], int, int], None]

MAGIC = b"EUW1"
FRACTION_BITS = 7
POINT = 512  # an output that stands for one point
_ON = 1 << 2 * FRACTION_BITS  # the sum of a unit whose level is 1
_HEADER, _BLOCK = 44, 2048


class WeightsError(ValueError):
    """The weights file is missing or damaged."""


def add_rows(sums: "array[int]", width: int, rows: bytearray, levels: "array[int]", first: int, count: int) -> None:
    """Adds `count` rows of weights to the sums, each times its unit's level.

    `levels` has the sums of the layer before, from `first` on. A negative one counts as 0.
    """
    for row in range(count):
        level = levels[first + row] + 64 >> FRACTION_BITS
        if level > 0:
            start = row * width
            for column in range(width):
                sums[column] += level * (rows[start + column] - 128)


class Networks:
    def __init__(self, path: str, adder: "AddRows", scratch: bytearray | None) -> None:
        self._path = path
        self._scratch = scratch
        self._add_rows = adder

    def checking(self) -> "Iterator[None]":
        """Reads the whole file, a little at each step. Raises WeightsError unless it is whole."""
        block = memoryview(self._scratch or bytearray(_BLOCK))
        try:
            with open(self._path, "rb") as file:
                header = file.read(_HEADER)
                checksum = crc32(header)
                while size := file.readinto(block):
                    checksum = crc32(block[:size], checksum)
                    yield
        except OSError:
            raise WeightsError("Expert's weights file is missing") from None
        if header[:4] != MAGIC or checksum != 0x2144DF1C:  # the CRC-32 of any data followed by its own
            raise WeightsError("Expert's weights file is damaged")

    def evaluate(self, network: int, on: list[int], outputs: list[int]) -> list[int]:
        add, block = self._add_rows, self._scratch or bytearray(_BLOCK)
        rows = memoryview(block)
        with open(self._path, "rb") as file:
            header, end = file.read(_HEADER), _HEADER
            for earlier in range(network + 1):
                inputs, *widths = unpack("<5H", header[4 + earlier * 10 : 14 + earlier * 10])
                start, later = end, end + inputs * widths[0]
                end = later + sum((widths[at] + 1) * widths[at + 1] for at in range(3))
            width = widths[0]
            sums, bias, row = array("i", bytes(4 * width)), array("i", [_ON]), rows[:width]
            for number in sorted(on):
                file.seek(start + number * width)
                file.readinto(row)
                add(sums, width, block, bias, 0, 1)
            file.seek(later)
            for next_width in widths[1:]:
                sums.append(_ON)
                levels, sums, step = sums, array("i", bytes(4 * next_width)), len(block) // next_width
                for first in range(0, width + 1, step):
                    count = min(step, width + 1 - first)
                    file.readinto(rows[: count * next_width])
                    add(sums, next_width, block, levels, first, count)
                width = next_width
        return [sums[output] >> FRACTION_BITS for output in outputs]
