"""A handheld in real time, with a computer's keyboard, pointer and calendar: for a window or a web page."""

from euchre import gamecode
from euchre_handheld.drivers.keypad import KEY_NAMES, OK

from .kinds import is_menu
from .links import follow, link_in
from .typed_code import code_in, words_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre_handheld.home.code import CodeEntry

    from .handheld import Handheld

DAY_ZERO = (2026, 12, 24)  # challenge 1 is on the day after
_APART_MS = 30  # a keyboard's events can come all at once, which the keypad would take for bounce
_LONGEST_CATCH_UP_MS, _LONGEST_MOVE_MS = 1000, 30_000


class Live:
    def __init__(self, handheld: "Handheld") -> None:
        self.handheld = handheld
        self.down: set[str] = set()
        self._events: list[tuple[str, bool]] = []
        self._last_event = handheld.time.ms - _APART_MS

    def key(self, name: str, down: bool) -> None:
        if name not in self.handheld.board.keys or down == (name in self.down):
            return
        if down and name in ("ok", "select"):
            # The keypad drops an OK that comes with an arrow, as a 5-way switch's slip. A typist means both.
            for arrow in KEY_NAMES[:OK]:
                self.key(arrow, False)
        (self.down.add if down else self.down.discard)(name)
        self._events.append((name, down))

    def release_all(self) -> None:
        for name in sorted(self.down):
            self.key(name, False)

    def quiet(self) -> bool:
        """Whether every key is up, and has been for long enough that a new press would count."""
        return not self.down and not self._events and self.handheld.time.ms > self._last_event + _APART_MS

    def advance(self, ms: int) -> None:
        """Runs for as long as has really passed."""
        handheld = self.handheld
        end = handheld.time.ms + min(ms, _LONGEST_CATCH_UP_MS)
        while self._events and self._last_event + _APART_MS < end:
            handheld.run(self._last_event + _APART_MS - handheld.time.ms)
            handheld.board.hold(*self._events.pop(0))
            self._last_event = handheld.time.ms
        handheld.run(end - handheld.time.ms)

    def catch_up(self) -> None:
        """Lets the game hear the keys that are waiting, so that what comes next comes after them."""
        while self._events or self.handheld.time.ms < self._last_event + _APART_MS:
            self.advance(_APART_MS)

    def finish_move(self) -> None:
        """Runs on until the game wants a key. Unlike settle(), it can give up: a screen may wait for a cable."""
        self.catch_up()
        end = self.handheld.time.ms + _LONGEST_MOVE_MS
        while not self.handheld.ready() and self.handheld.time.ms < end:
            self.advance(_APART_MS)

    def point(self, x: int, y: int) -> None:
        """A press on a glass that has no touch panel: the cursor moves there, as it would under a finger."""
        app = self.handheld.app
        if app.hardware.brightness >= 0:
            app.point(x, y)

    def set_day(self, days: int) -> None:
        """`days` counts from DAY_ZERO by the local date."""
        app, today = self.handheld.app, max(1, days)
        before, app.today = app.today, today
        if before and before != today and is_menu(app.screen) and not app.under:
            app.show()  # its rows may name the day
        elif before != today:
            app.screen.refresh()

    def _entry(self) -> "CodeEntry | None":
        """The screen for a game code, if it is open."""
        return self.handheld.app.screen if self.handheld.screen() == "code" else None  # type: ignore[return-value]

    def _stir(self) -> None:
        """Typing keeps the screen lit, as a key does."""
        self.handheld.app.rouse()

    def type(self, character: str) -> bool:
        """Whether the screen for a game code took it. A backspace is "\\b"."""
        self.catch_up()
        entry = self._entry()
        if not entry:
            return False
        self._stir()
        return entry.type(character)

    def paste(self, text: str) -> bool:
        """Fills in the code if its screen is open, or else starts its deals. False if the text holds no code."""
        self.catch_up()
        self._stir()
        entry = self._entry()
        if not entry or link_in(text)[0]:
            return self.play(text)
        characters = (code_in(text) or "".join(words_in(text))).replace("-", "")
        if not 0 < len(characters) <= gamecode.length_of(characters[6:7]):
            return False
        if len(characters) == gamecode.length_of(characters[6:7]):
            entry.focus = 0
        for character in characters:
            entry.type(character)
        return True

    def play(self, text: str) -> bool:
        """Follows the link in the text, or starts its code's deals or goes back to them. False if it holds neither."""
        kind, value = link_in(text)
        if kind:
            try:
                follow(self.handheld.app, kind, value)
            except ValueError:
                return False
            return True
        code, handheld = code_in(text), self.handheld
        if code:
            handheld.play_code(code)
            if handheld.app.trail[0].name != "table" and handheld.screen() not in ("confirm", "code-rules"):
                handheld.app.go("table")
        return bool(code)
