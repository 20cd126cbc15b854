"""The handheld as the web page drives it, on MicroPython's WebAssembly build. See sim/web."""

import json

from euchre import gamecode
from euchre_handheld.drivers import setup
from euchre_handheld.ui.screen import UNTIL_A_KEY

from .board import Board, VirtualTime
from .handheld import Handheld
from .kinds import is_menu
from .links import link_to
from .live import Live
from .narrator import Narrator

SAVES, PICTURE = "/saves", "/picture"  # files, since they are the quick way to pass bytes to the page
_LONGEST_REST_MS = 60_000  # longer than anything that the game times


class _Notes:
    """Stands in for the piezo. A card's click is shorter than a frame, so each change is noted with its time."""

    def __init__(self, time: VirtualTime) -> None:
        self.changes: list[tuple[int, int]] = []  # when, and the pitch or 0
        self._time, self._hertz = time, 0

    def freq(self, hertz: int) -> None:
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self.changes.append((self._time.ms, self._hertz if duty else 0))


class Page:
    def __init__(self, options: str) -> None:
        """`options` is JSON."""
        given = json.loads(options)
        given["wiring"]["rotation"] = 90 * given["wide"]
        self._board = Board(given["wiring"], VirtualTime())
        self.handheld = Handheld(self._board, SAVES, None, {"language": given["language"], "house_rules": 1})
        self._app = app = self.handheld.app
        app.dims = False  # the browser's screen looks after that
        app.hardware.wired = False
        app.tapping = given["touch"]
        app.hardware.beeper.pwm = self._notes = _Notes(self._board.time)
        self._live = live = Live(self.handheld)
        self._narrator = Narrator(app)
        self._drawn = self._narrated = -1
        self._paused_by_back: object = None  # the stop that the browser's Back opened
        self.key, self.point, self.tap = live.key, live.point, self.handheld.tap
        self.type, self.paste, self.play, self.set_day = live.type, live.paste, live.play, live.set_day
        self.finish_move, self.guarded = live.finish_move, app.guarded
        live.set_day(given["days"])  # which also redraws the prompts, for a finger
        app.unguard()  # no press can be left over from an earlier screen

    def rested(self, ms: int) -> None:
        """No frames ran for that long. The game must know, or it would take the next tap for a double one."""
        self._board.time.ms += min(ms, _LONGEST_REST_MS)

    def turn(self, wide: bool) -> None:
        """Changes between portrait and landscape, and makes the open screen again in the new shape."""
        app, wiring = self._app, self._board.wiring
        if wide == (wiring["rotation"] == 90):
            return
        self._live.finish_move()
        wiring["rotation"], panel = 90 * wide, app.hardware.panel
        setup.configure(panel, wiring)
        app.scene.width, app.scene.height = panel.width, panel.height = self._board.panel.size()
        sheet, app.under = app.trail.pop() if app.under else None, None
        app.show()
        if sheet:
            app.trail.append(sheet)
            app.show()

    def back(self) -> None:
        """The browser's Back is the Back key, but that goes round between the table and its pause menu for ever.

        So from a pause menu that Back opened, it takes the last row, which is the way out.
        """
        app, live = self._app, self._live
        live.finish_move()
        depth = len(app.trail)
        if app.trail[-1] is self._paused_by_back and is_menu(app.screen):
            app.screen.open_row(app.screen.rows[-1])
        else:
            live.key("back", True)
            live.key("back", False)
            live.catch_up()
        if len(app.trail) > depth and self.handheld.screen().endswith("pause"):
            self._paused_by_back = app.trail[-1]

    def frame(self, ms: int) -> str:
        """Runs for that long, and reports in JSON."""
        app, panel, began = self._app, self._board.panel, self._board.time.ms
        self._live.advance(ms)
        drawn, self._drawn = panel.writes != self._drawn, panel.writes
        if drawn:
            with open(PICTURE, "wb") as file:
                file.write(panel.pixels)
        news, ready = "", self.handheld.ready()
        if ready and self._narrated != panel.writes:
            news, self._narrated = self._news(), panel.writes
        notes, self._notes.changes = [(max(0, at - began), hertz) for at, hertz in self._notes.changes], []
        report = {"drawn": drawn, "wide": panel.size()[0] > 240, "news": news, "notes": notes}
        report.update(screen=self.handheld.screen(), language=app.settings.language, resting=ready and self._idle())
        link, share = link_to(app)
        report.update(link=link or self._link_to_the_game(), share=share, today=app.today)
        report["sound"] = bool(app.settings.sound)
        return json.dumps(report)

    def _news(self) -> str:
        try:
            return self._narrator.news()
        except Exception as error:  # a screen that cannot be put into words can still be played
            print("The narrator failed:", repr(error))
            return ""

    def _idle(self) -> bool:
        """A screen that is ready for a key may still have work to do in its ticks."""
        app = self._app
        still = self._live.quiet() and not app.hardware.beeper.tune and not app.scene.toast
        return still and app.screen.tick() >= UNTIL_A_KEY and self.handheld.ready()

    def _link_to_the_game(self) -> str:
        """The one in progress, unless its code is a secret or other deals are on the screen, as in a lesson."""
        app, session = self._app, self._app.session
        screen = app.under[0] if app.under else app.screen
        if not session or session.keeps_secrets() or getattr(screen, "session", session) != session:
            return ""
        if any(stop.name.startswith(("challenge", "ask")) for stop in app.trail):
            return ""
        return "code=" + gamecode.encode(session.game.rules, session.game.seed)
