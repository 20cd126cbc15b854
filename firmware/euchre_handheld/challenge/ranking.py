"""The challenges that have been finished, from the best result down."""

from ..graphics.canvas import CENTRE
from ..graphics.colours import MINT
from ..ui.figures import add_figures
from ..ui.page import Page
from .deals import share_line, signed
from .results import GIVEN_UP, Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow


class ChallengeResults(Page):
    section = "challenge/menu"
    rows = ("back",)
    share = ""  # of the result at the top of the page

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        results = Results(app.files)
        self._entries = [entry for entry in map(results.entry, results.ranked()) if entry[2] != GIVEN_UP]

    def heading(self) -> str:
        return self.say("results")

    def lay_out(self, flow: "Flow") -> None:
        say = self.say
        if not self._entries:
            flow.text(say("no-results"), align=CENTRE)
            return
        flow.text(say("results-about"), ink=MINT)
        rows = [
            [str(number), "-" if first == GIVEN_UP else signed(first), signed(best)]
            for number, first, best in self._entries
        ]
        at = add_figures(flow, [say("column-" + name) for name in ("number", "first", "best")], rows)
        number, first, best = self._entries[at]
        self.share = share_line(self.app.settings.language, number, best, first == best)
