"""A text to read. In its file, a line that starts with `# ` titles a page, and each other is a paragraph."""

from euchre import __version__

from ..table.layout import BAR
from ..ui.pages import Pages
from ..ui.texts import read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Topic(Pages):
    def __init__(self, app: "App", name: str = "about") -> None:
        super().__init__(app)
        self._texts = read_text(app.settings.language, name).split(b"# ")[1:]
        self.pages = len(self._texts)

    def put_page(self, page: int) -> str:
        title, *paragraphs = self._texts[page].decode().strip().replace("{}", __version__).split("\n")
        y = BAR + 6
        for paragraph in paragraphs:
            y = self.add_paragraph(paragraph, y)
        return title


SCREEN = Topic
