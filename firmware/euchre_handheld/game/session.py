"""The game in progress, as the handheld keeps it. The player is seat 0."""

from struct import pack

# Really imported, so that they are resident: a game would otherwise keep alive the whole module that made it.
from euchre.game import Game
from euchre.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files

HEADER = "<IIBBBBHB3B11H"
TALLY_SIZE = 11
BY_CHOICE = 0x80  # marks an action that the player picked out of several


class Session:
    def __init__(self, game: Game, opponents: int, partner: int) -> None:
        self.game = game
        self.opponents, self.partner = opponents, partner
        self.number = 0  # of this game among all those played here
        self.assisted = False  # by undo or a hint
        self.finished = False  # won or lost, and counted
        self.tally = [0] * TALLY_SIZE  # statistics of the earlier hands
        self.hand = game.hand  # the one on the table: the game's, or its deal played again unscored
        self.log = bytearray()  # that hand's actions, with BY_CHOICE
        self.scored_log = b""  # the game's hand's, while its deal is being played again
        self._saved = b""

    def level(self, seat: int) -> int:
        return self.partner if seat == 2 and self.game.rules.seats == 4 else self.opponents

    def act(self, action: int, chosen: bool = False) -> None:
        self.hand.apply(action)
        self.log.append(action | BY_CHOICE * chosen)

    def use(self, hand: Hand, log: bytes) -> None:
        """Puts a freshly dealt hand on the table, and takes the logged actions on it."""
        self.hand, self.log = hand, bytearray(log)
        if not self.scored_log:
            self.game.hand = hand
        for entry in log:
            hand.apply(entry & ~BY_CHOICE)

    def save(self, files: "Files") -> None:
        game = self.game
        content = (
            pack(
                HEADER,
                *[self.number, game.seed, game.rules.pack(), self.opponents, self.partner]
                + [self.assisted | self.finished << 1, game.number, game.redeals]
                + (game.score_before + [0])[:3]
                + self.tally,
            )
            + bytes([len(self.scored_log)])
            + self.scored_log
            + self.log
        )
        if content != self._saved:
            saves = files.saves
            files.save_game(content)
            self._saved = content if files.saves > saves else b""
