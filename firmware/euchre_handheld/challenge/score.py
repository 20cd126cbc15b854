"""A finished challenge: each deal's points beside Expert's, and who won."""

from ..drivers import beeper
from ..drivers.keypad import OK
from ..graphics.canvas import BOLD, CENTRE, LEFT, SMALL, TITLE
from ..graphics.colours import DARK, FELT, GOLD, MINT, PAPER
from ..graphics.items import item, label
from ..table.results.fanfare import fanfare
from ..ui.bars import BAR, FOOTER_HEIGHT, button, footer, title
from ..ui.screen import UNTIL_A_KEY, Screen
from .attempt import DEALS
from .deals import share_line, signed
from .results import Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..graphics.canvas import Canvas
    from .attempt import Attempt

_TITLE_BAR, _FOOTER, _HEADLINE, _SHEET, _BUTTON, _SPARKS = range(6)
_SHEET_HEIGHT, _BUTTON_HEIGHT = 106, 36


def _paint_sheet(
    canvas: "Canvas", x: int, y: int, width: int, height: int, names: list[str], points: list[int], totals: list[int]
) -> None:
    """Each player's name and total, over their points in each deal. The better of a deal's two is gold."""
    canvas.box(x, y, width, height, DARK, FELT)
    pitch = (width - 8) // DEALS
    for who, name in enumerate(names):
        top = y + 6 + 50 * who
        canvas.text(name + "  " + signed(totals[who]), BOLD, x + 10, top, width - 20, LEFT, PAPER, DARK)
        for deal in range(DEALS):
            made = points[2 * deal + who]
            colour = GOLD if made > points[2 * deal + 1 - who] else MINT
            canvas.text(signed(made), SMALL, x + 4 + deal * pitch, top + 23, pitch, CENTRE, colour, DARK)


class ChallengeScore(Screen):
    app: "App"
    section = "challenge/result"
    font = "title"

    def __init__(self, app: "App", attempt: "Attempt", fresh: bool = False) -> None:
        super().__init__(app)
        self._attempt, self._fresh = attempt, fresh
        own, experts = attempt.totals()
        self._result = own - experts
        self.share = share_line(app.settings.language, attempt.number, self._result, attempt.first)
        self._fanfare: Iterator[int] | None = None
        app.trail[-1].arguments = (attempt,)

    def show(self) -> None:
        app, scene, say, attempt, result = self.app, self.scene, self.say, self._attempt, self._result
        width, results = scene.width, Results(app.files)
        scene.put(_TITLE_BAR, title(width, say("title", attempt.number), signed(result)))
        note = say("streak", results.streak, results.best_streak) if attempt.first else say("replay")
        scene.put(_FOOTER, footer(app, note))
        gap = (scene.height - BAR - FOOTER_HEIGHT - 32 - _SHEET_HEIGHT - _BUTTON_HEIGHT) // 4
        y, headline = BAR + gap, say("headline-" + ("won" if result > 0 else "lost" if result else "level"))
        scene.put(_HEADLINE, label(headline, TITLE, 0, y, width, CENTRE, PAPER if result < 0 else GOLD, FELT))
        if self._fresh:
            app.sound(beeper.GAME_LOST if result < 0 else beeper.GAME_WON)
            if result >= 0:
                self._fanfare = fanfare(scene, app.clock, _SPARKS, 6, y, width - 12, True)
        y += 32 + gap
        names, totals = [say("you"), say("level2")], list(attempt.totals())
        scene.put(_SHEET, item(6, y, width - 12, _SHEET_HEIGHT, _paint_sheet, names, attempt.points, totals))
        y += _SHEET_HEIGHT + gap
        scene.put(_BUTTON, button((width // 2 - 60, y, 120, _BUTTON_HEIGHT), say("done"), True))

    def busy(self) -> bool:
        return self._fanfare is not None

    def tick(self) -> int:
        for wait in self._fanfare or ():
            return wait
        self._fanfare = None
        return UNTIL_A_KEY

    def press(self, key: int, fresh: bool) -> None:
        if key >= OK:
            self.app.close()

    def tap(self, x: int, y: int) -> None:
        if self.scene.slot_at(x, y) == _BUTTON:
            self.app.close()
