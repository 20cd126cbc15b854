"""Hands keys, taps and time to the open screen. Nothing here blocks: step() does a little and returns."""

from .drivers.clock import random_number
from .drivers.hardware import ASLEEP, DIM
from .drivers.keypad import BACK, NO_KEY, OK, REPEAT
from .game.computers import Computers
from .game.session import Session
from .loading import loader
from .store.files import Files
from .store.settings import Settings
from .ui.navigation import Navigator, Stop
from .ui.runs import OK_KEY, OTHER_KEY
from .ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .drivers.hardware import Hardware
    from .graphics.scene import Scene

    Touch = tuple[int, int, bool]  # x, y, and whether the finger has lifted, which makes it a tap

DIM_AFTER_MS, SLEEP_AFTER_MS = 60_000, 180_000
_POLL_MS, _FINGER_POLL_MS, _ASLEEP_POLL_MS = 10, 2, 100
_TIME_TO_TIDY_MS = 100  # a pause this long hides a collection of garbage


def _screen_class(route: str, sheet: bool) -> "Any":
    from .routes import screen_class

    return screen_class(route, sheet)


class App(Navigator):
    def __init__(self, hardware: "Hardware", scene: "Scene", folder: str, new_seed: "Callable[[], int] | None") -> None:
        super().__init__(hardware, scene, Settings())
        self.files, self.loader = Files(folder), loader()
        self.files.meanwhile = self.loader.meanwhile = self._glance
        self.session: Session | None = None
        self.computers = Computers(self.files, scene.strip)
        self.new_seed = new_seed or random_number
        self.people = 1  # the seats that New Game gives to people, a bit each
        self.today = 0  # the number of today's challenge, where there is a calendar
        self.on_error: Callable[[Exception], None] | None = None  # hears of each fault, as well as the log
        self.screen = Screen(self)
        self.under: tuple[Screen, Stop] | None = None  # while the open screen is a sheet
        self.running = self.dims = True
        self._stop = self.trail[-1]  # the open screen's
        self._last_key = self.clock.now()
        self._untidy = self._changing = self._uncovered = False
        self._in_screen = True  # so the first screen is made by the first step

    def show(self) -> None:
        """While a screen's own code runs, the change waits: that code can then leave the heap and the stack first."""
        self._changing = True
        if not self._in_screen:
            try:
                while self._leave():
                    self.loader.sweep()
                    self._arrive()
            finally:
                self._in_screen = False

    def _leave(self) -> bool:
        """Lets go of the open screen, if another is wanted. That one may pass straight on to a third."""
        self._in_screen = self._changing
        if not self._changing:
            return False
        stop, self._changing = self.trail[-1], False
        self._stop.focus, self.loader.at_leisure = self.screen.focus, False
        self.computers.release()
        self.guard()
        self._uncovered = bool(self.under and stop is self.under[1])
        if self.under and self._uncovered:
            self.scene.uncover()
            self.screen, self.under = self.under[0], None
        elif stop.sheet and self._stop is self.trail[-2]:
            self.under = (self.screen, self._stop)
            self.scene.cover()
        else:
            stop.sheet = False  # one that is come back to fills the screen, which is far quicker than making two
            self.under, self.screen = None, Screen(self)
            self.scene.clear(0)  # whose items hold the old screen's painters
        self._stop = stop
        self.loader.leave_screen(not (self._uncovered or stop.sheet))
        return True

    def _arrive(self) -> None:
        if self._uncovered:
            self.screen.refresh()
        else:
            self._make(self._stop)

    def _make(self, stop: Stop) -> None:
        linked = stop.name == "table" and self.session and self.session.linked
        kind = _screen_class("linked-table" if linked else stop.name, stop.sheet)
        if not stop.sheet:
            self.scene.clear(kind.background)
            self.scene.canvas.use_print(bool(self.settings.large_print) and self.scene.height >= kind.large_print_from)
            self.scene.canvas.use_font(kind.font)
        self.screen = kind(self, *stop.arguments)
        self.screen.focus = stop.focus
        self.screen.show()

    def step(self, tap: tuple[int, int] | None = None) -> int:
        """Returns how many milliseconds may pass before the next step, if no key comes.

        It sweeps the heap itself and never touches a screen, since an address left in its frame would keep one.
        """
        loader = self.loader
        try:
            by_arrow = self._listen(tap)
            while self._leave():
                loader.sweep()
                self._arrive()
            if by_arrow:  # the player's finger was not on OK, so the next OK is meant
                self.unguard()
            wait = self._tick()
            while self._leave():
                loader.sweep()
                self._arrive()
            loader.let_go()  # first, since drawing needs room too
            wait = 0 if self._draw() else wait
            while self.deferred:
                self.hardware.keypad.wait_until_still()
                loader.sweep()
                self._do_deferred()
                loader.let_go()
            return self._rest(wait)
        except Exception as error:
            if self._stop.name == "crash":
                raise  # not even the message works, so stop at the REPL rather than loop
            self.recover(error)
            return 0

    def recover(self, error: Exception) -> None:
        self.screen, self.under, self.deferred = Screen(self), None, []
        self._stop, self._in_screen = Stop("crash"), False
        self.scene.clear(0)
        self.computers.release()
        self.loader.let_go(True)
        self.loader.collect()
        if self.on_error:
            self.on_error(error)
        from .store import crashlog

        crashlog.log(self.files, error)
        self.go("crash")

    def _listen(self, tap: tuple[int, int] | None) -> bool:
        """Returns whether an arrow has asked for another screen."""
        hardware = self.hardware
        key, touch = hardware.keypad.poll(), None
        if hardware.keypad.came_back:
            self._restart_panel()
        if key == NO_KEY:
            touch = tap + (True,) if tap else hardware.touch.poll() if hardware.touch else None
        self.waited = hardware.touch.waited if touch and hardware.touch else hardware.keypad.waited
        self._in_screen, self.loader.at_leisure = True, not touch and key == NO_KEY
        if touch or key != NO_KEY:
            self._take(key, touch)
        elif self.files.notices and not self.screen.busy() and self._stop.name != "notice":
            self.open("notice", self.files.notices.pop(0))
        if self.scene.toast and self.clock.since(self._answered_at) >= self._answer_ms:
            self.scene.put_toast(None)
        if self.session:
            self.session.tend(self, self.files)
        return self._changing and key not in (NO_KEY, OK)

    def _tick(self) -> int:
        self._in_screen = True
        if self.screen.busy():
            self._glance()
        return self.screen.tick()

    def _glance(self) -> None:
        """Keys have interrupts, but a tap could come and go within one slow step. None counts for an unseen picture."""
        if self.hardware.touch and not self.scene.dirty:
            try:
                self.hardware.touch.glance()
            except RuntimeError:  # the work may be near the end of the stack, and a later glance will do
                pass

    def _draw(self) -> bool:
        """Returns whether anything had changed."""
        hardware = self.hardware
        hardware.beeper.tick()
        if not self.scene.dirty:
            return False
        self.scene.flush()
        self._untidy = True
        if not hardware.panel.on:  # this is the first picture
            hardware.light(self.settings.brightness)
        return True

    def _rest(self, wait: int) -> int:
        """Shortens the screen's wait to suit the keys and the glass."""
        hardware = self.hardware
        if hardware.keypad.taken != hardware.keypad.added:
            return min(wait, 1)
        if hardware.touch and hardware.touch.down:
            return min(wait, _FINGER_POLL_MS)
        if wait >= _TIME_TO_TIDY_MS:
            self._idle()
        return min(wait, _ASLEEP_POLL_MS if hardware.brightness == ASLEEP else _POLL_MS)

    def _restart_panel(self) -> None:
        from .drivers.setup import restart_panel

        self.hardware.keypad.came_back = False
        restart_panel(self.hardware.panel, self.hardware.wiring)
        self.scene.repaint()
        self._last_key = self.clock.now()

    def _do_deferred(self) -> None:
        work, arguments = self.deferred.pop(0)
        self.loader.at_leisure = True
        work(*arguments)

    def _take(self, key: int, touch: "Touch | None") -> None:
        hardware = self.hardware
        self._last_key = self.clock.now()
        if hardware.brightness < 0:
            self._wake(touch)
            return
        unseen = key == OK and self.tapping and self.screen.hides_cursor()
        if self.tapping != bool(touch) and key != BACK:  # a phone has a Back key too
            self.tapping = bool(touch)
            self.screen.refresh()
        x, y, lifted = touch or ((OK_KEY, OK_KEY, True) if key == OK else (OTHER_KEY, OTHER_KEY, True))
        if not lifted:
            self.point(x, y)
            return
        self.scene.put_toast(None)
        if not self.runs.meant(x, y, self.waited) or (x != OTHER_KEY and self.guarded()):
            self._refuse(x, y)
        elif touch:
            self.screen.tap(x, y)
        elif unseen:  # this OK has only shown the cursor, and its double must choose nothing either
            self.runs.spend()
        else:
            self.screen.press(key % REPEAT, key < REPEAT)

    def point(self, x: int, y: int) -> None:
        """A finger has come down."""
        if not (self.guarded() or self.runs.spent_for(x, y)):
            self.screen.point(x, y)

    def _refuse(self, x: int, y: int) -> None:
        """A press that came too soon is told so, unless it is only the second half of a double."""
        runs = self.runs
        if self.guarded():
            runs.spend()
        if not (self.screen.hurry() or runs.doubled):
            self.answer(self.say("too-soon"), runs.spent_for(x, y))

    def note_place(self, place: int) -> None:
        """Where power-on is to return to: see Settings.place."""
        if place != self.settings.place:
            self.settings.place = place
            self.defer(self.settings.save, self.files)

    def rouse(self) -> None:
        """Something has happened that the player will want to see, though no key was pressed."""
        self._last_key = self.clock.now()
        if self.hardware.brightness < 0:
            self.hardware.light(self.settings.brightness)

    def _wake(self, touch: "Touch | None") -> None:
        """The key or the touch that wakes the screen does nothing else, even if it is held or repeated."""
        hardware = self.hardware
        hardware.light(self.settings.brightness)
        hardware.keypad.held = NO_KEY
        if hardware.touch:
            hardware.touch.cancel()
        if touch:
            self.runs.meant(touch[0], touch[1])
            self.runs.spend(0)

    def _idle(self) -> None:
        idle, hardware = self.clock.since(self._last_key), self.hardware
        if self._untidy and not hardware.beeper.tune:  # just after drawing: the finger is still on the key
            self._untidy = False
            self.loader.collect()
        brightness = ASLEEP if idle >= SLEEP_AFTER_MS else DIM
        if (
            self.dims
            and idle >= DIM_AFTER_MS
            and brightness < hardware.brightness
            and (hardware.backlight or brightness == ASLEEP)
        ):
            hardware.light(brightness)

    def run(self) -> None:
        """The board's main loop. Ctrl-C is no Exception, so it always gets out to the REPL."""
        try:
            while self.running:
                self.hardware.wait(self.step())
        finally:
            self.hardware.release()
