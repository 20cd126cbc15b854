"""Release 1.0.0's weights file, which has no directory and which the engine does not read.

After its magic come five 16-bit layer sizes for each of four networks, then their matrices in that
order, then a CRC-32. One network serves every stage after the bidding.
"""

import atexit
import struct
from binascii import crc32
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile

from euchre.expert.features import STAGES
from euchre.expert.network import DIRECTORY_BYTES, ENTRY, MAGIC

_FIRST_MAGIC, _SIZES, _HEADER_BYTES = b"EUW1", "<5H", 44


def in_todays_format(path: Path) -> Path:
    """A copy that lasts as long as the program, if the file is a whole one of the first format. Otherwise itself."""
    try:
        data = path.read_bytes()
    except OSError:
        return path  # the engine says what is wrong with it
    if not data.startswith(_FIRST_MAGIC) or len(data) < _HEADER_BYTES or data != _sealed(data[:-4]):
        return path
    directory, start = b"", len(MAGIC) + DIRECTORY_BYTES
    for stages, sizes in zip((1, STAGES - 1) * 2, struct.iter_unpack(_SIZES, data[4:_HEADER_BYTES]), strict=True):
        later = start + sizes[0] * sizes[1]
        directory += struct.pack(ENTRY, start, later, *sizes) * stages
        start = later + sum((rows + 1) * width for rows, width in pairwise(sizes[1:]))
    with NamedTemporaryFile(prefix="euchre-", suffix=".bin", delete=False) as copy:
        copy.write(_sealed(MAGIC + directory + data[_HEADER_BYTES:-4]))
    atexit.register(_remove, Path(copy.name))
    return Path(copy.name)


def _sealed(content: bytes) -> bytes:
    return content + struct.pack("<I", crc32(content))


def _remove(path: Path) -> None:
    with suppress(OSError):  # Windows will not remove a file that Expert still has open
        path.unlink()
