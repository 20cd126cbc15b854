"""The guided hand: one fixed deal at the real table, with a note before each of the player's turns."""

from euchre.cards import mask_of
from euchre.game import Game
from euchre.hand import Hand
from euchre.notation import parse
from euchre.rules import Rules
from euchre.table import OVER

from ..drivers.keypad import DOWN, LEFT, RIGHT, UP
from ..game.session import Session
from ..graphics.canvas import CENTRE
from ..graphics.colours import DARK, FELT, GOLD, PAPER
from ..graphics.items import box
from ..table.felt import NOTE
from ..table.play import TableScreen
from ..ui.paragraph import LINE, paragraph, wrapped
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from euchre.view import View

    from ..app import App
    from ..table.felt import Felt

_DEALT = "JH JD 9H AS TC  9C KD QH AH KS  QC 9D JS AD TS  AC QD TH TD QS  KH"  # each seat's, and the up card
_DEALER = 2
_ACTIONS = "pass order TS  AC TC 9C QC  QD 9H KD 9D  JH QH KH TH  JD AH JS TD  AS KS AD QS"
_NOTES = {
    1: ("welcome", "trump", "bowers", "order"),
    4: ("follow",),
    8: ("ruff",),
    11: ("right",),
    15: ("left",),
    19: ("ace",),
}


def _parsed(names: str) -> list[int]:
    return [parse(name) for name in names.split()]


class _Guided(Session):
    def may_hint(self) -> bool:
        return False

    def may_claim(self) -> bool:
        return False


class _Note:
    """A prompt that only waits for OK."""

    focus = 0

    def __init__(self, felt: "Felt", view: "View", text: str, footer: str) -> None:
        self.view = view
        self._felt, self._text, self._footer = felt, text, footer

    def move(self, key: int, _fresh: bool) -> bool:
        return key != UP

    def aim(self, _slot: int, _x: int) -> bool:
        return True

    def point_at(self, _action: int) -> None:
        pass

    def action(self) -> int:
        return -1

    def draw(self) -> None:
        felt, width = self._felt, self._felt.scene.width
        lines = wrapped(felt.scene.canvas, self._text, width - 10)
        felt.scene.put(NOTE, box(0, 0, width, felt.layout.note_bottom, DARK, FELT))
        top = (felt.layout.note_bottom - LINE * len(lines)) // 2
        felt.scene.put(NOTE + 1, paragraph(lines, 5, top, width - 10, CENTRE, PAPER, DARK))
        felt.put_status(self._footer, True, GOLD)


def _way_out(app: "App") -> "Callable[[], None]":
    def leave() -> None:
        app.settings.lesson = 0
        app.defer(lambda: app.settings.save(app.files))
        app.go("menu")

    return leave


class Lesson(TableScreen):
    def __init__(self, app: "App") -> None:
        self._actions = _parsed(_ACTIONS)
        self._words = Words(app.settings.language, "lesson")
        self._instructing = False
        super().__init__(app, not app.settings.lesson)

    def played(self) -> Session:
        session = _Guided(Game(Rules(), 0), 0, 0)
        cards = _parsed(_DEALT)
        dealt = [mask_of(cards[first : first + 5]) for first in range(0, 20, 5)]
        done = max(0, self.app.settings.lesson - 1)
        session.use(Hand(session.game.rules, _DEALER, dealt, cards[20]), bytes(self._actions[:done]))
        return session

    def press(self, key: int, fresh: bool) -> None:
        if self._instructing and key in (DOWN, LEFT, RIGHT):  # the note names these keys, so they must work
            self._go_on()
        super().press(key, fresh)

    def pause(self) -> None:
        if self.felt.table.phase == OVER:
            self._finish()
        else:
            self.app.open("confirm", "leave-lesson", _way_out(self.app))

    def _run(self, dealing: bool) -> "Iterator[int]":
        yield from super()._run(dealing)
        for key in ("score", "round-2", "alone", "done"):
            yield from self._tell(self.session.hand.view([0, 0]), self._words(key))

    def _think(self, view: "View") -> "Generator[int, None, int]":
        yield self.motion.paced(400)
        return self._actions[len(self.session.log)]

    def _decide(self, view: "View") -> "Generator[int, None, int]":
        step = len(self.session.log)
        self.felt.put_hand(view.cards, view.legal if step > 1 else None)
        for key in _NOTES[step][:-1]:
            yield from self._tell(view, self._words(key))
        footer = "go-on"
        while True:
            self._instructing = True
            yield from self._tell(view, self._words(_NOTES[step][-1]), footer)
            self._instructing, footer = False, "not-that"
            if (yield from super()._decide(view)) == self._actions[step]:
                return self._actions[step]

    def _tell(self, view: "View", text: str, footer: str = "go-on") -> "Iterator[int]":
        yield from self._ask(_Note(self.felt, view, text, self._words(footer)))

    def keep(self) -> None:
        settings = self.app.settings
        progress = 0 if self.felt.table.phase == OVER else len(self.session.log) + 1
        if progress != settings.lesson:
            settings.lesson = progress
            self.app.defer(lambda: settings.save(self.app.files))

    def _finish(self) -> None:
        _way_out(self.app)()


SCREEN = Lesson
