"""Enters a number or a code. A finger taps it on a pad; the arrows move along it, and turn each sign."""

from ..drivers.keypad import BACK, DOWN, OK, RIGHT, UP
from ..graphics.canvas import BOLD, SMALL
from ..graphics.colours import DARK, FELT, GOLD, INK, MINT, PAPER
from ..graphics.items import fill, item
from .bars import BAR, TITLE_BAR, title
from .buttons import GAP, button, nearest, spread
from .flow import MARGIN
from .paragraph import message, wrapped
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..graphics.canvas import Canvas
    from ..graphics.items import Box
    from .navigation import Navigator

BLANK = " "
_ADVICE, _CELLS, _GROUND, _BUTTONS, _KEYS = 1, 2, 3, 4, 7  # slots
_WIDEST_CELL, _CELL_HEIGHT, _FOOT, _TALLEST_KEY = 24, 30, 36, 44
_FOOT_ROWS = ("back", "erase", "play")


def _paint_cells(
    canvas: "Canvas", _x: int, y: int, _width: int, height: int, signs: str, cells: "list[Box]", at: int
) -> None:
    for place, (x, _, width, _) in enumerate(cells):
        canvas.plate(signs[place], BOLD, x, y, width - 2, height, INK, GOLD if place == at else PAPER, FELT)


def paint_keys(canvas: "Canvas", x: int, y: int, _width: int, height: int, signs: str, pitch: int) -> None:
    for place, sign in enumerate(signs):
        canvas.plate(sign, BOLD, x + place * pitch, y, pitch - 2, height, PAPER, DARK, FELT)


class Pad(Screen):
    """Its focus is a cell. After the last come Play, and then Back."""

    alphabet = ""  # in the order of the pad
    across = (3, 5)  # keys in a line: upright, then wide
    group = 9  # cells that stand together
    _mending = False  # a finger has picked a cell

    def __init__(self, app: "Navigator", signs: list[str]) -> None:
        super().__init__(app)
        self.signs, self.fault = signs, ""
        app.trail[-1].arguments = (signs,)  # so that a question on top does not lose what was entered

    def advice(self) -> str:
        raise NotImplementedError

    def play(self) -> None:
        """Sets `fault` if it cannot."""
        raise NotImplementedError

    def show(self) -> None:
        scene, cells = self.scene, len(self.signs)
        self.focus, across = max(self.focus, 0), self.across[scene.width > scene.height]
        scene.put(TITLE_BAR, title(scene.width, self.say("pad-title")))
        self._advice_height = (2 if scene.width > scene.height else 3) * scene.canvas.lines[SMALL] + 2
        y, room = BAR + self._advice_height, scene.width - 6 * ((cells - 1) // self.group)
        width = min(_WIDEST_CELL, room // cells)
        lefts = [1 + (room - width * cells) // 2 + width * at + 6 * (at // self.group) for at in range(cells)]
        self.boxes: list[Box] = [(x, y, width, _CELL_HEIGHT) for x in lefts]
        foot, y, lines = scene.height - _FOOT, y + _CELL_HEIGHT + GAP + 2, -(-len(self.alphabet) // across)
        scene.put(_GROUND, fill(0, foot, scene.width, _FOOT, DARK))
        self.boxes += spread([0, 0, 0], (GAP, foot + GAP, scene.width - 2 * GAP, _FOOT - 2 * GAP))
        pitch, tall = (scene.width - MARGIN) // across, min(_TALLEST_KEY, (foot - y) // lines)
        for line in range(lines):
            signs = self.alphabet[line * across : (line + 1) * across]
            x = (scene.width + 2 - pitch * len(signs)) // 2
            scene.put(_KEYS + line, item(x, y, pitch * len(signs) - 2, tall - 2, paint_keys, signs, pitch))
            self.boxes += [(x + pitch * at, y, pitch, tall) for at in range(len(signs))]
            y += tall
        self.refresh()

    def refresh(self) -> None:
        scene, cells = self.scene, len(self.signs)
        lines = wrapped(scene.canvas, self.say(self.fault) if self.fault else self.advice(), scene.width - 12)
        ink, face = (INK, PAPER) if self.fault else (MINT, FELT)
        scene.put(
            _ADVICE, message(MARGIN, BAR + 1, scene.width - 2 * MARGIN, self._advice_height - 2, lines, ink, face, FELT)
        )
        boxes, y = self.boxes[:cells], self.boxes[0][1]
        scene.put(_CELLS, item(0, y, scene.width, _CELL_HEIGHT, _paint_cells, "".join(self.signs), boxes, self.focus))
        for at, row in enumerate(_FOOT_ROWS):
            focused = row != "erase" and self.focus == cells + (row == "back")
            scene.put(_BUTTONS + at, button(self.boxes[cells + at], self.say(row), focused, DARK))

    def press(self, key: int, fresh: bool) -> None:
        cells, at, self.fault = len(self.signs), self.focus, ""
        if key == BACK or (key == OK and at > cells):
            self.app.close()
        elif key == OK and at == cells:
            self.play()
        elif key == OK and self.signs[at] == BLANK:
            self.focus = cells
        elif key not in (UP, DOWN):
            self.focus = (at + (1 if key in (RIGHT, OK) else -1)) % (cells + 2)
        elif at < cells:
            wheel = BLANK + self.alphabet
            self.signs[at] = wheel[(wheel.index(self.signs[at]) + (1 if key == UP else -1)) % len(wheel)]
        else:
            self.focus = 2 * cells + 1 - at
        self.refresh()

    def tap(self, x: int, y: int) -> None:
        cells, at = len(self.signs), nearest(self.boxes, x, y)
        if at < 0:
            self.app.answer(self.say("tap-a-button"))
        elif at < cells:
            self.focus, self._mending = at, True
        elif at == cells:
            self.app.close()
        elif at == cells + 1:
            self.erase()
        elif at == cells + 2:
            self.focus = cells
            self.play()
        elif not self.enter(self.alphabet[at - cells - len(_FOOT_ROWS)]):
            self.app.answer(self.say("pad-full"))
        self.refresh()

    def enter(self, sign: str) -> bool:
        """False if every cell is full. After a fault it begins again."""
        at = 0 if self.fault and self.focus >= len(self.signs) else self.focus
        self.fault = ""
        if at >= len(self.signs):
            return False
        if not (at or self._mending):  # a new entry must not borrow the end of the old one
            self.signs[:] = [BLANK] * len(self.signs)
        self.signs[at], self.focus, self._mending = sign, at + 1, False
        return True

    def erase(self) -> None:
        self.focus, self.fault = max(min(self.focus, len(self.signs)) - 1, 0), ""
        self.signs[self.focus] = BLANK
