"""The player's options. settings_file.py has their format."""

from euchre.rules import Rules

from .assets import ENGLISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files

    Values = dict[str, int | str]

# The settings hold a place in this table. The first few are played at the table, and the rest are pictures.
LESSONS, TABLE_LESSONS = ("order", "discard", "round-2", "defend", "alone", "tricks", "trump", "bowers"), 5
IN_CHALLENGE, IN_PUZZLE, IN_TRIAL = 1, 2, 3


class Settings:
    language = ENGLISH
    game = auto_play = four_colours = 0
    house_rules = 0  # their number, with those that this game type does not allow
    opponents = speed = sound = 1
    partner = 2
    brightness = 3
    lesson = 0  # while a lesson is under way: one more than its actions taken, or than its pictures seen
    which_lesson = 0  # release 1.0.0 had only the first
    lessons_done = 0  # a bit for each
    lesson_note = 0  # which of the notes at that place in the lesson is up
    place = 0  # IN_CHALLENGE or IN_PUZZLE, if power-on is to return there, or IN_TRIAL for the main menu
    large_print = trick_waits = two_taps = 0
    print_offered = 0  # the player has chosen a size of print, and need not be asked

    def set_large_print(self, on: int) -> None:
        """With the two aids that go with it, which can then be changed by themselves."""
        self.large_print = self.trick_waits = self.two_taps = int(on)
        self.print_offered = 1

    def rules(self) -> Rules:
        """Of the next game."""
        return Rules.numbered(self.game, self.house_rules)

    def save(self, files: "Files") -> None:
        from .settings_file import packed

        files.keep("settings", packed(self))

    def load(self, files: "Files", defaults: "Values") -> None:
        """`defaults` stands in for a file that was never stored."""
        from .reading import load
        from .settings_file import parse_settings

        for name, value in (load(files, "settings", parse_settings) or defaults).items():
            setattr(self, name, value)
