"""The game in progress: who plays each seat, whose view is shown, and what help is on offer."""

from euchre.cards import cards_in
from euchre.game import Game
from euchre.table import OVER

from ..store.saved_game import BY_CHOICE, SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from euchre.hand import Hand
    from euchre.view import View

    from ..store.files import Files


class Session(SavedGame):
    linked = False  # begun with a second handheld: see link/session.py
    sits_south = False  # the seats are named from the viewer's
    caption = ""  # the key of a word for the score bar, in place of the target

    def __init__(self, game: Game, opponents: int, partner: int, people: int = 1) -> None:
        super().__init__(game, opponents, partner, people)
        self.hand = game.hand  # the one on the table: the game's, or its deal played again unscored
        self.viewer = cards_in(people)[0]  # the seat at the bottom of the screen
        self.shared = people != 1 << self.viewer  # by several people, who pass the handheld round
        self.covered = self.shared  # the viewer's cards are hidden until the handheld has been handed over
        self.recorded = False  # the ledger has the hand's result
        self.cards_shown = True  # since the hand ended, as they may have been before a power cut
        self._saved = b""

    def save(self, files: "Files", ahead: bytes = b"") -> None:
        """`ahead` is the actions that the table has yet to show."""
        from ..store.game_file import packed, write_game

        content = packed(self) + ahead
        if content != self._saved:
            self._saved = content if write_game(files, content) else b""

    def tend(self, app: "Any", files: "Files") -> None:
        """Called in each step, for a game that has something to do whatever screen is open."""

    def has_remote_friend(self) -> bool:
        """Whether a person on another handheld has a seat."""
        return False

    def is_person(self, seat: int) -> bool:
        return bool(self.people >> seat & 1)

    def holds(self, seat: int) -> bool:
        """Whether that seat's person has the handheld, and so sees their cards."""
        return seat == self.viewer and not self.covered

    def level(self, seat: int) -> int:
        """Of a computer's seat: a person's partner plays at the partner's level."""
        return self.partner if self.game.rules.seats == 4 and self.is_person(seat ^ 2) else self.opponents

    def only_watching(self) -> bool:
        """Whether every person sits this hand out."""
        table = self.hand.table
        return bool(table.out) and all(map(table.sits_out, filter(self.is_person, range(4))))

    def hand_over(self, seat: int) -> None:
        self.viewer, self.covered = seat, False

    def cover(self) -> None:
        """For when anyone may be holding the handheld."""
        self.covered = self.shared

    def view(self) -> "View":
        """Of the seat to act."""
        return self.hand.view(self.game.score_before)

    def score(self) -> list[int]:
        """While a deal is played again, the points that it first scored stand."""
        return self.game.score() if self.scored_log else self.game.score_before

    def in_progress(self) -> bool:
        return not self.game.over()

    def keeps_secrets(self) -> bool:
        """Whether the game's code must wait: it would tell one person the others' cards, in every hand to come."""
        return self.shared and self.in_progress()

    def act(self, action: int, chosen: bool = False) -> None:
        self.hand.apply(action)
        self.log.append(action | BY_CHOICE * chosen)

    def use(self, hand: "Hand", log: "bytes | bytearray" = b"") -> None:
        """Puts a freshly dealt hand on the table, and takes the logged actions on it."""
        self.hand, self.log = hand, bytearray(log)
        if not self.scored_log:
            self.game.hand = hand
        for entry in log:
            hand.apply(entry & ~BY_CHOICE)
        self.cover()

    def next_hand(self) -> None:
        self.game.next_hand()
        self.scored_log, self.recorded, self.erased = b"", False, False
        self.use(self.game.hand)

    def may_hint(self) -> bool:
        return not self.shared and self.hand.table.phase != OVER

    def may_claim(self) -> bool:
        """Only computers can be rushed through the tricks that are left."""
        return not self.shared

    def may_undo(self) -> bool:
        """Several people must do it at the hand's result, before any cards are shown. The last result is final."""
        allowed = not self.shared or (self.hand.table.phase == OVER and self.in_progress() and not self.cards_shown)
        return allowed and any(entry & BY_CHOICE for entry in self.log)

    def help_would_tell(self) -> bool:
        """Whether a hint or an undo would now set the game apart in the statistics."""
        return not (self.assisted or self.scored_log or self.shared)

    def take_help(self) -> None:
        self.assisted |= self.help_would_tell()
