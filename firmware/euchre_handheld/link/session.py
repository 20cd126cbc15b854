"""A game that was begun with a second handheld, and its end of the link."""

from struct import pack

from euchre.table import OVER

from ..drivers.clock import random_number
from ..game.session import Session
from .frames import TERMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game

    from ..drivers.hardware import Hardware
    from ..store.files import Files
    from ..ui.navigation import Navigator
    from .agreement import Agreement

# The heap has no room for the link beside these screens or those that they open, so it rests there.
# To the other end, that is like a power cut.
_RESTS_IN = ("learn", "my-game", "challenge", "lesson", "primer", "trial", "trial-result")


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
        self._ahead = b""  # while the link rests, the actions that the table has yet to show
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
        super().save(files, self._unshown() or ahead)

    def _unshown(self) -> bytes:
        return bytes(self.agreement.hand.actions[len(self.log) :]) if self.agreement else self._ahead

    def connected(self, hardware: "Hardware", files: "Files") -> "Agreement":
        if not self.agreement:
            from ..drivers.uart import open_uart
            from .agreement import Agreement
            from .frames import Line

            line = Line(open_uart(hardware), hardware.clock)
            self.agreement = Agreement(self, self.terms, line, files, random_number())
            for action in self._ahead:
                self.agreement.hand.apply(action)
            self._ahead = b""
        return self.agreement

    def tend(self, app: "Navigator", files: "Files") -> None:
        """Talks to the other end, once in each step."""
        for stop in app.trail:
            if stop.name in _RESTS_IN:
                self._ahead, self.agreement = self._unshown(), None
                return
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
