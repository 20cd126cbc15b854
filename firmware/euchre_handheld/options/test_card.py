"""Shows whether the display, keys and touch are wired and set up right."""

from ..drivers.keypad import BACK, OK
from ..graphics import colours
from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL
from ..graphics.colours import BLACK, FADED, GOLD, INK, SLATE, WHITE
from ..graphics.items import fill, item, label
from ..ui.buttons import nearest, spread
from ..ui.screen import NEVER, UNTIL_A_KEY, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas

_BARS = (("red", colours.PURE_RED), ("green", colours.PURE_GREEN), ("blue", colours.PURE_BLUE), ("white", WHITE))
# Each key's sign and its place on a grid, in the keypad's order.
_KEYS = (("▲", 0, -1), ("▼", 0, 1), ("◄", -1, 0), ("►", 1, 0), ("OK", 0, 0), ("B", 2, 1), ("S", -2, 1))
_BUTTON_SLOTS, _KEY_SLOTS, _MARK_SLOT = 10, 12, 19
_BUTTONS = ("calibrate", "done")
_HOLD_MS = 2000


def _paint_patch(canvas: "Canvas", x: int, y: int, width: int, height: int, text: str, colour: int, face: int) -> None:
    canvas.fill(x, y, width, height, face)
    canvas.text(text, SMALL, x, y + height // 2 - 8, width, CENTRE, colour, face)


class TestCard(Screen):
    section = "options/test-card"
    background = WHITE
    large_print_from = NEVER

    def show(self) -> None:
        scene, say = self.scene, self.say
        width, height, touch = scene.width, scene.height, self.app.hardware.touch
        scene.put(0, fill(1, 1, width - 2, height - 2, BLACK))
        labels = (
            ("top-left", 3, SMALL, LEFT),
            ("bottom-right", height - 21, SMALL, RIGHT),
            ("top", 20, BOLD, CENTRE),
            ("background", height // 2 - 26, SMALL, CENTRE),
            ("hold" if touch else "leave", height - 39, SMALL, CENTRE),
        )
        for at, (key, y, font, align) in enumerate(labels):
            scene.put(1 + at, label(say(key), font, 4, y, width - 8, align, WHITE, BLACK))
        needs = [scene.canvas.measure(say(name), SMALL) + 2 for name, _ in _BARS]
        bars = spread(needs, (4, 44, width - 8, height // 2 - 74), 0)
        for at, (name, colour) in enumerate(_BARS):
            ink = BLACK if name in ("green", "white") else WHITE
            scene.put(6 + at, item(*bars[at], _paint_patch, say(name), ink, colour))
        self.boxes = []
        if touch:
            wide = 62 if any(self.app.hardware.keypad.contacts) else width // 2 - 9
            for at, name in enumerate(_BUTTONS):
                x = width - 6 - wide if at else 6
                self.boxes.append((x, height * 3 // 4 - 61, wide, 51))
                scene.put(_BUTTON_SLOTS + at, item(*self.boxes[at], _paint_patch, say(name), WHITE, SLATE))
        self._seen = self._down = 0
        self._last = self._touched_at = -1
        self._put_keys()

    def tick(self) -> int:
        down = 0
        for key in range(len(_KEYS)):
            down |= self.app.hardware.keypad.down[key] << key
        if down != self._down:
            self._down, self._seen = down, self._seen | down
            self._put_keys()
        self._watch_for_hold()
        return UNTIL_A_KEY

    def _watch_for_hold(self) -> None:
        """A way to calibrate for someone whose taps cannot find the button."""
        touch, clock = self.app.hardware.touch, self.app.clock
        if not touch or not touch.down:
            self._touched_at = -1
        elif self._touched_at < 0:
            self._touched_at = clock.now()
        elif clock.since(self._touched_at) >= _HOLD_MS:
            touch.cancel()
            self.app.open("calibration", touch)

    def _put_keys(self) -> None:
        """Gold while a key is down, and lighter once it has been."""
        scene = self.scene
        for key, (sign, column, row) in enumerate(_KEYS):
            if self.app.hardware.keypad.contacts[key]:
                face = GOLD if self._down >> key & 1 else FADED if self._seen >> key & 1 else SLATE
                x, y = scene.width // 2 - 16 + 35 * column, scene.height * 3 // 4 - 34 + 27 * row
                scene.put(
                    _KEY_SLOTS + key, item(x, y, 32, 24, _paint_patch, sign, INK if face == GOLD else WHITE, face)
                )

    def press(self, key: int, fresh: bool) -> None:
        if key in (OK, BACK) and key == self._last:
            self.app.close()
        self._last = key

    def point(self, x: int, y: int) -> None:
        """Marks where the finger is taken to be."""
        self.scene.put(_MARK_SLOT, fill(x - 3, y - 3, 7, 7, GOLD))

    def tap(self, x: int, y: int) -> None:
        touch = self.app.hardware.touch
        self.scene.put(_MARK_SLOT, None)
        at = nearest(self.boxes, x, y)
        if not touch or at == 1:
            self.app.close()
        elif at == 0:
            self.app.open("calibration", touch)
        else:
            self.point(x, y)
