"""Pages to read, from a file of text.

A line that starts with `# ` begins a page, and is its title. One that starts with `## ` is a heading within a page.
`show JH* JD on H: Right bower, Left bower` is a picture: its cards, a ring round the one with a star, the trump
suit if there is one, and any captions. Each other line is a paragraph. Any line may start with `if name: ` or
`unless name: `, and is then shown or not as holds() says.
"""

from euchre.cards import NONE
from euchre.notation import parse

from ..graphics.canvas import BOLD, LEFT, SMALL
from ..graphics.colours import MINT
from .card_row import add_cards
from .menu import Menu
from .texts import read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow
    from .navigation import Navigator


class Article(Menu):
    font = "symbols"
    rows = ("back",)
    style = (SMALL, LEFT)  # of a paragraph

    def __init__(self, app: "Navigator", section: str, *values: object) -> None:
        """The values go in place of the text's braces."""
        super().__init__(app)
        self._text, self._values = read_text(app.settings.language, section), values
        self.starts: list[int] = []  # the page on which each titled part begins
        self._title = ""

    def holds(self, name: str) -> bool:
        return self.app.tapping if name == "tapping" else False

    def heading(self) -> str:
        return self._title

    def aside(self) -> str:
        return f"{self.page + 1}/{self.pages}" if self.pages > 1 else ""

    def lay_out(self, flow: "Flow") -> None:
        text, start, headed, self.starts = self._text, 0, False, []
        while start < len(text):
            end = text.find(b"\n", start)
            line, start = text[start:end].decode().strip(), end + 1
            if line.partition(" ")[0] in ("if", "unless"):
                condition, _, rest = line.partition(": ")
                word, name = condition.split()
                line = rest if self.holds(name) == (word == "if") else ""
            if line.startswith("# "):
                flow.turn()
                self.starts.append(flow.page)
                self._title = line[2:] if flow.page <= flow.wanted else self._title
            elif line.startswith("## "):
                flow.keep(5 * flow.canvas.lines[SMALL])
                flow.text(line[3:], BOLD)
            elif line.startswith("show "):
                self._add_picture(flow, line[5:])
            elif headed:
                flow.text(line, ink=MINT, space=0)
            else:
                flow.text(line.format(*self._values), *self.style, space=8)
            headed = line.startswith("## ")

    def _add_picture(self, flow: "Flow", line: str) -> None:
        shown, _, captions = line.partition(":")
        names, _, trump = shown.partition(" on ")
        cards = [parse(name.rstrip("*")) for name in names.split()]
        ringed = [card for card, name in zip(cards, names.split()) if name.endswith("*")] or [NONE]
        words = [caption.strip() for caption in captions.split(",")] if captions else []
        add_cards(flow, cards, words, self.app.settings.four_colours, "CDHS".find(trump or "-"), ringed[0])
