"""The handheld as the web page drives it, on MicroPython's WebAssembly build. See sim/web."""

import json

from euchre import gamecode

from .board import Board, VirtualTime
from .handheld import Handheld
from .live import Live
from .narrator import Narrator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SAVES, PICTURE = "/saves", "/picture"  # files, since they are the quick way to pass bytes to the page


class Page:
    def __init__(self, wiring: str, language: int, new_seed: "Callable[[], int]") -> None:
        """This build has no os.urandom, so the seeds come from the browser."""
        self._board = Board(json.loads(wiring), VirtualTime())
        self._handheld = Handheld(self._board, SAVES, None, {"language": language, "house_rules": 1})
        self._handheld.app.new_seed = new_seed
        self._handheld.app.dims = False  # the browser's screen looks after that
        self._live, self._narrator = Live(self._handheld), Narrator(self._handheld.app)
        self._drawn = self._narrated = -1
        self.key, self.tap = self._live.key, self._handheld.tap
        self.settle = self._handheld.settle

    def play_code(self, code: str) -> bool:
        try:
            self._handheld.play_code(code)
        except ValueError:
            return False
        return True

    def frame(self, ms: int) -> str:
        """Runs for that long, and reports in JSON."""
        app, panel = self._handheld.app, self._board.panel
        self._live.advance(ms)
        drawn, self._drawn = panel.writes != self._drawn, panel.writes
        if drawn:
            with open(PICTURE, "wb") as file:
                file.write(panel.pixels)
        news, busy, game = "", not self._handheld.ready(), app.session and app.session.game
        if not busy and self._narrated != panel.writes:
            news, self._narrated = self._narrator.news(), panel.writes
        report = {"drawn": drawn, "news": news, "busy": busy, "screen": self._handheld.screen()}
        report.update(tone=self._board.tone(), language=app.settings.language)
        report.update(resting=not busy and self._live.quiet() and not app.hardware.beeper.tune)
        report.update(code=game and gamecode.encode(game.rules, game.seed))
        return json.dumps(report)
