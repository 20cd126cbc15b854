"""Checks Expert's weights file. That is done once, so it is apart from the code that reads them."""

from binascii import crc32

from . import MAGIC, WeightsError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def checking(path: str, buffer: bytearray) -> "Iterator[None]":
    """Reads the whole of the weights, a little at each step. Raises WeightsError unless they are whole."""
    block = memoryview(buffer)
    try:
        with open(path, "rb") as file:
            magic = file.read(4)
            checksum = crc32(magic)
            while size := file.readinto(block):
                checksum = crc32(block[:size], checksum)
                yield
    except OSError:
        raise WeightsError("Expert's weights file is missing") from None
    if magic != MAGIC or checksum != 0x2144DF1C:  # the CRC-32 of any data followed by its own
        raise WeightsError("Expert's weights file is damaged")
