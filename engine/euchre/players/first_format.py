"""Release 1.0.0's weights file, which has no directory.

After its magic come five 16-bit layer sizes for each of four networks, then their matrices in that
order. One network serves every stage after the bidding.
"""

from struct import pack, unpack

from .features import STAGES
from .network import ENTRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

_HEADER_BYTES = 44


def directory(file: "BufferedReader") -> bytes:
    """The directory that the file would have today. Its magic has been read."""
    entries, start = b"", _HEADER_BYTES
    for stages in (1, STAGES - 1) * 2:
        sizes = unpack("<5H", file.read(10))
        later = start + sizes[0] * sizes[1]
        entries += pack(ENTRY, start, later, *sizes) * stages
        start = later + sum((sizes[at] + 1) * sizes[at + 1] for at in range(1, 4))
    return entries
