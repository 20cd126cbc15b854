"""Shows whether the display and keys are wired and set up right."""

from ..drivers.keypad import BACK, OK
from ..graphics import colours
from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL
from ..graphics.colours import BLACK, FADED, GOLD, INK, SLATE, WHITE
from ..graphics.items import fill, item, label
from ..ui.screen import UNTIL_A_KEY, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas

_BARS = (("red", colours.PURE_RED), ("green", colours.PURE_GREEN), ("blue", colours.PURE_BLUE), ("white", WHITE))
# Each key's sign and its place on a grid, in the keypad's order.
_KEYS = (("▲", 0, -1), ("▼", 0, 1), ("◄", -1, 0), ("►", 1, 0), ("OK", 0, 0), ("B", 2, 1), ("S", -2, 1))
_KEY_SLOTS = 12


def _paint_patch(canvas: "Canvas", x: int, y: int, width: int, height: int, text: str, colour: int, face: int) -> None:
    canvas.fill(x, y, width, height, face)
    canvas.text(text, SMALL, x, y + height // 2 - 8, width, CENTRE, colour, face)


class TestCard(Screen):
    section = "test-card"
    background = WHITE

    def show(self) -> None:
        scene, say = self.scene, self.say
        width, height = scene.width, scene.height
        scene.put(0, fill(1, 1, width - 2, height - 2, BLACK))
        labels = (
            ("top-left", 3, SMALL, LEFT),
            ("bottom-right", height - 19, SMALL, RIGHT),
            ("top", 20, BOLD, CENTRE),
            ("background", height // 2 - 26, SMALL, CENTRE),
            ("leave", height - 38, SMALL, CENTRE),
        )
        for at, (key, y, font, align) in enumerate(labels):
            scene.put(1 + at, label(say(key), font, 4, y, width - 8, align, WHITE, BLACK))
        bar = (width - 8) // len(_BARS)
        for at, (name, colour) in enumerate(_BARS):
            ink = BLACK if name in ("green", "white") else WHITE
            scene.put(6 + at, item(4 + at * bar, 44, bar, height // 2 - 74, _paint_patch, say(name), ink, colour))
        self._seen = self._down = 0
        self._last = -1
        self._put_keys()

    def tick(self) -> int:
        down = 0
        for key in range(len(_KEYS)):
            down |= self.app.hardware.keypad.down[key] << key
        if down != self._down:
            self._down, self._seen = down, self._seen | down
            self._put_keys()
        return UNTIL_A_KEY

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

    def tap(self, x: int, y: int) -> None:
        self.app.close()


SCREEN = TestCard
