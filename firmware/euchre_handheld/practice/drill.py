"""A run of Practice's puzzles. It has sessions of its own, and so leaves the game in progress alone."""

from struct import pack

from euchre.cards import NONE
from euchre.points import SLIP

from ..game.guided import Guided
from .kinds import KINDS, OWN_MISTAKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game

    from ..app import App
    from ..store.files import Files

PLACE, PLACE_SIZE = "<BIIIIbB", 19  # how the file begins that place.py reads. Its kinds count from OWN_MISTAKES


def _forget(files: "Files", mistake: bytes) -> None:
    from ..store import mistakes

    mistakes.remove(files, mistake)


class Drill:
    def __init__(self, kind: int, seed: int, mistakes: list[bytes]) -> None:
        self.kind = kind
        self.seed, self.number = seed, 0  # of the next fresh deal to try
        self.mistakes = mistakes  # that have yet to be asked, the next one last
        self.asked = self.right = 0
        self.searched_from = 0  # the number from which the present puzzle was found
        self.answer = NONE  # to the present puzzle

    def ask(self, game: "Game", costs: dict[int, int], mistake: bytes) -> None:
        """The game's hand is at the puzzle. `mistake` is its record, if it is one of the player's own."""
        self.actions, self.costs, self.mistake = game.hand.actions, costs, mistake
        self.answer = self.answer if self.answer in costs else NONE  # power-on may have returned to its verdict
        self.session = session = Guided(game, 0, 0, 1 << game.hand.table.turn)
        session.caption, session.sits_south = "puzzle", True

    def is_right(self) -> bool:
        return self.answer != NONE and self.costs[self.answer] < SLIP

    def leave_puzzle(self, app: "App") -> None:
        if self.mistake and self.is_right():
            app.defer(_forget, app.files, self.mistake)
        self.answer = NONE

    def save(self, files: "Files") -> None:
        """Only what is needed to find the present puzzle again, and then the mistakes that wait."""
        fields = (self.seed, self.searched_from, self.asked, self.right, self.answer, len(self.mistakes))
        files.keep("puzzle", pack(PLACE, (self.kind - OWN_MISTAKES) % KINDS, *fields) + self.mistake, *self.mistakes)

    def rewind(self) -> None:
        """The calls can be read off the table, so only the cards are played again."""
        hand = self.session.hand
        self.session.use(hand.rewound(), bytes(self.actions[: len(hand.actions) - len(hand.table.plays)]))
