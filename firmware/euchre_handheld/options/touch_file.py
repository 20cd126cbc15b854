"""The calibration of a touch panel. It belongs to the glass, so it is in no backup.

Its record has the board file's five numbers and then the five that were measured, so that it lapses
when the board file's are changed.
"""

from struct import pack, unpack

from ..store.files import seal
from ..store.reading import read_file, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drivers.touch import Touch
    from ..store.files import Files

_CALIBRATION_FILE, _CALIBRATION_KIND, _CALIBRATION_FORMAT = "touch", b"P", "<10h"


def save_calibration(files: "Files", touch: "Touch") -> None:
    content = pack(_CALIBRATION_FORMAT, *(touch.stock + touch.calibration))
    files.replace(_CALIBRATION_FILE, seal(_CALIBRATION_KIND, content))


def load_calibration(files: "Files", touch: "Touch") -> None:
    """If the file is absent or damaged, the board file's calibration stays."""
    try:
        content = unseal(_CALIBRATION_KIND, read_file(files, _CALIBRATION_FILE) or b"")[0][1]
    except (ValueError, IndexError):
        return
    if content[:10] == pack("<5h", *touch.stock) and len(content) == 20:
        touch.calibration = unpack(_CALIBRATION_FORMAT, content)[5:]
