"""Calibrates touch from five taps. It goes by the chip's own readings, so it works however wrong the axes are."""

from ..drivers.keypad import BACK, OK
from ..graphics.canvas import BOLD, CENTRE, SMALL
from ..graphics.colours import BLACK, GOLD, GREY, WHITE
from ..graphics.items import fill, label
from ..ui.screen import NEVER, UNTIL_A_KEY, Screen
from .touch_file import save_calibration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..drivers.touch import Calibration, Touch

_INSET = 24
# On the glass as it is at rotation 0: the corners clockwise, and then the middle as a check.
_TARGETS = ((_INSET, _INSET), (240 - _INSET, _INSET), (240 - _INSET, 320 - _INSET), (_INSET, 320 - _INSET), (120, 160))
_ARM = 12
_MOST_ERROR, _LEAST_SPAN = 14, 1000  # pixels from a cross; the chip's units from edge to edge
_PATIENCE_MS = 20_000


def _edges(near: int, far: int, side: int) -> tuple[int, int]:
    """From the sums of two readings at each inset, the readings at the edges of the glass."""
    beyond = (far - near) * _INSET // (side - 2 * _INSET)
    return (near - beyond) // 2, (far + beyond) // 2


def _fitted(touch: "Touch", readings: list[tuple[int, int]]) -> "Calibration | None":
    """None unless it puts every tap on its cross."""
    top_left, top_right, bottom_right, bottom_left, _ = readings
    x = int(abs(top_right[1] - top_left[1]) > abs(top_right[0] - top_left[0]))  # which reading runs across
    y = 1 - x
    left, right = _edges(top_left[x] + bottom_left[x], top_right[x] + bottom_right[x], 240)
    top, bottom = _edges(top_left[y] + top_right[y], bottom_left[y] + bottom_right[y], 320)
    if min(abs(right - left), abs(bottom - top)) < _LEAST_SPAN:
        return None
    calibration = (x, left, right, top, bottom)
    for at, (wanted_x, wanted_y) in enumerate(_TARGETS):
        found_x, found_y = touch.upright(readings[at], calibration)
        if max(abs(found_x - wanted_x), abs(found_y - wanted_y)) > _MOST_ERROR:
            return None
    return calibration


class Calibrating(Screen):
    app: "App"
    section = "options/test-card"
    background = BLACK
    large_print_from = NEVER

    def __init__(self, app: "App", touch: "Touch") -> None:
        super().__init__(app)
        self._touch = touch
        self._readings: list[tuple[int, int]] = []
        self._failed = False
        self._last_tap = app.clock.now()

    def show(self) -> None:
        say, taken = self.say, len(self._readings)
        if taken == len(_TARGETS):
            self._put_lines(say("calibrated"), "", say("go-on"))
            self.scene.put(3, None)
            self.scene.put(4, None)
            return
        self._put_lines(
            say("aim"), say("again") if self._failed else say("count", taken + 1, len(_TARGETS)), say("waiting")
        )
        x, y = self._touch.turned(*_TARGETS[taken])
        self.scene.put(3, fill(x - _ARM, y - 1, 2 * _ARM + 1, 3, GOLD))
        self.scene.put(4, fill(x - 1, y - _ARM, 3, 2 * _ARM + 1, GOLD))

    def _put_lines(self, heading: str, detail: str, advice: str) -> None:
        scene = self.scene
        middle, room = scene.height // 2, scene.width - 8
        scene.put(0, label(heading, BOLD, 4, middle - 64, room, CENTRE, WHITE, BLACK))
        scene.put(1, label(detail, SMALL, 4, middle - 40, room, CENTRE, GOLD, BLACK))
        scene.put(2, label(advice, SMALL, 4, middle + 36, room, CENTRE, GREY, BLACK))

    def tap(self, x: int, y: int) -> None:
        app, touch, readings = self.app, self._touch, self._readings
        if len(readings) == len(_TARGETS):
            app.close()
            return
        self._last_tap, self._failed = app.clock.now(), False
        readings.append(touch.reading)
        if len(readings) == len(_TARGETS):
            if calibration := _fitted(touch, readings):
                touch.calibration = calibration
                app.defer(save_calibration, app.files, touch)
            else:
                self._readings, self._failed = [], True
        self.show()

    def press(self, key: int, fresh: bool) -> None:
        if key in (OK, BACK):
            self.app.close()

    def tick(self) -> int:
        if self.app.clock.since(self._last_tap) >= _PATIENCE_MS:
            self.app.close()
        return UNTIL_A_KEY
