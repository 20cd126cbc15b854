"""The last few unexpected errors, which `euchre doctor` prints."""

import sys
from io import StringIO

from euchre import __version__

from .records import read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files

NAME, MOST_BYTES = "errors.log", 2048


def log(files: "Files", error: Exception) -> None:
    text = StringIO()
    text.write("--- Euchre " + __version__ + "\n")
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        import traceback

        traceback.print_exception(error, file=text)
    try:
        earlier = read_file(files, NAME) or b""
    except OSError:
        earlier = b""
    files.replace(NAME, (earlier + text.getvalue().encode())[-MOST_BYTES:])
