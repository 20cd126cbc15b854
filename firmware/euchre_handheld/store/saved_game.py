"""What is kept of the game in progress. game_file.py has its format."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.game import Game

TALLY_SIZE = 14
BY_CHOICE = 0x80  # marks an action that a person picked out of several


class SavedGame:
    link: "tuple[int, ...]" = ()  # of a linked game: this end's seat, the game's tag, and whether it goes on alone

    def __init__(self, game: "Game", opponents: int, partner: int, people: int = 1) -> None:
        self.game = game
        self.opponents, self.partner = opponents, partner  # the computers' levels
        self.people = people  # a bit for each seat that a person has
        self.number = 0  # of this game among all those played here
        self.assisted = False  # by undo or a hint
        self.finished = False  # its last hand's result has been left
        self.erased = False  # the statistics were reset after the hand ended, so it is not to count
        self.tally = [0] * TALLY_SIZE  # statistics of the hands whose results have been left
        self.log = bytearray()  # the actions of the hand on the table, with BY_CHOICE
        self.scored_log = b""  # the game's own hand's, while its deal is being played again
