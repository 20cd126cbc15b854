"""After a hand: the player's choices where Expert clearly differs, a page each."""

from euchre import grading
from euchre.actions import PASS
from euchre.table import PLAYING

from ..graphics.canvas import BOLD, CENTRE, LEFT, SMALL
from ..graphics.cardface import SUIT_SIGNS, card_name
from ..graphics.colours import GOLD, MINT, PAPER
from ..store.saved_game import BY_CHOICE
from ..table.felt import sorted_cards
from ..table.names import bid_text
from ..table.reasons import reason_text
from ..ui.bars import BAR
from ..ui.pages import MARGIN, TILE_PITCH
from ..ui.screen import UNTIL_A_KEY
from .session_pages import SessionPages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..app import App
    from ..game.session import Session


class Review(SessionPages):
    section = "review"

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self._found: list[tuple[int, int]] = []  # the action's place in the hand, and Expert's
        self._verdict = "thinking"
        self._search: Iterator[int] | None = self._searching()

    def _searching(self) -> "Iterator[int]":
        yield 0
        yield from self.app.computers.preparing()
        expert, hand = self.app.computers.expert, self.session.hand.rewound()
        for at, entry in enumerate(self.session.log):
            if expert and entry & BY_CHOICE:
                better, cost = grading.grade(expert, hand.view(self.session.game.score_before), entry & ~BY_CHOICE)
                if cost >= grading.MISTAKE:
                    self._found.append((at, better))
                yield 0
            hand.apply(entry & ~BY_CHOICE)

    def busy(self) -> bool:
        return self._search is not None

    def tick(self) -> int:
        if not self._search:
            return UNTIL_A_KEY
        for wait in self._search:
            return wait
        self._search, self.pages = None, max(1, len(self._found))
        self._verdict = "agrees" if self.app.computers.expert else "no-expert"
        self.app.computers.release()
        self.scene.clear(self.background)
        self.show()
        return 0

    def put_page(self, page: int) -> str:
        say, y = self.say, BAR + (self.room() - 176) // 2
        if self._search or not self._found:
            self.add_paragraph(say(self._verdict), y + 70, CENTRE)
            return say("title")
        at, better = self._found[page]
        view = self.session.hand.rewound(at).view(self.session.game.score_before)
        table, width = view.table, self.scene.width
        trump = table.up_suit if table.trump < 0 else table.trump
        x = (width - 6 * TILE_PITCH) // 2
        lying = table.plays[len(table.plays) // table.active * table.active :]
        if table.phase == PLAYING:
            scene, shown = say("on-table" if lying else "your-lead", SUIT_SIGNS[trump]), lying
            title = say("trick", sum(table.tricks) + 1)
        else:
            scene, shown = say("up-card" if table.round == 1 else "turned-down"), [table.up]
            title = say("discard" if better < PASS else "bid")
        self.add_label(scene, x, y, width - x - MARGIN, SMALL, LEFT, MINT)
        self.add_tiles(shown, x, y + 17)
        self.add_label(say("you-held"), x, y + 46, width - x - MARGIN, SMALL, LEFT, MINT)
        self.add_tiles(sorted_cards(view.cards, trump), x, y + 63, better)
        for row, (who, action) in enumerate((("you", self.session.hand.actions[at]), ("expert", better))):
            text = say(who, card_name(action) if action < PASS else bid_text(say, table, view.seat, action))
            self.add_label(text, 0, y + 98 + 22 * row, width, BOLD, CENTRE, GOLD if row else PAPER)
        self.add_paragraph(reason_text(self.app.settings.language, view, better), y + 144, CENTRE)
        return title


SCREEN = Review
