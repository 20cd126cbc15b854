"""The statistics of one game type and level at a time."""

from euchre.rules import GAME_TYPES, Rules

from ..store import statistics as kept
from ..ui.menu import HEAD, Menu
from ..ui.paragraph import LINE, paint_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_CHOICES = {"game": 5, "level": 3, "assisted": 2}


class StatisticsScreen(Menu):
    section = "statistics"
    rows = ("game", "level", "assisted", "reset", "back")
    head_height = 9 * LINE + 2

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._statistics = kept.Statistics(app.files)
        self._shown = {"game": app.settings.game, "level": app.settings.opponents, "assisted": 0}
        if session := app.session:
            if not session.finished:  # a finished game is in the file already
                self._statistics.count(session)
            game = GAME_TYPES.index(session.game.rules.game)
            self._shown = {"game": game, "level": session.opponents, "assisted": int(session.assisted)}

    def label(self, row: str) -> str:
        return "" if row in _CHOICES else self.say(row)

    def value(self, row: str) -> str:
        return self.say(row + str(self._shown[row])) if row in _CHOICES else ""

    def note(self, row: str) -> str:
        return self.say("luck-note")

    def adjust(self, row: str, step: int) -> None:
        self._shown[row] = (self._shown[row] + step) % _CHOICES[row]
        self.show()

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        say, shown = self.say, self._shown
        total = self._statistics.totals(kept.row_of(shown["game"], shown["level"], shown["assisted"]))
        joker = Rules(GAME_TYPES[shown["game"]]).joker
        hundredths = _rounded(100 * total[kept.POINTS], total[kept.HANDS])
        lines = (
            ("games", str(total[kept.GAMES])),
            ("wins", f"{total[kept.WINS]} ({_rounded(100 * total[kept.WINS], total[kept.GAMES])}%)"),
            ("streak", f"{total[kept.STREAK]} / {total[kept.BEST_STREAK]}"),
            ("points", say("decimal", hundredths // 100, hundredths % 100)),
            ("calls", say("of", total[kept.CALLS] - total[kept.EUCHRED], total[kept.CALLS])),
            ("euchred", str(total[kept.EUCHRED])),
            ("loners", say("of", total[kept.LONERS_SWEPT], total[kept.LONERS])),
            ("trump", f"{total[kept.TRUMPS]} ({_rounded(5 * (6 + joker) * total[kept.DEALS], 23 + joker)})"),
            ("bowers", f"{total[kept.BOWERS]} ({_rounded(5 * total[kept.BOWERS_UNSEEN], 23 + joker)})"),
        )
        pitch, inset = min(20, height // len(lines)), 8 if width > 200 else 0
        y += (height - pitch * len(lines)) // 2
        for at, (key, value) in enumerate(lines):
            self.scene.put(HEAD + at, (x + inset, y + at * pitch, width - 2 * inset, LINE, paint_pair, say(key), value))

    def choose(self, row: str) -> None:
        app, statistics = self.app, self._statistics

        def reset() -> None:
            if app.session:
                app.session.tally = [0] * len(app.session.tally)
                app.session.save(app.files)
            statistics.reset()
            statistics.save()
            app.close()

        app.open("confirm", "reset", reset)


def _rounded(amount: int, over: int) -> int:
    return (amount + over // 2) // over if over else 0


SCREEN = StatisticsScreen
