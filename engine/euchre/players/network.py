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
_HEADER, _WIDEST, _BLOCK = 44, 192, 2048


class WeightsError(ValueError):
    """The weights file is missing or damaged."""


def add_rows(sums: "array[int]", width: int, rows: bytearray, levels: "array[int]", first: int, count: int) -> None:
    """Adds `count` rows of weights to the sums, each times its level, from levels[first] on."""
    for row in range(count):
        level = levels[first + row]
        if level:
            start = row * width
            for column in range(width):
                sums[column] += level * (rows[start + column] - 128)


class Networks:
    def __init__(self, path: str, adder: "AddRows" = add_rows) -> None:
        self._path = path
        self._add_rows = adder
        self._block = bytearray(_BLOCK)
        self._sums = array("i", bytes(4 * _WIDEST))
        self._levels = array("i", bytes(4 * _WIDEST + 4))
        self._header = b""

    def checking(self) -> "Iterator[None]":
        """Reads the whole file, a little at each step. It must run to its end before evaluate()."""
        block = memoryview(self._block)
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
        self._header = header

    def evaluate(self, network: int, on: list[int], outputs: list[int]) -> list[int]:
        start = _HEADER
        for earlier in range(network + 1):
            inputs, *widths = unpack("<5H", self._header[4 + earlier * 10 : 14 + earlier * 10])
            later = start + inputs * widths[0]
            if earlier < network:
                start = later + sum((widths[at] + 1) * widths[at + 1] for at in range(3))
        sums, levels, block, add = self._sums, self._levels, self._block, self._add_rows
        width = widths[0]
        for unit in range(_WIDEST):
            sums[unit] = 0
        with open(self._path, "rb") as file:
            row = memoryview(block)[:width]
            levels[0] = 1 << FRACTION_BITS
            for number in sorted(on):
                file.seek(start + number * width)
                file.readinto(row)
                add(sums, width, block, levels, 0, 1)
            file.seek(later)
            for next_width in widths[1:]:
                for unit in range(width):
                    total = sums[unit]
                    levels[unit] = total + 64 >> FRACTION_BITS if total > 0 else 0
                    sums[unit] = 0
                levels[width] = 1 << FRACTION_BITS
                step = _BLOCK // next_width
                for first in range(0, width + 1, step):
                    count = min(step, width + 1 - first)
                    file.readinto(memoryview(block)[: count * next_width])
                    add(sums, next_width, block, levels, first, count)
                width = next_width
        return [sums[output] >> FRACTION_BITS for output in outputs]
