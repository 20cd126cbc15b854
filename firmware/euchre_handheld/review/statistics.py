"""The statistics of every game, or of one kind of game."""

from euchre.rules import GAME_TYPES, Rules

from ..graphics.canvas import SMALL
from ..graphics.colours import MINT
from ..store import statistics as kept
from ..store.rows import row_of
from ..ui.figures import add_figures
from ..ui.page import Page
from .counted import FILTERS, among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.flow import Flow

_PARTS = (("games-part", 0, 5), ("calls-part", 5, 9), ("defence-part", 9, 11), ("luck-part", 11, 13))


def _rounded(amount: int, over: int) -> int:
    return (amount + over // 2) // over if over else 0


class StatisticsScreen(Page):
    app: "App"
    section = "review/statistics"
    rows = ("back", "filter")

    def __init__(self, app: "App", shown: dict[str, int] | None = None) -> None:
        super().__init__(app)
        statistics, self._shown = kept.Statistics(app.files), shown or dict(FILTERS)
        if (session := app.session) and not session.shared:
            from ..game import ledger

            ledger.count_game(statistics, session)
        app.trail[-1].arguments = (self._shown,)
        self.figures = self._figures(statistics)

    def _among(self, name: str) -> range:
        return among(self._shown, name)

    def _figures(self, statistics: kept.Statistics) -> list[tuple[str, str]]:
        say, total, rows = self.say, [0] * (kept.BEST_STREAK + 1), 0
        best = trumps_due = bowers_due = 0
        for game in self._among("game"):
            joker, deals, unseen = Rules(GAME_TYPES[game]).joker, total[kept.DEALS], total[kept.BOWERS_UNSEEN]
            for level in self._among("level"):
                for assisted in self._among("assisted"):
                    counts = statistics.totals(row_of(game, level, assisted))
                    total = [sum(pair) for pair in zip(total, counts)]
                    best, rows = max(best, counts[kept.BEST_STREAK]), rows + 1
            trumps_due += _rounded(5 * (6 + joker) * (total[kept.DEALS] - deals), 23 + joker)
            bowers_due += _rounded(5 * (total[kept.BOWERS_UNSEEN] - unseen), 23 + joker)
        hundredths = _rounded(100 * total[kept.POINTS], total[kept.HANDS])
        return [
            ("games", str(total[kept.GAMES])),
            ("wins", f"{total[kept.WINS]} ({_rounded(100 * total[kept.WINS], total[kept.GAMES])}%)"),
            ("streak", say("streaks", total[kept.STREAK], best)) if rows == 1 else ("best-streak", str(best)),
            ("hands", str(total[kept.HANDS])),
            ("points", say("decimal", hundredths // 100, hundredths % 100)),
            ("calls", say("of", total[kept.CALLS] - total[kept.EUCHRED], total[kept.CALLS])),
            ("euchred", str(total[kept.EUCHRED])),
            ("marches", str(total[kept.MARCHES])),
            ("loners", say("of", total[kept.LONERS_SWEPT], total[kept.LONERS])),
            ("inflicted", str(total[kept.EUCHRES_INFLICTED])),
            ("stopped", str(total[kept.LONERS_STOPPED])),
            ("trump", f"{total[kept.TRUMPS]} ({trumps_due})"),
            ("bowers", f"{total[kept.BOWERS]} ({bowers_due})"),
        ]

    def lay_out(self, flow: "Flow") -> None:
        say = self.say
        narrowed = [say(name + str(self._shown[name])) for name, kinds in FILTERS if self._shown[name] != kinds]
        for part, first, last in _PARTS:
            flow.keep((last - first + 1) * (flow.canvas.lines[SMALL] + 2) + 5)
            add_figures(flow, [say(part), ""], [[say(key), value] for key, value in self.figures[first:last]])
            if not first:
                flow.text(say("only", ", ".join(narrowed)) if narrowed else say("every-game"), ink=MINT)

    def choose(self, row: str) -> None:
        self.app.open(row, self._shown)
