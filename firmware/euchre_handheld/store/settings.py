"""The player's options: the language's code after its length, and then a byte for each of the others."""

from euchre.rules import GAME_TYPES, Rules

from .assets import ENGLISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files
    from .records import Records

    Values = dict[str, int | str]

# The settings hold a place in this table. The first few are played at the table, and the rest are pictures.
LESSONS, TABLE_LESSONS = ("order", "discard", "round-2", "defend", "alone", "tricks", "trump", "bowers"), 5
# Each setting and how many values it has, in the order of the file. New ones go at the end.
FIELDS = (
    ("game", len(GAME_TYPES)),
    ("house_rules", 256),  # any byte that choices_in() takes
    ("opponents", 3),
    ("partner", 3),
    ("speed", 4),
    ("auto_play", 2),
    ("four_colours", 2),
    ("sound", 2),
    ("brightness", 5),
    ("lesson", 32),
    ("which_lesson", 8),
    ("lessons_done", 256),
    ("lesson_note", 16),
    ("place", 3),
    ("large_print", 2),
    ("trick_waits", 2),
    ("two_taps", 2),
    ("print_offered", 2),
)
IN_CHALLENGE, IN_PUZZLE = 1, 2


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
    place = 0  # IN_CHALLENGE or IN_PUZZLE, if power-on is to return there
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
        code = self.language.encode()
        files.keep("settings", bytes((len(code),)) + code + bytes(getattr(self, name) for name, _ in FIELDS))

    def load(self, files: "Files", defaults: "Values") -> None:
        """`defaults` stands in for a file that was never stored."""
        from .reading import load

        for name, value in (load(files, "settings", parse_settings) or defaults).items():
            setattr(self, name, value)


def parse_settings(records: "Records") -> "Values":
    from .settings_file import parse_fields

    return parse_fields(records, FIELDS)
