"""The player's turn to put a card face down, in going under or in partner's best."""

from euchre.table import GIVING, GOING_UNDER

from ..graphics.cardface import card_name
from .card_prompt import CardPrompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from .felt import Felt


class ExchangePrompt(CardPrompt):
    section = "table/exchanges"

    def __init__(self, felt: "Felt", view: "View") -> None:
        super().__init__(felt, view, [])
        if view.table.phase == GIVING:
            self.focus = self._raised = 0

    def _why_grey(self, card: int) -> str:
        return self._say("grey")

    def task(self, lifted: bool) -> str:
        felt, table = self.felt, self.view.table
        kind = "under" if table.phase == GOING_UNDER else "give" if table.phase == GIVING else "shed"
        if lifted:
            return self._say("again-" + kind, card_name(self.choice()))
        if table.phase == GOING_UNDER:
            return self._say(kind + str(table.to_swap))
        if table.phase == GIVING:
            return self._say(kind, felt.names[table.maker])
        return self._say(kind, felt.names[table.maker ^ 2], card_name(felt.session.hand.actions[-1]))
