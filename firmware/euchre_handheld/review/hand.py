"""Steps through a finished hand with every card face up, and stops where Expert has something to say."""

from euchre.cards import JACK, NONE, left_bower
from euchre.points import EVEN, MISTAKE, UNPRICED
from euchre.table import OVER

from ..coach.wording import action_text, points
from ..coach.working import Working
from ..drivers.keypad import BACK, DOWN, LEFT, OK, RIGHT
from ..graphics.canvas import SMALL
from ..graphics.cardface import SUIT_SIGNS, card_name
from ..graphics.colours import DARK, FELT, GOLD, INK, MINT, PAPER, PURE_RED, SHADE
from ..graphics.items import fill, item
from ..store.saved_game import BY_CHOICE
from ..ui import deeds
from ..ui.bars import BAR, TITLE_BAR, title
from ..ui.buttons import button, nearest
from ..ui.names import score_text, seat_name, side_name
from ..ui.paragraph import message, wrapped
from ..ui.screen import Screen
from ..ui.texts import Words
from .notes import DOUBTFUL, SURPRISING, WRONG, next_stop, stops_in
from .open_hands import ROW_WIDTH, put_hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..coach.grades import Grade
    from ..game.session import Session
    from ..graphics.canvas import Canvas

_TRACK, _CURSOR, _CONTRACT, _WORDS, _GROUND, _BUTTONS, _HANDS = 1, 2, 3, 4, 5, 6, 10  # slots
_TRACK_HEIGHT, _TOP, _FOOT, _LAST_BUTTON = 5, BAR + 7, 31, 3


def _paint_track(
    canvas: "Canvas", x: int, y: int, width: int, height: int, steps: int, stops: list[tuple[int, int]]
) -> None:
    """The hand from the deal to the end, with a mark at each stop."""
    canvas.fill(x, y, width, height, SHADE)
    for at, kind in stops:
        canvas.fill(at * width // steps, y, width // steps, height, PURE_RED if kind == WRONG else MINT)


class Review(Working, Screen):
    """Its focus is how many of the hand's actions have been taken."""

    app: "App"
    section = "review/review"
    large_print_from = 320

    def __init__(self, app: "App", session: "Session", start: int = 0, grades: "list[Grade] | None" = None) -> None:
        """It opens the stop after `start` actions, if that is given. `grades` are kept while another screen is up."""
        super().__init__(app)
        self.session, self._start, self.grades = session, start, grades or []
        self._actions, self._hand = session.hand.actions, session.hand.rewound()
        self.say = Words(app.settings.language, deeds.SECTION, self.say)
        self._summary, self._seeking = "", False
        if grades is None:
            self._summary, self.work = "thinking", self._working()

    def _working(self) -> "Iterator[int]":
        session = self.session
        chosen = [at for at, entry in enumerate(session.log) if entry & BY_CHOICE]
        chosen += self._surprises()
        yield 0  # so that its code has left the heap when Expert's comes
        grades = yield from self.grading(session, chosen)
        self.grades, self._summary = grades or [], "no-expert" if grades is None else ""
        self.app.trail[-1].arguments = (session, 0, grades)
        if not ((self._seeking or self.focus == self._start > 0) and self._seek()):
            self._go_to(self.focus)

    def _surprises(self) -> list[int]:
        from ..coach.surprises import surprises

        return surprises(self.session)

    def stops(self) -> list[tuple[int, int]]:
        return stops_in(self.session, self.grades)

    def _grade(self) -> "Grade | None":
        """Of the last action."""
        for grade in self.grades:
            if grade[0] == self.focus - 1:
                return grade
        return None

    def show(self) -> None:
        self._go_to(self._start if self.focus < 0 else self.focus)

    def _go_to(self, taken: int) -> None:
        self.focus, self._seeking = taken, False
        scene, say, session = self.scene, self.say, self.session
        before = max(0, taken - 1)
        if before < len(self._hand.actions):
            self._hand = self._hand.rewound(before)
        hand, event, acted = self._hand, "", NONE
        for action in self._actions[len(hand.actions) : taken]:
            acted = hand.table.turn
            if len(hand.actions) == before:
                event = deeds.deed(say, hand.table, seat_name(say, session, acted), action)
            hand.apply(action)
        steps, grade = len(self._actions) + 1, self._grade()
        scene.put(TITLE_BAR, title(scene.width, *self._titles()))
        scene.put(_TRACK, item(0, BAR, scene.width, _TRACK_HEIGHT, _paint_track, steps, self.stops()))
        scene.put(_CURSOR, fill((2 * taken + 1) * scene.width // steps // 2 - 2, BAR, 3, _TRACK_HEIGHT, GOLD))
        pick = grade[1] if grade and grade[1] != self._actions[taken - 1] else NONE
        y = self._put_contract(put_hands(self, _HANDS, _TOP, session, hand, acted, pick))
        if not taken:
            self._put_words(y, *self._overview())
        elif not grade:
            self._put_words(y, event, self._outcome())
        else:
            self._put_words(y, event, self._verdict(acted, grade[1], grade[2]))
        self._put_buttons()

    def _verdict(self, seat: int, best: int, cost: int) -> str:
        key = "as-good" if cost < EVEN else "a-little-better" if cost < MISTAKE else "better"
        key = "agrees" if best == self._actions[self.focus - 1] else "unpriced" if cost == UNPRICED else key
        return self.say(key, action_text(self.say, self._hand.table, seat, best), points(self.say, cost))

    def _titles(self) -> tuple[str, str]:
        say, session, table = self.say, self.session, self._hand.table
        if not table.plays:
            return say("title") * (table.rules.sides == 2), score_text(say, session, session.game.score_before)
        makers, made = side_name(say, session, table.maker % table.rules.sides), table.makers_tricks()
        return say("trick", (len(table.plays) - 1) // table.active + 1), say(
            "has-one" if made == 1 else "has", makers, made
        )

    def _put_contract(self, y: int) -> int:
        """Under the hands, or beside them. Returns where the words may begin."""
        scene, say, table = self.scene, self.say, self._hand.table
        text = say(
            "up-card" if table.round == 1 else "turned-down",
            seat_name(say, self.session, table.dealer),
            card_name(table.up),
        )
        if table.trump != NONE:
            text = say(
                "went-alone" if table.alone else "called",
                seat_name(say, self.session, table.maker),
                SUIT_SIGNS[table.trump],
            )
        suit = table.up_suit if table.trump == NONE else table.trump
        bowers = say("the-bowers-are", card_name(6 * suit + JACK), card_name(left_bower(suit)))
        x, top, width, height = 0, y, scene.width, 2 * scene.canvas.lines[SMALL]
        if scene.width > scene.height:
            x, top, width, height = ROW_WIDTH + 2, _TOP, scene.width - ROW_WIDTH - 2, y - _TOP
        lines = wrapped(scene.canvas, text, width - 4)
        more = lines + wrapped(scene.canvas, bowers, width - 4) * (table.round == 1 or table.trump != NONE)
        lines = more if len(more) * scene.canvas.lines[SMALL] <= height else lines
        scene.put(_CONTRACT, message(x, top, width, height, lines, MINT, FELT, FELT))
        return top + height

    def _put_words(self, y: int, first: str, rest: str) -> None:
        scene = self.scene
        canvas, room, width = scene.canvas, scene.height - _FOOT - 1 - y, scene.width - 10
        lines = wrapped(canvas, first, width, SMALL, True) + wrapped(canvas, rest, width, SMALL, True)
        if len(lines) * canvas.lines[SMALL] > room:
            lines = wrapped(canvas, first + " " + rest, width)
        height = min(room, 8 + len(lines) * canvas.lines[SMALL])
        scene.put(_WORDS, message(2, y + (room - height) // 2, scene.width - 4, height, lines, INK, PAPER, FELT))

    def _overview(self) -> tuple[str, str]:
        say = self.say
        if self._summary:
            return say(self._summary), ""
        kinds = [kind for _, kind in self.stops()]
        given_up = points(say, sum(max(0, cost) for at, _, cost, _ in self.grades if self.session.log[at] & BY_CHOICE))
        mistakes = kinds.count(WRONG)
        key = "doubts" if DOUBTFUL in kinds and not mistakes else "mistakes" + str(min(mistakes, 2))
        return say(key, mistakes, given_up), say("surprises") if SURPRISING in kinds else self.advise("step")

    def _outcome(self) -> str:
        """What came of the last action."""
        say, session, table = self.say, self.session, self._hand.table
        outcome = say("took-trick", seat_name(say, session, table.winner)) if table.plays and table.led == NONE else ""
        if table.phase == OVER and table.maker != NONE:
            score = [sum(pair) for pair in zip(session.game.score_before, table.points())]
            outcome += " " + say("scored", score_text(say, session, score))
        return outcome

    def _put_buttons(self) -> None:
        """Gold is on the one that OK takes."""
        scene, top = self.scene, self.scene.height - _FOOT
        last = "next-mistake" if self._summary == "thinking" else next_stop(self.stops(), self.focus)[1]
        last = "why" if self._grade() else last
        scene.put(_GROUND, fill(0, top, scene.width, _FOOT, DARK))
        self.boxes = [
            (x, top + 3, width, _FOOT - 5) for x, width in ((3, 54), (60, 30), (93, 30), (126, scene.width - 129))
        ]
        for at, text in enumerate((self.say("close"), "◄", "►", self.say(last))):
            scene.put(_BUTTONS + at, button(self.boxes[at], text, at == _LAST_BUTTON, DARK))

    def press(self, key: int, fresh: bool) -> None:
        if key == BACK or (key == OK and not self._seek()):
            self.app.close()
        elif key != OK and (fresh or all(at != self.focus for at, _ in self.stops())):  # a held key rests at a stop
            self._step(1 if key in (DOWN, RIGHT) else -1)

    def tap(self, x: int, y: int) -> None:
        """Above the buttons, the right half steps on and the left half back."""
        at = nearest(self.boxes, x, y)
        self.press((BACK, LEFT, RIGHT, OK)[at] if at >= 0 else RIGHT if 2 * x > self.scene.width else LEFT, True)

    def _step(self, by: int) -> None:
        if 0 <= self.focus + by <= len(self._actions):
            self._go_to(self.focus + by)
        else:
            self.app.answer(self.say("at-the-end" if by > 0 else "at-the-start"))

    def _seek(self) -> bool:
        """Opens Expert's word on this choice or else on the next stop, once that is known. False if there is none."""
        taken = self.focus if self._grade() else next_stop(self.stops(), self.focus)[0]
        self._seeking = self._summary == "thinking"
        if taken:
            self.app.open("why", self.session, taken, self.stops())
        return bool(taken or self._seeking)
