"""The player's play of a deal beside Expert's, from where they first part."""

from euchre.actions import is_card
from euchre.cards import NONE
from euchre.table import DISCARDING, PLAYING, Table

from ..graphics.canvas import CENTRE
from ..graphics.cardface import card_name
from ..ui import deeds
from ..ui.figures import add_figures
from ..ui.names import bid_text
from ..ui.page import Page
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from ..app import App
    from ..game.session import Session
    from ..ui.flow import Flow

_DISCARD, _FIRST_TRICK = 2, 3  # among the turns, after the two bids


class ChallengePlays(Page):
    section = "challenge/result"

    def __init__(self, app: "App", session: "Session", experts: "Hand") -> None:
        super().__init__(app)
        self.session, self._hands = session, (session.hand, experts)
        self.say = Words(app.settings.language, deeds.SECTION, self.say)
        pairs = enumerate(zip(session.hand.actions, experts.actions))
        self._parting = min([at for at, (own, other) in pairs if own != other] or [NONE])
        self.rows = ("back",) + ("why",) * (self._parting != NONE)

    def heading(self) -> str:
        return self.say("side-by-side")

    def _turns(self, hand: "Hand") -> dict[int, tuple[int, str]]:
        """What the player's seat did at each of its turns, and where that is among the hand's actions."""
        table, turns = Table(hand.table.rules, hand.table.dealer, hand.table.up), {}
        for at, action in enumerate(hand.actions):
            trick = sum(table.tricks)
            if not table.turn:
                turn = _FIRST_TRICK + trick if table.phase == PLAYING else _DISCARD
                turn = turn if table.phase >= DISCARDING else table.round - 1
                turns[turn] = at, card_name(action) if is_card(action) else bid_text(self.say, table, 0, action)
            table.advance(action)
            if sum(table.tricks) > trick and table.allies(0, table.winner):
                place, card = turns.get(_FIRST_TRICK + trick, (NONE, ""))
                turns[_FIRST_TRICK + trick] = place, (card + " ✓").strip()
        return turns

    def lay_out(self, flow: "Flow") -> None:
        say, at = self.say, self._parting
        if at == NONE:
            flow.text(say("never-parted"), align=CENTRE)
        else:
            table, names = self.session.hand.rewound(at).table, (say("you"), say("level2"))
            told = [deeds.deed(say, table, name, hand.actions[at]) for name, hand in zip(names, self._hands)]
            flow.text(" ".join(told), align=CENTRE)
        columns, rows = [self._turns(hand) for hand in self._hands], []
        for turn in range(_FIRST_TRICK + 5):
            cells = [turns.get(turn, (NONE, "")) for turns in columns]
            if any(text for _, text in cells) and (at == NONE or not 0 <= cells[0][0] < at):
                name = say("turn-to-play", turn - _DISCARD) if turn > _DISCARD else say("turn-before" + str(turn))
                rows.append([name] + [text or "-" for _, text in cells])
        add_figures(flow, [say("tick-is-ours"), say("you"), say("level2")], rows)

    def choose(self, row: str) -> None:
        self.app.open(row, self.session, self._parting + 1, [])
