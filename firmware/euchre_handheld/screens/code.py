"""Enters a game code, to play the deals that another handheld had."""

from euchre import gamecode

from ..drivers.keypad import BACK, DOWN, OK, RIGHT, UP
from ..graphics.canvas import BOLD, CENTRE, SMALL
from ..graphics.colours import DARK, FADED, FELT, GOLD, INK, MINT, PAPER
from ..graphics.items import item
from ..ui.bars import BAR, button, footer, title
from ..ui.paragraph import paragraph, wrapped
from ..ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..graphics.canvas import Canvas

_PLAY, _LEAVE = gamecode.LENGTH, gamecode.LENGTH + 1  # the focus and the slot of each button
_CELL_HEIGHT = 84


def _paint_cell(canvas: "Canvas", x: int, y: int, width: int, _height: int, character: str, focused: bool) -> None:
    face, arrow = (GOLD, GOLD) if focused else (DARK, FADED)
    canvas.text("▲", SMALL, x, y + 8, width, CENTRE, arrow, FELT)
    canvas.box(x, y + 26, width - 1, 32, face, FELT)
    canvas.text(character, BOLD, x, y + 32, width - 1, CENTRE, INK if focused else PAPER, face)
    canvas.text("▼", SMALL, x, y + 60, width, CENTRE, arrow, FELT)


class CodeEntry(Screen):
    app: "App"
    section = "menu"

    def show(self) -> None:
        scene, session = self.scene, self.app.session
        code = (
            gamecode.encode(session.game.rules, session.game.seed)
            if session and not session.keeps_secrets()
            else "0" * gamecode.LENGTH
        )
        self._digits = [gamecode.ALPHABET.index(character) for character in code if character != "-"]
        self._top = scene.height // 2 - 44
        self.focus = max(self.focus, 0)
        scene.put(_LEAVE + 1, title(scene.width, self.say("code")))
        lines = wrapped(scene.canvas, self.say("code-text"), scene.width - 16)
        scene.put(_LEAVE + 2, paragraph(lines, 8, (BAR + self._top) // 2 - 18, scene.width - 16, CENTRE))
        self._draw()

    def refresh(self) -> None:
        self._draw()

    def _draw(self, wrong: bool = False) -> None:
        scene, middle = self.scene, self.scene.width // 2
        for at, digit in enumerate(self._digits):
            x = middle - 114 + 24 * at + 6 * (at // 3)
            scene.put(at, item(x, self._top, 24, _CELL_HEIGHT, _paint_cell, gamecode.ALPHABET[digit], at == self.focus))
        for slot, x, label in ((_PLAY, middle - 104, "play"), (_LEAVE, middle + 4, "back")):
            scene.put(slot, button((x, self._top + 96, 100, 40), self.say(label), slot == self.focus))
        note = self.say("code-wrong") if wrong else self.advise("code-keys")
        scene.put(_LEAVE + 3, footer(self.app, note, False, GOLD if wrong else MINT))

    def press(self, key: int, fresh: bool) -> None:
        if key == BACK or (key == OK and self.focus == _LEAVE):
            self.app.close()
        elif key == OK and self.focus == _PLAY:
            self._play()
        else:
            if key not in (UP, DOWN):
                self.focus = (self.focus + (1 if key in (RIGHT, OK) else -1)) % (_LEAVE + 1)
            elif self.focus < _PLAY:
                self._digits[self.focus] = (self._digits[self.focus] + (1 if key == UP else -1)) % 32
            self._draw()

    def tap(self, x: int, y: int) -> None:
        slot = self.scene.slot_at(x, y)
        if 0 <= slot <= _LEAVE:
            self.focus = slot
            self.press(OK if slot >= _PLAY else UP if y < self._top + _CELL_HEIGHT // 2 else DOWN, True)

    def _play(self) -> None:
        try:
            rules, seed = gamecode.decode("".join(gamecode.ALPHABET[digit] for digit in self._digits))
        except ValueError:
            self._draw(True)
        else:
            from .new_game import offer_game

            offer_game(self.app, 0, rules, seed)


SCREEN = CodeEntry
