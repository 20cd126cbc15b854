"""A text to read.

In its file, a line that starts with `# ` titles a page, and each other is a paragraph. One that
starts with `if name: ` or `unless name: ` is shown or not by the rules in force, `tapping` or `four_keys`.
"""

from euchre import __version__

from ..ui.bars import BAR
from ..ui.pages import Pages
from ..ui.texts import read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.rules import Rules

    from ..app import App


class Topic(Pages):
    def __init__(self, app: "App", name: str, rules: "Rules | None" = None) -> None:
        super().__init__(app)
        self._texts = read_text(app.settings.language, "home/" + name).split(b"# ")[1:]
        session = app.session
        self._rules = rules or (session.game.rules if session and session.in_progress() else app.settings.rules())
        self.pages = len(self._texts)

    def _holds(self, name: str) -> bool:
        if name == "tapping":
            return self.app.tapping
        if name == "four_keys":
            return bool(self.app.hardware.legend[0])
        return self._rules.seats == 3 if name == "cutthroat" else bool(getattr(self._rules, name))

    def put_page(self, page: int) -> str:
        text = self._texts[page].decode().strip()
        title, *paragraphs = text.format(__version__, self._rules.target).split("\n")
        y = BAR + 6
        for paragraph in paragraphs:
            condition, _, rest = paragraph.partition(": ")
            word, _, name = condition.partition(" ")
            if word not in ("if", "unless"):
                y = self.add_paragraph(paragraph, y)
            elif self._holds(name) == (word == "if"):
                y = self.add_paragraph(rest, y)
        return title
