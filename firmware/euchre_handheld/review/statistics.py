"""The statistics of a game type and level, or of them all."""

from euchre.players import LEVELS
from euchre.rules import GAME_TYPES, Rules

from ..coach.working import Working
from ..store import statistics as kept
from ..ui.menu import HEAD, Menu
from ..ui.paragraph import LINE
from .figures import figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App

_FILTERS = ("page", "game", "level", "assisted")
_CHOICES = (4, len(GAME_TYPES) + 1, len(LEVELS) + 1, 3)  # how many each has. But for the page, the last is "all"
_MOST_LINES, _SKILL_PAGE = 5, 3


def _rounded(amount: int, over: int) -> int:
    return (amount + over // 2) // over if over else 0


class StatisticsScreen(Working, Menu):
    app: "App"
    section = "review/statistics"
    rows = _FILTERS + ("reset", "back")
    head_height = 102

    def __init__(self, app: "App", shown: dict[str, int] | None = None) -> None:
        super().__init__(app)
        self._statistics = kept.Statistics(app.files)
        game, level, assisted = app.settings.game, app.settings.opponents, False
        if (session := app.session) and not session.shared:
            from ..game import ledger

            ledger.count_game(self._statistics, session)
            game, level, assisted = GAME_TYPES.index(session.game.rules.game), session.opponents, session.assisted
        self._shown = shown or {"page": 0, "game": game, "level": level, "assisted": int(assisted)}
        app.trail[-1].arguments = (self._shown,)
        self._caught_up = False

    def label(self, row: str) -> str:
        return "" if row in _FILTERS else self.say(row)

    def value(self, row: str) -> str:
        if row not in _FILTERS:
            return ""
        return self.say("all-" + row if row != "page" and len(self._among(row)) > 1 else row + str(self._shown[row]))

    def note(self, row: str) -> str:
        return self.say("page" + str(self._shown["page"]) + "-note")

    def adjust(self, row: str, step: int) -> None:
        self._shown[row] = (self._shown[row] + step) % _CHOICES[_FILTERS.index(row)]
        self.show()

    def _among(self, row: str) -> range:
        chosen, everything = self._shown[row], _CHOICES[_FILTERS.index(row)] - 1
        return range(everything) if chosen == everything else range(chosen, chosen + 1)

    def figures(self) -> list[tuple[str, str]]:
        say, total, rows = self.say, [0] * (kept.BEST_STREAK + 1), 0
        best = trumps_due = bowers_due = 0
        for game in self._among("game"):
            joker, deals, unseen = Rules(GAME_TYPES[game]).joker, total[kept.DEALS], total[kept.BOWERS_UNSEEN]
            for level in self._among("level"):
                for assisted in self._among("assisted"):
                    counts = self._statistics.totals(kept.row_of(game, level, assisted))
                    total = [sum(pair) for pair in zip(total, counts)]
                    best, rows = max(best, counts[kept.BEST_STREAK]), rows + 1
            trumps_due += _rounded(5 * (6 + joker) * (total[kept.DEALS] - deals), 23 + joker)
            bowers_due += _rounded(5 * (total[kept.BOWERS_UNSEEN] - unseen), 23 + joker)
        hundredths = _rounded(100 * total[kept.POINTS], total[kept.HANDS])
        return [
            ("games", str(total[kept.GAMES])),
            ("wins", f"{total[kept.WINS]} ({_rounded(100 * total[kept.WINS], total[kept.GAMES])}%)"),
            ("streak", f"{total[kept.STREAK]} / {best}") if rows == 1 else ("best-streak", str(best)),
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

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        if self._shown["page"] == _SKILL_PAGE:
            self._put_plot(x, y, width, height)
            return
        first, last = ((0, 5), (5, 9), (9, 13))[self._shown["page"]]
        lines = self.figures()[first:last]
        pitch, inset = min(24, height // len(lines)), 8 if width > 200 else 0
        y += (height - pitch * len(lines) + pitch - LINE) // 2
        for at, (key, value) in enumerate(lines):
            self.scene.put(HEAD + at, figure(x + inset, y + at * pitch, width - 2 * inset, self.say(key), value))
        for at in range(len(lines), _MOST_LINES):
            self.scene.put(HEAD + at, None)

    def _put_plot(self, x: int, y: int, width: int, height: int) -> None:
        from .plot import plot

        if not self._caught_up:
            self._caught_up, self.work = True, self._replotting()
        average, picture = plot(self.say, self._rated_games(), x, y + LINE + 1, width, height - LINE - 3)
        self.scene.put(HEAD, figure(x, y, width, self.say("given-up"), average))
        self.scene.put(HEAD + 1, picture)
        for at in range(2, _MOST_LINES):
            self.scene.put(HEAD + at, None)

    def _rated_games(self) -> list[tuple[int, int]]:
        from ..store.rating import Rating

        games, levels, helps = (self._among(row) for row in ("game", "level", "assisted"))
        rows = [kept.row_of(game, level, assisted) for game in games for level in levels for assisted in helps]
        rating, session, latest = Rating(self.app.files), self.app.session, self._statistics.latest
        if session and session.number == latest[0]:  # help may have been taken in the hand on the table
            rating.move(session.number, session.game.seed, latest[1])
        return rating.recent(rows)

    def _replotting(self) -> "Iterator[int]":
        yield from self.catching_up({})
        self.show()

    def choose(self, row: str) -> None:
        app = self.app

        def reset() -> None:
            from ..coach import rated_games
            from ..game import ledger

            rated_games.reset(app.files, app.session)
            ledger.reset_statistics(app.files, app.session)
            app.close()

        app.open("confirm", "reset", reset)
