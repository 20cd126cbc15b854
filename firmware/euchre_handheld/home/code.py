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
_SIGNS, _BLANK = gamecode.ALPHABET + " ", -1


def _paint_cell(canvas: "Canvas", x: int, y: int, width: int, _height: int, character: str, focused: bool) -> None:
    face, arrow = (GOLD, GOLD) if focused else (DARK, FADED)
    canvas.text("▲", SMALL, x, y + 8, width, CENTRE, arrow, FELT)
    canvas.box(x, y + 26, width - 1, 32, face, FELT)
    canvas.text(character, BOLD, x, y + 32, width - 1, CENTRE, INK if focused else PAPER, face)
    canvas.text("▼", SMALL, x, y + 60, width, CENTRE, arrow, FELT)


class CodeEntry(Screen):
    app: "App"
    section = "home/menu"

    def __init__(self, app: "App", digits: list[int] | None = None) -> None:
        super().__init__(app)
        session = app.session
        code = "0" * gamecode.LENGTH
        if session and not session.keeps_secrets():
            code = gamecode.encode(session.game.rules, session.game.seed)
        self._digits = digits or [gamecode.ALPHABET.index(character) for character in code if character != "-"]
        app.trail[-1].arguments = (self._digits,)  # so that a question on top does not lose what was entered

    def show(self) -> None:
        scene = self.scene
        self._top = scene.height // 2 - 44
        self.focus = max(self.focus, 0)
        scene.put(_LEAVE + 1, title(scene.width, self.say("code")))
        lines = wrapped(scene.canvas, self.say("code-text"), scene.width - 16)
        scene.put(_LEAVE + 2, paragraph(lines, 8, (BAR + self._top) // 2 - 18, scene.width - 16, CENTRE))
        self._draw()

    def refresh(self) -> None:
        self._draw()

    def _draw(self, fault: str = "") -> None:
        scene, middle = self.scene, self.scene.width // 2
        for at, digit in enumerate(self._digits):
            x = middle - 114 + 24 * at + 6 * (at // 3)
            scene.put(at, item(x, self._top, 24, _CELL_HEIGHT, _paint_cell, _SIGNS[digit], at == self.focus))
        for slot, x, label in ((_PLAY, middle - 104, "play"), (_LEAVE, middle + 4, "back")):
            scene.put(slot, button((x, self._top + 96, 100, 40), self.say(label), slot == self.focus))
        if fault or (self.focus >= _PLAY and not self.app.tapping):
            note = self.say(fault or ("code-play" if self.focus == _PLAY else "code-leave"))
        else:
            note = self.advise("code-keys")
        scene.put(_LEAVE + 3, footer(self.app, note, False, GOLD if fault else MINT))

    def press(self, key: int, fresh: bool) -> None:
        if key == BACK or (key == OK and self.focus == _LEAVE):
            self.app.close()
        elif key == OK and self.focus == _PLAY:
            self._play()
        else:
            if key not in (UP, DOWN):
                self.focus = (self.focus + (1 if key in (RIGHT, OK) else -1)) % (_LEAVE + 1)
            elif self.focus < _PLAY:
                digit = self._digits[self.focus]
                self._digits[self.focus] = (digit + 1) % 32 if key == UP else (max(digit, 0) - 1) % 32
            self._draw()

    def type(self, character: str) -> bool:
        """From a computer's keyboard. False if it should act as the key that it also is: OK, or Back."""
        digits, at = self._digits, min(self.focus, _PLAY)
        if character == "\b":
            at = max(at - 1, 0)
            digits[at], self.focus = _BLANK, at
        elif character in " -":
            return at < _PLAY
        elif at < _PLAY:
            character = character.upper().replace("O", "0").replace("I", "1").replace("L", "1")
            if len(character) != 1 or character not in gamecode.ALPHABET:
                self._draw("code-character")
                return True
            if not at:  # a new code, which must not borrow the end of the old one
                digits[:] = [_BLANK] * gamecode.LENGTH
            digits[at], self.focus = gamecode.ALPHABET.index(character), at + 1
        self._draw()
        return True

    def point(self, x: int, y: int) -> None:
        slot = self.scene.slot_at(x, y)
        if 0 <= slot <= _LEAVE:
            self.focus = slot
            self._draw()

    def tap(self, x: int, y: int) -> None:
        slot = self.scene.slot_at(x, y)
        if 0 <= slot <= _LEAVE:
            self.focus = slot
            self.press(OK if slot >= _PLAY else UP if y < self._top + _CELL_HEIGHT // 2 else DOWN, True)

    def _play(self) -> None:
        try:
            rules, seed = gamecode.decode("".join(_SIGNS[digit] for digit in self._digits))
        except ValueError:
            self._draw("code-short" if _BLANK in self._digits else "code-wrong")
        else:
            from ..table.new_game import offer_game

            offer_game(self.app, 0, rules, seed)
