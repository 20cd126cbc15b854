"""Each hand of this game: who called what, how it came out, and the score after it."""

from euchre.scoring import result
from euchre.table import OVER

from ...graphics.canvas import CENTRE
from ...graphics.cardface import SUIT_SIGNS
from ...store import history
from ...ui.figures import add_figures
from ...ui.names import side_name, sides_in_order
from .session_pages import SessionPages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...app import App
    from ...game.session import Session
    from ...ui.flow import Flow


class ScoreSheet(SessionPages):
    centred = False
    page = history.MOST_HANDS  # it opens at its end

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        game = session.game
        hands = history.before(history.records(app.files, session.number), session)
        if game.hand.table.phase == OVER:
            hands.append(history.record_of(session))
        hands = history.with_gaps(hands)
        if game.hand.table.phase != OVER and not history.follows((hands or [b""])[-1], (game.number, game.redeals)):
            hands.append(b"")
        self._with_outcomes = game.rules.sides == 2 or self.scene.width > self.scene.height
        self.lines = [self._line(history.PastHand(record)) if record else [self.say("gap")] for record in hands]

    def _line(self, hand: history.PastHand) -> list[str]:
        say, call, outcome = self.say, self.say("no-call"), ""
        if hand.maker >= 0:
            call = say("lone" if hand.alone else "call", SUIT_SIGNS[hand.trump], self.name(hand.maker))
            why, points = result(hand.rules, hand.tricks, hand.alone)
            outcome = say("euchred" if points < 0 else "made" if why == "made" else "march")
        return (
            [call] + [outcome] * self._with_outcomes + [str(hand.score[side]) for side in sides_in_order(self.session)]
        )

    def first_focus(self) -> int:
        return 0

    def lay_out(self, flow: "Flow") -> None:
        say, sides = self.say, [side_name(self.say, self.session, side) for side in sides_in_order(self.session)]
        if self.lines:
            add_figures(flow, [say("caller")] + [say("outcome")] * self._with_outcomes + sides, self.lines)
        else:
            flow.text(say("no-hands"), align=CENTRE)
