"""Notes at the table, such as a hint's or a lesson's. They lie where they hide nothing, a page at a time."""

from euchre.actions import OFFERS
from euchre.cards import NONE

from ..ui.paragraph import wrapped
from .tools import MENU, MORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .felt import Felt
    from .prompt import Prompt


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


def attach(prompt: "Prompt", pages: list[list[str]]) -> None:
    """The note takes the place of the status, and a button that turns its pages takes that of Hint and Undo."""
    prompt.note, prompt.tool = pages, NONE
    offers, more = [tool for tool in prompt.tools if tool in OFFERS], len(pages) > 1 or not prompt.view
    if len(offers) < 2:
        prompt.tools = [MORE if more else NONE, offers[0], MENU] if offers else [NONE, MORE if more else NONE, MENU]
    else:  # the pause menu has other ways in
        prompt.tools = offers + [MORE if more else MENU]
