"""A run of Practice's puzzles. It has sessions of its own, and so leaves the game in progress alone."""

from struct import pack

from euchre.cards import NONE
from euchre.points import MISTAKE

from ..game.unaided import Unaided

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game

    from ..app import App
    from ..store.files import Files

KINDS = ("mistakes", "bids", "leads")
PLACE, PLACE_SIZE = "<BIIIIbB", 19  # how the file begins that place.py reads


def _forget(files: "Files", mistake: bytes) -> None:
    from ..store import mistakes

    mistakes.remove(files, mistake)


class _OneDecision(Unaided):
    caption, sits_south = "puzzle", True

    def may_claim(self) -> bool:
        return False


class Drill:
    def __init__(self, kind: str, seed: int, mistakes: list[bytes]) -> None:
        self.kind = kind  # a row of the Practice menu
        self.seed, self.number = seed, 0  # of the next fresh deal to try
        self.mistakes = mistakes  # that have yet to be asked, the next one last
        self.asked = self.right = 0
        self.searched_from = 0  # the number from which the present puzzle was found
        self.answer = NONE  # to the present puzzle

    def ask(self, game: "Game", best: int, costs: dict[int, int], reason: str, mistake: bytes) -> None:
        """The game's hand is at the puzzle. `mistake` is its record, if it is one of the player's own."""
        self.actions, self.best, self.costs = game.hand.actions, best, costs
        self.reason, self.mistake = reason, mistake
        self.answer = self.answer if self.answer in costs else NONE  # power-on may have returned to its verdict
        self.session = _OneDecision(game, 0, 0, 1 << game.hand.table.turn)
        self.rewind()

    def leave_puzzle(self, app: "App") -> None:
        """A mistake that was put right is struck off only now, since the table leaves no room to read their file."""
        if self.mistake and self.answer != NONE and self.costs[self.answer] < MISTAKE:
            app.defer(_forget, app.files, self.mistake)
        self.answer = NONE

    def save(self, files: "Files") -> None:
        """Only what is needed to find the present puzzle again."""
        fields = (self.seed, self.searched_from, self.asked, self.right, self.answer, len(self.mistakes))
        files.keep("puzzle", pack(PLACE, KINDS.index(self.kind), *fields) + self.mistake)

    def rewind(self) -> None:
        """The calls can be read off the table, so only the cards are played again."""
        hand = self.session.hand
        self.session.use(hand.rewound(), bytes(self.actions[: len(hand.actions) - len(hand.table.plays)]))
