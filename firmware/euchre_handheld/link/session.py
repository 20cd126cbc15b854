"""A game that was begun with a second handheld. The link lives as long as it does, whatever screen is open."""

from struct import pack

from euchre.table import OVER

from ..drivers.clock import random_number
from ..drivers.uart import open_uart
from ..game.session import Session
from .agreement import Agreement
from .frames import TERMS, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game

    from ..drivers.hardware import Hardware
    from ..store.files import Files
    from ..ui.navigation import Navigator


class LinkedSession(Session):
    linked = sits_south = True

    def __init__(self, game: "Game", opponents: int, partner: int, people: int, link: "tuple[int, ...]") -> None:
        super().__init__(game, opponents, partner, people)
        self.link, self.viewer = link, link[0]
        self.shared = self.covered = False
        guest, (kind, house_rules) = people >> 1, game.rules.numbers()  # the inviter has the first seat
        self.friend = guest - self.viewer  # the other handheld's seat
        self.terms = pack(TERMS, game.seed, link[1], kind, house_rules, guest, opponents, partner)
        self.agreement: Agreement | None = None
        self._invited = False

    def alone(self) -> bool:
        """Whether the friend's seat has been given to a computer."""
        return bool(self.link[2])

    def has_remote_friend(self) -> bool:
        return not self.alone()

    def is_person(self, seat: int) -> bool:
        return seat == self.viewer or (seat == self.friend and not self.alone())

    def keeps_secrets(self) -> bool:
        return self.in_progress()

    def may_hint(self) -> bool:
        return False

    may_claim = may_undo = help_would_tell = may_hint

    def next_hand(self) -> None:
        super().next_hand()
        if self.agreement:
            self.agreement.next_hand()

    def save(self, files: "Files", ahead: bytes = b"") -> None:
        super().save(files, bytes(self.agreement.hand.actions[len(self.log) :]) if self.agreement else ahead)

    def connected(self, hardware: "Hardware", files: "Files") -> Agreement:
        if not self.agreement:
            line = Line(open_uart(hardware), hardware.clock)
            self.agreement = Agreement(self, self.terms, line, files, random_number())
        return self.agreement

    def tend(self, app: "Navigator", files: "Files") -> None:
        """Talks to the other end, once in each step."""
        screen, agreement = app.trail[-1].name, self.connected(app.hardware, files)
        if screen in ("lobby", "crash"):  # one has the line, and on the other the game may be half changed
            return
        if self.hand.table.phase == OVER:
            agreement.hand = self.hand  # they are the same now, and a result needs all the heap that it can get
        known = len(agreement.hand.actions)
        agreement.poll(screen == "table")
        if len(agreement.hand.actions) > known and screen != "table":
            self.save(files)  # the friend may have gone by the time that the table shows these
        if screen == "game-result":
            invited, self._invited = self._invited, agreement.line.trouble() == "inviting"
            if self._invited and not invited:
                app.open("lobby")
