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
from .page import Page
from .texts import read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow
    from .navigation import Navigator


class Article(Page):
    font = "symbols"
    rows = ("back",)
    style = (SMALL, LEFT)  # of a paragraph

    def __init__(self, app: "Navigator", section: str, *values: object) -> None:
        """The values go in place of the text's braces."""
        super().__init__(app)
        self._text, self._values = read_text(app.settings.language, section), values
        self.starts: list[int] = []  # the page on which each titled part begins
        self._offsets: list[int] = []  # and its place in the text
        self._laid_for = self._last_page = 0  # the foot of the page that those were found for
        self._title = ""

    def holds(self, name: str) -> bool:
        return self.app.tapping if name == "tapping" else False

    def heading(self) -> str:
        return self._title

    def aside(self) -> str:
        return f"{self.page + 1}/{self.pages}" if self.pages > 1 else ""

    def lay_out(self, flow: "Flow") -> None:
        """All of it once, to count the pages, and after that only the part that is wanted."""
        text, end, headed, counted = self._text, -1, False, self._laid_for == flow.bottom
        if counted:
            part = sum(page <= flow.wanted for page in self.starts) - 1
            end, flow.page = self._offsets[part] - 1, self.starts[part]
        else:
            self.starts, self._offsets = [], []
        while (start := end + 1) < len(text):
            end = text.find(b"\n", start)
            line = text[start:end].decode().strip()
            if line.partition(" ")[0] in ("if", "unless"):
                condition, _, rest = line.partition(": ")
                word, name = condition.split()
                line = rest if self.holds(name) == (word == "if") else ""
            if line.startswith("# "):
                flow.turn()
                if not counted:
                    self.starts.append(flow.page)
                    self._offsets.append(start)
                elif flow.page > flow.wanted:
                    flow.page = self._last_page
                    break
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
        self._laid_for, self._last_page = flow.bottom, flow.page

    def _add_picture(self, flow: "Flow", line: str) -> None:
        shown, _, captions = line.partition(":")
        names, _, trump = shown.partition(" on ")
        cards = [parse(name.rstrip("*")) for name in names.split()]
        ringed = [card for card, name in zip(cards, names.split()) if name.endswith("*")] or [NONE]
        words = [caption.strip() for caption in captions.split(",")] if captions else []
        add_cards(flow, cards, words, self.app.settings.four_colours, "CDHS".find(trump or "-"), ringed[0])
