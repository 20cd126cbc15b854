"""The calibration of a touch panel. It belongs to the glass, so a backup returns it only to the same board.

Its record has the board file's five numbers and then the five that were measured, so that it lapses
when the board file's are changed.
"""

from struct import pack, unpack

from ..store.reading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drivers.touch import Touch
    from ..store.files import Files
    from ..store.records import Records

_FORMAT, _SIZE = "<10h", 20


def save_calibration(files: "Files", touch: "Touch") -> None:
    files.keep("touch", pack(_FORMAT, *(touch.stock + touch.calibration)))


def parse_calibration(records: "Records") -> tuple[int, ...]:
    if len(records[0][1]) != _SIZE:
        raise ValueError("wrong size")
    return unpack(_FORMAT, records[0][1])


def load_calibration(files: "Files", touch: "Touch") -> None:
    """If the file is absent or damaged, the board file's calibration stays."""
    numbers = load(files, "touch", parse_calibration)
    if numbers and numbers[:5] == touch.stock:
        touch.calibration = numbers[5:]
