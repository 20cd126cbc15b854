"""A lesson's notes, which lie where they hide nothing, a page at a time."""

from ..ui.paragraph import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..table.felt import Felt


def pages_of(felt: "Felt", text: str) -> list[list[str]]:
    """A page ends with a sentence, where one will fit on it."""
    _, _, width, height = felt.words_box()
    most, canvas = height // felt.line, felt.scene.canvas
    pages: list[list[str]] = []
    for mark in ".!?":
        text = text.replace(mark + " ", mark + "\n")
    for sentence in text.split("\n"):
        lines = wrapped(canvas, " ".join((pages[-1] if pages else []) + [sentence]), width - 6)
        if pages and len(lines) <= most:
            pages[-1] = lines
        else:
            lines = wrapped(canvas, sentence, width - 6)
            pages += [lines[first : first + most] for first in range(0, len(lines), most)]
    return pages
