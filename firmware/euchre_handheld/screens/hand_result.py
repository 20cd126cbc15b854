"""The result of a hand, and why it scored."""

from euchre.actions import REDEAL
from euchre.cards import NONE

from ..drivers import beeper
from ..drivers.keypad import UP
from ..drivers.memory import borrow
from ..graphics.canvas import BOLD, CENTRE
from ..graphics.cardface import SUIT_SIGNS
from ..graphics.colours import FELT, GOLD, MINT, PAPER
from ..graphics.scene import paint_label
from ..table.felt import seat_name, side_names
from ..table.layout import BAR, STATUS
from ..ui.menu import HEAD
from ..ui.paragraph import paragraph_item
from .result import Result


class HandResult(Result):
    rows = ("next", "all-hands", "review", "again")

    def label(self, row: str) -> str:
        return self.say("see-result" if row == "next" and self.session.game.winner() != NONE else row)

    def note(self, row: str) -> str:
        return self.say(row + "-note")

    def put_head(self, x: int, y: int, width: int, height: int) -> None:
        say, table = self.say, self.session.hand.table
        seats, points = table.rules.seats, table.points()
        if table.maker == NONE:
            kind = "redeal" if table.bids[-1] == REDEAL else "thrown-in"
            why = say(kind, seat_name(say, seats, table.turn))
        else:
            taken = table.makers_tricks()
            kind = "euchred" if taken < 3 else "made" if taken < 5 else "march"
            who = say(
                "made-by" if table.maker else "made-by-you", SUIT_SIGNS[table.trump], seat_name(say, seats, table.maker)
            )
            why = who + (say("made-alone") if table.alone else "") + ". " + say("tricks", taken) + " "
            lone = table.alone if taken == 5 else table.lone_defender != NONE and taken < 3
            why += say(kind + ("-alone" if lone else ""), max(points))
            self.play_once(beeper.HAND_WON if points[0] else beeper.HAND_LOST)
        y += 14 if width > height else 24
        self.put_headline("theirs" if kind in ("made", "march") and not points[0] else kind, points[0] > 0, x, y, width)
        text = paragraph_item(self.scene.canvas, why, x, y + 38, width, CENTRE, MINT)
        self.scene.put(HEAD + 1, text)
        names = side_names(say, seats)
        gains = "  ".join(f"{names[side]} +{gain}" for side, gain in enumerate(points) if gain)
        if self.session.scored_log:
            gains = say("not-scored")
        box = (x, y + 46 + text[3], width, 20)
        self.scene.put(HEAD + 2, box + (paint_label, gains, BOLD, CENTRE, GOLD if points[0] else PAPER, FELT))

    def press(self, key: int, fresh: bool) -> None:
        if key == UP and fresh and not self.focus:
            self.leave()
        else:
            super().press(key, fresh)

    def tap(self, x: int, y: int) -> None:
        if BAR + 8 <= y < self.scene.height - STATUS:
            super().tap(x, y)
        else:
            self.leave()

    def leave(self) -> None:
        self.app.open("pause")

    def choose(self, row: str) -> None:
        session = self.session
        if row == "next":
            borrow("game.ledger").close_hand(self.app, session)
        elif row == "again":
            session.scored_log = session.scored_log or bytes(session.log)
            session.use(session.hand.rewound(), b"")
            self.app.go("table", True)
        else:
            self.app.open(row)


SCREEN = HandResult
