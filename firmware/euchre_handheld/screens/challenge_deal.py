"""What one deal of a challenge came to, beside what Expert makes of the same cards."""

from euchre.table import OVER

from ..drivers import beeper
from ..game.challenge import session_of, signed
from ..game.computers import EXPERT
from ..graphics.canvas import BOLD, CENTRE, LEFT, RIGHT, SMALL
from ..graphics.cardface import SUIT_SIGNS
from ..graphics.colours import DARK, FELT, GOLD, MINT, OURS, PAPER
from ..graphics.items import item
from ..store.attempt import DEALS
from ..store.saved_game import BY_CHOICE
from ..ui.bars import footer, title
from ..ui.menu import FOOTER, HEAD, TITLE_BAR, Menu
from ..ui.paragraph import paragraph, wrapped
from ..ui.screen import UNTIL_A_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from euchre.table import Table

    from ..app import App
    from ..graphics.canvas import Canvas
    from ..store.attempt import Attempt

_CARD_HEIGHT = 44


def _net(table: "Table") -> int:
    ours, theirs = table.points()
    return ours - theirs


def _paint_card(
    canvas: "Canvas", x: int, y: int, width: int, height: int, name: str, points: str, story: str, face: int
) -> None:
    canvas.box(x, y, width, height, face, FELT)
    canvas.text(name, BOLD, x + 6, y + 3, width - 12, LEFT, PAPER, face)
    canvas.text(points, BOLD, x + width - 46, y + 3, 40, RIGHT, GOLD, face)
    canvas.text(story, SMALL, x + 6, y + 24, width - 8, LEFT, MINT, face)


class ChallengeDeal(Menu):
    app: "App"
    section = "challenge-result"
    head_height = 144

    def __init__(self, app: "App", attempt: "Attempt") -> None:
        super().__init__(app)
        self._attempt, self.session = attempt, session_of(attempt)
        self.rows = ("finish" if attempt.deal() == DEALS - 1 else "next", "review", "later")
        self.experts = self.session.hand.rewound()  # the same deal, with Expert in the player's seat
        self._working: Iterator[int] | None = self._work()
        self._going_on = False  # the player has asked to, before Expert was done

    def _work(self) -> "Iterator[int]":
        """A decision a step. Until Expert does something else, the others do what they did."""
        hand, log, computers = self.experts, self.session.log, self.app.computers
        yield 0
        alike = True
        while hand.table.phase != OVER:
            done = log[len(hand.actions)] & ~BY_CHOICE if alike else -1
            if alike and hand.table.turn:
                hand.apply(done)
            else:
                hand.apply(computers.choose(EXPERT, hand.view(self.session.game.score_before)))
                alike = hand.actions[-1] == done
                yield 0

    def busy(self) -> bool:
        return self._working is not None

    def tick(self) -> int:
        if not self._working:
            return UNTIL_A_KEY
        for wait in self._working:
            return wait
        self._working = None
        self.app.computers.release()
        behind = _net(self.session.hand.table) < _net(self.experts.table)
        if self.app.trail[-1].focus < 0:  # not on coming back from the review
            self.app.sound(beeper.HAND_LOST if behind else beeper.HAND_WON)
        self.show()
        if self._going_on:
            self._go_on()
        return 0

    def put_title(self) -> None:
        deal = self.say("deal", self._attempt.deal() + 1)
        self.scene.put(TITLE_BAR, title(self.scene.width, self.say("title", self._attempt.number), deal))

    def refresh(self) -> None:
        (own, experts), text = self._attempt.totals(), ""
        if not self._working:
            own, experts = own + _net(self.session.hand.table), experts + _net(self.experts.table)
            text = self.say("so-far", signed(own), signed(experts))
        self.scene.put(FOOTER, footer(self.app, text))

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        say, tables = self.say, (self.session.hand.table, self.experts.table)
        y += (height - self.head_height) // 2 + 4
        for place, table in enumerate(tables):
            name, points, story = say("level2" if place else "you"), "", ""
            if not (place and self._working):
                maker = say("seat" + str(table.maker)) if table.maker else name
                points = signed(_net(table))
                story = say("contract" + "-alone" * table.alone, maker, SUIT_SIGNS[table.trump], table.makers_tricks())
            card = item(x, y, width, _CARD_HEIGHT, _paint_card, name, points, story, DARK if place else OURS)
            self.scene.put(HEAD + place, card)
            y += _CARD_HEIGHT + 6
        lead = _net(tables[0]) - _net(tables[1])
        key = "working" if self._working else "better" if lead > 0 else "worse" if lead else "same"
        lines = wrapped(self.scene.canvas, say(key, abs(lead)), width)
        self.scene.put(
            HEAD + 2, paragraph(lines, x, y + 4, width, CENTRE, GOLD if key in ("better", "same") else PAPER)
        )

    def choose(self, row: str) -> None:
        if row == "review":
            self.app.open(row, self.session)
        elif row == "later":
            self.leave()
        elif self._working:
            self._going_on = True
        else:
            self._go_on()

    def _go_on(self) -> None:
        app, attempt = self.app, self._attempt
        attempt.points += [_net(self.session.hand.table), _net(self.experts.table)]
        attempt.log = bytearray()
        finished = attempt.deal() == DEALS
        if finished:
            from ..store.challenge_results import Results

            Results(app.files).enter(attempt, app.today)
        app.defer(lambda: attempt.save(app.files))
        app.trail.pop()
        app.open("challenge-score" if finished else "challenge-table", attempt, True)


SCREEN = ChallengeDeal
