"""Steps through a finished hand with every card face up, and stops where Expert has something to say."""

from euchre.actions import is_card
from euchre.cards import NONE
from euchre.table import OVER

from ..coach.wording import action_text, points
from ..coach.working import Working
from ..drivers.keypad import BACK, DOWN, OK, RIGHT
from ..graphics.canvas import CENTRE, SMALL
from ..graphics.colours import FELT, GOLD, MINT, PAPER, PURE_RED, SHADE, WHITE
from ..graphics.items import fill, item, label
from ..store.saved_game import BY_CHOICE
from ..ui.bars import BAR, button, footer, title
from ..ui.names import seat_name, side_name, sides_in_order
from ..ui.paragraph import LINE, paragraph, wrapped
from ..ui.screen import Screen
from .notes import SOUND, SURPRISING, WRONG, noting
from .open_hands import put_hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..game.session import Session
    from ..graphics.canvas import Canvas
    from .notes import Note

_TITLE, _TRACK, _CURSOR, _HEADLINE, _VERDICT, _REASON, _FOOT, _BUTTONS, _HANDS = 0, 1, 2, 3, 4, 5, 6, 7, 11  # slots
_TRACK_HEIGHT, _BUTTON_HEIGHT = 6, 28
_TAPS = (("back", 30), ("◄", 18), ("►", 18), ("next", 34))  # with their shares of the width, per cent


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

    def __init__(self, app: "App", session: "Session", taken: int = 0) -> None:
        super().__init__(app)
        self.session, self._start = session, taken
        self._actions, self._hand = session.hand.actions, session.hand.rewound()
        self._seats: list[int] = []  # that took the actions, as far as they have been shown
        self.notes: dict[int, Note] = {}
        self._summary, self._seeking = "thinking", False
        self.work = self._working()

    def _working(self) -> "Iterator[int]":
        session = self.session
        chosen = [at for at, entry in enumerate(session.log) if entry & BY_CHOICE]
        grades = yield from self.grading(session, chosen + self._surprises())
        yield 0
        if grades:
            self.notes = yield from noting(self.app.settings.language, self.say, session, grades)
        self._summary = "no-expert" if grades is None else ""
        self._go_to(self._next_stop() if self._seeking and self._next_stop() else self.focus)

    def _surprises(self) -> list[int]:
        from ..coach.surprises import surprises

        return surprises(self.session)

    def stops(self) -> list[tuple[int, int]]:
        """The focus and the kind of each."""
        return sorted((at + 1, note[0]) for at, note in self.notes.items() if note[0] != SOUND)

    def _next_stop(self) -> int:
        """0 if there is none."""
        return min([at for at, _ in self.stops() if at > self.focus] or [0])

    def show(self) -> None:
        self._go_to(self._start if self.focus < 0 else self.focus)

    def _go_to(self, taken: int) -> None:
        self.focus, self._seeking = taken, False
        if taken < len(self._hand.actions):
            self._hand = self._hand.rewound(taken)
        hand = self._hand
        del self._seats[taken:]
        for action in self._actions[len(hand.actions) : taken]:
            self._seats.append(hand.table.turn)
            hand.apply(action)
        scene, say, session, table = self.scene, self.say, self.session, hand.table
        heading = say("trick", (len(table.plays) - 1) // table.active + 1) if table.plays else say("title")
        score = session.game.score_before
        sides = [side_name(say, session, side) + " " + str(score[side]) for side in sides_in_order(session)]
        scene.put(_TITLE, title(scene.width, heading, "  ".join(sides)))
        steps, note = len(self._actions) + 1, self.notes.get(taken - 1)
        scene.put(_TRACK, item(0, BAR, scene.width, _TRACK_HEIGHT, _paint_track, steps, self.stops()))
        scene.put(_CURSOR, fill((2 * taken + 1) * scene.width // steps // 2 - 2, BAR, 3, _TRACK_HEIGHT, WHITE))
        pick = note[1] if note and note[1] != self._actions[taken - 1] else NONE
        self._put_words(put_hands(self, _HANDS, BAR + _TRACK_HEIGHT + 1, session, hand, self._seats, pick), note)
        self.refresh()

    def _put_words(self, y: int, note: "Note | None") -> None:
        scene, say, width = self.scene, self.say, self.scene.width
        headline, verdict, reason = self._event() if self.focus else self._overview()
        kind = note[0] if note else SOUND
        if note:
            verdict, reason = note[3:]
        if kind == WRONG:
            headline = say("mistake", headline)
        elif kind == SURPRISING:  # a reason speaks to whoever is choosing
            headline = say("surprise", self._action(), seat_name(say, self.session, self._seats[-1]))
        y += max(0, scene.height - _BUTTON_HEIGHT - y - 4 * LINE) // 2
        scene.put(_HEADLINE, label(headline, SMALL, 0, y, width, CENTRE, PAPER if kind == SOUND else GOLD, FELT))
        scene.put(_VERDICT, label(verdict, SMALL, 0, y + LINE, width, CENTRE, PAPER, FELT))
        lines = wrapped(scene.canvas, reason, width - 12)
        scene.put(_REASON, paragraph(lines, 6, y + 2 * LINE, width - 12, CENTRE, MINT))

    def _overview(self) -> tuple[str, str, str]:
        say = self.say
        if self._summary:
            return "", "", say(self._summary)
        kinds = [kind for _, kind in self.stops()]
        given_up = sum(note[2] for note in self.notes.values() if note[0] != SURPRISING)
        surprises = say("surprises", kinds.count(SURPRISING)) if SURPRISING in kinds else ""
        mistakes = say("mistakes", kinds.count(WRONG)) if WRONG in kinds else say("no-mistakes")
        return mistakes, say("given-up", points(say, given_up)), surprises

    def _action(self) -> str:
        return action_text(self.say, self._hand.table, self._seats[-1], self._actions[self.focus - 1])

    def _event(self) -> tuple[str, str, str]:
        """What has just happened, and what came of it."""
        say, session, table = self.say, self.session, self._hand.table
        key = "discarded" if is_card(self._actions[self.focus - 1]) and not table.plays else "did"
        event = say(key, seat_name(say, session, self._seats[-1]), self._action())
        outcome = result = ""
        if table.plays and table.led == NONE:
            outcome = say("trick-to", seat_name(say, session, table.winner))
        if table.phase == OVER and table.maker != NONE:
            scored = table.points()
            sides = [side_name(say, session, side) for side in sides_in_order(session) if scored[side]]
            result = say("scored", ", ".join(sides), max(scored))
        return event, outcome, result

    def refresh(self) -> None:
        scene, more = self.scene, bool(self._summary == "thinking" or self._next_stop())
        top, x = scene.height - _BUTTON_HEIGHT, 0
        for slot, (name, share) in enumerate(_TAPS):
            text, width = self.say(name) if len(name) > 1 else name, scene.width * share // 100
            wanted = self.app.tapping and (more or name != "next")
            place = (x + 1, top + 1, width - 2, _BUTTON_HEIGHT - 2)
            scene.put(_BUTTONS + slot, button(place, text, name == ("next" if more else "back")) if wanted else None)
            x += width
        advice = self.say(("ok-next" if more else "ok-back") + "-short" * bool(self.app.hardware.legend[0]))
        scene.put(_FOOT, None if self.app.tapping else footer(self.app, advice))

    def press(self, key: int, fresh: bool) -> None:
        if key == BACK or (key == OK and not self._seek()):
            self.app.close()
        elif key != OK and (fresh or all(at != self.focus for at, _ in self.stops())):  # a held key rests at a stop
            self._step(1 if key in (DOWN, RIGHT) else -1)

    def tap(self, x: int, y: int) -> None:
        """Above the buttons, the right half steps on and the left half back."""
        across, name = 100 * x // self.scene.width, "►" if 2 * x > self.scene.width else "◄"
        if y >= self.scene.height - _BUTTON_HEIGHT - 12:
            for name, share in _TAPS:  # noqa: B007
                across -= share
                if across < 0:
                    break
        if name == "back":
            self.app.close()
        elif name == "next":
            self._seek()
        else:
            self._step(1 if name == "►" else -1)

    def _step(self, by: int) -> None:
        if 0 <= self.focus + by <= len(self._actions):
            self._go_to(self.focus + by)

    def _seek(self) -> bool:
        """Goes to the next stop, as soon as Expert has found it. False if there is none."""
        stop, thinking = self._next_stop(), self._summary == "thinking"
        if stop:
            self._go_to(stop)
            if not self._next_stop():
                self.app.guard()  # OK now leaves
        self._seeking = thinking
        return bool(stop or thinking)
